//! Weapons, and the attribute that each is fought with.

use super::{Attribute, Distance, Scores};
use crate::rules::word::words;

words! {
    /// How a weapon is fought with.
    pub enum Weapon {
        Hand = "hand" "Hand",
        Heavy = "heavy" "Heavy",
        Duelling = "duelling" "Duelling",
        Ranged = "ranged" "Ranged",
    }
}

words! {
    /// The distances at which a weapon is Deadly.
    pub enum Deadly {
        Never = "never" "Never",
        Near = "near" "Close or far",
        Distant = "distant" "Very far and beyond",
        Always = "always" "Always",
    }
}

impl Deadly {
    /// Whether it applies at this distance. A vest with capacity left cancels it.
    pub fn applies(self, distance: Distance, vest: bool) -> bool {
        !vest
            && match self {
                Self::Never => false,
                Self::Near => distance <= Distance::Far,
                Self::Distant => distance >= Distance::VeryFar,
                Self::Always => true,
            }
    }
}

words! {
    /// Why a roll uses the attribute it does.
    pub enum Reason {
        Chosen = "chosen" "your choice",
        Heavy = "heavy" "heavy weapon",
        Duelling = "duelling" "duelling weapon",
        Ranged = "ranged" "ranged weapon",
        Unproficient = "unproficient" "not proficient: the lower of two",
        TooClose = "too-close" "ranged at close: the lower of two",
        UnproficientAndClose = "unproficient-and-close" "not proficient, and at close: the lowest",
        Unarmed = "unarmed" "unarmed: the lowest",
        OneHanded = "one-handed" "in one hand: the lowest",
        Skill = "skill" "the skill's own",
        Rule = "rule" "as the rules ask",
    }
}

/// What decides the attribute of an attack.
///
/// ```
/// use tallow::rules::indie_hack::{Attack, Attribute, Distance, Reason, Scores, Weapon};
///
/// let shot = Attack { weapon: Some(Weapon::Ranged), proficient: true, one_handed: false, distance: Distance::Close };
/// assert_eq!(shot.attribute(Scores([0, 2, 1])), (Attribute::Tough, Reason::TooClose));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    /// `None` is unarmed.
    pub weapon: Option<Weapon>,
    /// Whether the attacker is proficient with it.
    pub proficient: bool,
    /// Whether a two-handed firearm is held in one hand.
    pub one_handed: bool,
    /// How far off the target is.
    pub distance: Distance,
}

impl Attack {
    /// The attribute to roll, and why. Where the player may choose, it is their better one.
    pub fn attribute(self, scores: Scores) -> (Attribute, Reason) {
        let lower = scores.lower(Attribute::Tough, Attribute::Precise);
        let lowest = scores.lower(lower, Attribute::Clever);
        let Some(weapon) = self.weapon else {
            return (lowest, Reason::Unarmed);
        };
        let too_close = weapon == Weapon::Ranged && self.distance == Distance::Close;
        match weapon {
            _ if self.one_handed => (lowest, Reason::OneHanded),
            _ if too_close && !self.proficient => (lowest, Reason::UnproficientAndClose),
            _ if too_close => (lower, Reason::TooClose),
            _ if !self.proficient => (lower, Reason::Unproficient),
            Weapon::Hand => (scores.higher(Attribute::Tough, Attribute::Precise), Reason::Chosen),
            Weapon::Heavy => (Attribute::Tough, Reason::Heavy),
            Weapon::Duelling => (Attribute::Precise, Reason::Duelling),
            Weapon::Ranged => (Attribute::Precise, Reason::Ranged),
        }
    }
}
