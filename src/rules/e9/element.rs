//! Elemental damage, and what a 6 on its dice adds.

use super::{effect::Amount, mark::Mark};
use crate::rules::word::words;

/// The damage of burning or of poison at a round's end.
pub const ONGOING: Amount = Amount::d6s(1);

words! {
    /// What damage is made of.
    pub enum Element {
        None = "none" "No element",
        Fire = "fire" "Fire",
        Cold = "cold" "Cold",
        Lightning = "lightning" "Lightning",
        Thunder = "thunder" "Thunder",
        Acid = "acid" "Acid",
        Poison = "poison" "Poison",
        Radiant = "radiant" "Radiant",
        Psychic = "psychic" "Psychic",
        Petrifying = "petrifying" "Petrifying",
    }
}

impl Element {
    /// What a 6 leaves on the target for a round.
    pub fn mark(self) -> Option<Mark> {
        Some(match self {
            Self::None | Self::Acid => return None,
            Self::Fire => Mark::Burning,
            Self::Poison => Mark::Poisoned,
            Self::Cold | Self::Petrifying => Mark::Hobbled,
            Self::Lightning => Mark::Stunned,
            Self::Thunder => Mark::Deafened,
            Self::Radiant => Mark::Blind,
            Self::Psychic => Mark::Confused,
        })
    }

    /// Whether a 6 sunders, as a weapon's would.
    pub fn sunders(self) -> bool {
        self == Self::Acid
    }
}
