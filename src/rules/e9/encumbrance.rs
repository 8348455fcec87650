//! What a character can carry.

use crate::rules::word::words;

words! {
    /// How a load tells on its bearer.
    pub enum Burden {
        Unencumbered = "unencumbered" "Unencumbered",
        Encumbered = "encumbered" "Encumbered",
        Burdened = "burdened" "Burdened",
    }
}

/// What a character carries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Load {
    /// The rating of the armour.
    pub armour: i32,
    /// A shield is carried.
    pub shield: bool,
    /// The sum of [`super::Weapon::weight`], and of any other item with a weight of its own.
    pub items: i32,
    /// Other gear and treasure, in pounds. Each full 25 weigh 1.
    pub pounds: i32,
}

impl Load {
    /// What someone of this Strength can carry.
    pub fn capacity(strength: i32) -> i32 {
        (6 + strength).max(0)
    }

    /// What coins weigh, at 50 to the pound.
    pub fn pounds_of(coins: i32) -> i32 {
        coins.max(0) / 50
    }

    /// Its weight, to set against the capacity.
    pub fn weight(self) -> i32 {
        self.armour.max(0) + i32::from(self.shield) + self.items.max(0) + self.pounds.max(0) / 25
    }

    /// How it tells on someone of this Strength.
    pub fn burden(self, strength: i32) -> Burden {
        Burden::of(self.weight(), Self::capacity(strength))
    }
}

impl Burden {
    /// Above half of capacity is encumbered, and above all of it burdened.
    pub fn of(weight: i32, capacity: i32) -> Self {
        if weight > capacity {
            Self::Burdened
        } else if weight > capacity / 2 {
            Self::Encumbered
        } else {
            Self::Unencumbered
        }
    }

    /// Paces moved in a round, and paces dashed if a dash is possible.
    pub fn paces(self) -> (i32, Option<i32>) {
        match self {
            Self::Unencumbered => (5, Some(20)),
            Self::Encumbered => (5, Some(10)),
            Self::Burdened => (3, None),
        }
    }
}
