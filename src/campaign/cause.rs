//! Records that two devices may each make for one reason, and that must then be one record.

use super::{Campaign, Field, Id, Kind, Record, id::hash};
use crate::rules::Word;

/// Why a record exists: it is the scar of this wound, or the second detail of that roll.
pub struct Cause {
    pub(super) kind: Kind,
    source: Id,
    salt: u64,
    pub(super) links: Vec<(Field<Id>, Id)>,
}

impl Cause {
    /// `salt` tells apart the records that one source brings about.
    pub fn new(kind: Kind, source: Id, salt: u64) -> Self {
        Self { kind, source, salt, links: Vec::new() }
    }

    /// Adds a link by which the record is known to be this cause's.
    pub fn linking(mut self, field: Field<Id>, to: Id) -> Self {
        self.links.push((field, to));
        self
    }

    /// The id of this cause's record: the one that it has, or else one that nothing else has.
    pub fn id(&self, campaign: &Campaign) -> Id {
        let usual = self.source.derive(self.salt);
        let is_free = |id: Id| campaign.raw(id).cells().is_empty();
        // Format 1 drew ids so that `x.derive(0)` is the one made two after `x`. It may look free here only because
        // its record is secret, on another device, or not yet loaded.
        if self.made(&campaign.raw(usual)) || (self.salt != 0 && is_free(usual)) {
            return usual;
        }
        let mut id = usual;
        loop {
            id = id.derive(hash(self.kind.key()));
            if is_free(id) || self.made(&campaign.raw(id)) {
                return id;
            }
        }
    }

    fn made(&self, record: &Record) -> bool {
        record.is(self.kind) && self.links.iter().all(|(field, to)| record.get(*field) == *to)
    }
}
