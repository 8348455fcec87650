//! The cells that a merge brings.

use serde_json::Value;

use super::{
    duplicates::{self, Pair},
    folding, lead,
};
use crate::{
    campaign::{file::document::CampaignFile, session::Session},
    store::{
        piece,
        record::{REMOVED, Record},
        replaced,
        state::Store,
    },
};

/// Merges a file as one undo step, keeping one of each pair in `folded`. Returns whether anything was new.
pub fn carry_out(session: &mut Session, file: &CampaignFile, folded: &[Pair]) -> bool {
    session.replica.load_all();
    let ours = session.replica.store();
    let news = news(ours, &incoming(ours, file), file, folded);
    session.replica.merge(&news)
}

/// As much of a file as may enter this campaign.
pub fn incoming(ours: &Store, file: &CampaignFile) -> Store {
    Store::new(ours.model, &lead::admitted(ours, &file.as_met_by(ours)))
}

/// `theirs` is what is [`incoming`] of `file`.
pub fn news(ours: &Store, theirs: &Store, file: &CampaignFile, folded: &[Pair]) -> Vec<Record> {
    let mut all = theirs.clone();
    for record in theirs.records() {
        all.absorb(&replaced::between(ours.schema(), &ours.get(record.id()), record));
    }
    all.absorb(&lead::amendments(ours, theirs, file.part));
    // Whoever opens a character's file wants that character, even one who was removed on leaving.
    if let Some(character) = file.traveller().map(|id| ours.get(id.raw())).filter(Record::is_removed) {
        all.absorb(&[character.amended(REMOVED, Value::Null)]);
    }
    let mut merged = ours.clone();
    merged.watcher = None;
    merged.absorb(&all.to_vec());
    for pair in duplicates::find(ours, theirs).iter().filter(|pair| folded.contains(pair)) {
        all.absorb(&merged.absorb(&folding::fold(&merged, pair)));
    }
    all.absorb(&merged.absorb(&folding::follow_folded(&merged)));
    all.absorb(&formers(&merged, [ours, theirs], &all));
    all.records().map(|record| record.news_for(&ours.get(record.id()))).filter(|news| !news.is_empty()).collect()
}

/// What either side held at an evening's end, and loses to what was written after it.
fn formers(merged: &Store, sides: [&Store; 2], met: &Store) -> Vec<Record> {
    let ends = (merged.model.ends)(merged, usize::MAX);
    let lost = |id| sides.map(|side| side.formers(&side.get(id), &merged.get(id), &ends));
    met.records().flat_map(|record| lost(record.id())).flatten().collect()
}

/// How many characters of storage these records take.
pub fn stored_size(records: &[Record]) -> usize {
    piece::split(records).iter().map(|piece| piece.len() + 60).sum()
}
