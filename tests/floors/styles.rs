//! The rules of the stylesheets.

use std::{fs, path::Path};

use super::assert_none;

/// Whether a line has a selector that goes on from `:has()` to `*`.
fn reaches_everything_from_has(line: &str) -> bool {
    let (mut depth, mut follows_has) = (0, false);
    line.char_indices().any(|(place, letter)| {
        match letter {
            '(' => depth += 1,
            ')' => depth -= 1,
            ',' if depth == 0 => follows_has = false,
            _ => follows_has |= line[place..].starts_with(":has("),
        }
        letter == '*' && depth == 0 && follows_has
    })
}

/// A browser restyles every element that such a rule might reach, at each change to the page.
#[test]
fn no_selector_goes_on_from_has_to_every_element() {
    let mut faults = Vec::new();
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("style")).unwrap() {
        let path = file.unwrap().path();
        let text = fs::read_to_string(&path).unwrap();
        let found = text.lines().filter(|line| reaches_everything_from_has(line));
        faults.extend(found.map(|line| format!("{}: set a class from the view, in place of {line}", path.display())));
    }
    assert_none(faults);
}

#[test]
fn a_star_counts_only_after_has_and_outside_it() {
    assert!(reaches_everything_from_has(".scene:has(.vacant) > .cast > * {"));
    assert!(!reaches_everything_from_has(".rail:has(+ * > .creation), .side > * {"));
}
