//! Weapons: their sizes, properties, ranges and damage.

use super::damage::Damage;
use crate::rules::word::words;

words! {
    /// A weapon's size. Lighter weapons strike first, so this is also their order in a round.
    pub enum Size {
        Light = "light" "Light",
        Medium = "medium" "Medium",
        Heavy = "heavy" "Heavy",
    }
}

words! {
    /// What a weapon does beside damage.
    pub enum Property {
        Blunt = "blunt" "Blunt",
        Entangling = "entangling" "Entangling",
        Piercing = "piercing" "Piercing",
        Sundering = "sundering" "Sundering",
        Polearm = "polearm" "Polearm",
        Reach = "reach" "Reach",
        Thrown = "thrown" "Thrown",
    }
}

words! {
    /// How far a shot or a thrown weapon travels. [`Range::SCALE`] has them in order.
    pub enum Range {
        Medium = "medium" "Medium range",
        PointBlank = "point-blank" "Point-blank",
        Short = "short" "Short range",
        Long = "long" "Long range",
    }
}

words! {
    /// How a weapon is held.
    pub enum Grip {
        OneHand = "one-hand" "One hand",
        TwoHands = "two-hands" "Two hands",
    }
}

impl Range {
    /// From nearest to farthest.
    pub const SCALE: [Self; 4] = [Self::PointBlank, Self::Short, Self::Medium, Self::Long];

    /// The range of a target, given a weapon's short, medium and long ranges in paces. An adjacent
    /// target is point-blank, and one past long range gives `None`.
    pub fn at(paces: i32, [short, medium, long]: [i32; 3]) -> Option<Self> {
        let mut bands = Self::SCALE.into_iter().zip([1, short, medium, long]);
        bands.find(|band| paces <= band.1).map(|band| band.0)
    }
}

/// A weapon's numbers.
#[derive(Clone, Copy, Debug, Default)]
pub struct Weapon<'a> {
    /// Its size.
    pub size: Size,
    /// It shoots. A thrown weapon does not, and keeps its melee damage.
    pub ranged: bool,
    /// Its properties.
    pub properties: &'a [Property],
}

/// Whoever holds a weapon.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wielder {
    /// Their Strength.
    pub strength: i32,
    /// They are of a small origin, such as a dwarf or a gnome.
    pub small: bool,
    /// The grip they would like.
    pub grip: Grip,
    /// Their level if they are in a battle-trance, and otherwise 0.
    pub trance: i32,
}

/// What one weapon does when it hits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Blow {
    /// Its damage, with any charge or battle-trance.
    pub damage: Damage,
    /// Its properties.
    pub properties: Vec<Property>,
}

impl Weapon<'_> {
    /// How it must be held, or else how the wielder would like to.
    pub fn grip(&self, wielder: Wielder) -> Grip {
        match self.size {
            Size::Light => Grip::OneHand,
            Size::Medium if !self.ranged && !wielder.small => wielder.grip,
            _ => Grip::TwoHands,
        }
    }

    /// Why the rules would not allow it, if they would not. It warns, and never blocks.
    pub fn objection(&self, wielder: Wielder, shield: bool) -> Option<&'static str> {
        if wielder.small && self.size == Size::Heavy {
            Some("A heavy weapon is too large for a small wielder.")
        } else if shield && self.grip(wielder) == Grip::TwoHands {
            Some("This takes two hands, which leaves none for the shield.")
        } else {
            None
        }
    }

    /// Its damage in these hands.
    pub fn damage(&self, wielder: Wielder) -> Damage {
        let (dice, strength) = match (self.size, self.ranged) {
            (Size::Light, _) | (Size::Medium, true) => (1, 0),
            (Size::Medium, false) if self.grip(wielder) == Grip::OneHand => (1, wielder.strength),
            (Size::Medium, false) | (Size::Heavy, true) => (2, 0),
            (Size::Heavy, false) => (2, wielder.strength),
        };
        let trance = if self.ranged { 0 } else { wielder.trance };
        Damage { dice, bonus: strength + trance }
    }

    /// What it does when it hits.
    pub fn blow(&self, wielder: Wielder) -> Blow {
        Blow { damage: self.damage(wielder), properties: self.properties.to_vec() }
    }

    /// What it adds to a load: 1 if heavy, and 1 more if a polearm.
    pub fn weight(&self) -> i32 {
        i32::from(self.size == Size::Heavy) + i32::from(self.properties.contains(&Property::Polearm))
    }
}
