//! What has befallen a creature, and what it is doing with its round.

use super::{encumbrance::Burden, experience::Role};
use crate::rules::word::words;

words! {
    /// A condition that is marked. Injured and dying follow from [`super::Health`].
    pub enum Condition {
        Blind = "blind" "Blind",
        Concealed = "concealed" "Concealed",
        Hobbled = "hobbled" "Hobbled",
        Prone = "prone" "Prone",
        Panicked = "panicked" "Panicked",
        Stunned = "stunned" "Stunned",
        Helpless = "helpless" "Helpless",
        Unconscious = "unconscious" "Unconscious",
    }
}

words! {
    /// How a creature spends its round.
    pub enum Stance {
        Acting = "acting" "Acting",
        Guarding = "guarding" "Guarding",
        Evading = "evading" "Evading",
    }
}

impl Condition {
    /// Whether it leaves a creature helpless.
    pub fn is_helpless(self) -> bool {
        matches!(self, Self::Helpless | Self::Unconscious)
    }

    /// Whether it stops a creature from attacking.
    pub fn stops_attacks(self) -> bool {
        self.is_helpless() || matches!(self, Self::Panicked | Self::Stunned)
    }

    /// Whether it passes when the round ends.
    pub fn ends_with_round(self) -> bool {
        self == Self::Stunned
    }

    /// Whether it passes in any rest, which is many rounds in which to stand, calm down or wake.
    pub(crate) fn ends_with_rest(self) -> bool {
        matches!(self, Self::Prone | Self::Panicked | Self::Stunned | Self::Unconscious)
    }

    /// What it does, in a line.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Blind => "Treats everyone else as concealed.",
            Self::Concealed => "Harder to hit.",
            Self::Hobbled => "Moves 3 paces a round, with no dashing or evading.",
            Self::Prone => "As hobbled, until the next action is used to stand.",
            Self::Panicked => "Flees, and makes no attack.",
            Self::Stunned => "Does nothing more this round.",
            Self::Helpless => "Does nothing, and is easy to hit.",
            Self::Unconscious => "Helpless until an Alertness check at a round's end succeeds.",
        }
    }
}

impl Stance {
    /// Why the rules would not allow this stance, if they would not. It warns, and never blocks.
    pub fn objection(
        self,
        role: Option<Role>,
        dexterity: i32,
        burden: Burden,
        conditions: &[Condition],
        in_trance: bool,
    ) -> Option<&'static str> {
        let slowed = |c: &Condition| matches!(c, Condition::Hobbled | Condition::Prone);
        Some(match self {
            Self::Guarding if role != Some(Role::Fighter) => "Only fighters guard.",
            Self::Evading if dexterity < 1 => "Evading needs Dexterity +1 or better.",
            Self::Evading if burden != Burden::Unencumbered => "The encumbered cannot evade.",
            Self::Evading if conditions.iter().any(slowed) => "The hobbled or prone cannot evade.",
            Self::Evading if in_trance => "There is no evading in a battle-trance.",
            _ => return None,
        })
    }
}
