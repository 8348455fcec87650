//! All of a campaign's records, and the ways to look them up.

use std::collections::BTreeMap;

use super::{
    Field, Id, Kind, Record, Topic,
    fields::{self, Engine, ORDER, OWNER, REMOVED},
    index::Index,
    secrets,
};
use crate::rules::Word;
use crate::rules::{Gather, Keep};

/// Past this many changed topics it is quicker to say that everything changed.
const MOST_TOPICS: usize = 2000;

/// Only a hand-made file nests owners deeper than this, or in a ring.
const DEEPEST: usize = 16;

/// A set of records. Lookups leave out removed records, and secret ones while it is veiled.
#[derive(Clone, Debug, Default)]
pub struct Campaign {
    records: BTreeMap<Id, Record>,
    index: Index,
    last_order: i64,
    changed: Vec<Topic>,
    veiled: std::cell::Cell<bool>,
    /// What the edit under way has written. It can read those back, secret or not.
    pub(super) in_hand: Vec<Id>,
    /// Told of each topic that is read, so that a view can follow just those.
    pub watcher: Option<fn(Topic)>,
}

impl Campaign {
    pub fn from_records(records: &[Record]) -> Self {
        let mut campaign = Self::default();
        campaign.absorb(records);
        campaign
    }

    /// The record with this id, or an empty one.
    pub fn get(&self, id: Id) -> Record {
        let record = self.raw(id);
        let shown = record.kind().is_some() || id == Id::ROOT || id == Id::PACK;
        let hidden = record.get(REMOVED) || self.hides(id);
        if shown && !hidden { record } else { Record::default() }
    }

    /// Whatever is held under this id, even if removed or secret.
    pub fn raw(&self, id: Id) -> Record {
        self.watch(Topic::record(id));
        self.records.get(&id).cloned().unwrap_or_else(|| Record::new(id))
    }

    pub fn root(&self) -> Record {
        self.get(Id::ROOT)
    }

    pub fn pack(&self) -> Record {
        self.get(Id::PACK)
    }

    /// The pack's item of this name, whatever its capitals.
    pub fn pack_item(&self, name: &str) -> Option<Record> {
        self.owned(Id::PACK, Kind::Item).into_iter().find(|item| item.text(fields::NAME).eq_ignore_ascii_case(name))
    }

    pub fn engine(&self) -> Engine {
        self.root().get(fields::ENGINE)
    }

    /// The scene being played. With none, marks are made against the campaign itself.
    pub fn scene(&self) -> Id {
        Some(self.root().get(fields::SCENE)).filter(|scene| scene.is_some()).unwrap_or(Id::ROOT)
    }

    /// The record that `field` of record `id` links to.
    pub fn follow(&self, id: Id, field: Field<Id>) -> Record {
        self.get(self.get(id).get(field))
    }

    /// Every record of a kind, oldest first, the pack's included.
    pub fn all(&self, kind: Kind) -> Vec<Record> {
        self.list(Topic::all(kind), usize::MAX)
    }

    /// The last `most` of [`Self::all`], oldest first.
    pub fn recent(&self, kind: Kind, most: usize) -> Vec<Record> {
        self.list(Topic::all(kind), most)
    }

    pub fn owned(&self, owner: Id, kind: Kind) -> Vec<Record> {
        self.linked(kind, OWNER, owner)
    }

    /// The details or relationships of `owner` that are neither crossed out nor scars.
    pub fn standing(&self, owner: Id, kind: Kind) -> Vec<Record> {
        self.list(Topic::standing(kind, owner, false), usize::MAX)
    }

    /// The last `most` scars of `owner` that are not crossed out.
    pub fn scars(&self, owner: Id, most: usize) -> Vec<Record> {
        self.list(Topic::standing(Kind::Detail, owner, true), most)
    }

    /// The records of a kind whose `field` links to `target`.
    pub fn linked(&self, kind: Kind, field: Field<Id>, target: Id) -> Vec<Record> {
        self.latest(kind, field, target, usize::MAX)
    }

    /// The last `most` of [`Self::linked`], oldest first.
    pub fn latest(&self, kind: Kind, field: Field<Id>, target: Id, most: usize) -> Vec<Record> {
        self.list(Topic::list(kind, field.name(), target), most)
    }

