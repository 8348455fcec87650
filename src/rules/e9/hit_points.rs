//! Hit dice, and the hit points that they give.

use super::{damage::DamageRoll, experience::Role};
use crate::rules::dice::{Dice, MOST_DICE};

/// A creature's hit dice: a d6 for each level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HitDice {
    /// How many there are. A creature of level 0 still heals by one.
    pub level: i32,
    /// The creature's Constitution, added to each.
    pub constitution: i32,
    /// What the class adds to each: see [`Role::hit_die_bonus`].
    pub class_bonus: i32,
}

impl Role {
    /// What the Handbook's classes of this role add to each hit die.
    pub fn hit_die_bonus(self) -> i32 {
        if self == Self::Fighter { 2 } else { 0 }
    }
}

impl HitDice {
    /// A first-level character's hit points: 8 + Con for a fighter and 6 + Con for others, which
    /// is the most that the hit die can give.
    pub fn first(self) -> i32 {
        Self::starting(6 + self.class_bonus, self.constitution)
    }

    /// First-level hit points for a class that states its own base.
    pub fn starting(base: i32, constitution: i32) -> i32 {
        (base + constitution).max(1)
    }

    /// Rolls one hit die, which gives at least 1.
    pub fn roll_one(self, dice: &mut dyn Dice) -> DamageRoll {
        Self { level: 1, ..self }.roll_all(dice)
    }

    /// Rolls them all. Each gives at least 1.
    pub fn roll_all(self, dice: &mut dyn Dice) -> DamageRoll {
        let count = self.level.clamp(1, MOST_DICE as i32);
        let faces: Vec<u32> = (0..count).map(|_| dice.roll(6)).collect();
        let bonus = self.constitution + self.class_bonus;
        let total = faces.iter().map(|&face| (face as i32 + bonus).max(1)).sum();
        DamageRoll { faces, total }
    }

    /// The roll on reaching this level, and the new maximum: the total, if it is higher.
    pub fn new_maximum(self, maximum: i32, dice: &mut dyn Dice) -> (DamageRoll, i32) {
        let roll = self.roll_all(dice);
        let maximum = maximum.max(roll.total);
        (roll, maximum)
    }
}
