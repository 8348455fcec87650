//! Nouns that take an `s`.

/// What follows a noun of which there are `count`.
pub fn ending(count: i32) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// `1 league` or `3 leagues`.
pub fn counted(count: i32, noun: &str) -> String {
    format!("{count} {noun}{}", ending(count))
}
