//! Fields that hold a list of terms, or of adjustments.

use super::terms::*;
use crate::campaign::field::LARGEST_NUMBER;
pub use crate::play::wording::{joined as phrase, when};

pub fn read<W: Word>(record: &Record, field: Field<String>) -> Vec<W> {
    record.text(field).split(' ').filter_map(W::from_key).collect()
}

pub fn has(record: &Record, field: Field<String>, key: &str) -> bool {
    record.text(field).split(' ').any(|held| held == key)
}

/// Adds a term, even if it is there already.
pub fn push(edit: &mut Edit, id: Id, field: Field<String>, key: &str) {
    let list = format!("{} {key}", edit.get(id).text(field));
    edit.write(id, field, list.trim());
}

pub fn put(edit: &mut Edit, id: Id, field: Field<String>, key: &str, is_in: bool) {
    drop_where(edit, id, field, &|held| held == key);
    if is_in {
        push(edit, id, field, key);
    }
}

pub fn toggle(edit: &mut Edit, id: Id, field: Field<String>, key: &str) {
    put(edit, id, field, key, !has(&edit.get(id), field, key));
}

fn drop_where(edit: &mut Edit, id: Id, field: Field<String>, goes: &dyn Fn(&str) -> bool) {
    let record = edit.get(id);
    let kept: Vec<&str> = record.text(field).split(' ').filter(|held| !goes(held)).collect();
    edit.write(id, field, &kept.join(" "));
}

/// What the table adds to the derived number called `key`.
pub fn adjustment(record: &Record, key: &str) -> i32 {
    let amount = |held: &str| held.strip_prefix(key)?.strip_prefix(':')?.parse::<i32>().ok();
    record.text(ADJUSTMENTS).split(' ').find_map(amount).unwrap_or(0).clamp(-LARGEST_NUMBER, LARGEST_NUMBER)
}

/// Moves a derived number. It is kept as a difference, so that the number still follows a new level.
pub fn adjust(edit: &mut Edit, id: Id, key: &str, by: i32) {
    let amount = adjustment(&edit.get(id), key) + by;
    drop_where(edit, id, ADJUSTMENTS, &|held| held.split(':').next() == Some(key));
    if amount != 0 {
        push(edit, id, ADJUSTMENTS, &format!("{key}:{amount}"));
    }
}
