//! The keys under which campaigns are stored. Each campaign has a slot, which holds its pieces.

use std::{collections::BTreeSet, fmt};

use super::{
    device::{Device, Refusal},
    id::RawId,
    piece,
    record::Record,
    text::VERSION,
};

/// Sites on one github.io name share storage, so Tallow touches only keys that start with this.
pub const PREFIX: &str = "tallow:";

const TOMBSTONE: &str = "deleted";

/// What a piece holds, which decides when it is loaded and compacted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Class {
    /// One edit.
    Edit = b'e',
    /// What a merge brought, kept apart so that undo can drop it.
    Merge = b'm',
    /// Compacted records that the first screen may need.
    Present = b'n',
    /// Compacted records of past scenes.
    Past = b'p',
}

/// A piece's key, taken apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    pub text: String,
    pub class: Class,
    /// When it was written.
    pub time: u64,
}

/// Where one campaign is kept on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot(pub RawId);

impl fmt::Display for Slot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl Slot {
    pub fn parse(text: &str) -> Option<Slot> {
        RawId::parse(text).map(Slot)
    }

    /// The slot of a key from any format version.
    pub fn of(key: &str) -> Option<Slot> {
        let mut parts = key.strip_prefix(PREFIX)?.split(':');
        parts.next()?.parse::<u64>().ok()?;
        Self::parse(parts.next()?)
    }

    pub fn new_key(self, device: &dyn Device, class: Class) -> String {
        format!("{}{}{:x}-{:x}", self.prefix(VERSION), char::from(class as u8), device.now(), device.random() >> 16)
    }

    /// `None` for a key of another slot, or of a newer format.
    pub fn parse_key(self, text: &str) -> Option<Key> {
        let name = (1..=VERSION).find_map(|version| text.strip_prefix(&self.prefix(version)))?;
        let classes = [Class::Edit, Class::Merge, Class::Present, Class::Past];
        let class = classes.into_iter().find(|class| name.as_bytes().first() == Some(&(*class as u8)))?;
        let time = u64::from_str_radix(name[1..].split('-').next()?, 16).ok()?;
        Some(Key { text: text.to_owned(), class, time })
    }

    /// All of this slot's keys but its tombstone, from any format version.
    pub fn keys(self, device: &dyn Device) -> Vec<String> {
        let tombstone = self.tombstone();
        device.keys().into_iter().filter(|key| Slot::of(key) == Some(self) && *key != tombstone).collect()
    }

    /// When its newest piece was written.
    pub fn last_written(self, device: &dyn Device) -> Option<u64> {
        self.keys(device).iter().filter_map(|key| self.parse_key(key)).map(|key| key.time).max()
    }

    pub fn is_deleted(self, device: &dyn Device) -> bool {
        device.get(&self.tombstone()).is_some()
    }

    /// Deletes the campaign. The tombstone comes first: it stops other tabs, and condemns their late pieces.
    pub fn delete(self, device: &dyn Device) -> Result<(), Refusal> {
        let mut keys = self.keys(device);
        while let Err(refusal) = device.set(&self.tombstone(), "1") {
            // A full store has no room even for a tombstone, until a piece goes.
            device.remove(&keys.pop().filter(|_| refusal == Refusal::Full).ok_or(refusal)?);
        }
        self.sweep(device);
        Ok(())
    }

    /// Removes the pieces, and the preferences that name this slot, such as half-typed drafts.
    fn sweep(self, device: &dyn Device) {
        let (name, tombstone) = (self.0.to_string(), self.tombstone());
        let is_ours = |key: &&String| key.starts_with(PREFIX) && key.split(':').any(|part| part == name);
        device.keys().iter().filter(is_ours).filter(|key| **key != tombstone).for_each(|key| device.remove(key));
    }

    /// The cells of the campaign's own record and of the records of some kinds, enough to list it by.
    pub fn peek(self, device: &dyn Device, is_wanted: impl Fn(&str) -> bool) -> Vec<Record> {
        let keys = self.keys(device).into_iter().filter_map(|key| self.parse_key(&key));
        let pieces = keys.filter(|key| key.class != Class::Past).filter_map(|key| device.get(&key.text));
        let mut parts: Vec<Record> = pieces.flat_map(|text| piece::read(&text).unwrap_or_default()).collect();
        let wanted: BTreeSet<RawId> =
            parts.iter().filter(|part| part.kind().is_some_and(&is_wanted)).map(Record::id).collect();
        parts.retain(|part| part.id() == RawId::ROOT || wanted.contains(&part.id()));
        parts
    }

    pub(super) fn prefix(self, version: u64) -> String {
        format!("{PREFIX}{version}:{}:", self.0)
    }

    /// It has one key in every format, so that a tab of any release heeds it.
    pub fn tombstone(self) -> String {
        self.prefix(1) + TOMBSTONE
    }
}

/// The slots that hold a campaign. Pieces written after their slot's tombstone are swept away.
pub fn slots(device: &dyn Device) -> Vec<Slot> {
    let mut slots = Vec::new();
    for slot in device.keys().iter().filter_map(|key| Slot::of(key)) {
        if !slots.contains(&slot) {
            slots.push(slot);
        }
    }
    slots.retain(|slot| {
        let deleted = slot.is_deleted(device);
        if deleted {
            slot.sweep(device);
        }
        !deleted
    });
    slots
}
