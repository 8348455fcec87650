//! Reading a slot's pieces, and keeping up with other tabs.

use std::rc::Rc;

use super::Replica;
use crate::store::{
    id::RawId,
    piece,
    record::Record,
    slot::{Class, Slot},
    state::Store,
};

impl Replica {
    /// Reads one more piece, and returns whether there was one.
    pub fn load_more(&mut self) -> bool {
        self.unseen().first().map(|key| self.load(key)).is_some()
    }

    /// Catches up with all that is stored, as export and merge need, and a tab that was asleep.
    pub fn load_all(&mut self) {
        if self.merges.iter().any(|key| self.device.get(key).is_none()) {
            self.reload();
        }
        while self.load_where(|_| true) {}
    }

    /// Takes in another tab's write, or its removal of a key.
    pub fn hear(&mut self, key: &str, value: Option<&str>) {
        if Slot::of(key) != Some(self.slot()) {
            return;
        }
        if self.slot().is_deleted(&*self.device) {
            return self.save();
        }
        match value {
            Some(text) => self.take_in(key, text),
            None if self.slot().parse_key(key).is_some_and(|key| key.class == Class::Merge) => self.reload(),
            None => {}
        }
    }

    /// Reads storage afresh, since pieces that were read have gone: a merge was undone, or they have moved.
    pub fn reload(&mut self) {
        self.merges.clear();
        // Storage that is blocked, emptied or deleted says nothing of what was undone.
        if self.slot().keys(&*self.device).is_empty() || self.slot().is_deleted(&*self.device) {
            return;
        }
        let empty = Rc::new(Store::new(self.store.model, &[]));
        let old = std::mem::replace(&mut self.store, empty);
        self.seen.clear();
        self.unreadable.clear();
        self.load_all();
        let unsaved: Vec<Record> =
            self.saver.waiting.iter().flat_map(|piece| piece::read(&piece.text)).flatten().collect();
        self.store_mut().absorb(&unsaved);
        // Changing the old campaign into the new tells the views just what changed.
        let new = std::mem::replace(&mut self.store, old);
        let ids: Vec<RawId> = self.store.records().chain(new.records()).map(Record::id).collect();
        for id in ids {
            if new.get(id) != self.store.get(id) {
                self.store_mut().replace(new.get(id));
            }
        }
    }

    pub(super) fn load_present(&mut self) {
        let slot = self.slot();
        while self.load_where(|key| slot.parse_key(key).is_none_or(|key| key.class != Class::Past)) {}
    }

    /// Callers repeat this until it finds nothing, since another tab may compact between listing and reading.
    fn load_where(&mut self, wanted: impl Fn(&str) -> bool) -> bool {
        let mut keys = self.unseen();
        keys.retain(|key| wanted(key));
        keys.iter().for_each(|key| self.load(key));
        !keys.is_empty()
    }

    fn unseen(&self) -> Vec<String> {
        let mut keys = self.slot().keys(&*self.device);
        keys.retain(|key| !self.seen.contains(key));
        keys
    }

    fn load(&mut self, key: &str) {
        self.seen.insert(key.to_owned());
        if let Some(text) = self.device.get(key) {
            self.take_in(key, &text);
        }
    }

    fn take_in(&mut self, key: &str, text: &str) {
        self.seen.insert(key.to_owned());
        self.saver.witness.get_or_insert_with(|| key.to_owned());
        match self.slot().parse_key(key).and_then(|key| Some((key.class, piece::read(text).ok()?))) {
            Some((class, records)) => {
                if class == Class::Merge {
                    self.merges.push(key.to_owned());
                }
                let news = self.store_mut().absorb(&records);
                // The run's next piece must not repeat, or its undo skip, what the other tab wrote.
                self.run.take_if(|run| news.iter().any(|record| record.id() == run.field.0));
            }
            None if self.unreadable.iter().any(|known| known == key) => {}
            None => self.unreadable.push(key.to_owned()),
        }
    }
}
