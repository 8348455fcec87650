//! Decides where one creature's entries end and the next one's begin.

use super::{
    entry::Entry,
    label::Field,
    token::{Gap, Token, Tokens},
};

/// No value is longer than this many tokens, and no block has more entries before its numbers.
const LONGEST_VALUE: usize = 120;
const LONGEST_OPENING: usize = 16;

/// How strongly the text before an entry suggests that a new creature is named there.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Break {
    None,
    Faint,
    Likely,
    Sure,
}

fn break_between(tokens: &[Token], last: &Entry, next: &Entry) -> Break {
    let between = last.least.min(next.start)..next.start;
    if between.len() > LONGEST_VALUE {
        return Break::Sure;
    }
    let words = tokens[between.clone()].iter().filter(|token| token.is_word()).count();
    let mut strongest = Break::None;
    for at in between.clone().filter(|&at| tokens[at].is_word()) {
        let after_marks = (between.start..=at)
            .rev()
            .find(|&at| at == between.start || tokens[at].starts_line() || tokens[at - 1].is_word());
        let gap = tokens[after_marks.unwrap_or(at)].gap;
        let new_sentence = tokens.ends_sentence(at.wrapping_sub(1));
        let introduces = at + 1 < next.start
            && tokens[at + 1..next.start].iter().all(|token| !token.is_word())
            && tokens.before(next.start).is(": (");
        let is_prose = words >= 6
            && !next.has_colon
            && !next.field.is_core()
            && tokens[next.start].text().len() > 3
            && (new_sentence || gap == Gap::Line && tokens[at].is_capital() && !tokens[next.start].is_capital());
        let here = if gap == Gap::Paragraph || is_prose || new_sentence && gap == Gap::Line && next.field.is_core() {
            Break::Sure
        } else if gap == Gap::Line || new_sentence || introduces {
            Break::Likely
        } else if at + 1 == next.start {
            Break::Faint
        } else {
            Break::None
        };
        if here > strongest {
            strongest = here;
        }
    }
    strongest
}

/// The entries in runs, each of which is one creature or some stray words of prose.
pub fn blocks<'a>(tokens: &[Token], entries: &'a [Entry]) -> Vec<&'a [Entry]> {
    let before = |at: usize| match at {
        0 => Break::Sure,
        _ => break_between(tokens, &entries[at - 1], &entries[at]),
    };
    let breaks: Vec<Break> = (0..entries.len()).map(before).collect();
    let (mut blocks, mut start) = (Vec::new(), 0);
    // The places of this run's core entries, one of each field.
    let mut core: Vec<usize> = Vec::new();
    for (at, entry) in entries.iter().enumerate() {
        let alike = |other: Field| {
            other == entry.field
                || [other, entry.field].iter().all(|field| matches!(field, Field::ArmourClass | Field::Armor))
        };
        let twin = core.iter().copied().find(|&earlier| alike(entries[earlier].field));
        let opening = |floor: usize, least: Break| {
            let mut recent = (floor.max(at.saturating_sub(LONGEST_OPENING))..=at).rev();
            recent.find(|&at| breaks[at] >= least && entries[at].field.may_open())
        };
        let split = match twin {
            _ if breaks[at] == Break::Sure => Some(at),
            Some(twin) => opening(twin + 1, Break::Likely).or_else(|| {
                let is_whole = |next: &Entry| next.field.is_core() && next.field != entry.field;
                let another = entries[at + 1..].iter().take(4).any(is_whole) && core.len() > 1;
                let apart = another || tokens[entry.start].starts_line() && entry.field != Field::HitPoints;
                apart.then(|| opening(core.last().map_or(at, |last| last + 1), Break::Faint).unwrap_or(at))
            }),
            None if entry.field.is_core() && core.is_empty() => opening(start, Break::Likely),
            None => None,
        };
        if let Some(split) = split.filter(|&split| split > start) {
            blocks.push(&entries[start..split]);
            start = split;
            core.retain(|&earlier| earlier >= split);
        }
        if entry.field.is_core() && !core.iter().any(|&earlier| alike(entries[earlier].field)) {
            core.push(at);
        }
    }
    blocks.extend(entries.get(start..).filter(|rest| !rest.is_empty()));
    blocks
}

/// Where a block's last value ends, at `limit` or before: with its sentence, its brackets or its
/// line, unless the line was broken in mid-value.
pub fn value_end(tokens: &[Token], entry: &Entry, limit: usize, is_last: bool) -> usize {
    let limit = limit.min(entry.least + LONGEST_VALUE).max(entry.value);
    let mut depth = 0;
    for at in entry.value..limit {
        let (token, before) = (&tokens[at], tokens.before(at));
        if at >= entry.least {
            let unfinished = depth > 0
                || before.is(", ; + - × x / or and by")
                || entry.field == Field::Attacks && before.number().is_some();
            let continues = token.is("( [ + / × or and")
                || token.is_dice()
                || entry.field == Field::Attacks
                    && (tokens.at(at + 1).is("( +") || tokens.at(at + 1).is_dice())
                    && !token.is_capital();
            let line_ends = is_last && token.starts_line() && !unfinished && !continues;
            if token.gap == Gap::Paragraph || line_ends {
                return at;
            } else if depth == 0 && (token.is(")") || is_last && tokens.ends_sentence(at)) {
                return at + usize::from(is_last);
            }
        }
        depth += i32::from(token.is("(")) - i32::from(token.is(")") && depth > 0);
    }
    limit
}
