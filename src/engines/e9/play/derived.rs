//! The numbers that the rules work out, and that the table may override.

use super::{adjustment, careers, check::Check, creature, gear, magic};
use crate::{
    campaign::{Campaign, Edit, Id, kinds::Character, wording::when},
    rules::{
        Word,
        dice::signed,
        e9::{Circle, Role},
    },
};

#[derive(Clone, Copy)]
pub enum Derived {
    Threshold(Check),
    Armour,
    Capacity,
    Slots(Circle),
}

impl Derived {
    /// All that a character has.
    pub fn of(one: &Character) -> Vec<Self> {
        let circles = Circle::ALL.iter().filter(|_| careers::with_role(one, Role::MagicUser).is_some());
        let others = [Self::Armour, Self::Capacity].into_iter().chain(circles.map(|circle| Self::Slots(*circle)));
        Check::thresholds().into_iter().map(Self::Threshold).chain(others).collect()
    }

    pub fn key(self) -> &'static str {
        self.words().0
    }

    /// `Doom (−1 by hand)`.
    pub fn label(self, character: &Character) -> String {
        let by = adjustment::of(&creature::of(character), self.key());
        format!("{}{}", self.words().1, when(by != 0, &format!(" ({} by hand)", signed(by))))
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Threshold(check) => (check.key(), check.label()),
            Self::Armour => (adjustment::ARMOUR, "Armour"),
            Self::Capacity => (adjustment::CAPACITY, "Most carried"),
            Self::Slots(circle) => (circle.key(), circle.label()),
        }
    }

    pub fn value(self, campaign: &Campaign, character: &Character) -> i32 {
        let one = creature::of(character);
        match self {
            Self::Threshold(check) => check.threshold(campaign, &one),
            Self::Armour => creature::defence(campaign, &one).armour,
            Self::Capacity => gear::load(campaign, &one).1,
            Self::Slots(circle) => magic::slots(campaign, character).0[circle.index()],
        }
    }

    pub fn set(self, edit: &mut Edit, id: Id<Character>, to: i32) {
        if let Some(character) = edit.get(id) {
            adjustment::shift(edit, &creature::of(&character), self.key(), to - self.value(edit, &character));
        }
    }
}
