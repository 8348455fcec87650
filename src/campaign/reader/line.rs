//! The lines of a paste, and what Markdown makes of each.

use super::word::words;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    /// In a code fence or front matter, or one of their delimiters.
    pub is_fenced: bool,
}

impl Line<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.is_empty()
    }

    /// The level of a Markdown heading.
    pub fn rank(&self) -> Option<usize> {
        heading(self.text).filter(|_| !self.is_fenced).map(|(rank, _)| rank)
    }
}

pub fn clean(text: &str) -> String {
    let letter = |c| match c {
        '\r' | '\u{b}' | '\u{c}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{2}' => '-',
        '\u{a0}' | '\u{feff}' => ' ',
        _ => c,
    };
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").chars().map(letter).collect()
}

pub fn lines(text: &str) -> Vec<Line<'_>> {
    let mut lines: Vec<_> = text.lines().map(|text| Line { text: text.trim_end(), is_fenced: false }).collect();
    let has_front_matter = matches!(&lines[..], [rule, field, ..] if rule.text == "---" && field.text.contains(':'));
    let matter_end = lines.iter().take(30).skip(1).position(|line| line.text == "---").filter(|_| has_front_matter);
    if let Some(end) = matter_end {
        lines[..end + 2].iter_mut().for_each(|line| line.is_fenced = true);
    }
    // A fence that never closes must not swallow the rest of the adventure.
    let fences: Vec<_> = (0..lines.len()).filter(|at| is_fence(lines[*at].text)).collect();
    for pair in fences.chunks_exact(2) {
        lines[pair[0]..=pair[1]].iter_mut().for_each(|line| line.is_fenced = true);
    }
    lines
}

pub fn is_fence(line: &str) -> bool {
    ["```", "~~~"].iter().any(|fence| line.trim_start().strip_prefix(fence).is_some_and(|rest| !rest.contains("```")))
}

/// The level and the words of a Markdown heading.
pub fn heading(line: &str) -> Option<(usize, &str)> {
    let line = line.trim_start();
    let rest = line.trim_start_matches('#');
    let rank = line.len() - rest.len();
    ((1..=6).contains(&rank) && rest.starts_with([' ', '\t'])).then(|| (rank, rest.trim()))
}

/// A line without the marks that make it a heading.
pub fn unmarked(line: &str) -> &str {
    heading(line).map_or(line.trim(), |(_, text)| text)
}

/// The words of a bulleted item.
pub fn bullet(line: &str) -> Option<&str> {
    let rest = line.trim_start().strip_prefix(['-', '*', '+', '•', '▶', '●'])?;
    rest.starts_with([' ', '\t']).then(|| rest.trim_start())
}

/// Whether a line holds a creature's numbers, in any game's abbreviations.
pub fn has_stats(line: &str) -> bool {
    let is_stat = |word: &str| {
        let label = word.trim_end_matches(|c: char| c.is_ascii_digit());
        matches!(label, "AC" | "HD" | "HP" | "hp" | "ML" | "MV" | "Mv" | "XP" | "THAC" | "Morale")
    };
    words(line).any(|word| is_stat(word.text))
        || ["☐", "Hit Dice", "Hit Points", "Armor Class", "Armour Class"].iter().any(|label| line.contains(label))
}

/// The name that starts a line such as "6 Orcs: AC 14".
pub fn stat_line_name(line: &str) -> Option<&str> {
    let (name, stats) = line.split_once([':', '('])?;
    let opening = words(stats).take(2).last().map_or("", |word| &stats[..word.end()]);
    (name.len() < 40 && !name.contains(['.', ',']) && !has_stats(name) && has_stats(opening)).then_some(name)
}
