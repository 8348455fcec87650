//! Finds blocks in the form that E9's author uses: a name, a level in brackets, any amount of prose, and then rows.
//!
//! ```text
//! Fen Stoat
//! (Level 1)
//! Doom 13+ Hold 12+ Blast 14+ Trick 17+ Curse 14+ Fear 15+
//! Armor:         1 (0)          HP:     6
//! Attacks (12+): nip (d6 piercing)
//! ```
//!
//! Prose stands among the rows and the level stands apart from them, so these are found before any other block.

use std::ops::Range;

use super::{
    abilities,
    entry::Entry,
    label::Field,
    name,
    title::Name,
    token::{Gap, Token, Tokens},
};

const MOST_ROWS: usize = 40;

/// In tokens.
const LONGEST_ROW: usize = 100;
const LONGEST_DESCRIPTION: usize = 1000;

const LEVEL_LABELS: &str = "level levels lvl lv hd";

pub struct Sheet {
    pub name: Option<Name>,
    /// Each row, and where its value ends. The level is one of them, if it was found.
    pub rows: Vec<(Entry, usize)>,
    /// From its name to the end of its last row.
    pub span: Range<usize>,
}

pub fn sheets(tokens: &[Token]) -> Vec<Sheet> {
    let (mut sheets, mut at) = (Vec::<Sheet>::new(), 0);
    while at < tokens.len() {
        let rows = rows_from(tokens, at);
        at = rows.last().map_or(at + 1, |last| last.least);
        let has = |field| rows.iter().any(|row| row.field == field);
        let has_threshold = rows.iter().any(|row| row.field == Field::Attacks && gives_threshold(tokens, row));
        if (has(Field::Save) || has_threshold) && (has(Field::Rating) || has(Field::HitPoints)) {
            let sheet = sheet(tokens, &rows, sheets.last().map_or(0, |last| last.span.end));
            at = at.max(sheet.span.end);
            sheets.push(sheet);
        }
    }
    sheets
}

/// `Attacks (13+)`, or `Attacks (*)` where it varies.
fn gives_threshold(tokens: &[Token], row: &Entry) -> bool {
    let open = row.start + 1;
    tokens.at(open).is("(") && (tokens.at(open + 1).is(") -") || tokens.at(open + 2).is("+"))
}

fn sheet(tokens: &[Token], entries: &[Entry], floor: usize) -> Sheet {
    let (first, last) = (&entries[0], &entries[entries.len() - 1]);
    let mut end = last_row_end(tokens, last);
    let ends = entries[1..].iter().map(|next| next.start).chain([end]);
    let mut rows: Vec<(Entry, usize)> = entries.iter().copied().zip(ends).collect();

    let above = level_above(tokens, floor..first.start);
    let head = above.map_or(first.start, |(level, _)| level.start);
    let name = above.and_then(|_| name::on_line_before(tokens, floor..head));
    let name = name.or_else(|| name::find(tokens, floor.max(head.saturating_sub(LONGEST_DESCRIPTION))..head, 200));
    if let Some(level) = above.or_else(|| (first.start..=end).find_map(|at| level_line(tokens, at))) {
        // A referee who is asked for the level may type it between any two rows.
        let interrupted = rows.iter_mut().find(|(row, end)| (row.value..*end).contains(&level.0.start));
        if let Some((_, end)) = interrupted {
            *end = level.0.start;
        }
        end = end.max(level.1);
        rows.push(level);
    }
    Sheet { span: name.as_ref().map_or(head, |name| name.start)..end, name, rows }
}

/// The rows that follow one another from here.
fn rows_from(tokens: &[Token], start: usize) -> Vec<Entry> {
    let may_open = |row: &Entry| matches!(row.field, Field::Save | Field::Abilities) || is_at_edge(tokens, start);
    let mut rows: Vec<Entry> = row_at(tokens, start).filter(may_open).into_iter().collect();
    while let Some(last) = rows.last().filter(|_| rows.len() < MOST_ROWS) {
        let ahead = (last.least..tokens.len()).take(LONGEST_ROW);
        let Some(row) = ahead.take_while(|&at| !is_stop(tokens, at)).find_map(|at| row_at(tokens, at)) else { break };
        let may_repeat = matches!(row.field, Field::Abilities | Field::Other);
        // The saves come first, or right after the abilities.
        let opens = row.field == Field::Save && (last.field != Field::Abilities || row.start > last.value + 2);
        if opens || !may_repeat && rows.iter().any(|earlier| earlier.field == row.field) {
            break;
        }
        rows.push(row);
    }
    rows
}

fn is_at_edge(tokens: &[Token], at: usize) -> bool {
    tokens[at].starts_line() || tokens.before(at).is("|")
}

/// Whether what comes here cannot be more of the same sheet.
fn is_stop(tokens: &[Token], at: usize) -> bool {
    let after_bars = (at..at + 8).find(|&at| !tokens.at(at).is("|")).unwrap_or(at);
    tokens[at].in_heading
        || tokens[at].gap == Gap::Paragraph && row_at(tokens, after_bars).is_none()
        || level_tag(tokens, at).is_some()
        || is_other_games_armour(tokens, at)
}

fn is_other_games_armour(tokens: &[Token], at: usize) -> bool {
    tokens[at].is("ac ad") && tokens.at(at + 1 + usize::from(tokens.at(at + 1).is(":"))).is_figure()
        || tokens[at].is("armor armour") && tokens.at(at + 1).is("class")
}

