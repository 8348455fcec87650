//! Rows that a spreadsheet saved with commas or semicolons, rewritten in Markdown's pipes.

use super::{line, word::digits};
use crate::rules::row::{self, Letter};

/// The most letters in the first cell of a table.
const LONGEST_CORNER: usize = 30;

/// The text, with each such table outside a code fence rewritten.
pub fn in_pipes(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for part in line::lines(text).chunk_by(|line, next| line.is_fenced == next.is_fenced) {
        let text: String = part.iter().flat_map(|line| [line.text, "\n"]).collect();
        if part[0].is_fenced { out.push_str(&text) } else { rewrite(&text, &mut out) }
    }
    out
}

fn rewrite(text: &str, out: &mut String) {
    let mut letters = Vec::with_capacity(text.len());
    letters.extend(text.char_indices().map(|(at, letter)| (letter, at)));
    let lines = row::lines(&letters);
    let (mut at, mut copied) = (0, 0);
    while at < lines.len() {
        let Some((separator, width)) = [';', ','].into_iter().find_map(|it| Some((it, width(&lines[at..], it)?)))
        else {
            at += 1;
            continue;
        };
        let is_row = |line: &&&[Letter]| is_tight(line, separator) || line[0].0 == separator;
        let rows = &lines[at..at + lines[at..].iter().take_while(is_row).count()];
        at += rows.len();
        if rows.iter().all(|line| is_sum(line)) {
            continue;
        }
        out.push_str(&text[copied..rows[0][0].1]);
        for line in rows.iter().filter(|line| !row::is_blank(line)) {
            for cell in row::cells_under(line, separator, width) {
                out.push_str("| ");
                out.extend(row::unescaped(cell).map(|(letter, _)| if letter == '|' { '/' } else { letter }));
                out.push(' ');
            }
            out.push_str("|\n");
        }
        copied = rows.last().and_then(|line| line.last()).map_or(copied, |(last, at)| at + last.len_utf8());
    }
    out.push_str(&text[copied..]);
}

/// How many columns the table has that starts here, if one does.
fn width(lines: &[&[Letter]], separator: char) -> Option<usize> {
    let &[first, second, ..] = lines else { return None };
    let corner = first.iter().take(LONGEST_CORNER).position(|letter| letter.0 == separator)?;
    let is_parted_otherwise = first.iter().any(|letter| matches!(letter.0, '|' | '\t'));
    if !is_tight(first.get(corner..corner + 2)?, separator) || !is_tight(second, separator) || is_parted_otherwise {
        return None;
    }
    let width = row::cells(first, separator).len().min(row::cells(second, separator).len());
    let [head, below] = [first, second].map(|line| row::cells_under(line, separator, width));
    // Two columns are a table only if it is numbered.
    let is_numbered = below[0].first().is_some_and(|letter| letter.0.is_ascii_digit());
    (head.len() == below.len() && (width > 2 || width == 2 && is_numbered)).then_some(width)
}

/// Prose puts a space after each separator, and a spreadsheet does not.
fn is_tight(line: &[Letter], separator: char) -> bool {
    line.windows(2).any(|pair| pair[0].0 == separator && pair[1].0 != separator && !pair[1].0.is_whitespace())
}

/// Whether its only tight commas are those of numbers such as "1,000".
fn is_sum(line: &[Letter]) -> bool {
    let text: String = line.iter().map(|letter| letter.0).collect();
    text.contains(',')
        && text.match_indices([',', ';']).all(|(at, mark)| {
            let is_grouped = text[..at].ends_with(|c: char| c.is_ascii_digit()) && digits(&text[at + 1..]).0.len() == 3;
            (mark == "," && is_grouped) || text[at + 1..].starts_with(char::is_whitespace)
        })
}
