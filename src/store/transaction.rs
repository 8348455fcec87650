//! The one way that this device changes a store.

use serde_json::Value;

use super::{
    id::{RawId, mix},
    record::{Cell, KIND, ORDER, OWNER, REMOVED, Record},
    schema::Shape,
    stamp::Stamp,
    state::Store,
    text::cut,
};

/// What one field was before a transaction, and became.
#[derive(Clone, Debug)]
pub struct Change {
    pub id: RawId,
    pub name: String,
    pub before: Option<Cell>,
    pub after: Value,
}

/// One tap's changes. It applies each at once, stamps it, and notes what it replaced.
pub struct Transaction {
    stamp: Stamp,
    counter: u64,
    pub(super) changes: Vec<Change>,
    /// What to call it when it is undone, if what it changed would not say.
    pub label: Option<&'static str>,
    /// Since [`Self::begin_attempt`], each record as it was before each change.
    replaced: Option<Vec<Record>>,
}

/// Where a transaction stood when an attempt began.
pub struct Attempt(Vec<Change>);

impl Transaction {
    /// `seed` is 64 fresh random bits, from which the ids of new records are drawn.
    pub fn new(stamp: Stamp, seed: u64) -> Self {
        Self { stamp, counter: mix(seed), changes: Vec::new(), label: None, replaced: None }
    }

    /// Milliseconds since 1970.
    pub fn now(&self) -> i64 {
        self.stamp.time as i64
    }

    /// Whether this page load made a record.
    pub fn made(&self, record: &Record) -> bool {
        record.cell(KIND).is_some_and(|kind| kind.stamp.writer == self.stamp.writer)
    }

    /// How many fields it has changed.
    pub fn writes(&self) -> usize {
        self.changes.len()
    }

    /// Starts changes that may be dropped without trace. Attempts do not nest.
    pub fn begin_attempt(&mut self) -> Attempt {
        self.replaced = Some(Vec::new());
        Attempt(self.changes.clone())
    }

    pub fn end_attempt(&mut self, store: &mut Store, attempt: Attempt, is_kept: bool) {
        if let Some(replaced) = self.replaced.take().filter(|_| !is_kept) {
            replaced.into_iter().rev().for_each(|record| store.replace(record));
            self.changes = attempt.0;
        }
    }

    /// An id that no record has. They come from a counter, so none can be derived from another.
    pub fn fresh_id(&mut self, store: &Store) -> RawId {
        loop {
            self.counter = self.counter.wrapping_add(1);
            let id = RawId(mix(self.counter));
            if id > RawId::LAST_FIXED && store.is_free(id) {
                return id;
            }
        }
    }

    /// Makes a record, last in its owner's list, or restores it. One of another kind is left as it is.
    pub fn ensure(&mut self, store: &mut Store, id: RawId, kind: &str, owner: Option<RawId>) {
        match store.get(id).kind() {
            Some(held) if held != kind => return,
            Some(_) => {}
            None => {
                self.set(store, id, KIND, kind.into());
                self.move_last(store, id);
            }
        }
        self.set(store, id, OWNER, owner.map_or(Value::Null, Value::from));
        self.set(store, id, REMOVED, Value::Null);
    }

    pub fn move_last(&mut self, store: &mut Store, id: RawId) {
        let order = store.next_order(self.stamp.time);
        self.set(store, id, ORDER, order.into());
    }

    pub fn remove(&mut self, store: &mut Store, id: RawId) {
        if store.known(id).is_some() {
            self.set(store, id, REMOVED, true.into());
        }
    }

    /// Sets a field. Text that the app composes is cut to its limit, so that every export opens again.
    pub fn set(&mut self, store: &mut Store, id: RawId, name: &str, mut value: Value) {
        let shape = store.schema().shape(name);
        if let (Value::String(text), Some(shape)) = (&mut value, shape) {
            text.truncate(cut(text, shape.longest()).len());
        }
        let mut record = store.get(id);
        if *record.value(name) == value {
            return;
        }
        if let Some(replaced) = &mut self.replaced {
            replaced.push(record.clone());
        }
        let before = record.cell(name).cloned();
        let last = before.as_ref().map(|cell| cell.stamp);
        // Only a cell with this transaction's stamp can be among its changes, so most writes need no search.
        let is_rewritten = last.is_some_and(|last| last.writer == self.stamp.writer && last.time >= self.stamp.time);
        let earlier = if is_rewritten { self.changes.as_mut_slice() } else { &mut [] };
        match earlier.iter_mut().rfind(|change| change.id == id && change.name == name) {
            Some(change) => change.after = value.clone(),
            None => {
                self.changes.push(Change { id, name: name.to_owned(), before: before.clone(), after: value.clone() })
            }
        }
        // A merge asks of these whether one writer had seen the other's value.
        let remembers = self.stamp.is_a_players() || shape.is_some_and(Shape::remembers_writers);
        record.put(match before {
            Some(before) if remembers => before.succeeded_by(value, self.stamp),
            _ => Cell::new(name, value, self.stamp.after(last.unwrap_or_default())),
        });
        store.replace(record);
    }
}