fn row_at(tokens: &[Token], at: usize) -> Option<Entry> {
    let token = tokens.get(at).filter(|token| token.is_word())?;
    let entry = |field, value: usize, has_colon| {
        let value = value.min(tokens.len());
        Entry { field, start: at, value, least: value.max(at + 1), value_first: false, has_colon }
    };
    let field = match token.text().as_str() {
        "doom" => {
            let is_row = (1..6).any(|step| tokens.at(at + step).is("hold")) && !tokens.at(at + 1).is(", or and");
            return is_row.then(|| entry(Field::Save, at, false));
        }
        "con" | "str" | "dex" | "int" | "wis" | "cha" => {
            let has_neighbour =
                (at.saturating_sub(8)..at + 9).any(|near| near != at && abilities::is_named(tokens.at(near)));
            let has_value = tokens.at(at + 1).is("+ - : |") || tokens.at(at + 1).is_figure();
            let is_blank = tokens.at(at + 1).starts_line() || abilities::is_named(tokens.at(at + 1));
            return (has_neighbour && (has_value || is_blank)).then(|| entry(Field::Abilities, at + 1, false));
        }
        "armor" | "armour" => Field::Rating,
        "hp" => Field::HitPoints,
        "attacks" | "attack" => Field::Attacks,
        "morale" | "ml" => Field::Morale,
        "movement" | "size" | "talents" | "senses" | "behavior" | "behaviour" | "special" | "feat" | "feats" => {
            Field::Other
        }
        _ => return None,
    };
    let mut value = at + 1 + usize::from(token.is("special") && tokens.at(at + 1).is("feat feats"));
    let is_note = tokens.at(value).is("(") && (tokens.at(value + 1).is(") - x ×") || tokens.at(value + 1).is_figure());
    let has_note = is_note && token.is("attacks talents behavior behaviour")
        || is_note && is_at_edge(tokens, at) && field == Field::Attacks;
    if has_note {
        value = (value..value + 10).find(|&at| tokens.at(at).is(")"))? + 1;
    }
    let has_colon = tokens.at(value).is(":");
    value += usize::from(has_colon);
    value += usize::from(tokens.at(value).is("|"));
    let is_number = tokens.at(value).is_figure() || field == Field::HitPoints && tokens.at(value).is("( per");
    let is_label = has_colon
        || has_note
        || is_number && !matches!(field, Field::Attacks | Field::Other)
        || is_at_edge(tokens, at) && token.is_capital();
    is_label.then(|| entry(field, value, has_colon))
}

/// The last row ends with its line, unless that was broken in mid-value.
fn last_row_end(tokens: &[Token], row: &Entry) -> usize {
    let (mut depth, limit) = (0, tokens.len().min(row.value + LONGEST_ROW));
    for at in row.least..limit {
        let (token, before) = (&tokens[at], tokens.before(at));
        let is_list = matches!(row.field, Field::Attacks | Field::Other);
        let continues = depth > 0
            || at == row.value && row.field != Field::Abilities
            || is_list && (before.is(", ; or and") || token.is("( or and"))
            || is_list
                && !before.is(") . |")
                && token.shown.starts_with(char::is_lowercase)
                && tokens[row.start].is_capital();
        if token.gap == Gap::Paragraph || token.starts_line() && !continues {
            return at;
        }
        depth += i32::from(token.is("(")) - i32::from(token.is(")") && depth > 0);
    }
    limit.max(row.value)
}

/// The nearest level above the rows, unless a heading or another block comes between.
fn level_above(tokens: &[Token], gap: Range<usize>) -> Option<(Entry, usize)> {
    for at in gap.clone().rev().take(LONGEST_DESCRIPTION) {
        let closes_line = |&(_, end): &(Entry, usize)| end + 1 >= gap.end || tokens.at(end + 1).starts_line();
        // Without brackets, a level further up may be the last line of another block.
        let is_placed = |level: &(Entry, usize)| level.1 == gap.end || tokens.before(at).in_heading;
        let level =
            level_tag(tokens, at).filter(closes_line).or_else(|| bare_level(tokens, at, gap.end).filter(is_placed));
        if level.is_some() {
            return level;
        } else if tokens[at].in_heading && tokens[at].starts_line() || is_other_games_armour(tokens, at) {
            break;
        }
    }
    None
}

/// `(Level 2 to 4)`, and the place of its closing bracket.
pub fn level_tag(tokens: &[Token], open: usize) -> Option<(Entry, usize)> {
    if !tokens.at(open).is("(") {
        return None;
    }
    let value = level_value(tokens, open + 1)?;
    let close = (value..value + 10).find(|&at| tokens.at(at).is(")"))?;
    let is_block =
        tokens[value + 1..close.max(value + 1)].iter().any(|it| it.is_dice() || it.is("ac ad hp armor armour"));
    (!is_block).then(|| (level_entry(open, value), close))
}

/// `HD 3` on a line of its own, and the place after it.
fn level_line(tokens: &[Token], at: usize) -> Option<(Entry, usize)> {
    bare_level(tokens, at, tokens.len()).filter(|_| tokens.at(at).starts_line())
}

/// `HD 3`, if the line or the text before `limit` ends with it.
fn bare_level(tokens: &[Token], at: usize, limit: usize) -> Option<(Entry, usize)> {
    let value = level_value(tokens, at)?;
    let end = (value + 1..value + 5).find(|&at| at >= limit || tokens.at(at).starts_line())?;
    Some((level_entry(at, value), end))
}

fn level_value(tokens: &[Token], label: usize) -> Option<usize> {
    let value = label + 1 + usize::from(tokens.at(label + 1).is(":"));
    (tokens.at(value).is_figure() && tokens.at(label).is(LEVEL_LABELS)).then_some(value)
}

fn level_entry(start: usize, value: usize) -> Entry {
    Entry { field: Field::Level, start, value, least: value + 1, value_first: false, has_colon: false }
}
