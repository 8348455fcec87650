//! Rewrites tables of creatures, a row or a column each, as ordinary stat blocks.

use super::{
    label::{Field, field_named},
    reading::Unread,
    rewrite::{write, write_extent, write_field, write_name},
};
use crate::rules::row::{self, Cell, Letter};

/// Wider or longer tables are left as they are, which keeps the rewriting linear.
const MOST_FIELDS: usize = 30;
const MOST_COLUMNS: usize = 200;

const LONGEST_HEADING: usize = 30;

/// The headings of a column of names, the likeliest first.
const NAME_HEADINGS: [&str; 9] =
    ["name", "monstername", "creaturename", "displayname", "singular", "monster", "creature", "npc", "title"];

/// These columns hold a spreadsheet's own tags.
const KEY_HEADINGS: [&str; 6] = ["key", "id", "slug", "code", "index", "ref"];

/// The headings of a column that says how many there are.
const COUNT_HEADINGS: [&str; 4] = ["q", "qty", "quantity", "count"];

/// These may as well head the numbers of the rows.
const NUMBER_HEADINGS: [&str; 6] = ["#", "n", "no", "nr", "num", "number"];

/// A row that does not fit its headings goes to `misfits`.
pub fn as_blocks(letters: &[Letter], misfits: &mut Vec<Unread>) -> Vec<Letter> {
    let lines = row::lines(letters);
    let rows: Vec<Vec<Cell>> = lines.iter().map(|line| row::cells(line, '\t')).collect();
    let mut out = Vec::with_capacity(letters.len());
    let mut at = 0;
    while at < rows.len() {
        let taken =
            ['\t', ',', ';'].into_iter().find_map(|separator| by_rows(&lines[at..], separator, &mut out, misfits));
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

fn label(cell: Cell) -> Option<(Field, &'static str)> {
    // Most of what stands between commas is prose, which is spared the search.
    if cell.len() > LONGEST_HEADING { None } else { field_named(&heading(cell)) }
}

fn field(cell: Cell) -> Option<Field> {
    label(cell).map(|label| label.0)
}

fn is_enough(fields: &[Option<Field>]) -> bool {
    fields.iter().flatten().filter(|field| field.is_core()).count() >= 2
}

fn name_column(head: &[Cell], counts: [Option<usize>; 2]) -> Option<usize> {
    let headings: Vec<String> = head.iter().map(|cell| heading(cell).replace([' ', ':'], "")).collect();
    let mut unnamed = (0..head.len().min(3)).filter(|&at| field(head[at]).is_none() && !counts.contains(&Some(at)));
    let named = NAME_HEADINGS.iter().find_map(|name| headings.iter().position(|heading| heading == name));
    named.or_else(|| unnamed.clone().find(|&at| !KEY_HEADINGS.contains(&headings[at].as_str()))).or(unnamed.next())
}

/// Writes the cells that are read. Of two columns for one field the first stands, or for attacks the fuller.
fn write_row(out: &mut Vec<Letter>, labels: &[Option<(Field, &str)>], row: &[Cell]) {
    let mut chosen: Vec<(Field, &str, Cell)> = Vec::new();
    for (label, &cell) in labels.iter().zip(row).filter(|(_, cell)| !row::is_blank(cell)) {
        let Some((field, label)) = label.filter(|label| label.0.is_read() || label.1 == "sz") else { continue };
        match chosen.iter_mut().find(|earlier| earlier.0 == field) {
            Some(earlier) if field == Field::Attacks && cell.len() > earlier.2.len() => earlier.2 = cell,
            Some(_) => {}
            None => chosen.push((field, label, cell)),
        }
    }
    chosen.sort_by_key(|(field, ..)| !field.is_core());
    chosen.into_iter().for_each(|(_, label, cell)| write_field(out, label, cell));
}

/// Rewrites a table that has a row for each creature, if one starts here, and gives how many lines it took.
fn by_rows(lines: &[&[Letter]], separator: char, out: &mut Vec<Letter>, misfits: &mut Vec<Unread>) -> Option<usize> {
    let head = row::cells(lines.first()?, separator);
    let has_value = head.iter().any(|cell| cell.first().is_some_and(|l| l.0.is_ascii_digit()));
    // "Armor: | as worn | HP: | by level" is a row of labels and their values.
    let has_colon = |cell: Cell| cell.last().is_some_and(|l| l.0 == ':');
    let has_label = head.windows(2).any(|pair| has_colon(pair[0]) && !has_colon(pair[1]));
    if has_value || has_label || !(2..=MOST_COLUMNS).contains(&head.len()) {
        return None;
    }
    let labels: Vec<_> = head.iter().map(|cell| label(cell)).collect();
    let fields: Vec<_> = labels.iter().map(|label| label.map(|label| label.0)).collect();
    if !is_enough(&fields) {
        return None;
    }
    let is_headed = |at: usize, headings: &[&str]| headings.contains(&heading(head[at]).trim_end_matches(['.', ':']));
    let column = |headings: &[&str]| (0..head.len()).find(|&at| is_headed(at, headings));
    let (counts, numbers) = (column(&COUNT_HEADINGS), column(&NUMBER_HEADINGS));
    let name = name_column(&head, [counts, numbers]);
    let (rows, taken) = body(lines, separator, &fields, misfits);
    let is_doubtful = counts.is_none() && numbers < name;
    let figures = rows.iter().map(|(_, row)| text(cell(row, numbers)).parse::<u32>().ok());
    let rises = figures.is_sorted_by(|number, next| number.is_some() && number < next);
    let counts = counts.or(numbers.filter(|_| !(is_doubtful && rises)));
    for (line, row) in &rows {
        let mut title = cell(row, name).to_vec();
        if let (Some(&(_, origin)), [_, ..]) = (title.last(), cell(row, counts)) {
            write(&mut title, " ×", origin);
            title.extend(cell(row, counts));
        }
        write_name(out, &title);
        write_row(out, &labels, row);
        if is_doubtful {
            write_field(out, "row number", cell(row, numbers));
        }
        write_extent(out, &[line]);
    }
    (taken > 0).then_some(taken + 1)
}

/// A line, and its cells.
type Row<'a> = (&'a [Letter], Vec<Cell<'a>>);

/// The rows below the headings in the first line, and the place of the table's last line.
fn body<'a>(
    lines: &[&'a [Letter]],
    separator: char,
    fields: &[Option<Field>],
    misfits: &mut Vec<Unread>,
) -> (Vec<Row<'a>>, usize) {
    let (mut rows, mut taken, width) = (Vec::new(), 0, fields.len());
    let is_sure = |row: &[Cell]| row.len() == width && has_numbers_under(fields, row);
    for (place, &line) in lines.iter().enumerate().skip(1).filter(|(_, line)| !row::is_blank(line)) {
        let (row, follows) = (row::cells_under(line, separator, width), place == taken + 1);
        let is_above_row = || lines.get(place + 1).is_some_and(|next| is_sure(&row::cells(next, separator)));
        let is_headings = || is_enough(&row.iter().map(|cell| field(cell)).collect::<Vec<_>>());
        // Prose has commas too, and anything may follow a gap, so such a row must show that it is the table's.
        let is_plain = follows && (2..=width).contains(&row.len()) && (separator == '\t' || row.len() == width);
        if is_sure(&row) || is_plain && (separator == '\t' || is_above_row() && !is_headings()) {
            rows.push((line, row));
        } else if follows && row.len() > 2 && has_numbers_under(fields, &row) {
            let reason = format!(
                "Its row has {} cells under {width} headings. Give it one for each, in quotes if it holds a comma.",
                row.len()
            );
            misfits.push(Unread {
                name: text(row[0]).chars().take(200).collect(),
                reason,
                text: text(row::trim(line)),
            });
        } else {
            break;
        }
        taken = place;
    }
    (rows, taken)
}

fn cell<'a>(row: &[Cell<'a>], column: Option<usize>) -> Cell<'a> {
    column.and_then(|at| row.get(at).copied()).unwrap_or_default()
}

fn text(cell: Cell) -> String {
    cell.iter().map(|letter| letter.0).collect()
}

/// Whether a row has a bare number where a creature's armour, hit dice or hit points belong.
fn has_numbers_under(fields: &[Option<Field>], row: &[Cell]) -> bool {
    let is_number = |(field, cell): (&Option<Field>, &Cell)| {
        field.is_some_and(Field::is_core) && cell.first().is_some_and(|l| l.0.is_numeric())
    };
    field(row[0]).is_none() && fields.iter().zip(row).any(is_number)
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
            write_field(out, label(row[0]).map_or("", |label| label.1), own.unwrap_or(&row[1]));
        }
    }
    Some(body.len() + 1)
}
