//! Preparations, rituals, and what armour does to casting.

use super::throw::{Difficulty, Throw, Thrown};
use crate::rules::{Word, dice::Dice, word::words};

words! {
    /// How great a spell is.
    pub enum Circle {
        First = "first" "First circle",
        Second = "second" "Second circle",
        Third = "third" "Third circle",
        Fourth = "fourth" "Fourth circle",
        Fifth = "fifth" "Fifth circle",
    }
}

words! {
    /// What armour leaves of a caster's magic.
    pub enum Casting {
        Free = "free" "Casts freely",
        Hampered = "hampered" "Light armour costs a first-circle and a second-circle preparation",
        Barred = "barred" "Cannot cast prepared spells in medium or heavy armour, or with a shield",
    }
}

/// The circles of the spells in a wizard's first book.
pub const FIRST_BOOK: [Circle; 4] = [Circle::First, Circle::First, Circle::Second, Circle::Third];

const BY_LEVEL: [[u8; 5]; 10] = [
    [0, 0, 0, 0, 0],
    [1, 0, 0, 0, 0],
    [2, 0, 0, 0, 0],
    [2, 1, 0, 0, 0],
    [2, 2, 0, 0, 0],
    [2, 2, 1, 0, 0],
    [2, 2, 2, 0, 0],
    [0, 3, 2, 1, 0],
    [0, 2, 2, 2, 0],
    [0, 0, 3, 2, 1],
];

impl Circle {
    /// Its number, from 1 to 5.
    pub fn number(self) -> i32 {
        self.index() as i32 + 1
    }

    /// The circle nearest to a number.
    pub fn from_number(number: i32) -> Self {
        Self::ALL[number.clamp(1, 5) as usize - 1]
    }

    /// Whether a slot of this circle may hold a spell.
    pub fn holds(self, spell: Self) -> bool {
        spell <= self
    }
}

impl Casting {
    /// How a caster fares in this gear. Only `arcane` classes, such as the wizard, mind it.
    pub fn in_armour(arcane: bool, armour: i32, shield: bool) -> Self {
        match armour {
            _ if !arcane => Self::Free,
            _ if shield => Self::Barred,
            ..=0 => Self::Free,
            1 => Self::Hampered,
            2.. => Self::Barred,
        }
    }
}

/// How many slots a magic-user has of each circle, first to fifth.
///
/// ```
/// use tallow::rules::e9::{Casting, Circle, Preparations};
///
/// // With both first-circle slots taken, a third such spell goes in the second circle's.
/// let left = Preparations::at(3, Casting::Free).left_by(&[Circle::First, Circle::First]);
/// assert_eq!(left.slot_for(Circle::First), Some(Circle::Second));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preparations(pub [i32; 5]);

impl Preparations {
    /// The slots at a level. A barred caster keeps them, and cannot cast from them.
    pub fn at(level: i32, casting: Casting) -> Self {
        let mut slots = BY_LEVEL[level.clamp(0, 9) as usize];
        if casting == Casting::Hampered {
            slots[0] = slots[0].saturating_sub(1);
            slots[1] = slots[1].saturating_sub(1);
        }
        Self(slots.map(i32::from))
    }

    /// Each slot's circle, lowest first.
    pub fn slots(self) -> Vec<Circle> {
        let each = Circle::ALL.iter().zip(self.0);
        each.flat_map(|(&circle, count)| (0..count.min(100)).map(move |_| circle)).collect()
    }

    /// The slots left empty by these prepared spells, each in the lowest slot that holds it.
    pub fn left_by(mut self, prepared: &[Circle]) -> Self {
        for &spell in prepared {
            if let Some(slot) = self.slot_for(spell) {
                self.0[slot.index()] -= 1;
            }
        }
        self
    }

    /// The lowest of these slots that holds a spell.
    pub fn slot_for(self, spell: Circle) -> Option<Circle> {
        let mut circles = Circle::ALL.iter().copied();
        circles.find(|slot| slot.holds(spell) && self.0[slot.index()] > 0)
    }
}

/// How many checks, at a turn each, prepare a spell again in the dungeon.
pub fn preparing_checks(spell: Circle) -> i32 {
    spell.number()
}

/// The highest circle that can be cast as a ritual: half the level, rounded up.
pub fn highest_ritual(level: i32) -> Option<Circle> {
    (level > 0).then(|| Circle::from_number((level + 1) / 2))
}

/// A ritual, or a preparation in the dungeon: a turn and a check for each circle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ritual {
    /// The checks made, one a turn. They stop at the first failure.
    pub checks: Vec<Thrown>,
    /// Whether every check succeeded.
    pub succeeded: bool,
}

impl Ritual {
    /// Makes the checks, with the threshold of the class's talent.
    pub fn perform(spell: Circle, talent: i32, difficulty: Difficulty, dice: &mut dyn Dice) -> Self {
        let mut ritual = Self { checks: Vec::new(), succeeded: true };
        while ritual.succeeded && ritual.turns() < spell.number() {
            let check = Throw::talent(talent, difficulty).roll(dice);
            ritual.succeeded = check.succeeded();
            ritual.checks.push(check);
        }
        ritual
    }

    /// The exploration turns that it took.
    pub fn turns(&self) -> i32 {
        self.checks.len() as i32
    }
}
