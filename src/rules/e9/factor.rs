//! Why a throw is easier or harder, beyond what a [`Reason`] names.

use super::{ability::Save, mark::Mark, reason::Reason, talent::Talent, throw::Difficulty};
use crate::rules::{Word, word::words};

words! {
    /// One more reason. Those before `Cursed` make a throw easier.
    pub enum Factor {
        Blessed = "blessed" "Blessed",
        Heartened = "heartened" "Heartened",
        Friendly = "friendly" "Friendly",
        Devoted = "devoted" "Helpful follower",
        Inspected = "inspected" "Inspected first",
        FreshTracks = "fresh-tracks" "Fresh tracks",
        Surveyed = "surveyed" "Seen from a lookout",
        Lantern = "lantern" "A lantern",
        Forewarned = "forewarned" "Something approaches",
        SunderingFoe = "sundering-foe" "Target swings a sundering weapon",
        Larger = "larger" "Larger than the attacker",
        Cursed = "cursed" "Cursed",
        Deprived = "deprived" "Deprived",
        Deafened = "deafened" "Deafened",
        Sneaking = "sneaking" "Sneaking",
        WardedTarget = "warded-target" "Target is warded",
        Smaller = "smaller" "Smaller than the attacker",
        Unfriendly = "unfriendly" "Unfriendly",
        Indifferent = "indifferent" "Indifferent follower",
        LargeRetinue = "large-retinue" "Too many followers",
        Disgruntled = "disgruntled" "A follower is disgruntled",
        NoExpert = "no-expert" "Not an expert",
        ExpertsWork = "experts-work" "Expertise is assumed",
        OldTracks = "old-tracks" "Old tracks",
        ReadingTracks = "reading-tracks" "Reading is harder than finding",
        Strain = "strain" "Strain",
        Burdened = "burdened" "Burdened",
        HigherLevel = "higher-level" "Of a higher level",
    }
}

/// A reason of either sort.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Reason(Reason),
    Factor(Factor),
}

impl From<Reason> for Ground {
    fn from(reason: Reason) -> Self {
        Self::Reason(reason)
    }
}

impl From<Factor> for Ground {
    fn from(factor: Factor) -> Self {
        Self::Factor(factor)
    }
}

impl Ground {
    pub fn reason(self) -> Reason {
        match self {
            Self::Reason(reason) => reason,
            Self::Factor(factor) if factor < Factor::Cursed => Reason::Advantage,
            Self::Factor(_) => Reason::Disadvantage,
        }
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Reason(reason) => reason.key(),
            Self::Factor(factor) => factor.key(),
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Reason(reason) => reason.label(),
            Self::Factor(factor) => factor.label(),
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Reason::from_key(key).map(Self::Reason).or_else(|| Factor::from_key(key).map(Self::Factor))
    }
}

pub fn reasons(grounds: &[Ground]) -> Vec<Reason> {
    grounds.iter().map(|ground| ground.reason()).collect()
}

/// The referee's call together with the grounds.
pub fn weigh(call: Difficulty, grounds: &[Ground]) -> Difficulty {
    call.with_reasons(&reasons(grounds))
}

/// A creature's `own` grounds and those of the moment. Where expertise is assumed, neither it nor that is listed.
pub fn together(own: Vec<Ground>, more: &[Ground]) -> Vec<Ground> {
    let mut all = [&own[..], more].concat();
    if more.contains(&Factor::ExpertsWork.into()) {
        all.retain(|ground| ![Reason::Expertise.into(), Factor::ExpertsWork.into()].contains(ground));
    }
    all
}

pub fn that_hold(cases: &[(bool, Factor)]) -> Vec<Ground> {
    cases.iter().filter(|case| case.0).map(|case| case.1.into()).collect()
}

/// What its marks bring to any throw of a creature's.
pub fn of_any_throw(marks: &[Mark]) -> Vec<Ground> {
    that_hold(&[(marks.contains(&Mark::Deprived), Factor::Deprived)])
}

/// What its marks bring to a creature's save, or with no `save` to its attack.
pub fn of_a_d20(marks: &[Mark], save: Option<Save>) -> Vec<Ground> {
    let own = that_hold(&[
        (marks.contains(&Mark::Blessed), Factor::Blessed),
        (marks.contains(&Mark::Heartened) && save == Some(Save::Fear), Factor::Heartened),
        (marks.contains(&Mark::Cursed), Factor::Cursed),
    ]);
    [own, of_any_throw(marks)].concat()
}

/// What its marks bring to a creature's talent check.
pub fn of_a_talent(marks: &[Mark], talent: Talent, is_expert: bool) -> Vec<Ground> {
    let own = that_hold(&[
        (marks.contains(&Mark::Deafened) && talent == Talent::Alertness, Factor::Deafened),
        (marks.contains(&Mark::Sneaking) && talent != Talent::Stealth && !is_expert, Factor::Sneaking),
    ]);
    [own, of_any_throw(marks)].concat()
}
