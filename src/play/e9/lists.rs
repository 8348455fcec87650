//! Fields that hold a list of terms, separated by spaces.

use super::terms::*;

pub fn read<W: Word>(record: &Record, field: Field<String>) -> Vec<W> {
    record.text(field).split(' ').filter_map(W::from_key).gather()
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

pub(super) fn drop_where(edit: &mut Edit, id: Id, field: Field<String>, goes: &dyn Fn(&str) -> bool) {
    let record = edit.get(id);
    let kept = record.text(field).split(' ').filter(|held| !goes(held)).gather();
    edit.write(id, field, &kept.join(" "));
}
