//! Reads the line that names a creature, and whatever count, level or hit points stand around the name.

use std::ops::Range;

use super::{
    numbers::class_level_at,
    token::{Token, Tokens},
};

const COUNTS: &str = "one two three four five six seven eight nine ten eleven twelve";

pub struct Name {
    pub text: String,
    /// Where the creature's own text starts.
    pub start: usize,
    pub count: Option<i32>,
    /// A number appearing that is left to the referee, such as `2d4`.
    pub rolled_count: Option<String>,
    /// Hit points given in brackets after the name.
    pub hit_points: Option<Range<usize>>,
    /// A level given after the name, and the words that gave it, such as `Ftr4`.
    pub level: Option<(i32, String)>,
    /// It was picked out of a sentence.
    pub is_doubtful: bool,
}

pub fn trim(tokens: &[Token], Range { mut start, mut end }: Range<usize>) -> Range<usize> {
    while start < end && !tokens[start].is_word() && !tokens[start].is_figure() {
        start += 1;
    }
    while start < end && tokens[end - 1].is(": ( [ - , . ; | = • # \"") {
        end -= 1;
    }
    start..end
}

/// Takes back a quote at either end whose fellow stands within, as in `"Old" Wolf`.
fn with_quotes(tokens: &[Token], Range { start, end }: Range<usize>) -> Range<usize> {
    let mut within =
        (start..end).filter(|&at| tokens[at].is("\" '") && !(tokens[at].is_glued() && tokens.at(at + 1).is_glued()));
    let opens =
        within.clone().next().is_some_and(|at| tokens[at].is_glued() && tokens.before(start).is(&tokens[at].shown));
    let closes = within.next_back().is_some_and(|at| !tokens[at].is_glued() && tokens.at(end).is(&tokens[at].shown));
    start - usize::from(opens)..end + usize::from(closes)
}

pub fn count(token: &Token) -> Option<i32> {
    let spelt = COUNTS.split(' ').position(|word| word == token.text());
    token.number().or(spelt.map(|place| place as i32 + 1))
}

/// Moves any level that ends a line into `name`, and gives where the line then ends.
fn take_level(line: &[Token], start: usize, name: &mut Name) -> usize {
    let Some((open, level)) = level_after_name(line, start) else { return line.len() };
    let inside = open + 1..line.len() - usize::from(line.before(line.len()).is(") ]"));
    name.level = Some((level, line[inside].show()));
    trim(line, start..open).end
}

/// The level in "Gate Reeve (Ftr4)" or "Gate Reeve, Ftr4", and the place of that bracket or comma.
fn level_after_name(line: &[Token], start: usize) -> Option<(usize, i32)> {
    let is_bracketed = line.before(line.len()).is(") ]");
    let open =
        (start + 1..line.len()).rev().take(16).find(|&at| line[at].is(if is_bracketed { "( [" } else { "," }))?;
    let (level, end) = (open + 1..line.len())
        .find_map(|at| class_level_at(line, at).filter(|_| !line[at].is_dice() || is_bracketed && at > open + 1))?;
    let has_hit_points = line[open..].iter().any(|token| token.is("hp"));
    ((is_bracketed || end == line.len()) && !has_hit_points).then_some((open, level))
}

/// The name in a line, less any numbering, count or hit points around it.
pub fn named(tokens: &[Token], line: Range<usize>, is_doubtful: bool) -> Option<Name> {
    let Range { mut start, mut end } = trim(tokens, line);
    let mut name = Name {
        text: String::new(),
        start,
        count: None,
        rolled_count: None,
        hit_points: None,
        level: None,
        is_doubtful,
    };
    let line = &tokens[..end];
    // "12. Goblin" is a numbered room or entry.
    let is_bracketed = tokens.before(start).is("( [");
    if line.at(start).number().is_some() && line.at(start + 1).is(". ) :") && !is_bracketed {
        start += 2;
    }
    start += usize::from(line.at(start).is("and") && !line.at(start).starts_line());
    start += usize::from(line.at(start).is("a an") && line.at(start + 1).shown.starts_with(char::is_lowercase));
    start += usize::from(line.at(start).is("his her its their") && count(line.at(start + 1)).is_some());
    if line.at(start).is("pair trio") && line.at(start + 1).is("of") && line.at(start + 2).is_word() {
        name.count = Some(if line.at(start).is("pair") { 2 } else { 3 });
        start += 2;
    }
    let is_range = line.at(start + 1).is("- +") && line.at(start).is_figure() && line.at(start + 2).is_figure();
    let after = start + if is_range { 3 } else { 1 };
    let times = usize::from(line.at(after).is("× x") || is_bracketed && line.at(after).is(") ]"));
    if line.at(after + times).is_word()
        && (!line.at(after).is_glued() || times == 1)
        && !line.at(after).is("hd hit headed heads")
    {
        if is_range || line.at(start).is_dice() {
            name.rolled_count = Some(line[start..after].show());
            start = after + times;
        } else if let Some(count) = count(line.at(start)).filter(|_| !line.at(start).is("one") || is_doubtful) {
            name.count = Some(count);
            start = after + times;
        }
    }
    end = take_level(line, start, &mut name);
    let open = (start..end).rev().find(|&at| line[at].is("( [")).filter(|_| line.before(end).is(") ]"));
    if let Some(open) = open {
        let inside = &line[open + 1..end - 1];
        let figure = inside.iter().find(|token| !token.is("× x"));
        if inside.iter().any(|token| token.is("hp")) {
            (name.hit_points, end) = (Some(open + 1..end - 1), open);
        } else if inside.iter().all(|token| token.is_figure() || token.is("× x - +")) && figure.is_some() {
            match figure.and_then(Token::number).filter(|_| !inside.iter().any(|token| token.is("- +"))) {
                Some(count) => name.count = Some(count),
                None => name.rolled_count = Some(inside.show()),
            }
            end = open;
        }
    } else if end > start + 2 && line[end - 2].is("× x") && line[end - 1].number().is_some() {
        name.count = line[end - 1].number();
        end -= 2;
    }
    end = take_level(&line[..end], start, &mut name);
    let place = with_quotes(tokens, trim(tokens, start.min(end)..end));
    name.start = name.start.min(place.start);
    let words = &tokens[place];
    name.text = words.show().chars().take(200).collect();
    words.iter().any(Token::is_word).then_some(name)
}
