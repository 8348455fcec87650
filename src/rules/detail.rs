//! The terms of a written detail. Every game writes details, and the Indie Hack has rules for them.

use super::word::words;

words! {
    /// Whether a detail or relationship is for good or ill.
    pub enum Tone {
        Neutral = "neutral" "Neutral",
        Positive = "positive" "Positive",
        Negative = "negative" "Negative",
    }
}

words! {
    /// How deeply a detail changes the world.
    pub enum Grade {
        Hard = "hard" "Hard",
        Scene = "scene" "Scene",
        Soft = "soft" "Soft",
    }
}

impl Grade {
    /// A detail may be made lighter, never heavier.
    pub fn may_become(self, other: Grade) -> bool {
        self <= other
    }
}

words! {
    /// Which capacity a negative detail counts toward.
    pub enum Harm {
        None = "none" "No harm",
        Damage = "damage" "Damage",
        Physical = "physical" "Physical",
        Time = "time" "Time",
    }
}
