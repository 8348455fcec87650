//! Writes ordinary stat blocks, for the forms that are rewritten as those. Each letter keeps its place in the paste.

use super::clean::HEADING;
use crate::rules::row::{Cell, Letter, is_blank, trim, unescaped};

pub fn write(out: &mut Vec<Letter>, text: &str, origin: usize) {
    out.extend(text.chars().map(|c| (c, origin)));
}

pub fn write_cell(out: &mut Vec<Letter>, cell: Cell) {
    out.extend(unescaped(cell));
}

/// The label takes its value's origin, so that a creature's own text is not the whole table.
pub fn write_field(out: &mut Vec<Letter>, label: &str, value: Cell) {
    if let (Some(first), Some(last), false) = (value.first(), value.last(), is_blank(value)) {
        write(out, label, first.1);
        write(out, ": ", first.1);
        write_cell(out, value);
        out.push(('\n', last.1));
    }
}

pub fn write_name(out: &mut Vec<Letter>, name: Cell) {
    if let Some(first) = name.first() {
        out.extend([('\n', first.1), (HEADING, first.1)]);
        write_cell(out, name);
        out.push(('\n', first.1));
    }
}

/// Ends a block, and makes its text take in all these lines without their being read.
pub fn write_extent(out: &mut Vec<Letter>, lines: &[Cell]) {
    let mut letters = lines.iter().flat_map(|line| trim(line));
    if let (Some(first), Some(last)) = (letters.next(), letters.next_back()) {
        write(out, "Notes: ", first.1);
        write(out, "…\n\n", last.1);
    }
}
