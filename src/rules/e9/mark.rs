//! All that can be marked on a creature: the Handbook's conditions, and what magic, elements and tasks leave.

use super::condition::Condition;
use crate::rules::{Word, word::words};

words! {
    /// What can be marked on a creature. Each [`Condition`] is one, under the same key.
    pub enum Mark {
        Blind = "blind" "Blind",
        Concealed = "concealed" "Concealed",
        Hobbled = "hobbled" "Hobbled",
        Prone = "prone" "Prone",
        Panicked = "panicked" "Panicked",
        Stunned = "stunned" "Stunned",
        Helpless = "helpless" "Helpless",
        Unconscious = "unconscious" "Unconscious",
        Grabbed = "grabbed" "Grabbed",
        Disarmed = "disarmed" "Disarmed",
        Deafened = "deafened" "Deafened",
        Confused = "confused" "Confused",
        Charmed = "charmed" "Charmed",
        Burning = "burning" "Burning",
        Poisoned = "poisoned" "Poisoned",
        Cursed = "cursed" "Cursed",
        Deprived = "deprived" "Deprived",
        Blessed = "blessed" "Blessed",
        Heartened = "heartened" "Heartened",
        Warded = "warded" "Warded",
        Sneaking = "sneaking" "Sneaking",
        Alert = "alert" "Alert",
    }
}

impl From<Condition> for Mark {
    fn from(condition: Condition) -> Self {
        Self::from_key(condition.key()).unwrap_or_default()
    }
}

impl Mark {
    pub fn condition(self) -> Option<Condition> {
        Condition::from_key(self.key())
    }

    /// Whether a creature would want it.
    pub fn is_a_boon(self) -> bool {
        matches!(self, Self::Concealed | Self::Blessed | Self::Heartened | Self::Warded | Self::Sneaking | Self::Alert)
    }

    /// Whether it does [`super::element::ONGOING`] damage at each round's end.
    pub fn is_ongoing(self) -> bool {
        matches!(self, Self::Burning | Self::Poisoned)
    }

    pub fn stops_attacks(self) -> bool {
        matches!(self, Self::Confused | Self::Charmed) || self.condition().is_some_and(Condition::stops_attacks)
    }

    pub fn ends_with_round(self) -> bool {
        self.condition().is_some_and(Condition::ends_with_round)
    }

    pub fn ends_with_rest(self) -> bool {
        matches!(self, Self::Grabbed | Self::Disarmed | Self::Confused | Self::Burning)
            || self.condition().is_some_and(Condition::ends_with_rest)
    }

    /// What it does, in a line.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Grabbed => "Cannot move until a save against Hold breaks the grip.",
            Self::Disarmed => "Has lost a weapon, and takes an action to get it back.",
            Self::Deafened => "Hears nothing, so Alertness is harder.",
            Self::Confused => "Makes no attack.",
            Self::Charmed => "Takes the charmer for a friend, and makes no attack.",
            Self::Burning => "Takes 1d6 at each round’s end.",
            Self::Poisoned => "Takes 1d6 at each round’s end, and gains nothing from bed rest.",
            Self::Cursed => "Attacks and saves are harder.",
            Self::Deprived => "Every throw is harder. Regains no hit points by rest, and prepares no magic.",
            Self::Blessed => "Attacks and saves are easier.",
            Self::Heartened => "Saves against Fear are easier.",
            Self::Warded => "Harder to hit.",
            Self::Sneaking => "Is not surprised. Other checks are harder for all but experts.",
            Self::Alert => "Is not surprised.",
            condition => condition.condition().map_or("", Condition::summary),
        }
    }
}
