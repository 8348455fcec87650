//! Writing pieces, and keeping those that storage refuses until it takes them.

use super::{
    device::{Device, Refusal},
    slot::{Class, Slot},
};

/// Whether all changes are in storage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Saving {
    #[default]
    Saved,
    Refused(Refusal),
    /// Another tab deleted the campaign.
    Deleted,
}

/// A piece that storage has not taken yet.
#[derive(Debug)]
pub struct Waiting {
    key: String,
    pub text: String,
    /// A piece that this one makes needless.
    replaces: Option<String>,
    /// Part of a batch that is worthless unless the next piece is written too.
    continues: bool,
}

/// The pieces on their way to one slot, oldest first.
#[derive(Debug)]
pub struct Saver {
    pub slot: Slot,
    pub waiting: Vec<Waiting>,
    pub state: Saving,
    /// A key that was in storage when last seen.
    pub witness: Option<String>,
}

impl Saver {
    pub fn new(slot: Slot) -> Self {
        Self { slot, waiting: Vec::new(), state: Saving::Saved, witness: None }
    }

    /// Whether the slot has lost every piece since the last look, as when a site's data is cleared or evicted.
    pub fn was_wiped(&mut self, device: &dyn Device) -> bool {
        if self.witness.as_ref().is_none_or(|key| device.get(key).is_some()) || self.slot.is_deleted(device) {
            return false;
        }
        self.witness = self.slot.keys(device).pop();
        self.witness.is_none()
    }

    /// Queues a piece and returns its key.
    pub fn queue(&mut self, device: &dyn Device, text: String, mut replaces: Option<String>) -> String {
        if let Some(unwritten) = self.waiting.pop_if(|last| Some(&last.key) == replaces.as_ref()) {
            replaces = unwritten.replaces;
        }
        let key = self.slot.new_key(device, Class::Edit);
        self.waiting.push(Waiting { key: key.clone(), text, replaces, continues: false });
        key
    }

    /// Queues pieces that are written all together or not at all, and returns their keys.
    pub fn queue_batch(&mut self, device: &dyn Device, pieces: Vec<(Class, String)>) -> Vec<String> {
        let (count, mut keys) = (pieces.len(), Vec::new());
        for (class, text) in pieces {
            let key = self.slot.new_key(device, class);
            keys.push(key.clone());
            self.waiting.push(Waiting { key, text, replaces: None, continues: keys.len() < count });
        }
        keys
    }

    /// Drops pieces, written or not. It does nothing, and returns false, if any is gone already.
    pub fn withdraw(&mut self, device: &dyn Device, keys: &[String]) -> bool {
        let is_there = |key: &String| self.waiting.iter().any(|piece| piece.key == *key) || device.get(key).is_some();
        if !keys.iter().all(is_there) {
            return false;
        }
        self.waiting.retain(|piece| !keys.contains(&piece.key));
        keys.iter().for_each(|key| device.revoke(key));
        true
    }

    /// Writes all that storage will take. A batch too large for it does not hold up the small edits behind.
    pub fn flush(&mut self, device: &dyn Device) {
        if self.slot.is_deleted(device) {
            self.state = Saving::Deleted;
            return;
        }
        self.state = Saving::Saved;
        let mut rest = std::mem::take(&mut self.waiting);
        while let Some(last) = rest.iter().position(|piece| !piece.continues) {
            let batch: Vec<Waiting> = rest.drain(..=last).collect();
            match batch.iter().try_for_each(|piece| device.set(&piece.key, &piece.text)) {
                Ok(()) => {
                    batch.iter().flat_map(|piece| &piece.replaces).for_each(|key| device.remove(key));
                    self.witness = Some(batch[last].key.clone());
                }
                Err(refusal) => {
                    batch.iter().for_each(|piece| device.remove(&piece.key));
                    self.state = Saving::Refused(refusal);
                    // Edits to a campaign that was never stored would be listed as a campaign with no name.
                    let is_first = self.slot.keys(device).is_empty();
                    self.waiting.extend(batch);
                    if is_first {
                        self.waiting.append(&mut rest);
                    }
                }
            }
        }
    }
}
