//! Undo and redo.

use std::collections::{BTreeMap, HashSet};

use super::{
    id::RawId,
    record::{KIND, Record},
    state::Store,
    transaction::{Change, Transaction},
};

const STEPS: usize = 200;

/// Something that can be taken back.
#[derive(Debug)]
pub enum Step {
    /// What an edit changed, and any label that it gave itself.
    Edit(Vec<Change>, Option<&'static str>),
    /// The cells that a merge brought, the records as they were, and the pieces that hold the cells.
    Merge { came: Vec<Record>, before: Vec<Record>, pieces: Vec<String> },
    /// A merge that was undone.
    Unmerged(Vec<Record>),
}

#[derive(Debug, Default)]
pub struct History {
    pub done: Vec<Step>,
    pub undone: Vec<Step>,
}

impl History {
    /// Notes a new step, after which there is nothing to redo.
    pub fn push(&mut self, step: Step) {
        self.undone.clear();
        self.done.push(step);
        if self.done.len() > STEPS {
            self.done.remove(0);
        }
    }

    /// Folds a keystroke into the step of its run of typing.
    pub fn extend(&mut self, more: Vec<Change>) {
        let Some(Step::Edit(changes, _)) = self.done.last_mut() else { return };
        for change in more {
            match changes.iter_mut().find(|old| old.id == change.id && old.name == change.name) {
                Some(old) => old.after = change.after,
                None => changes.push(change),
            }
        }
    }

    /// Whether undo still needs this piece to stay as it is.
    pub fn needs(&self, key: &str) -> bool {
        self.done
            .iter()
            .any(|step| matches!(step, Step::Merge { pieces, .. } if pieces.iter().any(|piece| piece == key)))
    }
}

/// Takes `changes` back as a fresh edit, skipping fields that another writer has changed since.
pub fn reverse(store: &mut Store, transaction: &mut Transaction, changes: &[Change], writer: u64) {
    let made: HashSet<RawId> = changes.iter().filter(|change| change.name == KIND).map(|change| change.id).collect();
    for change in changes.iter().filter(|change| !made.contains(&change.id)) {
        let record = store.get(change.id);
        if record.cell(&change.name).is_some_and(|cell| cell.value == change.after || cell.stamp.writer == writer) {
            let before = change.before.as_ref().map(|cell| cell.value.clone());
            transaction.set(store, change.id, &change.name, before.unwrap_or_default());
        }
    }
    // A new record is removed rather than emptied: another device may have built on it.
    made.into_iter().for_each(|id| transaction.remove(store, id));
}

/// Drops the cells that a merge brought. It stamps nothing, or it would outrank the sender's work.
pub fn unmerge(store: &mut Store, came: &[Record], before: &[Record]) {
    for (came, before) in came.iter().zip(before) {
        let mut record = store.get(came.id());
        for cell in came.cells() {
            match before.cell(&cell.name) {
                _ if record.cell(&cell.name) != Some(cell) => {}
                Some(old) => record.put(old.clone()),
                None => record.forget(&cell.name),
            }
        }
        store.replace(record);
    }
}

/// The records that `changes` touched, as they were before.
pub fn originals(store: &Store, changes: &[Change]) -> Vec<Record> {
    let mut originals: BTreeMap<RawId, Record> = BTreeMap::new();
    for change in changes {
        let record = originals.entry(change.id).or_insert_with(|| store.get(change.id));
        match &change.before {
            Some(cell) => record.put(cell.clone()),
            None => record.forget(&change.name),
        }
    }
    originals.into_values().collect()
}

/// The cells that `changes` left behind, as records to store.
pub fn patch(store: &Store, changes: &[Change]) -> Vec<Record> {
    let mut parts: BTreeMap<RawId, Record> = BTreeMap::new();
    for change in changes {
        if let Some(cell) = store.get(change.id).cell(&change.name) {
            parts.entry(change.id).or_insert_with(|| Record::new(change.id)).put(cell.clone());
        }
    }
    let mut parts: Vec<Record> = parts.into_values().collect();
    // Records made together compress best side by side.
    parts.sort_by_cached_key(Record::sort_key);
    parts
}
