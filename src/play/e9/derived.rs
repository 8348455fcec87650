//! The numbers that the rules work out, and that the table may override.

use super::{check::Check, creature, gear, magic, terms::*};
use crate::campaign::field::LARGEST_NUMBER;

#[derive(Clone, Copy)]
pub enum Derived {
    Threshold(Check),
    Armour,
    Capacity,
    Slots(Circle),
}

impl Derived {
    /// All that a character has.
    pub fn of(one: &Record) -> Vec<Self> {
        let checks = [vec![Check::Melee, Check::Ranged], Check::saves(), Check::talents()].concat();
        let circles = Circle::ALL.iter().filter(|_| one.get(CLASS_ROLE) == Role::MagicUser);
        let others = [Self::Armour, Self::Capacity].into_iter().chain(circles.map(|circle| Self::Slots(*circle)));
        checks.into_iter().map(Self::Threshold).chain(others).gather()
    }

    pub fn key(self) -> &'static str {
        self.words().0
    }

    pub fn label(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Threshold(check) => (check.key(), check.label()),
            Self::Armour => ("armour", "Armour"),
            Self::Capacity => ("capacity", "Most carried"),
            Self::Slots(circle) => (circle.key(), circle.label()),
        }
    }

    pub fn value(self, campaign: &Campaign, one: &Record) -> i32 {
        match self {
            Self::Threshold(check) => check.threshold(campaign, one),
            Self::Armour => creature::defence(campaign, one).armour,
            Self::Capacity => gear::load(campaign, one).1,
            Self::Slots(circle) => magic::slots(campaign, one).0[circle.index()],
        }
    }

    pub fn set(self, edit: &mut Edit, id: Id, to: i32) {
        adjust(edit, id, self.key(), to - self.value(edit, &edit.get(id)));
    }
}

/// What the table adds to the derived number called `key`.
pub fn adjustment(record: &Record, key: &str) -> i32 {
    let amount = |held: &str| held.strip_prefix(key)?.strip_prefix(':')?.parse::<i32>().ok();
    record.text(ADJUSTMENTS).split(' ').find_map(amount).unwrap_or(0).clamp(-LARGEST_NUMBER, LARGEST_NUMBER)
}

/// Moves a derived number. It is kept as a difference, so that the number still follows a new level.
fn adjust(edit: &mut Edit, id: Id, key: &str, by: i32) {
    let amount = adjustment(&edit.get(id), key) + by;
    lists::drop_where(edit, id, ADJUSTMENTS, &|held| held.split(':').next() == Some(key));
    if amount != 0 {
        lists::push(edit, id, ADJUSTMENTS, &format!("{key}:{amount}"));
    }
}
