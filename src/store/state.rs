//! All of a campaign's records, and the lists that they stand in.

use std::{collections::BTreeMap, rc::Rc};

use super::{
    id::RawId,
    index::{Entry, Index, Topic},
    record::Record,
    schema::{KindSpec, Schema},
};

/// Past this many changed topics it is quicker to say that everything changed.
const MOST_TOPICS: usize = 2000;

/// Only a hand-made file nests owners deeper than this, or in a ring.
const DEEPEST: usize = 16;

/// What the floor above tells a store about its records.
pub struct Model {
    pub schema: Schema,
    /// Names a shorter list, among those of its kind and owner, that a record stands in too.
    pub sublist: fn(&Record) -> Option<&'static str>,
    /// Whether a record can wait to be loaded until the first screen is up.
    pub is_past: fn(&Store, RawId) -> bool,
}

/// A set of records, removed and secret ones included.
#[derive(Clone)]
pub struct Store {
    pub model: &'static Model,
    records: BTreeMap<RawId, (Record, Option<&'static KindSpec>)>,
    index: Index,
    last_order: i64,
    changed: Vec<Topic>,
    /// Told of each topic that is read, so that a view can follow just those.
    pub watcher: Option<Rc<dyn Fn(Topic)>>,
}

impl Store {
    pub fn new(model: &'static Model, records: &[Record]) -> Self {
        let (index, changed) = (Index::default(), Vec::new());
        let mut store = Self { model, records: BTreeMap::new(), index, last_order: 0, changed, watcher: None };
        store.absorb(records);
        store
    }

    pub fn schema(&self) -> &'static Schema {
        &self.model.schema
    }

    /// Whatever is held under this id, which may be no fields at all.
    pub fn get(&self, id: RawId) -> Record {
        self.watch(Topic::record(id));
        self.records.get(&id).map_or_else(|| Record::new(id), |(record, _)| record.clone())
    }

    /// A record with its kind, if it has one that this release knows.
    pub fn known(&self, id: RawId) -> Option<(&Record, &'static KindSpec)> {
        self.watch(Topic::record(id));
        let (record, kind) = self.records.get(&id)?;
        Some((record, (*kind)?))
    }

    /// Whether nothing at all is held under this id.
    pub fn is_free(&self, id: RawId) -> bool {
        self.watch(Topic::record(id));
        !self.records.contains_key(&id)
    }

    /// The ids in a list, oldest first.
    pub fn list(&self, topic: Topic) -> impl DoubleEndedIterator<Item = RawId> {
        self.watch(topic);
        self.index.list(topic)
    }

    /// A record, its owner, and so on upward.
    pub fn lineage(&self, id: RawId) -> impl Iterator<Item = Record> {
        std::iter::successors(Some(self.get(id)), |record| Some(self.get(record.owner()?))).take(DEEPEST)
    }

    /// Everything held, in order of id.
    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.records.values().map(|(record, _)| record)
    }

    pub fn to_vec(&self) -> Vec<Record> {
        self.records().cloned().collect()
    }

    /// Merges records in, keeping the higher stamp field by field. Returns the cells that won.
    pub fn absorb(&mut self, incoming: &[Record]) -> Vec<Record> {
        let mut winners = Vec::new();
        for record in incoming {
            let Some((ours, _)) = self.records.get(&record.id()) else {
                if !record.is_empty() {
                    self.replace(record.clone());
                    winners.push(record.clone());
                }
                continue;
            };
            let news = record.news_for(ours);
            if !news.is_empty() {
                let mut merged = ours.clone();
                news.cells().iter().for_each(|cell| merged.put(cell.clone()));
                self.replace(merged);
                winners.push(news);
            }
        }
        winners
    }

    /// Puts a record in place of whatever has its id, whatever their stamps.
    pub(super) fn replace(&mut self, record: Record) {
        let (id, kind) = (record.id(), record.kind().and_then(|key| self.schema().kind(key)));
        let entries = self.entries(&record, kind);
        self.last_order = self.last_order.max(record.order());
        let old = if record.is_empty() { self.records.remove(&id) } else { self.records.insert(id, (record, kind)) };
        let old_entries = old.map(|(old, kind)| self.entries(&old, kind)).unwrap_or_default();
        for entry in old_entries.iter().filter(|entry| !entries.contains(entry)) {
            self.index.remove(entry);
            self.touch(entry.topic);
        }
        for entry in entries.iter().filter(|entry| !old_entries.contains(entry)) {
            self.index.insert(*entry);
            self.touch(entry.topic);
        }
        self.touch(Topic::record(id));
    }

    /// A sort key above all others. It follows the clock, so that evenings played apart interleave.
    pub(super) fn next_order(&self, now: u64) -> i64 {
        self.last_order.saturating_add(1).max(now as i64)
    }

    /// The topics changed since the last call, or `None` if there were too many to list.
    pub(super) fn take_changed(&mut self) -> Option<Vec<Topic>> {
        Some(std::mem::take(&mut self.changed)).filter(|changed| changed.len() < MOST_TOPICS)
    }

    fn entries(&self, record: &Record, kind: Option<&KindSpec>) -> Vec<Entry> {
        let entries = |kind| Index::entries(self.schema(), record, kind, (self.model.sublist)(record));
        kind.map(entries).unwrap_or_default()
    }

    fn touch(&mut self, topic: Topic) {
        if self.changed.len() < MOST_TOPICS {
            self.changed.push(topic);
        }
    }

    fn watch(&self, topic: Topic) {
        if let Some(watcher) = &self.watcher {
            watcher(topic);
        }
    }
}
