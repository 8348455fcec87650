//! Rewrites tables of creatures, a row or a column each, as ordinary stat blocks.

use super::{
    clean::Letter,
    label::{Field, field_named},
    row::{self, Cell},
};

/// Wider or longer tables are left as they are, which keeps the rewriting linear.
const MOST_FIELDS: usize = 30;

const LONGEST_HEADING: usize = 30;

pub fn as_blocks(letters: &[Letter]) -> Vec<Letter> {
    let lines = row::lines(letters);
    let rows: Vec<Vec<Cell>> = lines.iter().map(|line| row::cells(line, '\t')).collect();
    let mut out = Vec::with_capacity(letters.len());
    let mut at = 0;
    while at < rows.len() {
        let taken = ['\t', ',', ';'].into_iter().find_map(|separator| by_rows(&lines[at..], separator, &mut out));
        at += taken.or_else(|| by_columns(&rows[at..], &mut out)).unwrap_or_else(|| {
            out.extend(lines[at]);
            1
        });
    }
    out
}

fn heading(cell: Cell) -> String {
    cell.iter().take(LONGEST_HEADING).map(|l| l.0.to_ascii_lowercase()).collect()
}

fn field(cell: Cell) -> Option<Field> {
    // Most of what stands between commas is prose, which is spared the search.
    if cell.len() > LONGEST_HEADING { None } else { field_named(&heading(cell)) }
}

fn is_enough(fields: &[Option<Field>]) -> bool {
    fields.iter().flatten().filter(|field| field.is_core()).count() >= 2
}

fn write(out: &mut Vec<Letter>, text: impl Iterator<Item = char>, origin: usize) {
    out.extend(text.map(|c| (c, origin)));
}

fn write_cell(out: &mut Vec<Letter>, cell: Cell) {
    out.extend(cell.iter().map(|&(c, origin)| (if c == '\n' { ' ' } else { c }, origin)));
}

/// The label takes its value's origin, so that a creature's own text is not the whole table.
fn write_field(out: &mut Vec<Letter>, label: Cell, value: Cell) {
    if let (Some(first), Some(last)) = (value.first(), value.last()) {
        write(out, label.iter().map(|l| l.0).filter(|&c| c != ':').chain([':', ' ']), first.1);
        write_cell(out, value);
        out.push(('\n', last.1));
    }
}

fn write_name(out: &mut Vec<Letter>, name: Cell) {
    if let Some(first) = name.first() {
        write(out, ['\n', super::clean::HEADING].into_iter(), first.1);
        write_cell(out, name);
        out.push(('\n', first.1));
    }
}

/// Rewrites a table that has a row for each creature, if one starts here, and gives how many lines it took.
fn by_rows(lines: &[&[Letter]], separator: char, out: &mut Vec<Letter>) -> Option<usize> {
    let head = row::cells(lines.first()?, separator);
    let has_value = head.iter().any(|cell| cell.first().is_some_and(|l| l.0.is_ascii_digit()));
    if has_value || !(2..=MOST_FIELDS).contains(&head.len()) {
        return None;
    }
    let fields: Vec<_> = head.iter().map(|cell| field(cell)).collect();
    if !is_enough(&fields) {
        return None;
    }
    let is_count = |cell: Cell| cell.len() < 4 && cell.first().is_some_and(|l| "#NnQq".contains(l.0));
    let name = head.iter().position(|cell| matches!(heading(cell).as_str(), "name" | "monster" | "creature"));
    let name = name.or((0..head.len().min(2)).find(|&at| fields[at].is_none() && !is_count(head[at])));
    let count = (0..head.len()).find(|&at| fields[at].is_none() && is_count(head[at]));
    let mut taken = 0;
    for (place, line) in lines.iter().enumerate().skip(1).filter(|(_, line)| !row::is_blank(line)) {
        let row = row::cells(line, separator);
        // Prose has commas too, and anything may follow a gap, so such a row must show that it is the table's.
        let is_plain = separator == '\t' && place == taken + 1;
        if !(2..=head.len()).contains(&row.len()) || !is_plain && !has_numbers_under(&fields, &row) {
            break;
        }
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
        taken = place;
    }
    (taken > 0).then_some(taken + 1)
}

/// Whether a row is full, and has a bare number where a creature's armour, hit dice or hit points belong.
fn has_numbers_under(fields: &[Option<Field>], row: &[Cell]) -> bool {
    let is_number = |(field, cell): (&Option<Field>, &Cell)| {
        field.is_some_and(Field::is_core) && cell.first().is_some_and(|l| l.0.is_numeric())
    };
    row.len() == fields.len() && field(row[0]).is_none() && fields.iter().zip(row).any(is_number)
}

/// The same for a table that has a column for each.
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
