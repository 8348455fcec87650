//! Finds an adventure's title among the dates and running heads that come with a paste.

use super::{
    line::{self, Line},
    word::{SMALL_WORDS, ends_sentence, has_any, has_at_most, is_among, is_title_case, plain, starts_lowercase},
};

/// With a number, these mark the date of a post or the count of pages.
const MARGINALIA: &str = "monday tuesday wednesday thursday friday saturday sunday page pages";

pub struct Title<'a> {
    pub at: usize,
    pub name: String,
    /// The words of its line that are no part of it.
    pub rest: &'a str,
}

/// `lines` are those before the first room.
pub fn find<'a>(lines: &[Line<'a>], taken: &[bool]) -> Option<Title<'a>> {
    let mut written = (0..lines.len()).filter(|at| !lines[*at].is_blank() && !lines[*at].is_fenced && !taken[*at]);
    let first = written.clone().find(|at| !is_marginal(&lines[*at])).filter(|at| {
        let line = lines[*at];
        let is_name = has_at_most(line.text, 10) && !ends_sentence(line.text);
        let is_row = line.text.starts_with('|') || line.text.trim().matches('\t').count() > 1;
        line.rank().is_some() || (is_name && !line.text.contains('[') && !is_row)
    });
    let at = written.find(|at| lines[*at].rank() == Some(1)).or(first)?;
    let text = line::unmarked(lines[at].text);
    let parts = if lines[at].rank().is_none() { running_head(text, lines) } else { None };
    let (name, rest) = parts.unwrap_or((text, ""));
    Some(Title { at, name: plain(name), rest })
}

fn is_marginal(line: &Line) -> bool {
    line.rank().is_none()
        && has_at_most(line.text, 7)
        && line.text.contains(|c: char| c.is_ascii_digit())
        && has_any(line.text, MARGINALIA)
}

/// The book and the chapter, where a page's head has run them together.
fn running_head<'a>(text: &'a str, lines: &[Line]) -> Option<(&'a str, &'a str)> {
    let is_name = |half: &str| {
        let ends_small = half.rsplit(' ').next().is_some_and(|word| is_among(word, SMALL_WORDS));
        is_title_case(half) && !has_at_most(half, 1) && !ends_small && half.ends_with(char::is_alphanumeric)
    };
    let is_chapter = |half: &str| lines.iter().any(|line| line.text.trim_start() == half);
    // An author who writes "and" or "of" small would write "the" small too, unless it began a name.
    let starts_anew = |left: &str, right: &str| {
        left.starts_with("The ") && right.starts_with("The ") && text.split(' ').any(starts_lowercase)
    };
    let halves = text.match_indices(' ').take(10).map(|(at, _)| (&text[..at], text[at..].trim_start()));
    halves.filter(|(left, right)| is_name(left) && is_name(right)).find_map(|(left, right)| {
        if is_chapter(right) {
            return Some((left, right));
        }
        (is_chapter(left) || starts_anew(left, right)).then_some((right, left))
    })
}
