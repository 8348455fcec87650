//! Roles, experience, and what each level brings.

use super::talent::Talent;
use crate::rules::word::words;

/// Characters stop at this level.
pub const HIGHEST_LEVEL: i32 = 9;

words! {
    /// What a class does. All the classes of a role work alike.
    pub enum Role {
        Fighter = "fighter" "Fighter",
        Expert = "expert" "Expert",
        MagicUser = "magic-user" "Magic-user",
    }
}

/// The experience that takes a character of this level to the next, unless there is no next.
pub fn experience_needed(level: i32, prime: i32) -> Option<i32> {
    (level < HIGHEST_LEVEL).then(|| level.max(0) + 1 - prime.min(0))
}

/// Whether a character has earned the next level.
pub fn is_level_due(level: i32, prime: i32, experience: i32) -> bool {
    experience_needed(level, prime).is_some_and(|needed| experience >= needed)
}

/// Where experience restarts after a new level.
pub fn experience_after_level(prime: i32) -> i32 {
    i32::from(prime >= 1)
}

/// What one level brings, beside its hit die.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gains {
    /// A feat is to be chosen.
    pub feat: bool,
    /// A talent to train is to be chosen.
    pub chosen_training: bool,
    /// This talent is trained, with no choice.
    pub scheduled_training: Option<Talent>,
}

impl Role {
    /// What reaching a level brings. A magic-user's `schedule` is the talent trained at 2 and 6,
    /// then the one trained at 4 and 8.
    pub fn gains(self, level: i32, schedule: &[Talent]) -> Gains {
        let scheduled = match (self, level) {
            (Self::MagicUser, 2 | 6) => schedule.first(),
            (Self::MagicUser, 4 | 8) => schedule.get(1),
            _ => None,
        };
        Gains {
            feat: self == Self::Fighter && matches!(level, 2 | 4 | 6 | 8),
            chosen_training: self == Self::Expert && (1..=HIGHEST_LEVEL).contains(&level),
            scheduled_training: scheduled.copied(),
        }
    }

    /// How many feats a character of this level has.
    pub fn feats_by(self, level: i32) -> usize {
        self.gains_by(level, &[]).filter(|gains| gains.feat).count()
    }

    /// How many times a character of this level has chosen a talent to train.
    pub fn chosen_training_by(self, level: i32) -> usize {
        self.gains_by(level, &[]).filter(|gains| gains.chosen_training).count()
    }

    /// All the scheduled training that a character of this level has had.
    pub fn scheduled_training_by(self, level: i32, schedule: &[Talent]) -> Vec<Talent> {
        self.gains_by(level, schedule).filter_map(|gains| gains.scheduled_training).collect()
    }

    fn gains_by(self, level: i32, schedule: &[Talent]) -> impl Iterator<Item = Gains> {
        (1..=level.min(HIGHEST_LEVEL)).map(move |level| self.gains(level, schedule))
    }
}
