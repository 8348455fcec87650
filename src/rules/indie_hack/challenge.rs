//! The Dark Die against the Light Die, and the chart of details owed.

use std::{fmt, num::NonZeroU32};

use crate::rules::{Word, detail::Grade, word::words};

words! {
    /// The Dark Die is the player's; the Light Die is the GM's.
    pub enum Side {
        Dark = "dark" "Dark",
        Light = "light" "Light",
    }
}

words! {
    /// Why the chart grants a detail.
    pub enum Role {
        /// The side's own gain.
        Own = "own" "own",
        /// The price of winning by 1: a negative detail on the winner's side, written by an ally.
        Cost = "cost" "cost",
        /// What an ally adds to a win by 4.
        Ally = "ally" "ally",
    }
}

/// A detail that the chart grants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Owed {
    /// The side whose result it is.
    pub side: Side,
    /// The heaviest that it may be.
    pub grade: Grade,
    /// Why it is granted.
    pub role: Role,
}

/// All that is added to the two dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Challenge {
    /// The attribute, less penalties.
    pub dark_modifier: i32,
    /// The CL, and exploits either way.
    pub light_modifier: i32,
}

impl Challenge {
    /// The result of the chosen Dark face against the highest Light face. Nothing is clamped.
    pub fn outcome(self, dark: i32, light: i32) -> Outcome {
        let dark = dark.saturating_add(self.dark_modifier);
        let light = light.saturating_add(self.light_modifier);
        let winner = if dark > light { Side::Dark } else { Side::Light };
        NonZeroU32::new(dark.abs_diff(light)).map_or(Outcome::Draw, |by| Outcome::Over { winner, by })
    }
}

/// How a challenge ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The totals are equal.
    Draw,
    /// One total is higher.
    Over {
        /// The higher side.
        winner: Side,
        /// The margin.
        by: NonZeroU32,
    },
}

impl Outcome {
    /// Whether the player won. A draw is no success.
    pub fn is_success(self) -> bool {
        matches!(self, Self::Over { winner: Side::Dark, .. })
    }

    /// The details this outcome grants, in the order they are written.
    pub fn details_owed(self) -> Vec<Owed> {
        let owed = |side, grade, role| Owed { side, grade, role };
        let hard = |side| owed(side, Grade::Hard, Role::Own);
        let Self::Over { winner, by } = self else {
            return vec![hard(Side::Dark), hard(Side::Light)];
        };
        let second = match by.get() {
            1 => owed(winner, Grade::Hard, Role::Cost),
            2 => return vec![hard(winner)],
            3 => owed(winner, Grade::Scene, Role::Own),
            4 => owed(winner, Grade::Hard, Role::Ally),
            _ => hard(winner),
        };
        vec![hard(winner), second]
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Draw => out.write_str("Draw"),
            Self::Over { winner, by } => write!(out, "{} wins by {by}", winner.label()),
        }
    }
}
