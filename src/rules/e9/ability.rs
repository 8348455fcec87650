//! The six abilities, and the save that each one governs.

use std::ops::{Index, IndexMut};

use super::throw::{Difficulty, Throw, Thrown, threshold};
use crate::rules::{Word, dice::Dice, word::words};

words! {
    /// An ability, in the order they are rolled.
    pub enum Ability {
        Constitution = "con" "Constitution",
        Strength = "str" "Strength",
        Dexterity = "dex" "Dexterity",
        Intelligence = "int" "Intelligence",
        Wisdom = "wis" "Wisdom",
        Charisma = "cha" "Charisma",
    }
}

words! {
    /// What a saving throw is made against.
    pub enum Save {
        Doom = "doom" "Doom",
        Hold = "hold" "Hold",
        Blast = "blast" "Blast",
        Trick = "trick" "Trick",
        Curse = "curse" "Curse",
        Fear = "fear" "Fear",
    }
}

impl Ability {
    /// Its first three letters, as on a sheet.
    pub fn short(self) -> &'static str {
        &self.label()[..3]
    }

    /// The save that it governs.
    pub fn save(self) -> Save {
        Save::ALL[self.index()]
    }

    /// The ability, from −3 to +3, that a total of 3d6 gives.
    pub fn from_total(total: i32) -> i32 {
        match total {
            ..=3 => -3,
            4..=5 => -2,
            6..=8 => -1,
            9..=12 => 0,
            13..=15 => 1,
            16..=17 => 2,
            18.. => 3,
        }
    }
}

impl Save {
    /// The ability that governs it.
    pub fn ability(self) -> Ability {
        Ability::ALL[self.index()]
    }
}

/// A creature's six abilities, indexed by [`Ability`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities(pub [i32; 6]);

impl Abilities {
    /// These abilities with two exchanged, as a human may have them.
    pub fn swapped(mut self, one: Ability, other: Ability) -> Self {
        self.0.swap(one.index(), other.index());
        self
    }

    /// The threshold of a save at this level.
    pub fn save(self, save: Save, level: i32) -> i32 {
        threshold(level, self[save.ability()])
    }

    /// The ability behind an attack: Dexterity at range, Strength in melee.
    pub fn attack(self, ranged: bool) -> i32 {
        self[if ranged { Ability::Dexterity } else { Ability::Strength }]
    }
}

impl Index<Ability> for Abilities {
    type Output = i32;

    fn index(&self, ability: Ability) -> &i32 {
        &self.0[ability.index()]
    }
}

impl IndexMut<Ability> for Abilities {
    fn index_mut(&mut self, ability: Ability) -> &mut i32 {
        &mut self.0[ability.index()]
    }
}

/// A d6 plus an ability, against the referee's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AbilityCheck {
    /// The ability added.
    pub ability: i32,
    /// The number to reach.
    pub against: i32,
}

impl AbilityCheck {
    /// The same check as a throw of the bare die.
    pub fn throw(self, difficulty: Difficulty) -> Throw {
        Throw::talent(self.against - self.ability, difficulty)
    }

    /// Rolls it, and gives the total unless nothing was rolled.
    pub fn roll(self, difficulty: Difficulty, dice: &mut dyn Dice) -> (Thrown, Option<i32>) {
        let thrown = self.throw(difficulty).roll(dice);
        let total = thrown.kept.map(|face| face as i32 + self.ability);
        (thrown, total)
    }
}
