//! What the table adds to the numbers that the rules work out. As a difference, it still follows a new level.

use crate::{
    campaign::{Edit, kinds::Creature},
    store::schema::LARGEST_NUMBER,
};

pub const ARMOUR: &str = "armour";
pub const CAPACITY: &str = "capacity";

/// What is added to a creature's number called `key`.
pub fn of(one: &Creature, key: &str) -> i32 {
    read(&one.adjustments(), key)
}

pub fn shift(edit: &mut Edit, one: &Creature, key: &str, by: i32) {
    edit.set(one.id(), Creature::ADJUSTMENTS, shifted(&one.adjustments(), key, by));
}

/// What a list such as `doom:-1 armour:1` adds to `key`.
pub fn read(all: &str, key: &str) -> i32 {
    let amount = |held: &str| held.strip_prefix(key)?.strip_prefix(':')?.parse::<i32>().ok();
    all.split(' ').find_map(amount).unwrap_or(0).clamp(-LARGEST_NUMBER, LARGEST_NUMBER)
}

pub fn shifted(all: &str, key: &str, by: i32) -> String {
    let amount = read(all, key).saturating_add(by);
    let others = all.split(' ').filter(|held| held.split(':').next() != Some(key)).collect::<Vec<_>>().join(" ");
    if amount == 0 { others } else { format!("{others} {key}:{amount}").trim().to_owned() }
}
