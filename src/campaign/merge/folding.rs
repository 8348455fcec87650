//! Keeping one of two records that stand for one thing.

use std::collections::BTreeMap;

use super::duplicates::{Pair, precedence};
use crate::{
    campaign::{
        kinds::{Change, Crossable, Detail, Progress},
        typed::kind::{Any, Kind},
    },
    store::{
        id::RawId,
        index::Topic,
        record::{Cell, OWNER, REMOVED, Record},
        replaced,
        schema::Category,
        stamp::Stamp,
        state::Store,
        sum::Setting,
    },
};

/// Only a hand-made file has more twins of one record than this, or a ring of them.
const MOST_TWINS: usize = 16;

/// Removes one of a pair. Its text fills what the other left empty, or is set aside with the other.
pub fn fold(store: &Store, pair: &Pair) -> Vec<Record> {
    let (kept, dropped) = (store.get(pair.kept), store.get(pair.dropped));
    if kept.owner() == Some(pair.dropped) {
        // A number that was set by hand had counted this change already.
        let field = Change::FIELD.read(&kept);
        return vec![dropped.amended(&field, Setting::read(dropped.value(&field)).having_seen(&kept))];
    }
    let removal = dropped.amended(REMOVED, true.into());
    if Change::is_kind_of(&dropped) {
        return std::iter::once(removal).chain(untold(store, &dropped)).collect();
    }
    let mut parts = vec![giving_way(store, &removal, &kept), removal];
    for cell in dropped.cells().iter().filter(|cell| store.schema().is_text(&cell.name)) {
        match kept.value(&cell.name) {
            value if *value == cell.value => {}
            value if value.is_null() => parts.push(kept.amended(&cell.name, cell.value.clone())),
            _ => parts.extend(replaced::set_aside(store.schema(), kept.id(), cell)),
        }
    }
    if [&kept, &dropped].map(|one| Detail::PROGRESS.read(one)) == [Progress::Later, Progress::Written] {
        let cleared = Detail::PROGRESS.cells(Progress::Written).into_iter();
        let cleared = cleared.filter(|(name, value)| kept.value(name) != value);
        parts.extend(cleared.map(|(name, value)| kept.amended(name, value)));
    }
    parts
}

/// Removes the journal's entry for a change that is dropped, unless it tells of others too.
fn untold(store: &Store, change: &Record) -> Option<Record> {
    let cause = Change::CAUSE.read(change)?.raw();
    let mut told = store.list(Topic::linked(Change::SPEC, Change::CAUSE.name(), cause));
    let is_alone = store.known(cause).is_some() && told.all(|id| id == change.id());
    is_alone.then(|| store.get(cause).amended(REMOVED, true.into()))
}

/// Points a removed twin at the one that was kept. The stamp rises with that one's precedence, so that devices which
/// paired three or more in different orders end with the same cell.
fn giving_way(store: &Store, removed: &Record, kept: &Record) -> Record {
    let (is_lesser, id) = precedence(store.schema(), kept);
    let removed_at = removed.cell(REMOVED).map_or(0, |cell| cell.stamp.time);
    let stamp = Stamp { time: removed_at.saturating_add(u64::from(!is_lesser)), writer: !id.0 >> 32 };
    let mut part = Record::new(removed.id());
    part.put(Cell::new(Any::SAME_AS.name(), id.into(), stamp));
    part
}

/// Passes to each record that was kept what has since been done to its twin, by a device that still had both apart.
pub fn follow_folded(store: &Store) -> Vec<Record> {
    let twins = store.records().filter(|record| record.is_removed());
    let twins: BTreeMap<RawId, RawId> =
        twins.filter_map(|twin| Some((twin.id(), Any::SAME_AS.read(twin)?.raw()))).collect();
    // The one that was kept may have given way to a third since.
    let survivor = |id: &RawId| std::iter::successors(twins.get(id), |kept| twins.get(kept)).take(MOST_TWINS).last();
    let mut parts = Vec::new();
    for (twin, kept) in twins.keys().filter_map(|twin| Some((twin, survivor(twin)?))) {
        let (kept, crossed) = (store.get(*kept), Crossable::CROSSED.name());
        parts.push(giving_way(store, &store.get(*twin), &kept));
        let crossing = store.get(*twin).only(|cell| cell.name == crossed);
        for cell in crossing.cells().iter().filter(|cell| kept.cell(crossed).is_none_or(|own| cell.beats(own))) {
            let mut part = Record::new(kept.id());
            part.put(cell.clone());
            parts.push(part);
        }
    }
    let is_ledger = |id| store.known(id).is_some_and(|(_, kind)| kind.category == Category::Ledger);
    for record in store.records().filter(|_| !twins.is_empty()) {
        for cell in
            record.cells().iter().filter(|cell| cell.name != Any::SAME_AS.name() && store.schema().is_link(&cell.name))
        {
            if let Some(kept) = RawId::from_value(&cell.value).and_then(|id| survivor(&id))
                && !(cell.name == OWNER && is_ledger(record.id()))
            {
                parts.push(record.amended(&cell.name, (*kept).into()));
            }
        }
    }
    parts
}
