//! Leadership: a fighter's Bearing rescues an ally's failed save against Fear. `task` resolves it.

use super::{
    check::Check,
    creature,
    facts::{self, Fact},
    throw,
};
use crate::{
    campaign::{
        Campaign, Edit, Id,
        kinds::{Character, Creature},
    },
    engines::e9::records::{Action, Task, Throw},
    rules::e9::{Feat, Save},
};

/// The fighters whose Leadership could rescue this throw, if it is an ally's failed save against Fear.
pub fn leaders(campaign: &Campaign, failed: &Throw) -> Vec<Id<Creature>> {
    let Some(afraid) = afraid(campaign, failed) else { return Vec::new() };
    let leads = |one: &Creature| {
        one.id() != afraid
            && creature::can_attack(campaign, one)
            && creature::feats(campaign, one.id()).contains(&Feat::Leadership)
    };
    creature::party(campaign).into_iter().filter(leads).map(|one| one.id()).collect()
}

fn afraid(campaign: &Campaign, throw: &Throw) -> Option<Id<Creature>> {
    let is_fear = |check| check == Check::Save(Save::Fear);
    let failure = |fact| match fact {
        Fact::Checked { who, passed: false, .. } if is_fear(Check::of(throw)) => Some(who),
        Fact::Tried { who, check, passed: false, .. } if is_fear(check) => Some(who.cast()),
        _ => None,
    };
    let mut failures = facts::of(throw).into_iter().flatten().filter_map(failure);
    failures.find(|who| campaign.get_as::<Character>(*who).is_some())
}

/// Opens a leader's Bearing check, at the difficulty of the save that it would rescue.
pub fn open(edit: &mut Edit, leader: Id<Creature>, failed: Id<Throw>) -> Option<Id<Throw>> {
    let failed = edit.get(failed)?;
    let id = throw::open_at(edit, Action::Task, leader, afraid(edit, &failed));
    edit.set(id, Throw::TASK, Task::Rally);
    edit.set(id, Throw::TARGETS, vec![leader]);
    edit.set(id, Throw::DIFFICULTY, failed.difficulty());
    Some(id)
}
