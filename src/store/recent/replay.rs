//! Putting back the writes that localStorage lost.

use super::{MARK, Mark, Recent, Write};
use crate::store::{device::Device, slot::Slot};

/// What a replay did.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Replayed {
    /// The keys that it changed.
    pub keys: Vec<String>,
    /// The pieces for which there was no room.
    pub refused: Vec<(Slot, String)>,
}

impl Recent {
    /// Writes again those `copies` that storage lost. It removes only what was revoked or deleted, so a gap among them
    /// can lose nothing more: a piece that had been folded into another stays, and is folded again.
    ///
    /// Storage with no mark either never reached the disk or was cleared. `was_seen` says that this tab has seen it
    /// hold something, so that it was cleared.
    pub fn replay(&self, mut copies: Vec<(String, Write)>, was_seen: bool) -> Replayed {
        let history = match self.found {
            Some(found) => Mark::read(self).map(|now| now.born).filter(|born| *born == found.born),
            None if was_seen => None,
            // Only a history that is copied from its start holds whole campaigns.
            None => copies.iter().find(|(key, _)| key == MARK).map(|(_, first)| first.mark.born),
        };
        let mut unsent = self.unsent.borrow_mut();
        // What this page has written since it started is later still.
        copies.retain(|(key, _)| !unsent.contains_key(key));
        unsent.extend(copies.extract_if(.., |(_, copy)| Some(copy.mark.born) != history).map(|(key, _)| (key, None)));
        drop(unsent);
        copies.retain(|(key, copy)| key != MARK && copy.mark.time > self.lost_after() && self.get(key) != copy.text);
        // What makes room goes first.
        let is_tombstone = |key: &str| Slot::of(key).is_some_and(|slot| slot.tombstone() == key);
        copies.sort_by_cached_key(|(key, copy)| (copy.text.is_some() && !is_tombstone(key), copy.mark.time));

        let mut replayed = Replayed::default();
        for (key, copy) in copies {
            match (Slot::of(&key), copy.text) {
                (Some(slot), _) if slot.is_deleted(self) => continue,
                (Some(slot), _) if is_tombstone(&key) => _ = slot.delete(self),
                (_, None) => self.revoke(&key),
                (slot, Some(text)) => {
                    if self.set(&key, &text).is_err() {
                        replayed.refused.extend(slot.map(|slot| (slot, text)));
                        continue;
                    }
                }
            }
            replayed.keys.push(key);
        }
        replayed
    }
}
