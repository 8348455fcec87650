//! The cells that a merge brings.

use serde_json::Value;

use super::duplicates::{self, Pair};
use crate::{
    campaign::{
        file::document::CampaignFile,
        kinds::{Detail, Progress},
        session::Session,
    },
    store::{
        id::RawId,
        piece,
        record::{Cell, KIND, REMOVED, Record},
        replaced,
        schema::Schema,
        stamp::Stamp,
        state::Store,
    },
};

/// Merges a file as one undo step, keeping one of each pair in `folded`. Returns whether anything was new.
pub fn carry_out(session: &mut Session, file: &CampaignFile, folded: &[Pair]) -> bool {
    session.replica.load_all();
    let news = news(session.replica.store(), file, folded);
    session.replica.merge(&news)
}

pub fn news(ours: &Store, file: &CampaignFile, folded: &[Pair]) -> Vec<Record> {
    let theirs = Store::new(ours.model, &file.records);
    let mut all = theirs.clone();
    for record in theirs.records() {
        all.absorb(&replaced::between(ours.schema(), &ours.get(record.id()), record));
    }
    let either = |id: RawId| if ours.known(id).is_some() { ours.get(id) } else { theirs.get(id) };
    for pair in duplicates::find(ours, &theirs).iter().filter(|pair| folded.contains(pair)) {
        all.absorb(&fold(ours.schema(), &either(pair.kept), &either(pair.dropped)));
    }
    // Whoever opens a character's file wants that character, even one who was removed on leaving.
    if let Some(character) = file.traveller().map(|id| ours.get(id.raw())).filter(Record::is_removed) {
        all.absorb(&[amendment(&character, REMOVED, Value::Null)]);
    }
    all.records().map(|record| record.news_for(&ours.get(record.id()))).filter(|news| !news.is_empty()).collect()
}

/// How many characters of storage these records take.
pub fn stored_size(records: &[Record]) -> usize {
    piece::split(records).iter().map(|piece| piece.len() + 60).sum()
}

/// Removes one of a pair. Its text fills what the other left empty, or is set aside with the other.
fn fold(schema: &Schema, kept: &Record, dropped: &Record) -> Vec<Record> {
    let mut parts = vec![amendment(dropped, REMOVED, true.into())];
    for cell in dropped.cells().iter().filter(|cell| schema.is_text(&cell.name)) {
        match kept.value(&cell.name) {
            value if *value == cell.value => {}
            Value::Null => parts.push(amendment(kept, &cell.name, cell.value.clone())),
            _ => parts.extend(replaced::set_aside(schema, kept.id(), cell)),
        }
    }
    if [kept, dropped].map(|one| Detail::PROGRESS.read(one)) == [Progress::Later, Progress::Written] {
        let cleared =
            Detail::PROGRESS.cells(Progress::Written).into_iter().filter(|(name, value)| kept.value(name) != value);
        parts.extend(cleared.map(|(name, value)| amendment(kept, name, value)));
    }
    parts
}

/// A new value for one field, stamped just above what it replaces, so that any later edit outranks it.
fn amendment(record: &Record, name: &str, value: Value) -> Record {
    let last = record.cell(name).or(record.cell(KIND)).map(|cell| cell.stamp).unwrap_or_default();
    let mut part = Record::new(record.id());
    part.put(Cell { name: name.to_owned(), value, stamp: Stamp::default().after(last) });
    part
}
