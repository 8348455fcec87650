//! The paths that a file names: in `use` trees, in code, and inside macros and attributes.

use proc_macro2::{TokenStream, TokenTree};
use syn::{
    Ident, Token, UseTree,
    ext::IdentExt,
    parse::{ParseStream, Parser},
    visit::{self, Visit},
};

use crate::source::Source;

pub struct Named {
    /// The module in which the path is written.
    pub scope: Vec<String>,
    /// The path as written, less a final `self` or `*`.
    pub segments: Vec<String>,
    pub form: Form,
}

pub enum Form {
    Import { name: String },
    Glob { is_public: bool },
    Inline,
}

impl Named {
    /// The path, with `self` and `super` spelt out from `crate`. Any other start is left as it is.
    pub fn anchored(&self) -> Vec<String> {
        let is_relative = |segment: &&String| *segment == "self" || *segment == "super";
        let lead: Vec<&String> = self.segments.iter().take_while(is_relative).collect();
        if lead.is_empty() {
            return self.segments.clone();
        }
        let depth = self.scope.len().saturating_sub(lead.iter().filter(|segment| **segment == "super").count());
        [&["crate".to_owned()], &self.scope[..depth], &self.segments[lead.len()..]].concat()
    }
}

pub fn named_in(source: &Source) -> Vec<Named> {
    let mut finder = Finder { scope: source.module.clone(), found: Vec::new() };
    finder.visit_file(&source.syntax);
    finder.found
}

struct Finder {
    scope: Vec<String>,
    found: Vec<Named>,
}

impl Finder {
    fn note(&mut self, segments: Vec<String>, form: Form) {
        // A lone word in code is a variable or an item, even if a module has the same name.
        if segments.len() > 1 || !matches!(form, Form::Inline) {
            self.found.push(Named { scope: self.scope.clone(), segments, form });
        }
    }

    fn note_tree(&mut self, prefix: &[String], tree: &UseTree, is_public: bool) {
        let leading_to = |last: &Ident| match last == "self" && !prefix.is_empty() {
            true => prefix.to_vec(),
            false => [prefix, &[last.to_string()]].concat(),
        };
        match tree {
            UseTree::Path(path) => self.note_tree(&leading_to(&path.ident), &path.tree, is_public),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.note_tree(prefix, tree, is_public)),
            UseTree::Glob(_) => self.note(prefix.to_vec(), Form::Glob { is_public }),
            UseTree::Rename(leaf) => self.note(leading_to(&leaf.ident), Form::Import { name: leaf.rename.to_string() }),
            UseTree::Name(leaf) => {
                let segments = leading_to(&leaf.ident);
                let name = segments[segments.len() - 1].clone();
                self.note(segments, Form::Import { name });
            }
        }
    }

    /// A macro's tokens follow no grammar, so this takes whatever looks like a `use` or a path.
    fn scan(&mut self, input: ParseStream) -> syn::Result<()> {
        while !input.is_empty() {
            if input.parse::<Option<Token![use]>>()?.is_some() {
                input.parse::<Option<Token![$]>>()?;
                if input.fork().parse::<UseTree>().is_ok() {
                    self.note_tree(&[], &input.parse()?, false);
                }
            } else if input.peek(Ident::peek_any) {
                let mut segments = vec![input.call(Ident::parse_any)?.to_string()];
                while input.peek(Token![::]) && input.peek3(Ident::peek_any) {
                    input.parse::<Token![::]>()?;
                    segments.push(input.call(Ident::parse_any)?.to_string());
                }
                self.note(segments, Form::Inline);
            } else if let TokenTree::Group(group) = input.parse()? {
                self.visit_token_stream(&group.stream());
            }
        }
        Ok(())
    }
}

impl Visit<'_> for Finder {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        self.scope.push(module.ident.to_string());
        visit::visit_item_mod(self, module);
        self.scope.pop();
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.note_tree(&[], &item.tree, !matches!(item.vis, syn::Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(path.segments.iter().map(|segment| segment.ident.to_string()).collect(), Form::Inline);
        visit::visit_path(self, path);
    }

    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        (|input: ParseStream| self.scan(input)).parse2(tokens.clone()).expect("any tokens can be scanned");
    }

    /// `pub(in crate::ui)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

#[test]
fn globs_are_found_in_groups_and_functions() {
    let source = Source::new("ui/a.rs", "pub(crate) use leptos::{ev, prelude::*}; fn f() { use super::prelude::*; }");
    let glob = |named: &Named| match named.form {
        Form::Glob { is_public } => Some(format!("{} {is_public}", named.anchored().join("::"))),
        _ => None,
    };
    let globs: Vec<String> = named_in(&source).iter().filter_map(glob).collect();
    assert_eq!(globs, ["leptos::prelude true", "crate::ui::prelude false"]);
}
