//! Attitudes, changing them, and followers.

use super::{
    factor::{self, Factor, Ground},
    throw::Difficulty,
};
use crate::rules::{Word, word::words};

/// What a first impression adds to the attitude roll, or takes from it.
pub const FIRST_IMPRESSION: i32 = 2;

/// The least that a hireling expects, in coins a day.
pub const LEAST_WAGE: i32 = 1;

words! {
    /// How someone stands toward the party, from worst to best.
    pub enum Attitude {
        Unknown = "unknown" "Not yet known",
        Hostile = "hostile" "Hostile",
        Unfriendly = "unfriendly" "Unfriendly",
        Indifferent = "indifferent" "Indifferent",
        Friendly = "friendly" "Friendly",
        Helpful = "helpful" "Helpful",
    }
}

impl Attitude {
    /// What a total of 2d6 gives.
    pub fn from_total(total: i32) -> Self {
        match total {
            ..=3 => Self::Hostile,
            4..=5 => Self::Unfriendly,
            6..=8 => Self::Indifferent,
            9..=10 => Self::Friendly,
            11.. => Self::Helpful,
        }
    }

    /// So many steps better, or worse. One that is not known starts as indifferent.
    pub fn moved(self, steps: i32) -> Self {
        let from = if self == Self::Unknown { Self::Indifferent } else { self };
        Self::ALL[(from.index() as i32).saturating_add(steps).clamp(1, 5) as usize]
    }

    /// What it brings to bargaining.
    pub fn bargaining(self) -> Vec<Ground> {
        factor::that_hold(&[
            (self >= Self::Friendly, Factor::Friendly),
            (matches!(self, Self::Hostile | Self::Unfriendly), Factor::Unfriendly),
        ])
    }

    /// The five attitudes are the five difficulties of Wit. A referee who calls another overrules the two ends.
    pub fn persuading(self, call: Difficulty) -> Difficulty {
        match (self, call) {
            (Self::Hostile, Difficulty::Normal) => Difficulty::Impossible,
            (Self::Helpful, Difficulty::Normal) => Difficulty::Automatic,
            _ => call,
        }
    }

    pub fn is_disgruntled(self) -> bool {
        matches!(self, Self::Hostile | Self::Unfriendly)
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Unknown => "",
            Self::Hostile => "Will attack, given the chance.",
            Self::Unfriendly => "Gets in the party’s way.",
            Self::Indifferent => "Has business of their own.",
            Self::Friendly => "Helps, if it is no trouble.",
            Self::Helpful => "Helps, short of real danger.",
        }
    }

    /// What it means in a follower, if it is cause for worry.
    pub fn unrest(self) -> &'static str {
        match self {
            Self::Indifferent => "Will leave at the first chance.",
            Self::Hostile | Self::Unfriendly => "Will mutiny at the first chance.",
            _ => "",
        }
    }
}

/// The most followers for a threshold of Bearing.
pub fn most_followers(bearing: i32) -> usize {
    (7 - bearing).clamp(1, 5) as usize
}

/// One follower's place in a retinue.
#[derive(Clone, Copy, Debug, Default)]
pub struct Service {
    pub loyalty: Attitude,
    pub is_over_the_limit: bool,
    /// Some follower of the same leader is unfriendly or hostile.
    pub has_unrest: bool,
}

impl Service {
    /// What bears on the leader's Bearing check to have an order obeyed.
    pub fn orders(self) -> Vec<Ground> {
        let limit = factor::that_hold(&[(self.is_over_the_limit, Factor::LargeRetinue)]);
        [self.grounds(self.has_unrest && self.loyalty != Attitude::Helpful), limit].concat()
    }

    /// What bears on the follower's save against Fear.
    pub fn morale(self) -> Vec<Ground> {
        self.grounds(self.has_unrest)
    }

    fn grounds(self, feels_unrest: bool) -> Vec<Ground> {
        factor::that_hold(&[
            (self.loyalty == Attitude::Helpful, Factor::Devoted),
            (self.loyalty == Attitude::Indifferent, Factor::Indifferent),
            (self.loyalty.is_disgruntled(), Factor::Unfriendly),
            (feels_unrest, Factor::Disgruntled),
        ])
    }
}
