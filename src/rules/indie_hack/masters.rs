//! Turning on one's Masters.

/// The count that decides whether a character may turn on their Masters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overthrow {
    /// Positive relationships that the character holds.
    pub positives: usize,
    /// Negative relationships that the character holds.
    pub negatives: usize,
    /// Evil deeds done or allowed at the Masters' word.
    pub evil_deeds: usize,
    /// Details that count toward Fallen.
    pub wounds: usize,
}

impl Overthrow {
    /// All that weighs against the positives.
    pub fn against(self) -> usize {
        self.negatives.saturating_add(self.evil_deeds).saturating_add(self.wounds)
    }

    /// Whether the challenge may be faced.
    pub fn is_allowed(self) -> bool {
        self.positives > self.against()
    }
}
