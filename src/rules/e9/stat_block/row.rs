//! Cuts text into rows and cells, as Markdown and spreadsheets write them.

use super::clean::Letter;

pub type Cell<'a> = &'a [Letter];

/// The lines of a paste, less the rules under Markdown's headings. A quoted cell may run over several.
pub fn lines(letters: &[Letter]) -> Vec<&[Letter]> {
    let (mut lines, mut start, mut at) = (Vec::new(), 0, 0);
    while at < letters.len() {
        let opens_cell = at == start || ends_cell(letters[at - 1].0);
        at += if opens_cell { quoted(&letters[at..]).unwrap_or(1) } else { 1 };
        if at == letters.len() || letters[at - 1].0 == '\n' {
            lines.extend(Some(&letters[start..at]).filter(|line| !is_rule(line)));
            start = at;
        }
    }
    lines
}

/// A line's cells, parted by `separator`. Markdown's bars count as tabs.
pub fn cells(line: &[Letter], separator: char) -> Vec<Cell<'_>> {
    if separator == '\t' && line.iter().any(|letter| letter.0 == '|') {
        return markdown_cells(trim(line));
    }
    let (mut cells, mut rest) = (Vec::new(), line);
    while let Some(end) = (quoted(rest).unwrap_or(0)..rest.len()).find(|&at| rest[at].0 == separator) {
        cells.push(unquoted(&rest[..end]));
        rest = &rest[end + 1..];
    }
    cells.push(unquoted(rest));
    cells
}

/// Whether it holds nothing but separators and the dashes that stand for nothing.
pub fn is_blank(line: &[Letter]) -> bool {
    line.iter().all(|letter| letter.0.is_whitespace() || matches!(letter.0, ',' | ';' | '-' | '|' | '"'))
}

fn markdown_cells(line: &[Letter]) -> Vec<Cell<'_>> {
    let line = &line[usize::from(line[0].0 == '|')..];
    let line = &line[..line.len() - usize::from(line.last().is_some_and(|letter| letter.0 == '|'))];
    line.split(|letter| letter.0 == '|').map(trim).collect()
}

fn ends_cell(letter: char) -> bool {
    matches!(letter, '\t' | ',' | ';' | '\n')
}

/// The length of the cell in quotes that starts here, if one does. A quote within it is doubled.
fn quoted(letters: &[Letter]) -> Option<usize> {
    let is_quote = |at: usize| letters.get(at).is_some_and(|letter| letter.0 == '"');
    let mut end = is_quote(0).then_some(1)?;
    loop {
        end = (end..letters.len()).find(|&at| is_quote(at))? + 1;
        if !is_quote(end) {
            return letters.get(end).is_none_or(|next| ends_cell(next.0)).then_some(end);
        }
        end += 1;
    }
}

fn unquoted(cell: Cell<'_>) -> Cell<'_> {
    trim(quoted(cell).map_or(cell, |end| &cell[1..end - 1]))
}

pub fn trim(cell: Cell<'_>) -> Cell<'_> {
    let is_space = |letter: &&Letter| letter.0.is_whitespace();
    let start = cell.iter().take_while(is_space).count();
    &cell[start..cell.len() - cell[start..].iter().rev().take_while(is_space).count()]
}

fn is_rule(line: &[Letter]) -> bool {
    let has = |mark| line.iter().any(|letter| letter.0 == mark);
    has('|') && has('-') && line.iter().all(|letter| matches!(letter.0, '|' | '-' | ':' | ' ' | '\t' | '\n'))
}
