//! The twelve talents: where they start, and how they are trained.

use std::ops::{Index, IndexMut};

use super::ability::{Abilities, Ability};
use crate::rules::{Word, dice::Dice, word::words};

words! {
    /// A talent, checked on a d6.
    pub enum Talent {
        Agility = "agility" "Agility",
        Finesse = "finesse" "Finesse",
        Stealth = "stealth" "Stealth",
        Lore = "lore" "Lore",
        Medicine = "medicine" "Medicine",
        Science = "science" "Science",
        Alertness = "alertness" "Alertness",
        Intuition = "intuition" "Intuition",
        Survival = "survival" "Survival",
        Bearing = "bearing" "Bearing",
        Charm = "charm" "Charm",
        Wit = "wit" "Wit",
    }
}

impl Talent {
    /// The four abilities that have talents.
    pub const ABILITIES: [Ability; 4] = [Ability::Dexterity, Ability::Intelligence, Ability::Wisdom, Ability::Charisma];

    /// The ability that it is linked to.
    pub fn ability(self) -> Ability {
        Self::ABILITIES[self.index() / 3]
    }

    /// The three talents linked to an ability, or none for Constitution and Strength.
    pub fn of(ability: Ability) -> &'static [Self] {
        match Self::ABILITIES.iter().position(|linked| *linked == ability) {
            Some(place) => &Self::ALL[place * 3..][..3],
            None => &[],
        }
    }

    /// A threshold after being trained so many times: 1 better each, to 2+ at best.
    pub fn trained(threshold: i32, times: i32) -> i32 {
        (threshold - times.max(0)).max(threshold.min(2))
    }
}

/// Where an ability's three talents start. Two are always alike, so the player's whole choice is
/// which one is the odd one out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spread {
    /// The threshold of the two that are alike.
    pub pair: i32,
    /// The threshold of the third.
    pub odd: i32,
}

impl Spread {
    /// The spread that an ability gives.
    pub fn of(ability: i32) -> Self {
        let (pair, odd) = match ability {
            ..=-3 => (6, 6),
            -2 => (6, 5),
            -1 => (5, 6),
            0 => (5, 5),
            1 => (5, 4),
            2 => (4, 5),
            3.. => (4, 4),
        };
        Self { pair, odd }
    }

    /// Whether there is an odd one out to pick.
    pub fn has_choice(self) -> bool {
        self.pair != self.odd
    }

    /// Rolls a d6 for the odd one out of each ability that has one.
    pub fn roll(abilities: Abilities, dice: &mut dyn Dice) -> Vec<Talent> {
        let open = Talent::ABILITIES.into_iter().filter(|&a| Self::of(abilities[a]).has_choice());
        open.map(|a| Talent::of(a)[(dice.roll(6).clamp(1, 6) as usize - 1) / 2]).collect()
    }
}

/// The thresholds of all twelve talents, indexed by [`Talent`].
///
/// ```
/// use tallow::rules::e9::{Abilities, Talent, Talents};
///
/// let nimble = Abilities([0, 0, 1, 0, 0, 0]);
/// let talents = Talents::new(nimble, &[Talent::Stealth], &[Talent::Stealth]);
/// assert_eq!((talents[Talent::Stealth], talents[Talent::Agility]), (3, 5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Talents(pub [i32; 12]);

impl Talents {
    /// Starting talents, then trained once for each entry of `training`. Where `odd_ones` names
    /// none of an ability's talents, its first is the odd one.
    pub fn new(abilities: Abilities, odd_ones: &[Talent], training: &[Talent]) -> Self {
        let mut talents = Self([0; 12]);
        for ability in Talent::ABILITIES {
            let (three, spread) = (Talent::of(ability), Spread::of(abilities[ability]));
            let odd = odd_ones.iter().find(|odd| three.contains(odd)).unwrap_or(&three[0]);
            for talent in three {
                talents[*talent] = if talent == odd { spread.odd } else { spread.pair };
            }
        }
        for &talent in training {
            talents[talent] = Talent::trained(talents[talent], 1);
        }
        talents
    }

    /// Whether training would still improve a talent.
    pub fn can_train(&self, talent: Talent) -> bool {
        self[talent] > 2
    }
}

impl Index<Talent> for Talents {
    type Output = i32;

    fn index(&self, talent: Talent) -> &i32 {
        &self.0[talent.index()]
    }
}

impl IndexMut<Talent> for Talents {
    fn index_mut(&mut self, talent: Talent) -> &mut i32 {
        &mut self.0[talent.index()]
    }
}
