//! Numbers that play moves. Each is a value set by hand, and the changes that its author had not seen.
//!
//! A change is a record that the number's record owns. Changes are applied in the order of their sort keys, each within
//! its own bounds, so the total is what one device would have reached.

use serde_json::{Value, json};

use super::{id::RawId, record::Record, schema::LARGEST_NUMBER};

pub const CHANGE: &str = "change";
const FIELD: &str = "was_in";
const AMOUNT: &str = "amount";
const MOST: &str = "most";

/// How many changes a value set by hand names. It supersedes older ones too, seen or not.
pub const MOST_NAMED: usize = 64;

/// What a sum's own cell holds: a bare number, or `{"set": 7, "seen": "…", "since": 1800000000000}`.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub number: i64,
    /// The start of the id of each change that it supersedes.
    seen: &'a str,
    /// It supersedes every change with a lower sort key.
    since: i64,
}

impl<'a> Setting<'a> {
    pub fn read(value: &'a Value) -> Self {
        let number = value.as_i64().or(value["set"].as_i64()).unwrap_or_default();
        Self {
            number: number.clamp((-LARGEST_NUMBER).into(), LARGEST_NUMBER.into()),
            seen: value["seen"].as_str().unwrap_or_default(),
            since: value["since"].as_i64().unwrap_or(i64::MIN),
        }
    }

    /// The cell for `number`, set by someone who has seen these changes, newest first.
    pub fn write(number: Value, seen: impl Iterator<Item = Record>) -> Value {
        let seen: Vec<Record> = seen.take(MOST_NAMED).collect();
        let Some(oldest) = seen.last() else { return number };
        let names: Vec<String> = seen.iter().map(|change| short(change.id())).collect();
        let mut cell = json!({ "set": number.as_i64().unwrap_or_default(), "seen": names.join(" ") });
        if seen.len() == MOST_NAMED {
            cell["since"] = oldest.order().into();
        }
        cell
    }

    /// The same setting, by someone who had seen one more change.
    pub fn having_seen(self, change: &Record) -> Value {
        let mut cell = json!({ "set": self.number, "seen": format!("{} {}", short(change.id()), self.seen).trim() });
        if self.since != i64::MIN {
            cell["since"] = self.since.into();
        }
        cell
    }

    pub fn supersedes(self, change: &Record) -> bool {
        change.order() < self.since || (!self.seen.is_empty() && self.seen.contains(&short(change.id())))
    }
}

fn short(id: RawId) -> String {
    format!("{:08x}", id.0 >> 32)
}

/// The name of the sum that a change moves.
pub fn field(change: &Record) -> &str {
    change.text(FIELD)
}

/// A loss stops at zero and a gain at the change's `most`, unless the total was past that already.
pub fn apply(total: i64, change: &Record) -> i64 {
    let largest = i64::from(LARGEST_NUMBER);
    let most = change.value(MOST).as_i64().unwrap_or(largest).clamp(0, largest);
    total.saturating_add(change.value(AMOUNT).as_i64().unwrap_or_default()).clamp(total.min(0), total.max(most))
}

/// The sums of one record, as far as its changes have been applied.
#[derive(Clone, Default)]
pub(super) struct Tally {
    totals: Vec<(String, i64)>,
    /// The sort key of the last change applied.
    pub reached: Option<(i64, RawId)>,
    /// The record with its totals in place, until it or its changes change.
    pub shown: Option<Record>,
}

impl Tally {
    pub fn apply(&mut self, owner: &Record, change: &Record) {
        self.reached = Some(change.sort_key());
        let setting = Setting::read(owner.value(field(change)));
        if setting.supersedes(change) {
            return;
        }
        match self.totals.iter_mut().find(|(name, _)| name == field(change)) {
            Some((_, total)) => *total = apply(*total, change),
            None => self.totals.push((field(change).to_owned(), apply(setting.number, change))),
        }
    }

    /// Whether it is still right when its record changes from `old` to `new`.
    pub fn holds_for(&self, old: &Record, new: &Record) -> bool {
        let is_same = |name: &str| old.value(name) == new.value(name);
        self.totals.iter().all(|(name, _)| is_same(name))
            && old.cells().iter().filter(|cell| cell.value.is_object()).all(|cell| is_same(&cell.name))
    }

    /// `owner` with a plain number in each sum.
    pub fn show(&self, owner: &Record, is_sum: impl Fn(&str) -> bool) -> Record {
        let set = owner.cells().iter().filter(|cell| cell.value.is_object());
        let set = set.map(|cell| (cell.name.as_str(), Setting::read(&cell.value).number));
        let mut shown = owner.clone();
        for (name, total) in set.chain(self.totals.iter().map(|(name, total)| (name.as_str(), *total))) {
            if is_sum(name) {
                shown.overlay(name, (total != 0).then_some(total).into());
            }
        }
        shown
    }
}
