//! Text that lost a merge, kept as a record that its source owns.

use serde_json::Value;

use super::{
    id::{RawId, hash, mix},
    record::{Cell, KIND, ORDER, OWNER, Record},
    schema::Schema,
    state::Store,
    transaction::Transaction,
};

const REPLACED: &str = "replaced";
const WAS_IN: &str = "was_in";
const TEXT: &str = "text";

/// The text that loses, on either side, when two copies of one record meet. Text that was knowingly replaced is not.
pub fn between(schema: &Schema, one: &Record, other: &Record) -> Vec<Record> {
    let loser = |cell: &Cell| {
        let rival = other.cell(&cell.name).filter(|rival| rival.value != cell.value)?;
        let (winner, loser) = if cell.beats(rival) { (cell, rival) } else { (rival, cell) };
        set_aside(schema, one.id(), loser).filter(|_| !winner.follows(loser))
    };
    one.cells().iter().filter_map(loser).collect()
}

/// The record that keeps a cell's text. Its id comes from the text, so losing twice makes no twin.
pub fn set_aside(schema: &Schema, source: RawId, cell: &Cell) -> Option<Record> {
    // No one wrote what has the lowest stamp: it only stood in for what a file lacked.
    let is_written = cell.stamp.time > 0 && schema.is_text(&cell.name);
    let text = cell.value.as_str().filter(|text| !text.is_empty() && is_written)?;
    let mut record = Record::new(source.derive(mix(hash(&cell.name)) ^ hash(text)));
    let values: [(&str, Value); 5] = [
        (KIND, REPLACED.into()),
        (OWNER, source.into()),
        (ORDER, (cell.stamp.time as i64).into()),
        (WAS_IN, cell.name.as_str().into()),
        (TEXT, text.into()),
    ];
    for (name, value) in values {
        record.put(Cell::new(name, value, cell.stamp));
    }
    Some(record)
}

/// Whether replaced text is back in its place.
pub fn stands(store: &Store, id: RawId) -> bool {
    let kept = store.get(id);
    kept.owner().is_some_and(|source| store.get(source).value(kept.text(WAS_IN)) == kept.value(TEXT))
}

/// Puts replaced text back, and sets aside what stood in its place.
pub fn restore(store: &mut Store, transaction: &mut Transaction, id: RawId) {
    let kept = store.get(id);
    let field = kept.text(WAS_IN);
    let Some(source) = kept.owner().filter(|_| store.schema().is_text(field)) else { return };
    if let Some(aside) = store.get(source).cell(field).and_then(|cell| set_aside(store.schema(), source, cell)) {
        transaction.ensure(store, aside.id(), REPLACED, Some(source));
        for name in [WAS_IN, TEXT] {
            transaction.set(store, aside.id(), name, aside.value(name).clone());
        }
    }
    transaction.set(store, source, field, kept.value(TEXT).clone());
}
