//! Rest and first aid.

use super::{
    damage::DamageRoll,
    health::Health,
    hit_points::HitDice,
    throw::{Throw, Thrown},
};
use crate::rules::dice::Dice;

/// What a rest did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recovery {
    /// The hit dice, unless the creature was injured or had nothing to regain.
    pub roll: Option<DamageRoll>,
    /// Hit points afterwards.
    pub health: Health,
}

/// The one Medicine check that an injury allows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FirstAid {
    /// The check.
    pub thrown: Thrown,
    /// The hit die, if the check succeeded.
    pub recovery: Recovery,
}

impl Health {
    /// Whether rest would help: some hit points are lost, but fewer than half.
    pub fn is_fatigued(self) -> bool {
        self.hp < self.max && !self.is_injured()
    }

    /// A turn of rest, in which the uninjured regain a hit die.
    pub fn rest_turn(self, hit_dice: HitDice, dice: &mut dyn Dice) -> Recovery {
        self.regain(self.is_fatigued().then(|| hit_dice.roll_one(dice)))
    }

    /// A night's rest: the uninjured roll all their hit dice, and keep the total if it is higher.
    pub fn rest_night(self, hit_dice: HitDice, dice: &mut dyn Dice) -> Recovery {
        let roll = self.is_fatigued().then(|| hit_dice.roll_all(dice));
        let health = self.healed(roll.as_ref().map_or(0, |roll| roll.total - self.hp));
        Recovery { roll, health }
    }

    /// Whether first aid applies: to the injured, once. The dying must be steadied first.
    pub fn allows_first_aid(self, already_tried: bool) -> bool {
        self.is_injured() && !self.is_dying() && !already_tried
    }

    /// A Medicine check, whose success gives back one of the patient's hit dice.
    pub fn first_aid(self, medicine: Throw, hit_dice: HitDice, dice: &mut dyn Dice) -> FirstAid {
        let thrown = medicine.roll(dice);
        let recovery = self.regain(thrown.succeeded().then(|| hit_dice.roll_one(dice)));
        FirstAid { thrown, recovery }
    }

    fn regain(self, roll: Option<DamageRoll>) -> Recovery {
        let health = self.healed(roll.as_ref().map_or(0, |roll| roll.total));
        Recovery { roll, health }
    }
}
