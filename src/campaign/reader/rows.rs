//! The rows of a random table.

use std::ops::RangeInclusive;

use super::{
    amount::dice_starting,
    line, pipe_table, spreadsheet,
    word::{DASHES, digits, words},
};
use crate::rules::{
    dice::{Dice, Expression},
    row::date_warning,
};

/// Dice with more totals than this are checked for faults only as far.
const MOST_TOTALS: usize = 1000;

/// A table's rows as typed or pasted: "1 text", "2-3. text", "71–00: text", a spreadsheet's rows, or bare lines.
#[derive(Clone, Debug, PartialEq)]
pub struct Rows {
    dice: Expression,
    /// Never empty.
    rows: Vec<(RangeInclusive<i32>, String)>,
    /// The warning for the first range that a spreadsheet seems to have made a date.
    date: Option<String>,
}

/// The start of a numbered row.
#[derive(Clone)]
pub(super) struct Numbered<'a> {
    pub totals: RangeInclusive<i32>,
    pub separator: Option<char>,
    pub text: &'a str,
}

impl Rows {
    /// `dice` may be empty: they are then taken from a header line, or fitted to the ranges.
    ///
    /// # Errors
    ///
    /// A sentence for a GM, if there are no rows or the dice cannot be read.
    pub fn read(dice: &str, rows: &str) -> Result<Self, String> {
        let lines: Vec<_> = spreadsheet::in_pipes(rows).lines().filter_map(flattened).collect();
        let starts = with_loose_ranges(lines.iter().map(|line| numbered(line)).collect());
        let is_numbered = is_numbered(&starts);
        let header = if is_numbered {
            starts.iter().take_while(|start| start.is_none()).count()
        } else {
            usize::from(lines.len() > 1 && is_header(&lines[0], lines.len() - 1))
        };
        let stated = match dice.trim() {
            "" => lines[..header].iter().find_map(|line| dice_in(line)).map(|(_, dice)| dice),
            dice => Some(dice.parse::<Expression>().map_err(|error| error.to_string())?),
        };

        let mut rows: Vec<(RangeInclusive<i32>, String)> = Vec::new();
        let mut unnumbered = stated.as_ref().map(totals).unwrap_or_default().into_iter();
        for (line, start) in lines.iter().zip(starts).skip(header) {
            match (start, rows.last_mut()) {
                (Some(start), _) if is_numbered => rows.push((start.totals, start.text.to_owned())),
                (None, Some((_, text))) if is_numbered => text.extend([if text.is_empty() { "" } else { " " }, line]),
                (_, last) => {
                    let total = unnumbered.next().unwrap_or(last.map_or(1, |(totals, _)| totals.end() + 1));
                    rows.push((total..=total, line.clone()));
                }
            }
        }
        if rows.is_empty() {
            return Err("Write one row a line, such as “1-2 Two rats”.".to_owned());
        }
        let date = lines.iter().find_map(|line| date_warning(line.split_whitespace().next()?));
        Ok(Self { dice: stated.unwrap_or_else(|| fitted(&rows)), rows, date })
    }

    /// "d6", "2d6".
    pub fn dice(&self) -> String {
        written(&self.dice)
    }

    /// Warnings, a sentence each: a date for a range, and totals that have no row, or two rows.
    pub fn faults(&self) -> Vec<String> {
        let totals = totals(&self.dice);
        let count = |total: &i32| self.rows.iter().filter(|(totals, _)| totals.contains(total)).take(2).count();
        let fault = |(rows, words): (usize, &str)| {
            let faulty: Vec<_> = totals.iter().copied().filter(|total| count(total) == rows).collect();
            let spans = faulty.chunk_by(|total, next| total + 1 == *next).map(|span| match span {
                [first, .., last] => format!("{first}–{last}"),
                _ => span[0].to_string(),
            });
            (!faulty.is_empty()).then(|| format!("{words} {}.", spans.collect::<Vec<_>>().join(", ")))
        };
        let faults = [(0, "No row has"), (2, "More than one row has")].into_iter().filter_map(fault);
        self.date.clone().into_iter().chain(faults).collect()
    }

