//! Damage, which is always some d6s and a bonus.

use std::fmt;

use crate::rules::dice::{Dice, Expression, MOST_DICE};

/// Some d6s and a bonus, shown as `2d6+1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Damage {
    /// How many d6s.
    pub dice: i32,
    /// What is added to their sum.
    pub bonus: i32,
}

/// Some rolled d6s, for damage or for healing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DamageRoll {
    /// The faces, in the order rolled.
    pub faces: Vec<u32>,
    /// The result with its bonus, never below 0.
    pub total: i32,
}

impl Damage {
    /// This damage after a charge, which adds a die for each full 5 paces.
    pub fn after_charge(self, paces: i32) -> Self {
        Self { dice: self.dice + paces.max(0) / 5, ..self }
    }

    /// Rolls it.
    pub fn roll(self, dice: &mut dyn Dice) -> DamageRoll {
        let count = self.dice.min(MOST_DICE as i32);
        let faces: Vec<u32> = (0..count).map(|_| dice.roll(6)).collect();
        let total = (faces.iter().sum::<u32>() as i32 + self.bonus).max(0);
        DamageRoll { faces, total }
    }
}

impl DamageRoll {
    /// How many dice show 6.
    pub fn sixes(&self) -> i32 {
        self.faces.iter().filter(|&&face| face == 6).count() as i32
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Expression::new(self.dice, 6, self.bonus).fmt(f)
    }
}
