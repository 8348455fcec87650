//! The library's files, without their test code.

use std::ops::Range;

use quote::ToTokens;
use syn::{
    Attribute, Item, Meta, Token,
    parse::{ParseStream, Parser},
    punctuated::Punctuated,
    spanned::Spanned,
    visit::{self, Visit},
};

pub struct Source {
    /// The path from `src/`.
    pub file: String,
    /// The path from the crate's root.
    pub module: Vec<String>,
    /// The text, in which whatever is `#[cfg(test)]` is blank. Lines keep their numbers.
    pub text: String,
    pub syntax: syn::File,
}

impl Source {
    pub fn new(file: &str, text: &str) -> Self {
        let parse = |text: &str| syn::parse_file(text).unwrap_or_else(|error| panic!("{file}: {error}"));
        let mut tests = TestCode::default();
        tests.visit_file(&parse(text));
        let mut text = text.to_owned();
        for range in tests.0.into_iter().rev() {
            let blank = "\n".repeat(text[range.clone()].matches('\n').count());
            text.replace_range(range, &blank);
        }
        let module = match file.trim_end_matches(".rs").trim_end_matches("/mod") {
            "lib" => Vec::new(),
            path => path.split('/').map(str::to_owned).collect(),
        };
        Self { file: file.to_owned(), module, syntax: parse(&text), text }
    }

    /// [`Self::module`], in a form that patterns can match.
    pub fn steps(&self) -> Vec<&str> {
        self.module.iter().map(String::as_str).collect()
    }
}

/// Every file that `lib.rs` leads to, on any target. `read` takes a path from `src/`.
pub fn library(read: &dyn Fn(&str) -> Option<String>) -> Vec<Source> {
    let mut waiting = vec![Source::new("lib.rs", &read("lib.rs").expect("src/lib.rs exists"))];
    let mut sources = Vec::new();
    while let Some(source) = waiting.pop() {
        for path in declared(&source.syntax.items, &source.module) {
            let files = [format!("{path}.rs"), format!("{path}/mod.rs")];
            let found = files.iter().find_map(|file| Some(Source::new(file, &read(file)?)));
            waiting.push(found.unwrap_or_else(|| panic!("{} declares {path}, which has no file", source.file)));
        }
        sources.push(source);
    }
    sources
}

/// The modules among `items` that have files of their own, as `a/b`.
fn declared(items: &[Item], parent: &[String]) -> Vec<String> {
    let mut paths = Vec::new();
    for item in items {
        let Item::Mod(module) = item else { continue };
        let path = [parent, &[module.ident.to_string()]].concat();
        match &module.content {
            _ if module.ident == "tests" || module.ident == "testing" => {}
            Some((_, items)) => paths.extend(declared(items, &path)),
            None => paths.push(path.join("/")),
        }
    }
    paths
}

/// The bytes that only tests compile, in order.
#[derive(Default)]
struct TestCode(Vec<Range<usize>>);

impl TestCode {
    /// Notes `node` if it is test code, and says whether it was.
    fn takes(&mut self, node: &impl ToTokens) -> bool {
        let leading = |input: ParseStream| {
            let attributes = input.call(Attribute::parse_outer)?;
            input.parse::<proc_macro2::TokenStream>().map(|_| attributes)
        };
        let attributes = leading.parse2(node.to_token_stream()).expect("attributes that parsed once parse again");
        let is_test = attributes.iter().any(|attribute| needs_test(&attribute.meta));
        if is_test {
            self.0.push(node.span().byte_range());
        }
        is_test
    }
}

/// True of `test`, `cfg(test)` and `cfg(all(test, …))`.
fn needs_test(meta: &Meta) -> bool {
    match meta {
        Meta::List(list) if list.path.is_ident("cfg") || list.path.is_ident("all") => list
            .parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated)
            .is_ok_and(|conditions| conditions.iter().any(needs_test)),
        _ => meta.path().is_ident("test"),
    }
}

impl Visit<'_> for TestCode {
    fn visit_item(&mut self, item: &Item) {
        if !self.takes(item) {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        if !self.takes(item) {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_trait_item(&mut self, item: &syn::TraitItem) {
        if !self.takes(item) {
            visit::visit_trait_item(self, item);
        }
    }
}

#[test]
fn test_items_are_blanked_and_lines_keep_their_numbers() {
    let text = "// Café\n/// Gone.\n#[cfg(test)]\nfn a() {}\nimpl B {#[cfg(all(test, unix))] fn c() {}}\n#[cfg(not(test))] fn d() {}";
    assert_eq!(Source::new("a.rs", text).text, "// Café\n\n\n\nimpl B {}\n#[cfg(not(test))] fn d() {}");
}

#[test]
fn files_that_only_tests_use_are_not_read() {
    let read = |file: &str| match file {
        "lib.rs" => Some("mod a; #[cfg(test)] mod simulation; mod testing;".to_owned()),
        "a/mod.rs" => Some("#[cfg(target_arch = \"wasm32\")] mod b; mod tests;".to_owned()),
        "a/b.rs" => Some(String::new()),
        _ => None,
    };
    let files: Vec<String> = library(&read).into_iter().map(|source| source.file).collect();
    assert_eq!(files, ["lib.rs", "a/mod.rs", "a/b.rs"]);
}
