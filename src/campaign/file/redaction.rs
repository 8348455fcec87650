//! What of each record may leave this device for the players.

use std::collections::HashSet;

use crate::{
    campaign::{
        access::secrets,
        kinds::{Event, Foe, Former, Pack, Replaced},
        typed::kind::{Any, Kind},
    },
    store::{
        id::RawId,
        record::{REMOVED, Record},
        schema::Category,
        state::Store,
    },
};

/// Whether a record is a secret, and no mere stub of one, or a foe of the bestiary.
pub fn is_withheld(record: &Record) -> bool {
    is_bestiary(record) || (record.kind().is_some() && Any::SECRET.read(record))
}

pub fn is_roll(store: &Store, id: RawId) -> bool {
    store.known(id).is_some_and(|(_, kind)| kind.category == Category::Roll)
}

fn is_bestiary(record: &Record) -> bool {
    Foe::is_kind_of(record) && record.owner() == Some(Pack::ID.raw())
}

/// Cuts a store's records down to what a player may have. No stamp changes, so merging them back changes nothing.
pub struct Redaction<'a> {
    store: &'a Store,
    /// The removed records that the journal still tells of.
    remembered: HashSet<RawId>,
}

impl<'a> Redaction<'a> {
    pub fn of(store: &'a Store) -> Self {
        let is_told = |record: &Record| {
            let stood_at_an_end = Former::is_kind_of(record) && Former::FIELD.read(record) == REMOVED;
            (is_roll(store, record.id()) || Event::is_kind_of(record) || stood_at_an_end)
                && !record.is_removed()
                && !secrets::is_secret(store, record.id())
        };
        let cells = store.records().filter(|record| is_told(record)).flat_map(Record::cells);
        // An entry names a record by a link, or by its id among the entry's facts.
        let linked =
            cells.filter_map(|cell| cell.value.as_str()).flat_map(str::split_whitespace).filter_map(RawId::parse);
        let linked: HashSet<RawId> = linked.collect();
        let removed = linked.into_iter().flat_map(|id| store.lineage(id)).filter(Record::is_removed);
        Self { store, remembered: removed.map(|record| record.id()).collect() }
    }

    /// As much of a record as may go out, if anything.
    ///
    /// A secret or removed record is cut to its id and flag, which hide any copy that the players hold already. What it
    /// owns or gives away is left out. A players' copy withholds only what the GM has hidden, and never its own words.
    pub fn apply(&self, record: &Record) -> Option<Record> {
        let store = self.store;
        let flags = [Any::SECRET.name(), REMOVED, Any::SAME_AS.name()];
        let is_flag = |name: &str| flags.contains(&name) && !record.value(name).is_null();
        if store.is_players_copy() {
            let is_hidden = secrets::is_the_gms(store, record.id());
            let kept = record.only(|cell| !is_hidden || cell.stamp.is_a_players() || is_flag(&cell.name));
            return Some(kept).filter(|kept| !kept.is_empty());
        }
        let lineage: Vec<Record> = store.lineage(record.id()).collect();
        // Text that was replaced may date from when its record was secret, and the pack's foes are the GM's bestiary.
        if Replaced::is_kind_of(record) || lineage.iter().any(is_bestiary) {
            return None;
        }
        let is_forgotten = |one: &Record| one.is_removed() && !self.remembered.contains(&one.id());
        let is_secret = secrets::is_secret(store, record.id());
        if Any::SECRET.read(record) || is_forgotten(record) || (is_secret && record.is_removed()) {
            return Some(record.only(|cell| is_flag(&cell.name)));
        }
        if is_secret || lineage.iter().any(is_forgotten) {
            return None;
        }
        Some(record.only(|cell| {
            let target = RawId::from_value(&cell.value).filter(|_| store.schema().is_link(&cell.name));
            // That a wound came of some roll tells nothing, and keeps a merge from taking it for another.
            !target.is_some_and(|id| secrets::is_secret(store, id) && !is_roll(store, id))
        }))
    }
}
