//! What a throw that is being set up is likely to do.

use super::{
    attack,
    check::{self, Check},
    creature, effect, parley, rebuke, task, throw,
};
use crate::{
    campaign::Campaign,
    engines::e9::records::{Action, Throw},
};

/// The chance of a throw that is being set up, and the reasons for it.
pub fn of(campaign: &Campaign, throw: &Throw) -> String {
    let check = Check::of(throw);
    match (throw.action(), creature::members(campaign, throw.actor()).first()) {
        // Once a spread attack's dice are being entered, each has its own target and its own chance.
        (Action::Attack, _) if throw.target().is_none() && !throw.faces().is_empty() => String::new(),
        (Action::Attack, _) => attack::outlook(campaign, throw),
        (Action::Check, Some(one)) => {
            let planned = check.throw(campaign, one, throw.difficulty(), throw.amount());
            check::outlook(planned, &check.reasons(campaign, one))
        }
        (Action::Rebuke, _) => rebuke::outlook(campaign, throw),
        (Action::Task, _) => task::outlook(campaign, throw),
        (Action::Parley, _) => parley::outlook(campaign, throw),
        (Action::BedRest, _) => {
            "Call Easy for proper care, or Hard for a dungeon. It ends once no one is injured.".to_owned()
        }
        _ if throw::is_an_effect(throw) => effect::wording::outlook(campaign, throw),
        _ => String::new(),
    }
}
