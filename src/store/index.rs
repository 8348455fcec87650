//! The lists that records are found by, so that no tap scans the campaign.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{
    former,
    id::{RawId, hash, mix},
    record::Record,
    schema::{KindSpec, Schema},
};

/// Something that a view can depend on: one record, or one list of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Topic(pub u64);

impl Topic {
    /// The records that are removed.
    pub const REMOVED: Topic = Topic(0);

    pub(super) fn record(id: RawId) -> Self {
        Self(mix(id.0))
    }

    pub fn all(kind: &KindSpec) -> Self {
        Self(hash(kind.key))
    }

    /// The removed records that would otherwise stand in this list.
    pub fn removed(self) -> Self {
        Self(mix(self.0 ^ 1))
    }

    /// The former values of `field` that linked to `target`.
    pub(super) fn formerly(field: &str, target: RawId) -> Self {
        Self(mix(hash(field) ^ mix(mix(target.0))))
    }

    /// The records of `kind` that have `flag` set.
    pub fn flagged(kind: &KindSpec, flag: &str) -> Self {
        Self(mix(Self::all(kind).0) ^ hash(flag))
    }

    /// The records of `kind` whose `field` links to `target`, or that stand in its sublist of that name.
    pub fn linked(kind: &KindSpec, field: &str, target: RawId) -> Self {
        Self(mix(Self::flagged(kind, field).0 ^ mix(target.0)))
    }
}

/// One record's place in one list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry {
    pub topic: Topic,
    order: i64,
    id: RawId,
}

/// Every list, each in the order of its records' sort keys.
#[derive(Clone, Debug, Default)]
pub(super) struct Index(BTreeSet<Entry>);

impl Index {
    pub fn list(&self, topic: Topic) -> impl DoubleEndedIterator<Item = RawId> {
        let first = Entry { topic, order: i64::MIN, id: RawId(u64::MIN) };
        let last = Entry { topic, order: i64::MAX, id: RawId(u64::MAX) };
        self.0.range(first..=last).map(|entry| entry.id)
    }

    pub fn insert(&mut self, entry: Entry) {
        self.0.insert(entry);
    }

    pub fn remove(&mut self, entry: &Entry) {
        self.0.remove(entry);
    }

    /// The lists that `record` stands in.
    pub fn entries(schema: &Schema, record: &Record, kind: &KindSpec, sublist: Option<&str>) -> Vec<Entry> {
        let (order, id) = (record.order(), record.id());
        let entry = |topic| Entry { topic, order, id };
        let by_cell = record.cells().iter().filter_map(|cell| match &cell.value {
            Value::Bool(true) => Some(Topic::flagged(kind, &cell.name)),
            value => {
                let target = RawId::from_value(value).filter(|_| schema.is_link(&cell.name))?;
                Some(Topic::linked(kind, &cell.name, target))
            }
        });
        let sublist = sublist.and_then(|name| Some(Topic::linked(kind, name, record.owner()?)));
        let formerly = former::link(record).map(|(field, target)| Topic::formerly(field, target));
        let topics = by_cell.chain(sublist).chain(formerly).chain([Topic::all(kind)]);
        if record.is_removed() {
            return topics.map(Topic::removed).chain([Topic::REMOVED]).map(entry).collect();
        }
        topics.map(entry).collect()
    }
}
