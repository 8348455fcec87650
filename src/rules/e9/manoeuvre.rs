//! What an attack may try beside damage, and how far a weapon reaches.

use std::cmp::Ordering;

use super::{
    effect::Amount,
    factor::{self, Factor, Ground},
    mark::Mark,
    tally::Bulk,
    weapon::Property,
};
use crate::rules::word::words;

words! {
    /// What a melee attack is meant to do.
    pub enum Manoeuvre {
        Strike = "strike" "Strike",
        Grab = "grab" "Grab",
        Shove = "shove" "Shove",
        Trip = "trip" "Knock down",
        Disarm = "disarm" "Disarm",
        Pilfer = "pilfer" "Pick a pocket",
        Brace = "brace" "Brace",
    }
}

impl Manoeuvre {
    /// Whether a save against Hold halves its damage and resists it.
    pub fn allows_a_save(self) -> bool {
        matches!(self, Self::Grab | Self::Shove | Self::Trip)
    }

    /// Whether a Finesse check takes the place of its damage.
    pub fn takes_finesse(self) -> bool {
        matches!(self, Self::Disarm | Self::Pilfer)
    }

    /// What it leaves on the target, if it works.
    pub fn mark(self) -> Option<Mark> {
        match self {
            Self::Grab => Some(Mark::Grabbed),
            Self::Trip => Some(Mark::Prone),
            Self::Disarm => Some(Mark::Disarmed),
            _ => None,
        }
    }

    /// Why the rules would not allow it, if they would not. It warns, and never blocks.
    pub fn objection(self, hands: Hands) -> Option<&'static str> {
        let has = |property| hands.properties.contains(&property);
        Some(match self {
            Self::Disarm | Self::Pilfer if !hands.is_expert => "Only experts disarm or pick pockets in a fight.",
            Self::Grab | Self::Disarm | Self::Pilfer if !hands.has_one_free && !has(Property::Entangling) => {
                "A grab takes a free hand, or an entangling weapon."
            }
            Self::Brace if !(has(Property::Polearm) && has(Property::Piercing)) => "Only a piercing polearm is braced.",
            Self::Brace if !hands.is_guarding => "Bracing is part of guarding.",
            _ => return None,
        })
    }
}

/// What an attacker brings to a manoeuvre.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hands<'a> {
    pub properties: &'a [Property],
    pub has_one_free: bool,
    pub is_expert: bool,
    pub is_guarding: bool,
}

/// What size brings to the save against a grab or a shove.
pub fn sizes(attacker: Bulk, target: Bulk) -> Vec<Ground> {
    let order = target.cmp(&attacker);
    factor::that_hold(&[(order == Ordering::Greater, Factor::Larger), (order == Ordering::Less, Factor::Smaller)])
}

/// The paces that a melee weapon reaches.
pub fn reach(properties: &[Property]) -> i32 {
    match properties {
        _ if properties.contains(&Property::Reach) => 3,
        _ if properties.contains(&Property::Polearm) => 2,
        _ => 1,
    }
}

/// The paces moved by one who evades, and saves against Blast.
pub fn dodge(dexterity: i32) -> Amount {
    Amount { bonus: dexterity, ..Amount::d6s(1) }
}
