//! Records that two devices may each make for one reason, and that must then be one record.

use std::marker::PhantomData;

use super::lookup::Campaign;
use crate::{
    campaign::typed::{
        field::Field,
        id::{Id, Link},
        kind::Kind,
    },
    store::id::{RawId, hash},
};

/// Why a record exists: it is the scar of this wound, or the second detail of that roll.
pub struct Cause<K> {
    source: RawId,
    salt: u64,
    pub(super) links: Vec<(&'static str, RawId)>,
    kind: PhantomData<K>,
}

impl<K: Kind> Cause<K> {
    /// `salt` tells apart the records that one source brings about.
    pub fn new(source: RawId, salt: u64) -> Self {
        Self { source, salt, links: Vec::new(), kind: PhantomData }
    }

    /// Adds a link by which the record is known to be this cause's.
    pub fn linking<L: Link>(mut self, field: Field<K, L>, to: impl Into<Id<L::To>>) -> Self {
        self.links.push((field.name(), to.into().raw()));
        self
    }

    /// The id of this cause's record: the one that it has, or else one that nothing else has.
    pub fn id(&self, campaign: &Campaign) -> Id<K> {
        let is_ours = |id: RawId| {
            let record = campaign.store.get(id);
            K::is_kind_of(&record)
                && self.links.iter().all(|(name, to)| RawId::from_value(record.value(name)) == Some(*to))
        };
        let mut id = self.source.derive(self.salt);
        // Format 1 drew ids so that `x.derive(0)` is the one made two after `x`. It may look free here only because
        // its record is secret, on another device, or not yet loaded.
        let mut may_take = self.salt != 0;
        while !(is_ours(id) || (may_take && campaign.store.is_free(id))) {
            (id, may_take) = (id.derive(hash(K::SPEC.key)), true);
        }
        Id::new(id)
    }
}