    /// The total and its row's words. A total with no row takes the nearest.
    pub fn roll(&self, dice: &mut dyn Dice) -> (i32, &str) {
        let total = self.dice.roll(dice).total;
        let distance = |totals: &RangeInclusive<i32>| (totals.start() - total).max(total - totals.end()).max(0);
        (total, self.rows.iter().min_by_key(|(totals, _)| distance(totals)).map_or("", |(_, text)| text))
    }
}

fn flattened(line: &str) -> Option<String> {
    let line = line::bullet(line).unwrap_or(line).trim();
    let line = if line.contains('|') { pipe_table::row(&pipe_table::cells(line)) } else { line.to_owned() };
    line.contains(|c: char| !"-:· ".contains(c)).then_some(line)
}

/// "3 – 5 Pilgrim", and columns for from and to, give ranges only where the rows then run on without a gap.
fn with_loose_ranges(starts: Vec<Option<Numbered>>) -> Vec<Option<Numbered>> {
    let runs_on = |starts: &[Option<Numbered>]| {
        starts.iter().flatten().is_sorted_by(|row, next| row.totals.end() + 1 == *next.totals.start())
    };
    let loose: Vec<_> = starts.iter().map(|start| start.as_ref().map(Numbered::widened)).collect();
    // Nothing follows the last row to show where it ends, so the rows above must show how ranges are written.
    let mut above = starts.iter().flatten().rev().skip(1).peekable();
    let are_ranges = above.peek().is_some() && above.all(|row| row.separator.is_none());
    let has_range = starts.iter().flatten().any(|row| row.totals.start() != row.totals.end());
    let ends_on_dash =
        starts.iter().flatten().next_back().and_then(|row| row.separator).is_some_and(|it| DASHES.contains(&it));
    if runs_on(&loose) && (!runs_on(&starts) || (are_ranges && has_range && ends_on_dash)) { loose } else { starts }
}

impl Numbered<'_> {
    /// With a number that starts its text as the end of its range, if it can be that.
    fn widened(&self) -> Self {
        let low = *self.totals.start();
        let can_widen = low == *self.totals.end() && self.separator.is_none_or(|mark| DASHES.contains(&mark));
        match numbered(self.text) {
            Some(Numbered { totals, separator, text }) if can_widen && *totals.start() >= low => {
                Self { totals: low..=*totals.end(), separator, text: text.trim_start_matches("· ") }
            }
            _ => self.clone(),
        }
    }
}

/// Bare lines may start with counts, as "3 rats" does, but those seldom rise from the first line to the last.
fn is_numbered(starts: &[Option<Numbered>]) -> bool {
    let rows: Vec<_> = starts.iter().flatten().collect();
    let is_marked = |row: &&Numbered| row.separator.is_some() || row.totals.start() != row.totals.end();
    let rises = rows.is_sorted_by_key(|row| row.totals.start());
    let counts_up = rows.len() > 1 && rows.windows(2).all(|pair| pair[0].totals.end() + 1 == *pair[1].totals.start());
    let is_most = rows.len() * 2 > starts.len();
    (rows.len() * 3 >= starts.len() && (rows.iter().any(is_marked) || counts_up)) || (is_most && rises)
}

/// Tells "d4 Weather" above four rows from "1d4 rats" among them.
fn is_header(line: &str, rows: usize) -> bool {
    dice_in(line).is_some_and(|(place, dice)| {
        let is_alone = place.len() == line.len() || line.ends_with([')', ':']);
        (is_alone || line.starts_with(['d', 'D'])) && (place.len() == line.len() || totals(&dice).len() == rows)
    })
}