    /// The records of a kind that have `flag` set.
    pub fn flagged(&self, kind: Kind, flag: Field<bool>) -> Vec<Record> {
        self.list(Topic::list(kind, flag.name(), Id::NONE), usize::MAX)
    }

    /// The records that can be restored.
    pub fn removed(&self) -> Vec<Record> {
        self.watch(Topic::REMOVED);
        let ids = self.index.0.range(Index::span(Topic::REMOVED)).map(|entry| entry.2);
        ids.filter(|id| !self.hides(*id)).map(|id| self.raw(id)).gather()
    }

    /// A record and all that it owns, at any depth, owners first.
    pub fn family(&self, id: Id) -> Vec<Record> {
        let mut family = vec![self.get(id)];
        let mut next = 0;
        while let Some(owner) = family.get(next).map(|record| record.id) {
            for kind in Kind::ALL {
                family.extend(self.owned(owner, *kind).into_iter().filter(|child| child.id != id));
            }
            next += 1;
        }
        family.keep(Record::exists);
        family
    }

    /// A record, its owner, and so on upward, removed or not.
    pub fn lineage(&self, id: Id) -> Vec<Record> {
        let owner = |record: &Record| Some(record.owner()).filter(|id| id.is_some()).map(|id| self.raw(id));
        std::iter::successors(Some(self.raw(id)), owner).take(DEEPEST).gather()
    }

    /// Whether a record exists, and neither it nor any of its owners is removed.
    pub fn is_live(&self, id: Id) -> bool {
        self.get(id).exists() && !self.lineage(id).iter().any(|record| record.get(REMOVED))
    }

    /// Everything held, in order of id.
    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.records.values()
    }

    /// Hides or shows the GM's secrets, and returns whether they were hidden.
    pub fn veil(&self, veiled: bool) -> bool {
        self.veiled.replace(veiled)
    }

    /// Whether a record is a secret that is hidden just now.
    pub fn hides(&self, id: Id) -> bool {
        self.veiled.get() && !self.in_hand.contains(&id) && secrets::is_secret(self, id)
    }

    /// Merges records in, keeping the higher stamp field by field. Returns the cells that won.
    pub fn absorb(&mut self, incoming: &[Record]) -> Vec<Record> {
        let mut winners = Vec::new();
        for record in incoming {
            let news = match self.records.get(&record.id) {
                Some(ours) => record.news_for(ours),
                None => record.clone(),
            };
            if !news.cells().is_empty() {
                self.overlay(&news);
                winners.push(news);
            }
        }
        winners
    }

    /// Sets these cells, whatever their stamps.
    pub(super) fn overlay(&mut self, part: &Record) {
        let Some(mut record) = self.records.get(&part.id).cloned() else {
            return self.replace(part.clone());
        };
        part.cells().iter().for_each(|cell| record.put(cell.clone()));
        self.replace(record);
    }

    pub(super) fn replace(&mut self, record: Record) {
        let id = record.id;
        let entries = Index::entries(&record);
        self.last_order = self.last_order.max(record.get(ORDER));
        let old = if record.cells().is_empty() { self.records.remove(&id) } else { self.records.insert(id, record) };
        let old_entries = old.as_ref().map(Index::entries).unwrap_or_default();
        for entry in old_entries.iter().filter(|entry| !entries.contains(entry)) {
            self.index.0.remove(entry);
            self.touch(entry.0);
        }
        for entry in entries.iter().filter(|entry| !old_entries.contains(entry)) {
            self.index.0.insert(*entry);
            self.touch(entry.0);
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

    fn touch(&mut self, topic: Topic) {
        if self.changed.len() < MOST_TOPICS {
            self.changed.push(topic);
        }
    }

    fn watch(&self, topic: Topic) {
        if let Some(watcher) = self.watcher {
            watcher(topic);
        }
    }

    fn list(&self, topic: Topic, most: usize) -> Vec<Record> {
        self.watch(topic);
        let newest_first = self.index.0.range(Index::span(topic)).rev().map(|entry| self.get(entry.2));
        let mut records = newest_first.filter(Record::exists).take(most).gather();
        records.reverse();
        records
    }
}
