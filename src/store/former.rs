//! What a field held when a period of play ended, kept as a record that its source owns.
//!
//! A field that is changed many times between two ends leaves one such record. It bears the stamp of the value that it
//! keeps, so every device that overwrites that value makes the same record.

use serde_json::Value;

use super::{
    id::{RawId, hash, mix},
    record::{Cell, KIND, ORDER, OWNER, Record},
};

pub const FORMER: &str = "former";
const WAS_IN: &str = "was_in";
const VALUE: &str = "value";
const SECRET: &str = "secret";

/// A time at which a period ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    pub time: u64,
    /// Format 1 kept no former values. These fields were then empty, if they have been written since.
    pub were_empty: &'static [&'static str],
}

/// What the model says of one record's former values.
pub(super) struct Rules<'a> {
    pub has_past: &'a dyn Fn(&str) -> bool,
    pub was_secret: &'a dyn Fn() -> bool,
}

/// The records that keep what `before` held at any of the `ends`, and `after` no longer holds.
pub(super) fn between(before: &Record, after: &Record, ends: &[u64], rules: Rules) -> Vec<Record> {
    let Some(made) = before.cell(KIND) else { return Vec::new() };
    let keep = |new: &Cell| {
        let old = before.cell(&new.name);
        let (stamp, value) = old.map_or((made.stamp, &Value::Null), |old| (old.stamp, &old.value));
        let is_needed =
            ends.iter().any(|end| (stamp.time..new.stamp.time).contains(end)) && (rules.has_past)(&new.name);
        is_needed.then(|| {
            // What a secret was called is no less secret once the secret is out.
            let is_secret = value.is_string() && (rules.was_secret)();
            let mut former = Record::new(before.id().derive(mix(hash(&new.name) ^ stamp.time) ^ stamp.writer));
            let values = [
                (KIND, FORMER.into()),
                (OWNER, before.id().into()),
                (ORDER, (stamp.time as i64).into()),
                (WAS_IN, new.name.as_str().into()),
                (VALUE, value.clone()),
                (SECRET, is_secret.then_some(true).into()),
            ];
            for (name, value) in values.into_iter().filter(|(_, value)| !value.is_null()) {
                former.put(Cell::new(name, value, stamp));
            }
            former
        })
    };
    after.cells().iter().filter_map(keep).collect()
}

/// The field and the target of the link that a former value was, if it was one.
pub(super) fn link(record: &Record) -> Option<(&str, RawId)> {
    (record.kind() == Some(FORMER)).then(|| Some((record.text(WAS_IN), RawId::from_value(record.value(VALUE))?)))?
}

pub(super) fn is_secret(former: &Record) -> bool {
    *former.value(SECRET) == true
}

/// `record` as it was at `moment`, given the records that keep its former values, oldest first.
pub(super) fn rewind(record: &Record, formers: &[Record], moment: Moment) -> Record {
    let mut then = record.clone();
    for cell in record.cells().iter().filter(|cell| cell.stamp.time > moment.time) {
        let mut kept = formers.iter().filter(|former| former.text(WAS_IN) == cell.name);
        match kept.clone().rfind(|former| former.order() <= moment.time as i64) {
            Some(former) => {
                let stamp = former.cell(KIND).map_or(cell.stamp, |kind| kind.stamp);
                then.forget(&cell.name);
                then.put(Cell::new(&cell.name, former.value(VALUE).clone(), stamp));
            }
            None if moment.were_empty.contains(&cell.name.as_str()) => then.overlay(&cell.name, Value::Null),
            // What it held then was not kept, or is secret. The oldest that is known comes nearest.
            None => kept.next().into_iter().for_each(|former| then.overlay(&cell.name, former.value(VALUE).clone())),
        }
    }
    then
}
