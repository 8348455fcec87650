//! The dice of a challenge, from the first face to the choice of die.

use super::{help, settle, sums, terms::*};
use crate::campaign::Field;
use crate::rules::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Some face is still wanted.
    Setting,
    /// An ally helped, and the roller has yet to pick a die.
    Choosing,
    Settled,
}

pub fn stage(campaign: &Campaign, roll: Id) -> Stage {
    if campaign.get(roll).get(CHOSEN).is_some() {
        Stage::Settled
    } else if all(campaign, roll).iter().all(|(id, field)| campaign.get(*id).get(*field) != 0) {
        Stage::Choosing
    } else {
        Stage::Setting
    }
}

/// Where each die's face is kept: the roller's Dark Die, the Light Die, then the helps.
fn all(campaign: &Campaign, roll: Id) -> Vec<(Id, Field<i32>)> {
    let helps = campaign.owned(roll, Kind::Help);
    [(roll, FACE), (roll, LIGHT_FACE)].into_iter().chain(helps.iter().map(|help| (help.id, FACE))).gather()
}

/// The roll and its helps, each of which holds a Dark Die.
pub fn dark(campaign: &Campaign, roll: Id) -> Vec<Record> {
    [vec![campaign.get(roll)], help::extra_dice(campaign, roll, Side::Dark)].concat()
}

/// The face that counts for one side: the chosen Dark Die, or the highest Light Die.
pub fn face(campaign: &Campaign, roll: &Record, side: Side) -> i32 {
    match side {
        Side::Dark => campaign.raw(roll.get(CHOSEN)).get(FACE),
        Side::Light => help::extra_dice(campaign, roll.id, side)
            .iter()
            .map(|help| help.get(FACE))
            .fold(roll.get(LIGHT_FACE), i32::max),
    }
}

pub fn outcome(campaign: &Campaign, roll: &Record) -> Outcome {
    outcome_with(campaign, roll, face(campaign, roll, Side::Dark))
}

pub fn outcome_with(campaign: &Campaign, roll: &Record, dark: i32) -> Outcome {
    sums::challenge(campaign, roll).outcome(dark, face(campaign, roll, Side::Light))
}

/// Rolls every die whose face has not been entered.
pub fn throw(edit: &mut Edit, roll: Id, dice: &mut dyn Dice) {
    for (id, field) in all(edit, roll) {
        if edit.get(id).get(field) == 0 {
            edit.set(id, field, dice.roll(6) as i32);
        }
    }
    land(edit, roll);
}

/// Enters one real die, kept in `field` of the roll or help `holder`.
pub fn enter(edit: &mut Edit, roll: Id, holder: Id, field: Field<i32>, face: i32) {
    edit.set(holder, field, face);
    land(edit, roll);
}

/// With no ally's feelings at stake, the best die is taken.
fn land(edit: &mut Edit, roll: Id) {
    let dice = dark(edit, roll);
    if stage(edit, roll) == Stage::Choosing && !dice[1..].iter().any(|help| help::is_from_ally(edit, help)) {
        let best = dice.iter().rev().max_by_key(|die| die.get(FACE)).map_or(roll, |die| die.id);
        choose(edit, roll, best);
    }
}

pub fn choose(edit: &mut Edit, roll: Id, die: Id) {
    let record = edit.get(roll);
    edit.set(roll, SCORE, sums::score(edit, &record));
    edit.set(roll, CHOSEN, die);
    settle::settle(edit, roll, !record.get(CHOSEN).is_some());
}

/// One side's sum: `3 + 1 − 1 = 3`.
pub fn arithmetic(campaign: &Campaign, roll: &Record, side: Side) -> String {
    let mut total = face(campaign, roll, side);
    let mut text = total.to_string();
    let terms = sums::terms(campaign, roll, side);
    for term in &terms {
        total += term.amount;
        text += &format!(" {} {}", if term.amount < 0 { '−' } else { '+' }, term.amount.abs());
    }
    if terms.is_empty() { text } else { format!("{text} = {}", total.to_string().replace('-', "−")) }
}
