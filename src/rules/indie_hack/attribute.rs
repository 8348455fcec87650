//! Tough, Precise and Clever.

use crate::rules::{Word, word::words};

words! {
    /// What a character adds to the Dark Die.
    pub enum Attribute {
        Tough = "tough" "Tough",
        Precise = "precise" "Precise",
        Clever = "clever" "Clever",
    }
}

impl Attribute {
    /// The dangers that this attribute saves against.
    pub fn saves_against(self) -> &'static str {
        match self {
            Self::Tough => "what hurts you: close blows, falls, fire, poison, disease",
            Self::Precise => "what might miss you: missiles, slow swings, rockfalls, most traps",
            Self::Clever => "what tricks you: illusions, charms, lies, puzzles, feints",
        }
    }
}

/// A character's Tough, Precise and Clever, in that order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scores(pub [i32; 3]);

impl Scores {
    /// The score in one attribute.
    pub fn of(self, attribute: Attribute) -> i32 {
        self.0[attribute.index()]
    }

    pub(super) fn lower(self, first: Attribute, second: Attribute) -> Attribute {
        if self.of(second) < self.of(first) { second } else { first }
    }

    /// The better of two attributes; the first on a tie.
    pub fn higher(self, first: Attribute, second: Attribute) -> Attribute {
        if self.of(second) > self.of(first) { second } else { first }
    }
}
