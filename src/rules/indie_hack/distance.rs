//! The four distances, and moving between them.

use super::Outcome;
use crate::rules::{Word, word::words};

words! {
    /// How far a character is from a foe.
    pub enum Distance {
        Close = "close" "close",
        Far = "far" "far",
        VeryFar = "very-far" "very far",
        ReallyQuiteFar = "really-quite-far" "really quite far",
    }
}

impl Distance {
    /// The distance after moving away by `steps`, or nearer if negative. A step costs a scene detail.
    pub fn moved(self, steps: i32) -> Self {
        Self::ALL[(self.index() as i32).saturating_add(steps).clamp(0, 3) as usize]
    }

    /// How far a burdened runner gets. Anything short of a win is a stumble.
    pub fn run(outcome: Outcome) -> Self {
        if outcome.is_success() { Self::VeryFar } else { Self::Far }
    }
}
