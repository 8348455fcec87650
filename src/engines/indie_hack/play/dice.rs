//! The dice of a challenge, from the first face to the choice of die.

use super::{deadly, help, settle, sums};
use crate::{
    campaign::{Campaign, Edit, Id},
    engines::indie_hack::{
        records::{DieHolder, Help, Roll},
        terms::Face,
    },
    rules::{
        dice::Dice,
        indie_hack::{Outcome, Side},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Some face is still wanted.
    Setting,
    /// An ally helped, and the roller has yet to pick a die.
    Choosing,
    Settled,
}

/// One of the dice of a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Die {
    /// The roller's, a helper's or a hinderer's.
    Held(Id<DieHolder>),
    /// The GM's.
    Light(Id<Roll>),
}

impl Die {
    pub fn face(self, campaign: &Campaign) -> Option<Face> {
        match self {
            Self::Held(holder) => campaign.read(holder, DieHolder::FACE),
            Self::Light(roll) => campaign.read(roll, Roll::LIGHT_FACE),
        }
    }

    fn turn_to(self, edit: &mut Edit, face: Option<Face>) {
        match self {
            Self::Held(holder) => edit.set(holder, DieHolder::FACE, face),
            Self::Light(roll) => edit.set(roll, Roll::LIGHT_FACE, face),
        }
    }
}

pub fn stage(campaign: &Campaign, roll: Id<Roll>) -> Stage {
    if campaign.read(roll, Roll::CHOSEN).is_some() {
        Stage::Settled
    } else if all(campaign, roll).iter().all(|die| die.face(campaign).is_some()) {
        Stage::Choosing
    } else {
        Stage::Setting
    }
}

/// The roller's Dark Die, the Light Die, then the helps.
fn all(campaign: &Campaign, roll: Id<Roll>) -> Vec<Die> {
    let helps = campaign.owned::<Help>(roll).into_iter().map(|help| Die::Held(help.id().into()));
    [Die::Held(roll.into()), Die::Light(roll)].into_iter().chain(helps).collect()
}

/// The roll and its helps, each of which holds a Dark Die.
pub fn dark(campaign: &Campaign, roll: Id<Roll>) -> Vec<DieHolder> {
    let helps = help::extra_dice(campaign, roll, Side::Dark).into_iter().map(DieHolder::from);
    campaign.get(roll).map(DieHolder::from).into_iter().chain(helps).collect()
}

/// The face that counts for one side: the chosen Dark Die, or the highest Light Die.
pub fn face(campaign: &Campaign, roll: &Roll, side: Side) -> Option<Face> {
    match side {
        Side::Dark => campaign.recall(roll.chosen())?.face(),
        Side::Light => {
            help::extra_dice(campaign, roll.id(), side).iter().map(Help::face).fold(roll.light_face(), Ord::max)
        }
    }
}

/// What a die adds to its side, which is nothing until it has fallen.
pub fn worth(face: Option<Face>) -> i32 {
    face.map_or(0, Face::number)
}

pub fn outcome(campaign: &Campaign, roll: &Roll) -> Outcome {
    outcome_with(campaign, roll, face(campaign, roll, Side::Dark))
}

pub fn outcome_with(campaign: &Campaign, roll: &Roll, dark: Option<Face>) -> Outcome {
    sums::challenge(campaign, roll).outcome(worth(dark), worth(face(campaign, roll, Side::Light)))
}

/// Rolls every die whose face has not been entered.
pub fn throw(edit: &mut Edit, roll: Id<Roll>, dice: &mut dyn Dice) {
    for die in all(edit, roll) {
        if die.face(edit).is_none() {
            die.turn_to(edit, Some(Face::roll(dice)));
        }
    }
    land(edit, roll);
}

/// Enters one real die, or takes it back if it shows that face already.
pub fn enter(edit: &mut Edit, roll: Id<Roll>, die: Die, face: Face) {
    die.turn_to(edit, Some(face).filter(|face| die.face(edit) != Some(*face)));
    land(edit, roll);
}

/// With no ally's feelings at stake, the best die is taken, and the earliest of equals.
fn land(edit: &mut Edit, roll: Id<Roll>) {
    let ally_helps = help::extra_dice(edit, roll, Side::Dark).iter().any(|help| help::is_from_ally(edit, help));
    if stage(edit, roll) == Stage::Choosing
        && !ally_helps
        && let Some(best) = dark(edit, roll).into_iter().rev().max_by_key(DieHolder::face)
    {
        choose(edit, roll, best.id());
    }
}

pub fn choose(edit: &mut Edit, id: Id<Roll>, die: impl Into<Id<DieHolder>>) {
    let Some(roll) = edit.get(id) else { return };
    if !roll.is_settled() {
        // It happens now, however long it has waited.
        edit.move_last(id);
        edit.set(id, Roll::SCORE, sums::score(edit, &roll));
        deadly::record(edit, &roll);
    }
    edit.set(id, Roll::CHOSEN, die.into());
    settle::settle(edit, id, !roll.is_settled());
}

/// One side's sum: `3 + 1 − 1 = 3`.
pub fn arithmetic(campaign: &Campaign, roll: &Roll, side: Side) -> String {
    arithmetic_with(campaign, roll, side, face(campaign, roll, side))
}

/// As [`arithmetic`], with spaces that keep it on one line.
pub fn unbroken(campaign: &Campaign, roll: &Roll, side: Side) -> String {
    arithmetic(campaign, roll, side).replace(' ', "\u{a0}")
}

/// As [`arithmetic`], if this face counted.
pub fn arithmetic_with(campaign: &Campaign, roll: &Roll, side: Side, face: Option<Face>) -> String {
    let mut total = worth(face);
    let mut text = total.to_string();
    let terms = sums::terms(campaign, roll, side);
    for term in &terms {
        total += term.amount;
        text += &format!(" {} {}", if term.amount < 0 { '−' } else { '+' }, term.amount.abs());
    }
    if terms.is_empty() { text } else { format!("{text} = {}", total.to_string().replace('-', "−")) }
}
