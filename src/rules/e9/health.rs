//! Injury, dying, and coming round.

use super::{
    reason::Reason,
    throw::{Difficulty, Throw, Thrown},
};
use crate::rules::{dice::Dice, word::words};

words! {
    /// What becomes of a dying creature that saves against Doom.
    pub enum Fate {
        Lingers = "lingers" "Still dying",
        Steadied = "steadied" "Steadied at 1 HP, unconscious",
        Dies = "dies" "Dead",
    }
}

/// A creature's hit points.
///
/// ```
/// use tallow::rules::{dice::Entered, e9::Health};
///
/// let hurt = Health { hp: 8, max: 8 }.harm(4, 13, &mut Entered::new(&[])).health;
/// assert!(hurt.is_injured() && !hurt.is_dying());
/// assert_eq!(hurt.healed(10).hp, 8);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Health {
    /// What it has now.
    pub hp: i32,
    /// The most it can have.
    pub max: i32,
}

/// A dying creature's throw, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeathSave {
    /// The save against Doom, or the helper's Medicine check.
    pub thrown: Thrown,
    /// What came of it. The steadied are also [`super::Condition::Unconscious`].
    pub fate: Fate,
    /// Hit points afterwards.
    pub health: Health,
}

/// What damage did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Harm {
    /// Hit points afterwards.
    pub health: Health,
    /// Damage beyond what felled it, which Cleave passes on.
    pub excess: i32,
    /// The save of a creature that was already dying.
    pub death_save: Option<DeathSave>,
}

impl Health {
    /// It has lost half of its hit points, or more.
    pub fn is_injured(self) -> bool {
        2 * self.hp <= self.max
    }

    /// It has no hit points left.
    pub fn is_dying(self) -> bool {
        self.hp <= 0
    }

    /// After healing, up to the maximum. Healing never lowers hit points.
    pub fn healed(self, amount: i32) -> Self {
        let hp = self.hp.max(0).saturating_add(amount.max(0)).min(self.max).max(self.hp);
        Self { hp, ..self }
    }

    /// After a new level sets the maximum. What was lost stays lost, and the dying stay dying.
    pub fn with_maximum(self, max: i32) -> Self {
        let gain = if self.is_dying() && self.max > 0 { 0 } else { (max - self.max).max(0) };
        Self { hp: (self.hp + gain).min(max), max }
    }

    /// Takes damage that is past armour. The dying save against `doom`, or die.
    pub fn harm(self, damage: i32, doom: i32, dice: &mut dyn Dice) -> Harm {
        self.harm_at(damage, doom, Difficulty::Normal, dice)
    }

    /// As [`Self::harm`], with the referee's `call` for any save.
    pub(crate) fn harm_at(self, damage: i32, doom: i32, call: Difficulty, dice: &mut dyn Dice) -> Harm {
        let damage = damage.max(0);
        let health = Self { hp: (self.hp - damage).max(0), ..self };
        let death_save = (self.is_dying() && damage > 0).then(|| {
            let thrown = Throw::save(doom, call).roll(dice);
            let fate = if thrown.succeeded() { Fate::Lingers } else { Fate::Dies };
            self.meets(fate, thrown)
        });
        let excess = if self.is_dying() { 0 } else { (damage - self.hp).max(0) };
        Harm { health, excess, death_save }
    }

    /// After the save against a critical hit: half is lost, rounded down, or else all.
    pub fn after_critical(self, saved: bool) -> Self {
        let hp = if saved { self.hp - self.hp / 2 } else { 0 };
        Self { hp, ..self }
    }

    /// The save of the dying at a round's end. A 20 steadies them.
    pub fn round_save(self, doom: i32, difficulty: Difficulty, dice: &mut dyn Dice) -> DeathSave {
        let thrown = Throw::save(doom, difficulty).roll(dice);
        let fate = match thrown.kept {
            Some(20) => Fate::Steadied,
            _ if thrown.succeeded() => Fate::Lingers,
            _ => Fate::Dies,
        };
        self.meets(fate, thrown)
    }

    /// Another's hard Medicine check to steady the dying, with the reasons that they bring to it.
    pub fn steady(self, medicine: i32, reasons: &[Reason], dice: &mut dyn Dice) -> DeathSave {
        self.steady_at(medicine, Difficulty::Normal, reasons, dice)
    }

    /// As [`Self::steady`], at the referee's `call`. That the check is hard is one more reason.
    pub(crate) fn steady_at(
        self,
        medicine: i32,
        call: Difficulty,
        reasons: &[Reason],
        dice: &mut dyn Dice,
    ) -> DeathSave {
        let thrown =
            Throw::talent(medicine, call.with_reasons(&[reasons, &[Reason::Disadvantage]].concat())).roll(dice);
        let fate = if thrown.succeeded() { Fate::Steadied } else { Fate::Lingers };
        self.meets(fate, thrown)
    }

    /// The Alertness check by which the unconscious wake at a round's end. The dying get none.
    pub fn waking(self, alertness: i32) -> Option<Throw> {
        (!self.is_dying()).then(|| Throw::talent(alertness, Difficulty::Normal))
    }

    fn meets(self, fate: Fate, thrown: Thrown) -> DeathSave {
        let hp = self.hp.max(i32::from(fate == Fate::Steadied));
        DeathSave { thrown, fate, health: Self { hp, ..self } }
    }
}
