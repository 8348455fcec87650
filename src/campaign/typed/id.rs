//! The id of a record of one kind.

use std::{
    cmp::Ordering,
    fmt,
    hash::{Hash, Hasher},
    marker::PhantomData,
};

use crate::store::id::RawId;

/// The id of a `K`. It may dangle: its record may be removed, secret, or on another device.
pub struct Id<K>(RawId, PhantomData<fn() -> K>);

impl<K> Id<K> {
    pub(in crate::campaign) const fn new(raw: RawId) -> Self {
        Self(raw, PhantomData)
    }

    /// Reads an id from an address or a preference.
    pub fn parse(text: &str) -> Option<Self> {
        RawId::parse(text).map(Self::new)
    }

    /// Its bits, to derive or shuffle by.
    pub fn raw(self) -> RawId {
        self.0
    }

    /// The same id for another kind, which dangles unless the record is one. Prefer `into`, which cannot be wrong.
    pub fn cast<Other>(self) -> Id<Other> {
        Id::new(self.0)
    }
}

/// An id, or one that may be absent. Lookups take either.
pub trait Link: Copy {
    type To;

    fn target(self) -> Option<Id<Self::To>>;
}

impl<K> Link for Id<K> {
    type To = K;

    fn target(self) -> Option<Id<K>> {
        Some(self)
    }
}

impl<K> Link for Option<Id<K>> {
    type To = K;

    fn target(self) -> Option<Id<K>> {
        self
    }
}

// Deriving these would ask the same of `K`.

impl<K> Clone for Id<K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K> Copy for Id<K> {}

impl<K> PartialEq for Id<K> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<K> Eq for Id<K> {}

impl<K> PartialOrd for Id<K> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<K> Ord for Id<K> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl<K> Hash for Id<K> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
    }
}

impl<K> fmt::Display for Id<K> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl<K> fmt::Debug for Id<K> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Id({self})")
    }
}