pub(super) fn numbered(line: &str) -> Option<Numbered<'_>> {
    fn number(text: &str) -> Option<(i32, &str)> {
        let (number, rest) = digits(text);
        Some((if number == "00" { 100 } else { number.parse().ok().filter(|_| number.len() <= 4)? }, rest))
    }
    let (low, rest) = number(line.trim_start_matches([' ', '\t', '*', '_', '(']))?;
    let tight = rest.strip_prefix(DASHES).or_else(|| rest.strip_prefix(" to ")).and_then(number);
    // In "1 - 3 rats" the 3 is a count, but in "1 - 3: rats" it ends a range.
    let spaced = || rest.trim_start().strip_prefix(DASHES).and_then(|rest| number(rest.trim_start()));
    let is_closed = |(_, rest): &(i32, &str)| rest.is_empty() || rest.starts_with([':', '.', '\t', '*']);
    let (high, rest) =
        tight.or_else(|| spaced().filter(is_closed)).filter(|(high, _)| *high >= low).unwrap_or((low, rest));
    let (high, rest) = rest.strip_prefix('+').map_or((high, rest), |rest| (high.max(9999), rest));
    let rest = rest.trim_start_matches(['*', '_']);
    let is_listed =
        [", ", "; "].iter().any(|mark| rest.strip_prefix(mark).is_some_and(|it| it.starts_with(char::is_uppercase)));
    let separator =
        rest.trim_start().chars().next().filter(|mark| is_listed || ".:)".contains(*mark) || DASHES.contains(mark));
    let text = separator.map_or(rest, |mark| &rest.trim_start()[mark.len_utf8()..]);
    let text = text.strip_prefix("** ").unwrap_or(text);
    let is_parted = rest.is_empty() || rest.starts_with(char::is_whitespace) || separator.is_some();
    let is_compound = rest.starts_with(['-', '.']) && text.starts_with(|c: char| c.is_lowercase() || c.is_numeric());
    (is_parted && !is_compound).then(|| Numbered { totals: low..=high, separator, text: text.trim() })
}

/// The first dice in a line, and where they are.
pub(super) fn dice_in(line: &str) -> Option<(std::ops::Range<usize>, Expression)> {
    words(line).find_map(|word| {
        dice_starting(&line[word.start..]).map(|(length, dice)| (word.start..word.start + length, dice))
    })
}

pub(super) fn written(dice: &Expression) -> String {
    let text = dice.to_string();
    if text.starts_with("1d") { text[1..].to_owned() } else { text }
}

/// What the dice can give, from least to most.
pub(super) fn totals(dice: &Expression) -> Vec<i32> {
    struct Always(u32);
    impl Dice for Always {
        fn roll(&mut self, sides: u32) -> u32 {
            self.0.min(sides)
        }
    }
    let (ones, highest) = (dice.roll(&mut Always(1)), dice.roll(&mut Always(u32::MAX)).total);
    let is_digits = matches!((ones.total, highest, ones.faces.len()), (11, 66, 2) | (111, 666, 3));
    let can_fall = |total: &i32| !is_digits || [total % 10, total / 10 % 10].iter().all(|face| (1..=6).contains(face));
    (ones.total.min(highest)..=highest.max(ones.total)).filter(can_fall).take(MOST_TOTALS).collect()
}

fn fitted(rows: &[(RangeInclusive<i32>, String)]) -> Expression {
    let low = rows.iter().map(|(totals, _)| *totals.start()).min().unwrap_or(1);
    let closed_end = |totals: &RangeInclusive<i32>| if *totals.end() > 1000 { *totals.start() } else { *totals.end() };
    let high = rows.iter().map(|(totals, _)| closed_end(totals)).max().unwrap_or(1);
    match (low, high) {
        (11, 66) => "d66".parse().unwrap_or_default(),
        (2..=4, _) if high % low == 0 && matches!(high / low, 4 | 6 | 8 | 10 | 12 | 20) => {
            Expression::new(low, (high / low).unsigned_abs(), 0)
        }
        (0, _) => Expression::new(1, high.unsigned_abs() + 1, -1),
        _ => Expression::new(1, high.unsigned_abs(), 0),
    }
}
