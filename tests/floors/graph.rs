//! Which file imports which. A path leads to the deepest file that it names, so `pub use` is an import like any
//! other, and `mod x;` is none.

use petgraph::{algo::tarjan_scc, graphmap::DiGraphMap};

use crate::{
    paths::{Form, Named, named_in},
    source::Source,
};

pub struct Graph<'a> {
    sources: &'a [Source],
    /// Between places in `sources`.
    edges: DiGraphMap<usize, ()>,
}

impl<'a> Graph<'a> {
    pub fn new(sources: &'a [Source]) -> Self {
        let mut edges = DiGraphMap::new();
        for (from, source) in sources.iter().enumerate() {
            let all = named_in(source);
            let paths = all
                .iter()
                .filter_map(|named| from_root(named, sources).or_else(|| through_import(named, &all, sources)));
            edges.extend(paths.map(|path| (from, deepest_file(&path, sources))).filter(|(from, to)| from != to));
        }
        Self { sources, edges }
    }

    pub fn imports(&self) -> impl Iterator<Item = (&'a Source, &'a Source)> {
        self.edges.all_edges().map(|(from, to, ())| (&self.sources[from], &self.sources[to]))
    }

    /// Each set of files that can all reach each other.
    pub fn circles(&self) -> Vec<Vec<&'a str>> {
        let files = |circle: Vec<usize>| {
            let mut files: Vec<&str> = circle.into_iter().map(|at| self.sources[at].file.as_str()).collect();
            files.sort_unstable();
            files
        };
        tarjan_scc(&self.edges).into_iter().filter(|circle| circle.len() > 1).map(files).collect()
    }
}

/// The whole of a path that starts with `crate`, `self`, `super` or a child module.
fn from_root(named: &Named, sources: &[Source]) -> Option<Vec<String>> {
    let path = named.anchored();
    if path[0] == "crate" {
        return Some(path[1..].to_vec());
    }
    let child = [&named.scope, &path[..1]].concat();
    sources.iter().any(|source| source.module.starts_with(&child)).then(|| [&named.scope[..], &path].concat())
}

/// The whole of a path that starts with a name that the file imported.
fn through_import(named: &Named, all: &[Named], sources: &[Source]) -> Option<Vec<String>> {
    let (first, rest) = named.segments.split_first()?;
    let gives_first = |import: &&Named| matches!(&import.form, Form::Import { name } if name == first);
    let import = all.iter().filter(gives_first).find(|import| import.scope == named.scope)?;
    Some([&from_root(import, sources)?[..], rest].concat())
}

fn deepest_file(path: &[String], sources: &[Source]) -> usize {
    let around = (0..sources.len()).filter(|&at| path.starts_with(&sources[at].module));
    around.max_by_key(|&at| sources[at].module.len()).expect("lib.rs is around every path")
}

mod tests {
    use super::*;

    const FILES: [&str; 7] =
        ["lib.rs", "a/mod.rs", "a/one.rs", "a/two.rs", "b/mod.rs", "b/deep/mod.rs", "b/deep/end.rs"];

    /// All of [`FILES`], empty unless given.
    fn sources(texts: &[(&str, &str)]) -> Vec<Source> {
        let text = |file| texts.iter().find(|given| given.0 == file).map_or("", |given| given.1);
        FILES.iter().map(|&file| Source::new(file, text(file))).collect()
    }

    fn imported(file: &str, text: &str) -> Vec<String> {
        Graph::new(&sources(&[(file, text)])).imports().map(|(_, to)| to.file.clone()).collect()
    }

    #[test]
    fn each_leaf_of_a_use_tree_leads_to_its_deepest_file() {
        let text = "use crate::{b::{self, deep::end::Thing as Other}, a::two::*}; use std::fmt;";
        assert_eq!(imported("a/one.rs", text), ["b/mod.rs", "b/deep/end.rs", "a/two.rs"]);
    }

    #[test]
    fn super_counts_from_the_module_that_it_is_written_in() {
        assert_eq!(imported("b/deep/end.rs", "fn f(_: Vec<super::super::Thing>) {}"), ["b/mod.rs"]);
        assert_eq!(imported("b/deep/mod.rs", "use super::Thing;"), ["b/mod.rs"]);
        assert_eq!(imported("a/one.rs", "mod inner { use super::{Own, super::two}; }"), ["a/two.rs"]);
    }

    #[test]
    fn a_child_is_imported_by_being_used_and_not_by_being_declared() {
        assert_eq!(imported("a/mod.rs", "mod one; mod two; pub use one::Thing; fn f(two: u8) { two; }"), ["a/one.rs"]);
        assert_eq!(
            imported("a/mod.rs", "mod one; mod two; fn f() { two::go(); self::one::go() }"),
            ["a/two.rs", "a/one.rs"]
        );
    }

    #[test]
    fn paths_are_found_inside_macros() {
        let view =
            "fn f() { view! { <p use:tip on:click=move |_| { super::two::go::<u8>() }><crate::b::Card /></p> } }";
        assert_eq!(imported("a/one.rs", view), ["a/two.rs", "b/mod.rs"]);
        let rules = "macro_rules! m { () => { use $crate::{a::two, b}; $crate::b::deep::go() } }";
        assert_eq!(imported("a/one.rs", rules), ["a/two.rs", "b/mod.rs", "b/deep/mod.rs"]);
    }

    #[test]
    fn a_path_goes_on_from_an_imported_module() {
        assert_eq!(imported("a/one.rs", "use crate::b as c; fn f() { c::deep::go() }"), ["b/mod.rs", "b/deep/mod.rs"]);
    }

    #[test]
    fn comments_strings_visibility_and_tests_import_nothing() {
        let text = "/// [`crate::b`]\npub(in crate::a) const A: &str = \"crate::b\"; #[cfg(test)] use crate::b;";
        assert!(imported("a/one.rs", text).is_empty());
    }

    #[test]
    fn a_circle_holds_only_the_files_that_lead_back() {
        let sources = sources(&[
            ("a/mod.rs", "pub use one::One;"),
            ("a/one.rs", "use super::two::Two;"),
            ("a/two.rs", "use super::One; use crate::b::Out;"),
            ("b/deep/end.rs", "use crate::a::One;"),
        ]);
        assert_eq!(Graph::new(&sources).circles(), [["a/mod.rs", "a/one.rs", "a/two.rs"]]);
    }
}
