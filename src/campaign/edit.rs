//! The one way that a campaign is changed.

use std::{collections::BTreeMap, ops::Deref};

use serde_json::Value;

use super::{
    Campaign, Cause, Field, Id, Kind, Record, Stamp,
    field::Stored,
    fields::{self, NAME, ORDER, OWNER, REMOVED},
    id::mix,
    record::{Cell, KIND},
    text::cut,
};
use crate::rules::Word;

/// What one field was before an edit, and became.
#[derive(Clone, Debug)]
pub struct Change {
    pub id: Id,
    pub name: String,
    pub before: Value,
    pub after: Value,
}

/// One tap's changes. It stamps each, notes what it replaced, and reads back as the campaign does.
pub struct Edit<'a> {
    campaign: &'a mut Campaign,
    stamp: Stamp,
    seed: u64,
    pub(super) changes: Vec<Change>,
    /// During [`Edit::attempt`], each record as it was before each change.
    replaced: Option<Vec<Record>>,
}

impl Deref for Edit<'_> {
    type Target = Campaign;

    fn deref(&self) -> &Campaign {
        self.campaign
    }
}

impl<'a> Edit<'a> {
    /// `seed` is 64 fresh random bits, from which the ids of new records are drawn.
    pub fn new(campaign: &'a mut Campaign, stamp: Stamp, seed: u64) -> Self {
        Self { campaign, stamp, seed: mix(seed), changes: Vec::new(), replaced: None }
    }

    /// Makes changes that are kept only if `change` returns true. Attempts do not nest.
    pub fn attempt(&mut self, change: &mut dyn FnMut(&mut Edit) -> bool) {
        let changes = self.changes.clone();
        self.replaced = Some(Vec::new());
        let is_kept = change(self);
        if let Some(replaced) = self.replaced.take().filter(|_| !is_kept) {
            replaced.into_iter().rev().for_each(|record| self.campaign.replace(record));
            self.changes = changes;
        }
    }

    /// Milliseconds since 1970.
    pub fn now(&self) -> i64 {
        self.stamp.time as i64
    }

    /// An id that no record has. The seed counts up, so no id can be derived from another.
    pub fn fresh_id(&mut self) -> Id {
        loop {
            self.seed = self.seed.wrapping_add(1);
            let id = Id(mix(self.seed));
            if id > Id::PACK && self.raw(id).cells().is_empty() {
                return id;
            }
        }
    }

    /// Makes a record, last in its owner's list.
    pub fn create(&mut self, kind: Kind, owner: Id) -> Id {
        let id = self.fresh_id();
        self.ensure(id, kind, owner);
        id
    }

    pub fn create_named(&mut self, kind: Kind, owner: Id, name: &str) -> Id {
        let id = self.create(kind, owner);
        self.write(id, NAME, name.trim());
        id
    }

    /// Makes or restores the record of a cause.
    pub fn bring_about(&mut self, cause: &Cause, owner: Id) -> Id {
        let id = cause.id(self);
        self.ensure(id, cause.kind, owner);
        cause.links.iter().for_each(|(field, to)| self.set(id, *field, *to));
        id
    }

    /// Makes the campaign's own record.
    pub fn create_root(&mut self) {
        self.ensure(Id::ROOT, Kind::Campaign, Id::NONE);
    }

    /// Makes or restores a record. Its id must be fixed, fresh, or that of its cause.
    pub(super) fn ensure(&mut self, id: Id, kind: Kind, owner: Id) {
        if !self.raw(id).is(kind) {
            self.set_value(id, KIND, kind.key().into());
            self.move_last(id);
        }
        self.set(id, OWNER, owner);
        self.set(id, REMOVED, false);
    }

    pub fn move_last(&mut self, id: Id) {
        let order = self.next_order(self.stamp.time);
        self.set(id, ORDER, order);
    }

    pub fn set<T: Stored>(&mut self, id: Id, field: Field<T>, value: T) {
        self.set_value(id, field.name(), value.write());
    }

    pub fn write(&mut self, id: Id, field: Field<String>, text: &str) {
        self.set(id, field, text.to_owned());
    }

    pub fn toggle(&mut self, id: Id, flag: Field<bool>) {
        self.set(id, flag, !self.raw(id).get(flag));
    }

    pub fn remove(&mut self, id: Id) {
        if self.raw(id).kind().is_some() {
            self.set(id, REMOVED, true);
        }
    }

    /// Gives `owner` a copy of a record and all that it owns. Later changes to one leave the other alone.
    pub fn copy(&mut self, source: Id, owner: Id) -> Id {
        let mut copies = BTreeMap::new();
        for record in self.family(source) {
            let owner = copies.get(&record.owner()).copied().unwrap_or(owner);
            let id = self.create(record.kind().unwrap_or_default(), owner);
            copies.insert(record.id, id);
            for cell in record.cells().iter().filter(|cell| cell.name != OWNER.name() && cell.name != ORDER.name()) {
                self.set_value(id, &cell.name, cell.value.clone());
            }
        }
        copies.get(&source).copied().unwrap_or_default()
    }

    /// Sets a field by name. Text that the app composes is cut to its limit, so that every export opens again.
    pub fn set_value(&mut self, id: Id, name: &str, mut value: Value) {
        if let (Value::String(text), Some(spec)) = (&mut value, fields::spec(name)) {
            text.truncate(cut(text, spec.shape.longest()).len());
        }
        let mut record = self.raw(id);
        if !id.is_some() || *record.value(name) == value {
            return;
        }
        if let Some(replaced) = &mut self.replaced {
            replaced.push(record.clone());
        }
        let is_rewritten = record
            .cell(name)
            .is_some_and(|cell| cell.stamp.writer == self.stamp.writer && cell.stamp.time >= self.stamp.time);
        let earlier = if is_rewritten { self.changes.as_mut_slice() } else { &mut [] };
        match earlier.iter_mut().rfind(|change| change.id == id && change.name == name) {
            Some(change) => change.after = value.clone(),
            None => {
                let before = record.value(name).clone();
                self.changes.push(Change { id, name: name.to_owned(), before, after: value.clone() });
            }
        }
        let stamp = self.stamp.after(record.cell(name).map(|cell| cell.stamp).unwrap_or_default());
        record.put(Cell { name: name.to_owned(), value, stamp });
        if self.campaign.in_hand.last() != Some(&id) {
            self.campaign.in_hand.push(id);
        }
        self.campaign.replace(record);
    }
}
