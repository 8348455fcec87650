//! The rules of the layout, checked against the source. Test code is exempt from all of them.

mod games;
mod graph;
mod paths;
mod source;
mod styles;

use std::{collections::BTreeSet, fs, path::Path};

use graph::Graph;
use source::Source;

/// The top-level modules, highest first.
const FLOORS: [&str; 7] = ["app", "engines", "ui", "browser", "campaign", "store", "rules"];
const LARGEST_CIRCLE: usize = 6;
const ALLOWED_GLOBS: [&str; 3] = ["leptos::prelude", "wasm_bindgen::prelude", "crate::ui::prelude"];
/// Each also stands for its family, such as `gloo_storage`.
const BROWSER_CRATES: [&str; 5] = ["leptos", "web_sys", "js_sys", "wasm_bindgen", "gloo"];

fn sources() -> Vec<Source> {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    source::library(&|file| fs::read_to_string(src.join(file)).ok())
}

#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults: BTreeSet<String> = faults.into_iter().collect();
    assert!(faults.is_empty(), "\n{}\n", Vec::from_iter(faults).join("\n"));
}

fn may_import(from: &Source, to: &Source) -> bool {
    let depth = |floor: &str| FLOORS.iter().position(|known| *known == floor);
    match (&from.steps()[..], &to.steps()[..]) {
        ([], _) => true,
        (_, []) => false,
        (["engines", game, ..], ["engines", rest @ ..]) => rest.first() == Some(game),
        ([from, ..], [to, ..]) => depth(from) <= depth(to),
    }
}

#[test]
fn every_file_stands_on_a_floor() {
    let sources = sources();
    let strays =
        sources.iter().filter_map(|source| source.module.first()).filter(|top| !FLOORS.contains(&top.as_str()));
    assert_none(strays.map(|top| format!("{top} is none of {FLOORS:?}")));
}

#[test]
fn imports_point_down() {
    let sources = sources();
    let graph = Graph::new(&sources);
    let upward = graph.imports().filter(|(from, to)| !may_import(from, to));
    assert_none(upward.map(|(from, to)| format!("{} imports {}", from.file, to.file)));
}

#[test]
fn the_engines_folder_only_declares_modules() {
    let sources = sources();
    let folder = sources.iter().find(|source| source.file == "engines/mod.rs").expect("src/engines/mod.rs exists");
    let is_declaration = |item: &syn::Item| matches!(item, syn::Item::Mod(module) if module.content.is_none());
    assert!(folder.syntax.items.iter().all(is_declaration), "what the games share belongs on a lower floor");
}

#[test]
fn no_shared_file_names_a_game() {
    let mut faults = Vec::new();
    for source in sources().iter().filter(|source| !matches!(source.steps()[..], ["app" | "engines" | "rules", ..])) {
        let is_crate_doc = |line: &str| source.module.is_empty() && line.starts_with("//!");
        let lines = games::lines_naming_one(&source.text).into_iter().filter(|(_, line)| !is_crate_doc(line));
        faults.extend(lines.map(|(number, line)| format!("{}:{number}: {line}", source.file)));
    }
    assert_none(faults);
}

#[test]
fn no_circle_of_imports_has_more_than_six_files() {
    let sources = sources();
    let large = Graph::new(&sources).circles().into_iter().filter(|circle| circle.len() > LARGEST_CIRCLE);
    assert_none(large.map(|circle| format!("a circle of {} files: {}", circle.len(), circle.join(", "))));
}

#[test]
fn only_preludes_are_imported_whole_and_none_is_passed_on() {
    let mut faults = Vec::new();
    for source in sources() {
        for named in paths::named_in(&source) {
            let paths::Form::Glob { is_public } = named.form else { continue };
            let path = named.anchored().join("::");
            if is_public || !ALLOWED_GLOBS.contains(&path.as_str()) {
                faults.push(format!("{}: {}use {path}::*", source.file, if is_public { "pub " } else { "" }));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn only_the_views_and_the_browser_floor_know_the_browser() {
    let is_for_browser = |name: &str| {
        let mut rests = BROWSER_CRATES.iter().filter_map(|family| name.strip_prefix(family));
        rests.any(|rest| rest.is_empty() || rest.starts_with('_'))
    };
    let mut faults = Vec::new();
    for source in sources() {
        if !matches!(source.steps()[..], ["app" | "ui" | "browser", ..] | ["engines", _, "views", ..]) {
            let crates = paths::named_in(&source).into_iter().map(|named| named.segments[0].clone());
            faults
                .extend(crates.filter(|name| is_for_browser(name)).map(|name| format!("{} uses {name}", source.file)));
        }
    }
    assert_none(faults);
}

#[test]
fn an_engine_reaches_down_but_neither_across_nor_up() {
    let may = |from, to| may_import(&Source::new(from, ""), &Source::new(to, ""));
    assert!(may("engines/e9/views/card.rs", "engines/e9/mod.rs") && may("engines/e9/mod.rs", "ui/mod.rs"));
    assert!(!may("engines/e9/mod.rs", "engines/indie_hack/mod.rs"));
    assert!(!may("engines/e9/mod.rs", "app.rs") && !may("engines/e9/mod.rs", "lib.rs"));
    assert!(may("browser/files.rs", "store/mod.rs") && !may("store/mod.rs", "campaign/mod.rs"));
}
