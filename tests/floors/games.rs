//! Finds where a text names a game.

use regex_lite::Regex;

/// The lines that name a game, with their numbers. Examples in doc comments may name one.
pub fn lines_naming_one(text: &str) -> Vec<(usize, &str)> {
    let hex = Regex::new(r"\b0x[[:xdigit:]_]+|\\u\{[[:xdigit:]]+\}").unwrap();
    let game = Regex::new(r"(?i:indie[ _-]?hack)|(\b|_)[eE]9(\b|_|[A-Z][a-z])").unwrap();
    let mut is_in_example = false;
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        match line.strip_prefix("///").or(line.strip_prefix("//!")) {
            Some(doc) => is_in_example ^= doc.trim_start().starts_with("```"),
            None => is_in_example = false,
        }
        if !is_in_example && game.is_match(&hex.replace_all(line, "")) {
            lines.push((number, line));
        }
    }
    lines
}

#[test]
fn a_game_is_found_in_code_strings_and_comments() {
    for line in
        ["use rules::e9;", "E9_PACK", "is_e9()", "E9Sheet", "Game::IndieHack", "\"indie-hack\"", "// The Indie Hack"]
    {
        assert_eq!(lines_naming_one(line), [(1, line)]);
    }
}

#[test]
fn numbers_and_examples_name_no_game() {
    assert_eq!(lines_naming_one(r"0xe9, 0x1ce4_e9, 1e9, '\u{e9}', #e9e2ee"), []);
    assert_eq!(lines_naming_one("/// ```\n/// use e9;\n/// ```\n/// As in E9."), [(4, "/// As in E9.")]);
}
