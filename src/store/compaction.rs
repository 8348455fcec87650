//! Folding many small pieces into a few compressed ones.

use super::{
    device::Device,
    piece,
    record::Record,
    slot::{Class, Key, Slot},
    state::Store,
};

/// How many edits, or how many characters of them, are worth compacting.
const ENOUGH_EDITS: usize = 40;
const ENOUGH_CHARACTERS: usize = 48 * 1024;

/// A piece of the past smaller than this is folded in again.
const SMALL: usize = 16 * 1024;

/// For this many milliseconds, another tab may still want to undo its merge.
const MERGE_GRACE: u64 = 12 * 60 * 60 * 1000;

/// Cuts records into the pieces that the first screen needs and those that can follow it.
pub fn sort_out(store: &Store, mut records: Vec<Record>) -> Vec<(Class, String)> {
    // Records made together share ids and stamps, so they compress best side by side.
    records.sort_by_cached_key(|record| store.get(record.id()).sort_key());
    let (past, present): (Vec<Record>, Vec<Record>) =
        records.into_iter().partition(|record| (store.model.is_past)(store, record.id()));
    let pieces = |class, records: &[Record]| piece::split(records).into_iter().map(move |piece| (class, piece));
    pieces(Class::Past, &past).chain(pieces(Class::Present, &present)).collect()
}

/// Compacts once, if there is enough to do, and returns whether it did.
///
/// It writes before it removes, and removes only pieces that it read whole. So it can stop at any
/// step, or run in two tabs at once, and at worst some cells are stored twice.
pub fn compact(device: &dyn Device, slot: Slot, store: &Store, keep: impl Fn(&str) -> bool) -> bool {
    let is_loose = |key: &Key| match key.class {
        Class::Edit => true,
        Class::Merge => device.now().saturating_sub(key.time) > MERGE_GRACE,
        Class::Present | Class::Past => false,
    };
    let keys: Vec<Key> =
        slot.keys(device).iter().filter(|key| !keep(key)).filter_map(|key| slot.parse_key(key)).collect();
    let pieces = |wanted: &dyn Fn(&Key) -> bool| -> Vec<(String, String)> {
        keys.iter()
            .filter(|key| wanted(key))
            .filter_map(|key| Some((key.text.clone(), device.get(&key.text)?)))
            .collect()
    };
    let loose = pieces(&is_loose);
    if loose.len() < ENOUGH_EDITS && loose.iter().map(|(_, text)| text.len()).sum::<usize>() < ENOUGH_CHARACTERS {
        return false;
    }

    let mut small = pieces(&|key| key.class == Class::Past);
    small.retain(|(_, text)| text.len() < SMALL);
    let mut present = pieces(&|key| key.class == Class::Present);
    // The present's pieces take turns, oldest first, to shed what has become the past.
    let oldest = (0..present.len()).min_by_key(|place| slot.parse_key(&present[*place].0).map(|key| key.time));
    present.rotate_left(oldest.unwrap_or(0));

    let (mut folded, mut read, mut weight) = (Store::new(store.model, &[]), Vec::new(), 0);
    for (key, text) in loose.into_iter().chain(small).chain(present) {
        if weight >= piece::LARGEST {
            break;
        }
        if let Ok(records) = piece::read(&text) {
            weight += records.iter().map(piece::weight).sum::<usize>();
            folded.absorb(&records);
            read.push(key);
        }
    }
    let mut written: Vec<String> = Vec::new();
    for (class, text) in sort_out(store, folded.to_vec()) {
        let key = slot.new_key(device, class);
        // What was written stays: another tab may have compacted it already, and dropped the originals.
        if slot.is_deleted(device) || device.set(&key, &text).is_err() {
            return false;
        }
        written.push(key);
    }
    read.iter().for_each(|key| device.remove(key));
    read.len() > written.len()
}
