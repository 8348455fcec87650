//! Imports point down, and the browser stays out of the three lower floors.

use std::{fs, path::Path};

fn sources(folder: &Path) -> Vec<(String, String)> {
    let read = |path: &Path| match path.extension() {
        // A test may set its campaign up by playing it.
        None if path.ends_with("tests") => Vec::new(),
        None => sources(path),
        Some(extension) if extension == "rs" => vec![(path.display().to_string(), fs::read_to_string(path).unwrap())],
        Some(_) => Vec::new(),
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(&entry.unwrap().path())).collect()
}

/// The floors that `crate::a::b` and `crate::{a::b, c}` name.
fn floors_named(source: &str) -> Vec<String> {
    let first_word = |text: &str| text.trim_start().chars().take_while(|letter| letter.is_alphanumeric()).collect();
    let mut floors = Vec::new();
    for path in source.split("crate::").skip(1) {
        floors.push(first_word(path));
        let mut depth = 0;
        for (place, letter) in path.char_indices().take_while(|_| path.starts_with('{')) {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            match (depth, letter) {
                (0, _) => break,
                (1, '{' | ',') => floors.push(first_word(&path[place + 1..])),
                _ => {}
            }
        }
    }
    floors.retain(|floor: &String| !floor.is_empty());
    floors
}

#[test]
fn grouped_imports_are_seen() {
    assert_eq!(floors_named("use crate::{play::{a, b}, ui}; crate::rules::c"), ["play", "ui", "rules"]);
}

#[test]
fn each_floor_imports_only_those_below() {
    let floors: [(&str, &[&str]); 4] =
        [("rules", &[]), ("campaign", &["rules"]), ("play", &["campaign", "rules"]), ("browser", &["campaign"])];
    for (floor, below) in floors {
        for (path, source) in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(floor)) {
            for named in floors_named(&source) {
                assert!(named == floor || below.contains(&named.as_str()), "{path} imports {named}");
            }
        }
    }
}
