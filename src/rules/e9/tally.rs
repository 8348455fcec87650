//! What an adventure must add up to, for each sort of character to gain a bonus experience.

use crate::rules::word::words;

words! {
    /// How large a creature is.
    pub enum Bulk {
        Ordinary = "ordinary" "Ordinary",
        Large = "large" "Large",
        Huge = "huge" "Huge",
    }
}

words! {
    /// What is counted over an adventure.
    pub enum Tally {
        Foes = "foes" "Fighters: levels of foes defeated",
        Treasure = "treasure" "Experts: coins’ worth of treasure",
        Magic = "magic" "Wizards: circles of magic found",
        Faith = "faith" "Priests: levels defeated, saved or converted",
    }
}

impl Bulk {
    /// What a defeated foe of this level counts for.
    pub fn worth(self, level: i32) -> i32 {
        level.max(0).saturating_mul([1, 2, 5][self as usize])
    }
}

impl Tally {
    /// The number to exceed, for a party whose levels, followers' included, come to so many.
    pub fn bar(self, levels: i32) -> i32 {
        if self == Self::Treasure { levels.saturating_mul(100) } else { levels }
    }
}
