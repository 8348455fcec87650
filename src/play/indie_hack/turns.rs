//! Whose turn it might be. There is no initiative.

use super::{sheet, terms::*};
use crate::play::scene;

/// How many rolls back a turn is remembered.
const MEMORY: usize = 24;

/// Who has had a turn in this scene, newest last. Help that was accepted counts as one.
fn taken(campaign: &Campaign) -> Vec<Id> {
    let rolls = campaign.latest(Kind::Roll, OWNER, campaign.scene(), MEMORY);
    let settled = rolls.iter().filter(|roll| roll.get(CHOSEN).is_some());
    settled.flat_map(|roll| [campaign.get(roll.get(CHOSEN)).get(SOURCE), roll.get(ACTOR)]).gather()
}

pub fn longest_of(campaign: &Campaign, characters: &[Record]) -> Id {
    let taken = taken(campaign);
    let last_turn = |character: &&Record| taken.iter().rposition(|id| *id == character.id);
    characters.iter().min_by_key(last_turn).map_or(Id::NONE, |character| character.id)
}

/// Who has waited longest, once anyone has rolled.
pub fn waited_longest(campaign: &Campaign) -> Id {
    let mut party = scene::party(campaign);
    party.keep(|character| !sheet::is_out(campaign, character.id));
    if party.len() < 2 || taken(campaign).is_empty() { Id::NONE } else { longest_of(campaign, &party) }
}

/// Whether the roller of this challenge made the last roll too, while others wait.
pub fn rolled_last(campaign: &Campaign, roll: Id) -> bool {
    taken(campaign).last() == Some(&campaign.get(roll).get(ACTOR)) && waited_longest(campaign).is_some()
}
