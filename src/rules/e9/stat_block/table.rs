//! Rewrites tables of creatures, a row or a column each, as ordinary stat blocks.

use super::{
    clean::Letter,
    label::{Field, field_named},
};

type Cell<'a> = &'a [Letter];

/// Wider or longer tables are left as they are, which keeps the rewriting linear.
const MOST_FIELDS: usize = 30;

pub fn without_tables(letters: &[Letter]) -> Vec<Letter> {
    let lines = letters.split_inclusive(|letter| letter.0 == '\n');
    let lines: Vec<&[Letter]> = lines.filter(|line| !is_rule(line)).collect();
    let rows: Vec<Vec<Cell>> = lines.iter().map(|line| cells(line)).collect();
    let mut out = Vec::with_capacity(letters.len());
    let mut at = 0;
    while at < rows.len() {
        let rest = &rows[at..];
        at += by_rows(rest, &mut out).or_else(|| by_columns(rest, &mut out)).unwrap_or_else(|| {
            out.extend(lines[at]);
            1
        });
    }
    out
}

fn is_rule(line: &[Letter]) -> bool {
    let has = |c| line.iter().any(|letter| letter.0 == c);
    has('|') && has('-') && line.iter().all(|l| matches!(l.0, '|' | '-' | ':' | ' ' | '\t' | '\n'))
}

fn trim(cell: Cell<'_>) -> Cell<'_> {
    let start = cell.iter().take_while(|l| l.0.is_whitespace()).count();
    let spare = cell[start..].iter().rev().take_while(|l| l.0.is_whitespace()).count();
    &cell[start..cell.len() - spare]
}

fn cells(line: &[Letter]) -> Vec<Cell<'_>> {
    if !line.iter().any(|letter| letter.0 == '|') {
        return line.split(|letter| letter.0 == '\t').map(trim).collect();
    }
    let line = trim(line);
    let line = &line[usize::from(line[0].0 == '|')..];
    let line = &line[..line.len() - usize::from(line.last().is_some_and(|l| l.0 == '|'))];
    line.split(|letter| letter.0 == '|').map(trim).collect()
}

fn field(cell: Cell) -> Option<Field> {
    field_named(&cell.iter().take(30).map(|l| l.0.to_ascii_lowercase()).collect::<String>())
}

fn is_enough(fields: &[Option<Field>]) -> bool {
    fields.iter().flatten().filter(|field| field.is_core()).count() >= 2
}

fn write(out: &mut Vec<Letter>, text: impl Iterator<Item = char>, origin: usize) {
    out.extend(text.map(|c| (c, origin)));
}

/// The label takes its value's origin, so that a creature's own text is not the whole table.
fn write_field(out: &mut Vec<Letter>, label: Cell, value: Cell) {
    if let (Some(first), Some(last)) = (value.first(), value.last()) {
        write(out, label.iter().map(|l| l.0).filter(|&c| c != ':').chain([':', ' ']), first.1);
        out.extend(value);
        out.push(('\n', last.1));
    }
}

fn write_name(out: &mut Vec<Letter>, name: Cell) {
    if let Some(first) = name.first() {
        write(out, ['\n', super::clean::HEADING].into_iter(), first.1);
        out.extend(name);
        out.push(('\n', first.1));
    }
}

fn by_rows(rows: &[Vec<Cell>], out: &mut Vec<Letter>) -> Option<usize> {
    let head = rows.first().filter(|head| (2..=MOST_FIELDS).contains(&head.len()))?;
    let fields: Vec<_> = head.iter().map(|cell| field(cell)).collect();
    let has_value = head.iter().any(|cell| cell.first().is_some_and(|l| l.0.is_ascii_digit()));
    if has_value || !is_enough(&fields) {
        return None;
    }
    let is_count = |cell: Cell| cell.len() < 4 && cell.first().is_some_and(|l| "#NnQq".contains(l.0));
    let name = (0..head.len().min(2)).find(|&at| fields[at].is_none() && !is_count(head[at]));
    let count = (0..head.len()).find(|&at| fields[at].is_none() && is_count(head[at]));
    let body = rows[1..].iter().take_while(|row| row.len() > 1 && row.len() <= head.len());
    let mut taken = 0;
    for row in body {
        let cell = |at: Option<usize>| at.and_then(|at| row.get(at).copied()).unwrap_or_default();
        let mut title = cell(name).to_vec();
        if let (Some(&(_, origin)), [_, ..]) = (title.last(), cell(count)) {
            write(&mut title, " ×".chars().chain(cell(count).iter().map(|l| l.0)), origin);
        }
        write_name(out, &title);
        for (at, value) in row.iter().enumerate().filter(|(at, _)| ![name, count].contains(&Some(*at))) {
            let notes: Vec<Letter> = "Notes".chars().map(|c| (c, 0)).collect();
            write_field(out, if fields[at].is_some() { head[at] } else { &notes }, value);
        }
        taken += 1;
    }
    (taken > 0).then_some(taken + 1)
}

fn by_columns(rows: &[Vec<Cell>], out: &mut Vec<Letter>) -> Option<usize> {
    let width = rows.get(1).map(Vec::len).filter(|width| (3..=MOST_FIELDS).contains(width))?;
    let names = rows[0].get(rows[0].len().checked_sub(width - 1)?..)?;
    let is_field = |row: &&Vec<Cell>| (2..=width).contains(&row.len()) && field(row[0]).is_some();
    let body: Vec<_> = rows[1..].iter().take(MOST_FIELDS).take_while(is_field).collect();
    let is_name = |cell: &Cell| cell.iter().any(|l| l.0.is_alphabetic()) && field(cell).is_none();
    let is_number = |cell: &Cell| cell.iter().any(|l| l.0.is_numeric());
    // Tabs also stand in for spaces, so ask for a number under every name.
    let full = body.iter().filter(|row| row.len() == width && row[1..].iter().all(is_number));
    let fields: Vec<_> = full.map(|row| field(row[0])).collect();
    if rows[0].len() > width || !names.iter().all(is_name) || !is_enough(&fields) {
        return None;
    }
    for (column, name) in names.iter().enumerate() {
        write_name(out, name);
        for row in &body {
            let own = row.get(column + 1).filter(|cell| !cell.is_empty());
            write_field(out, row[0], own.unwrap_or(&row[1]));
        }
    }
    Some(body.len() + 1)
}
