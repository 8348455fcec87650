//! Text that lost a merge, kept as a record that its source owns.

use serde_json::Value;

use crate::campaign::{
    Campaign, Edit, Id, Kind, Record,
    field::{Shape, Stored},
    fields::{self, ORDER, OWNER, TEXT, replaced::WAS_IN},
    id::{hash, mix},
    record::{Cell, KIND},
};
use crate::rules::Gather;
use crate::rules::Word;

pub fn is_text(field: &str) -> bool {
    fields::spec(field).is_some_and(|spec| matches!(spec.shape, Shape::Line | Shape::Prose))
}

/// The text that loses, on either side, when two copies of one record meet.
pub fn between(one: &Record, other: &Record) -> Vec<Record> {
    let loser = |cell: &Cell| {
        let rival = other.cell(&cell.name).filter(|rival| rival.value != cell.value)?;
        set_aside(one.id, if cell.beats(rival) { rival } else { cell })
    };
    one.cells().iter().filter_map(loser).gather()
}

/// The record that keeps a cell's text. Its id comes from the text, so losing twice makes no twin.
pub(super) fn set_aside(source: Id, cell: &Cell) -> Option<Record> {
    // No one wrote what has the lowest stamp: it only stood in for what a file lacked.
    let text = cell.value.as_str().filter(|text| !text.is_empty() && cell.stamp.time > 0 && is_text(&cell.name))?;
    let mut record = Record::new(source.derive(mix(hash(&cell.name)) ^ hash(text)));
    let values: [(&str, Value); 5] = [
        (KIND, Kind::Replaced.key().into()),
        (OWNER.name(), source.write()),
        (ORDER.name(), (cell.stamp.time as i64).write()),
        (WAS_IN.name(), cell.name.as_str().into()),
        (TEXT.name(), text.into()),
    ];
    for (name, value) in values {
        record.put(Cell { name: name.to_owned(), value, stamp: cell.stamp });
    }
    Some(record)
}

/// The replaced text that differs from what stands in its place, newest first.
pub fn all(campaign: &Campaign) -> Vec<Record> {
    let differs = |kept: &Record| campaign.raw(kept.owner()).value(kept.text(WAS_IN)) != kept.value(TEXT.name());
    // Undoing a restore removes the record that it made, and a later merge may need that same record.
    let records = [campaign.removed(), campaign.all(Kind::Replaced)].concat();
    records.into_iter().rev().filter(|record| record.is(Kind::Replaced)).filter(differs).gather()
}

/// Puts replaced text back, and sets aside what stood in its place.
pub fn restore(edit: &mut Edit, id: Id) {
    let kept = edit.raw(id);
    let (source, field) = (edit.raw(kept.owner()), kept.text(WAS_IN));
    if !is_text(field) {
        return;
    }
    if let Some(aside) = source.cell(field).and_then(|cell| set_aside(source.id, cell)) {
        edit.ensure(aside.id, Kind::Replaced, source.id);
        edit.write(aside.id, WAS_IN, field);
        edit.write(aside.id, TEXT, aside.text(TEXT));
    }
    edit.set_value(source.id, field, kept.value(TEXT.name()).clone());
}
