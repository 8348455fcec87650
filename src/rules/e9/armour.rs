//! Armour and shields.

use crate::rules::{Word, word::words};

words! {
    /// A kind of armour.
    pub enum Armour {
        None = "none" "No armour",
        Light = "light" "Light armour",
        Medium = "medium" "Medium armour",
        Heavy = "heavy" "Heavy armour",
    }
}

impl Armour {
    /// What it takes off each weapon's damage, which is also its weight.
    pub fn rating(self) -> i32 {
        self.index() as i32
    }

    /// The kind nearest to a rating.
    pub fn from_rating(rating: i32) -> Self {
        Self::ALL[rating.clamp(0, 3) as usize]
    }
}

/// What stands between a creature and a blow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Defence {
    /// The armour's rating, less any sundering.
    pub armour: i32,
    /// It carries a shield.
    pub shield: bool,
    /// Its armour counts double: see [`super::Feat::deflects`].
    pub deflecting: bool,
}

impl Defence {
    /// How much of one weapon's damage is stopped. Piercing ignores light and medium armour.
    pub fn absorbs(self, damage: i32, piercing: bool) -> i32 {
        let rating = match self.armour {
            ..=2 if piercing => 0,
            rating if self.deflecting => 2 * rating,
            rating => rating,
        };
        rating.min(damage).max(0)
    }

    /// What is left after a sundering weapon rolls so many 6s: the shield goes, or else each
    /// takes 1 off the armour.
    pub fn sundered(self, sixes: i32) -> Self {
        match sixes {
            ..=0 => self,
            _ if self.shield => Self { shield: false, ..self },
            _ => Self { armour: (self.armour - sixes).max(0), ..self },
        }
    }
}
