//! The lists that records are found by, so that no tap scans the campaign.

use std::{collections::BTreeSet, ops::RangeInclusive};

use serde_json::Value;

use super::{
    Id, Kind, Record,
    field::Shape,
    fields::{self, ORDER, REMOVED, indie_hack::SCAR},
    id::{hash, mix},
};

/// Something that a view can depend on: one record, or one list of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Topic(pub u64);

impl Topic {
    pub(super) const REMOVED: Topic = Topic(0);

    pub(super) fn record(id: Id) -> Self {
        Self(mix(id.0))
    }

    /// The records of `kind` whose `field` links to `target`, or whose flag is set if there is no target.
    pub(super) fn list(kind: Kind, field: &str, target: Id) -> Self {
        Self(mix(hash(field) ^ mix(target.0)).wrapping_add(kind as u64))
    }

    /// The records of `kind` that `owner` has and that are not crossed out, with scars apart from the rest.
    pub(super) fn standing(kind: Kind, owner: Id, are_scars: bool) -> Self {
        Self::list(kind, if are_scars { " scars" } else { " standing" }, owner)
    }

    pub(super) fn all(kind: Kind) -> Self {
        Self::list(kind, "", Id::NONE)
    }
}

/// A list, and the sort key and id of one record in it.
pub type Entry = (Topic, i64, Id);

/// Every list, each in the order of its records' sort keys.
#[derive(Clone, Debug, Default)]
pub struct Index(pub BTreeSet<Entry>);

impl Index {
    pub fn span(topic: Topic) -> RangeInclusive<Entry> {
        (topic, i64::MIN, Id(0))..=(topic, i64::MAX, Id(u64::MAX))
    }

    /// The lists that `record` stands in.
    pub fn entries(record: &Record) -> Vec<Entry> {
        let Some(kind) = record.kind() else { return Vec::new() };
        let order = record.get(ORDER);
        if record.get(REMOVED) {
            return vec![(Topic::REMOVED, order, record.id)];
        }
        let mut entries = vec![(Topic::all(kind), order, record.id)];
        // A hundred evenings leave a character far more past than present, and a tap reads only the present.
        if matches!(kind, Kind::Detail | Kind::Relationship) && !record.is_crossed() {
            entries.push((Topic::standing(kind, record.owner(), record.get(SCAR)), order, record.id));
        }
        for cell in record.cells() {
            let target = match &cell.value {
                Value::Bool(true) => Some(Id::NONE),
                Value::String(text) => Id::parse(text).filter(|_| is_link(&cell.name)),
                _ => None,
            };
            entries.extend(target.map(|target| (Topic::list(kind, &cell.name, target), order, record.id)));
        }
        entries
    }
}

pub fn is_link(name: &str) -> bool {
    fields::spec(name).is_some_and(|spec| matches!(spec.shape, Shape::Link | Shape::Tie))
}
