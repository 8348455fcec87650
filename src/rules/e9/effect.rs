//! What a spell, a trap, a monster's special or an item does: targets, a save, dice, and what they leave.

use std::fmt;

use super::{ability::Save, damage::DamageRoll, element::Element, mark::Mark};
use crate::rules::{
    dice::{Dice, Expression, MOST_DICE},
    word::words,
};

const LARGEST: i32 = 1_000_000;

words! {
    /// How many an effect reaches.
    pub enum Aim {
        One = "one" "One",
        Several = "several" "Several",
        All = "all" "All in an area",
        User = "user" "Only its user",
    }
}

words! {
    /// What an effect does, apart from any mark.
    pub enum Deed {
        Nothing = "nothing" "Only a condition",
        Harm = "harm" "Damage",
        Heal = "heal" "Healing",
        Mend = "mend" "Heals hit dice",
        Fell = "fell" "Drops to 0 HP",
        Light = "light" "Light",
    }
}

words! {
    /// What a duration is counted in.
    pub enum Span {
        Open = "open" "Until ended",
        Rounds = "rounds" "Rounds",
        Turns = "turns" "Turns",
    }
}

words! {
    /// How much of a roll is applied.
    pub enum Portion {
        Whole = "whole" "As rolled",
        Half = "half" "Halved",
        Double = "double" "Doubled",
    }
}

impl Portion {
    /// A half is rounded down.
    pub fn of(self, amount: i32) -> i32 {
        match self {
            Self::Whole => amount,
            Self::Half => amount / 2,
            Self::Double => amount.saturating_mul(2),
        }
    }
}

/// Some dice of one sort and a bonus, or with no dice a plain number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    pub dice: i32,
    pub sides: u32,
    pub bonus: i32,
}

impl Default for Amount {
    fn default() -> Self {
        Self::plain(0)
    }
}

impl Amount {
    pub const fn d6s(dice: i32) -> Self {
        Self { dice, sides: 6, bonus: 0 }
    }

    pub const fn plain(bonus: i32) -> Self {
        Self { dice: 0, sides: 6, bonus }
    }

    pub fn is_nothing(self) -> bool {
        self.dice <= 0 && self.bonus <= 0
    }

    /// Reads `2d6+1`, `d4` or `3`.
    pub fn read(text: &str) -> Option<Self> {
        let number = |digits: &str| digits.parse::<i32>().ok().filter(|number| (-LARGEST..=LARGEST).contains(number));
        let Some((dice, rest)) = text.split_once('d') else { return number(text).map(Self::plain) };
        let (sides, bonus) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
        Some(Self {
            dice: if dice.is_empty() {
                1
            } else {
                number(dice).filter(|dice| (0..=MOST_DICE as i32).contains(dice))?
            },
            sides: sides.parse().ok().filter(|sides| (2..=100).contains(sides))?,
            bonus: if bonus.is_empty() { 0 } else { number(bonus)? },
        })
    }

    pub fn roll(self, dice: &mut dyn Dice) -> DamageRoll {
        let faces: Vec<u32> = (0..self.dice.min(MOST_DICE as i32)).map(|_| dice.roll(self.sides)).collect();
        DamageRoll { total: (faces.iter().sum::<u32>() as i32 + self.bonus).max(0), faces }
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Expression::new(self.dice, self.sides, self.bonus).fmt(f)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effect {
    pub aim: Aim,
    /// How many of several it reaches. With nothing here, as many as are chosen.
    pub most: Amount,
    /// The highest level that it affects, or 0 for any.
    pub level: i32,
    pub save: Option<Save>,
    /// A save halves the damage, where otherwise it avoids it.
    pub halves: bool,
    pub deed: Deed,
    /// The damage or healing, or how many hit dice.
    pub amount: Amount,
    /// That amount is for each of its user's levels.
    pub per_level: bool,
    pub element: Element,
    pub mark: Option<Mark>,
    /// It takes the mark off.
    pub cures: bool,
    /// How long the mark or the light lasts.
    pub lasts: Amount,
    pub span: Span,
}

/// An effect's dice, which fall once for all its targets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Potency {
    pub amount: i32,
    pub sixes: i32,
    pub lasts: i32,
}

impl Effect {
    /// Plain damage.
    pub fn harm(amount: Amount) -> Self {
        Self { deed: Deed::Harm, amount, ..Self::default() }
    }

    /// As a user of this level works it.
    pub fn at_level(self, level: i32) -> Self {
        let times = if self.per_level { level.clamp(1, MOST_DICE as i32) } else { 1 };
        let Amount { dice, sides, bonus } = self.amount;
        let amount = Amount {
            dice: (dice * times).min(MOST_DICE as i32),
            sides,
            bonus: (bonus * times).clamp(-LARGEST, LARGEST),
        };
        Self { amount, per_level: false, ..self }
    }

    /// With another deed. Its amount stays, unless that would turn hit points into hit dice or back.
    pub fn with_deed(self, deed: Deed) -> Self {
        let usual = if deed == Deed::Mend { Amount::plain(1) } else { Amount::d6s(1) };
        let is_alike = (deed == Deed::Mend) == (self.deed == Deed::Mend) && !self.amount.is_nothing();
        let span = if deed == Deed::Light { Span::Turns } else { self.span };
        Self { deed, amount: if is_alike { self.amount } else { usual }, span, ..self }
    }

    /// Counted in another span, of which it lasts at least one.
    pub fn with_span(self, span: Span) -> Self {
        Self { span, lasts: if self.lasts.is_nothing() { Amount::plain(1) } else { self.lasts }, ..self }
    }

    /// Whether there is nothing to roll or apply.
    pub fn is_idle(&self) -> bool {
        self.is_only_a_save() && self.save.is_none()
    }

    /// Whether it leaves what follows any save to the table.
    pub fn is_only_a_save(&self) -> bool {
        self.deed == Deed::Nothing && self.mark.is_none()
    }

    /// Whether it is meant for its user's own side.
    pub fn is_kindly(&self) -> bool {
        match self.deed {
            Deed::Harm | Deed::Fell => false,
            Deed::Heal | Deed::Mend | Deed::Light => true,
            Deed::Nothing => self.mark.is_some_and(|mark| mark.is_a_boon() != self.cures),
        }
    }

    pub fn has_targets(&self) -> bool {
        self.deed != Deed::Light || self.mark.is_some() || self.save.is_some()
    }

    pub fn has_a_duration(&self) -> bool {
        self.deed == Deed::Light || (self.mark.is_some() && !self.cures)
    }

    pub fn affects(&self, level: i32) -> bool {
        self.level <= 0 || level <= self.level
    }

    /// Whether one who has saved is still touched by it.
    pub fn outlasts_a_save(&self) -> bool {
        self.halves && self.deed == Deed::Harm
    }

    pub fn roll(&self, portion: Portion, dice: &mut dyn Dice) -> Potency {
        let amount = if self.deed == Deed::Nothing { Amount::default() } else { self.amount };
        let (rolled, is_timed) = (amount.roll(dice), self.has_a_duration() && self.span != Span::Open);
        Potency {
            amount: portion.of(rolled.total),
            sixes: if amount.sides == 6 { rolled.sixes() } else { 0 },
            lasts: if is_timed { self.lasts.roll(dice).total.max(1) } else { 0 },
        }
    }

    /// The damage to one target: all of it, or after a save half or none.
    pub fn damage(&self, potency: Potency, saved: bool) -> i32 {
        match saved {
            false => potency.amount,
            true if self.halves => Portion::Half.of(potency.amount),
            true => 0,
        }
    }
}
