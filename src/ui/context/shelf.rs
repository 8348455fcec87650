//! The campaigns of a list, worded with the reader's own dates.

use crate::{browser::page, campaign::listing::Listing, store::slot::Slot};

/// Stored campaigns, in the order of their list. One that is not there has no words.
#[derive(Clone, Debug, PartialEq)]
pub struct Shelf(pub Vec<(Slot, Listing)>);

impl Shelf {
    pub fn slots(&self) -> Vec<Slot> {
        self.0.iter().map(|(slot, _)| *slot).collect()
    }

    pub fn name(&self, slot: Slot) -> String {
        self.word(slot, |listing, _| listing.name.clone())
    }

    /// The line beneath its name.
    pub fn about(&self, slot: Slot) -> String {
        self.word(slot, |listing, when| listing.about(when))
    }

    /// Its name, with what tells it from any other of that name.
    pub fn label(&self, slot: Slot) -> String {
        self.word(slot, |listing, when| listing.label(self.listings(), when))
    }

    fn listings(&self) -> impl Iterator<Item = &Listing> {
        self.0.iter().map(|(_, listing)| listing)
    }

    fn word(&self, slot: Slot, words: impl FnOnce(&Listing, &dyn Fn(u64) -> String) -> String) -> String {
        let Some((_, listing)) = self.0.iter().find(|(listed, _)| *listed == slot) else { return String::new() };
        let with_seconds = listing.is_close_to(self.listings());
        words(listing, &|time| page::moment(time, with_seconds))
    }
}
