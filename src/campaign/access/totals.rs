//! What one change found, and what it left.

use super::lookup::Campaign;
use crate::{campaign::kinds::Change, store::sum::Setting};

impl Campaign {
    /// The totals on either side of a change, unless its sum has been set by hand since.
    pub fn around(&self, change: &Change) -> Option<(i32, i32)> {
        let stored = self.stored_value(change.owner(), &change.field());
        let (before, after) = self.store.around(Setting::read(&stored), change.untyped())?;
        Some((before as i32, after as i32))
    }
}
