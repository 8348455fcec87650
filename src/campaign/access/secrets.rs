//! What the players may not see.

use crate::{
    campaign::{
        kinds::{Foe, Pack, Replaced},
        typed::kind::{Any, Kind},
    },
    store::{id::RawId, record::Record, schema::Shape, state::Store},
};

/// Only a hand-made file ties more records together than this. They are then all kept secret.
const MOST_TIES: usize = 64;

/// Whether a record is secret, or is tied to one that is: its owner, or whom it is by, at or to.
pub fn is_secret(store: &Store, id: RawId) -> bool {
    let mut tied = vec![id];
    let mut next = 0;
    while let Some(id) = tied.get(next) {
        let record = store.get(*id);
        if Any::SECRET.read(&record) || next > MOST_TIES {
            return true;
        }
        for cell in record.cells() {
            if let Some(tie) = RawId::from_value(&cell.value)
                && store.schema().shape(&cell.name) == Some(Shape::Tie)
                && !tied.contains(&tie)
            {
                tied.push(tie);
            }
        }
        next += 1;
    }
    false
}

/// As much of a record as the players may have, if anything.
///
/// A secret or removed record is cut to its id and flag, which hide any copy that they hold already.
/// What it owns or gives away is left out. No stamp changes, so merging the result back changes nothing.
pub fn for_players(store: &Store, record: &Record) -> Option<Record> {
    // Text that was replaced may date from when its record was secret.
    if Replaced::is_kind_of(record) {
        return None;
    }
    let lineage: Vec<Record> = store.lineage(record.id()).collect();
    // The pack's foes are the GM's bestiary.
    if lineage.iter().any(|owner| Foe::is_kind_of(owner) && owner.owner() == Some(Pack::ID.raw())) {
        return None;
    }
    if Any::SECRET.read(record) || record.is_removed() {
        let flags = [Any::SECRET.name(), Any::REMOVED.name()];
        return Some(record.only(|cell| cell.value == true && flags.contains(&cell.name.as_str())));
    }
    if is_secret(store, record.id()) || lineage.iter().any(Record::is_removed) {
        return None;
    }
    Some(record.only(|cell| {
        !store.schema().is_link(&cell.name) || !RawId::from_value(&cell.value).is_some_and(|id| is_secret(store, id))
    }))
}
