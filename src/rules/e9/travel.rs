//! Overland travel, in shifts of four hours and leagues of three miles.

use super::{
    effect::Amount,
    encumbrance::Burden,
    factor::{self, Factor, Ground},
};
use crate::rules::word::words;

pub const HOURS_A_SHIFT: i32 = 4;
pub const TURNS_AN_HOUR: i32 = 6;
pub const MILES_A_LEAGUE: i32 = 3;

/// The hours that can be walked in a day with no check.
pub const DAYS_LABOUR: i32 = 2 * HOURS_A_SHIFT;

/// What a failed check of a forced march or a third shift costs.
pub const EXHAUSTION: Amount = Amount::d6s(1);

words! {
    /// How fast the party goes.
    pub enum Pace {
        Steady = "steady" "Steady",
        Stealthy = "stealthy" "Stealthy",
        Forced = "forced" "Forced march",
    }
}

impl Pace {
    /// The leagues that are finished in the hour after so many `hours` of the day's travel.
    pub fn leagues(self, hours: i32) -> i32 {
        match self {
            Self::Steady => 1,
            Self::Stealthy => hours.rem_euclid(2),
            Self::Forced => 2,
        }
    }
}

/// The hours left in the shift, after so many of the day's.
pub fn hours_left(hours: i32) -> i32 {
    HOURS_A_SHIFT - hours.rem_euclid(HOURS_A_SHIFT)
}

/// What bears on a Survival check against exhaustion, after so many others since a whole day's rest.
pub fn exhaustion(strain: i32, burden: Burden) -> Vec<Ground> {
    // Past four, no reasons for easier are left to cancel.
    let strain = vec![Factor::Strain.into(); strain.clamp(0, 4) as usize];
    [strain, factor::that_hold(&[(burden == Burden::Burdened, Factor::Burdened)])].concat()
}
