//! What merging a file does beyond keeping the higher stamp, and how that is told beforehand.
//!
//! All that is added here is worked out from the two sides alone, with no clock and no chance.
//! So every device adds the same cells, and undoing the merge drops them with the rest.

pub mod duplicates;
pub mod preview;
pub mod replaced;

use serde_json::Value;

use super::{
    Campaign, CampaignFile, Id, Record, Stamp,
    fields::REMOVED,
    piece,
    record::{Cell, KIND},
};
use crate::rules::Gather;

/// The cells that merging `file` brings to `ours`. Of the likely duplicates, those in `dropped` go.
pub fn plan(ours: &Campaign, file: &CampaignFile, dropped: &[Id]) -> Vec<Record> {
    let theirs = Campaign::from_records(&file.records);
    let mut all = theirs.clone();
    for record in theirs.records() {
        all.absorb(&replaced::between(&ours.raw(record.id), record));
    }
    let either = |id: Id| if ours.raw(id).kind().is_some() { ours.raw(id) } else { theirs.raw(id) };
    for pair in duplicates::find(ours, &theirs).iter().filter(|pair| dropped.contains(&pair.dropped)) {
        all.absorb(&duplicates::fold(&either(pair.kept), &either(pair.dropped)));
    }
    // Whoever opens a character's file wants that character, even one who was removed on leaving.
    if let Some(character) = file.traveller().map(|id| ours.raw(id)).filter(|character| character.get(REMOVED)) {
        all.absorb(&[amendment(&character, REMOVED.name(), Value::Null)]);
    }
    let news = all.records().map(|record| record.news_for(&ours.raw(record.id)));
    news.filter(|news| !news.cells().is_empty()).gather()
}

/// How many characters of storage these records take.
pub fn stored_size(records: &[Record]) -> usize {
    piece::split(records).iter().map(|piece| piece.len() + 60).sum()
}

/// A new value for one field, stamped just above what it replaces, so that any later edit outranks it.
fn amendment(record: &Record, name: &str, value: Value) -> Record {
    let last = record.cell(name).or(record.cell(KIND)).map(|cell| cell.stamp).unwrap_or_default();
    let mut part = Record::new(record.id);
    part.put(Cell { name: name.to_owned(), value, stamp: Stamp::default().after(last) });
    part
}
