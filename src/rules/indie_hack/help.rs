//! Helping, hindering, and the relationships that they leave.

use crate::rules::detail::Tone;

/// One's own die, an ally's, the Masters' and an aptitude's.
pub const MOST_DARK_DICE: usize = 4;

/// The relationship that helping or hindering leaves behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feeling {
    /// The helper's die was chosen.
    Gratitude,
    /// The helper's die was passed over.
    Indignation,
    /// The roller was hindered.
    Grudge,
}

impl Feeling {
    /// What comes of an ally's help.
    pub fn after_help(chosen: bool) -> Self {
        if chosen { Self::Gratitude } else { Self::Indignation }
    }

    /// Whether the roller holds it toward the other, rather than the other toward the roller.
    pub fn is_held_by_roller(self) -> bool {
        self != Self::Indignation
    }

    /// Positive or negative.
    pub fn tone(self) -> Tone {
        if self == Self::Gratitude { Tone::Positive } else { Tone::Negative }
    }
}
