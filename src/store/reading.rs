//! Records as play reads them: with their sums added up, now or at a moment in the past.

use std::{cell::RefCell, collections::BTreeMap};

use super::{
    former::{self, FORMER, Moment, Rules},
    id::RawId,
    index::Topic,
    record::{OWNER, Record},
    schema::Shape,
    state::Store,
    sum::{self, CHANGE, Setting, Tally},
};

/// What has been worked out, so that reading a sum costs the same however many changes it has had.
#[derive(Clone, Default)]
pub(super) struct Readings {
    /// One for each record that has a change, or a sum that names some.
    tallies: BTreeMap<RawId, RefCell<Tally>>,
    past: RefCell<BTreeMap<(RawId, Moment, bool), Record>>,
}

impl Readings {
    /// Forgets what depended on a record, and returns the owners that now read differently.
    pub fn outdate(&mut self, old: Option<&Record>, new: &Record) -> Vec<RawId> {
        self.past.get_mut().clear();
        if new.cells().iter().any(|cell| cell.value.is_object()) {
            self.tallies.entry(new.id()).or_default();
        }
        if let Some(tally) = self.tallies.get_mut(&new.id()).map(RefCell::get_mut) {
            tally.shown = None;
            if old.is_none_or(|old| !tally.holds_for(old, new)) {
                *tally = Tally::default();
            }
        }
        let mut owners = Vec::new();
        for record in old.into_iter().chain([new]) {
            let (Some(kind @ (CHANGE | FORMER)), Some(owner)) = (record.kind(), record.owner()) else { continue };
            owners.push(owner);
            if kind == CHANGE {
                let tally = self.tallies.entry(owner).or_default().get_mut();
                tally.shown = None;
                if tally.reached >= Some(record.sort_key()) {
                    *tally = Tally::default();
                }
            }
        }
        owners
    }
}

impl Store {
    /// A record of this store, with a plain number in each of its sums.
    pub fn with_totals(&self, record: &Record) -> Record {
        let Some(tally) = self.readings.tallies.get(&record.id()) else { return record.clone() };
        let tally = &mut *tally.borrow_mut();
        if let Some(shown) = &tally.shown {
            return shown.clone();
        }
        let mut unread: Vec<Record> =
            self.changes(record.id()).rev().take_while(|it| Some(it.sort_key()) > tally.reached).collect();
        while let Some(change) = unread.pop() {
            tally.apply(record, &change);
        }
        tally.shown.insert(tally.show(record, |name| self.is_sum(name))).clone()
    }

    /// A record of this store as it was at `moment`, totals and all. Former values may be secret themselves.
    pub fn as_it_was(&self, record: &Record, moment: Moment, with_secrets: bool) -> Record {
        let has_changes = self.readings.tallies.contains_key(&record.id());
        if !has_changes && record.cells().iter().all(|cell| cell.stamp.time <= moment.time) {
            return record.clone();
        }
        let mut past = self.readings.past.borrow_mut();
        let read = || {
            let then = self.rewound(record, moment, with_secrets);
            let mut tally = Tally::default();
            let changes = self.changes(record.id()).filter(|change| change.made() <= moment.time);
            changes.for_each(|change| tally.apply(&then, &change));
            tally.show(&then, |name| self.is_sum(name))
        };
        past.entry((record.id(), moment, with_secrets)).or_insert_with(read).clone()
    }

    /// As [`Self::as_it_was`], but each sum holds what was last set by hand.
    pub fn rewound(&self, record: &Record, moment: Moment, with_secrets: bool) -> Record {
        let formers = self.owned_by(record.id(), FORMER).filter(|it| with_secrets || !former::is_secret(it));
        former::rewind(record, &formers.collect::<Vec<_>>(), moment)
    }

    /// The records that keep what `before`, a record of this store, held at any of the `ends`, and `after` does not.
    pub fn formers(&self, before: &Record, after: &Record, ends: &[u64]) -> Vec<Record> {
        let has_past = &|name: &str| (self.model.has_past)(self.schema(), before, after, name);
        former::between(before, after, ends, Rules { has_past, was_secret: &|| (self.model.is_secret)(self, before) })
    }

    /// The records whose `field` linked to `target` at the end of some period, and has changed since.
    pub fn formerly_linked(&self, field: &str, target: RawId) -> Vec<RawId> {
        self.list(Topic::formerly(field, target)).filter_map(|former| self.peek(former)?.owner()).collect()
    }

    /// The cell that sets a sum by hand, in place of all the changes that this store has.
    pub fn setting(&self, id: RawId, name: &str, number: serde_json::Value) -> serde_json::Value {
        Setting::write(number, self.owned_by(id, CHANGE).rev().filter(|change| sum::field(change) == name))
    }

    /// The totals on either side of a change, counting from `setting`, unless that supersedes it.
    pub fn around(&self, setting: Setting, change: &Record) -> Option<(i64, i64)> {
        let earlier = self.owned_by(change.owner()?, CHANGE).take_while(|other| other.id() != change.id());
        let earlier = earlier.filter(|other| sum::field(other) == sum::field(change) && !setting.supersedes(other));
        let before = earlier.fold(setting.number, |total, other| sum::apply(total, &other));
        (!setting.supersedes(change)).then(|| (before, sum::apply(before, change)))
    }

    /// A file may name any field in a change, and each that is tallied makes the next slower.
    fn changes(&self, owner: RawId) -> impl DoubleEndedIterator<Item = Record> {
        self.owned_by(owner, CHANGE).filter(|change| self.is_sum(sum::field(change)))
    }

    /// It follows no topic: whatever changes this list touches its owner.
    fn owned_by(&self, owner: RawId, kind: &str) -> impl DoubleEndedIterator<Item = Record> {
        let topic = self.schema().kind(kind).map(|kind| Topic::linked(kind, OWNER, owner));
        topic.into_iter().flat_map(|topic| self.index.list(topic)).filter_map(|id| self.peek(id).cloned())
    }

    fn is_sum(&self, name: &str) -> bool {
        self.schema().shape(name) == Some(Shape::Sum)
    }
}
