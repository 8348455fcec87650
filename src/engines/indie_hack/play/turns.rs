//! Whose turn it might be. There is no initiative.

use super::sheet;
use crate::{
    campaign::{Campaign, Id, kinds::Character, scene},
    engines::indie_hack::{
        records::{Help, Helper, Roll},
        terms::Purpose,
    },
};

/// How many rolls back a turn is remembered.
const MEMORY: usize = 60;

/// Who has had a turn in this scene, newest last. Help that was accepted counts as one.
fn taken(campaign: &Campaign) -> Vec<Id<Helper>> {
    let turns = |roll: Roll| {
        let helper = campaign.get_as::<Help>(roll.chosen()).and_then(|help| help.source());
        helper.into_iter().chain([roll.actor().into()])
    };
    campaign
        .latest(Roll::OWNER, campaign.scene(), MEMORY)
        .into_iter()
        .filter(Roll::is_settled)
        .flat_map(turns)
        .collect()
}

pub fn longest_of(campaign: &Campaign, characters: &[Id<Character>]) -> Option<Id<Character>> {
    least_lately(characters, &taken(campaign))
}

fn least_lately(characters: &[Id<Character>], taken: &[Id<Helper>]) -> Option<Id<Character>> {
    characters.iter().copied().min_by_key(|character| taken.iter().rposition(|id| id == character))
}

/// Who has waited longest, once anyone has rolled.
pub fn waited_longest(campaign: &Campaign) -> Option<Id<Character>> {
    let (standing, taken) = (standing(campaign), taken(campaign));
    if standing.len() < 2 || taken.is_empty() { None } else { least_lately(&standing, &taken) }
}

/// Who has had a turn in this round. A round ends once everyone standing has had one.
pub fn have_acted(campaign: &Campaign) -> Vec<Id<Character>> {
    let (standing, mut acted) = (standing(campaign), Vec::new());
    for turn in taken(campaign) {
        acted.extend(standing.iter().find(|one| turn == **one && !acted.contains(*one)).copied());
        if acted.len() == standing.len() {
            acted.clear();
        }
    }
    acted
}

/// Those of the party who have not fallen.
pub fn standing(campaign: &Campaign) -> Vec<Id<Character>> {
    scene::party(campaign).iter().map(Character::id).filter(|id| !sheet::is_out(campaign, *id)).collect()
}

/// Whether the roller of this challenge made the last roll too, while others wait. No one chooses to save.
pub fn rolled_last(campaign: &Campaign, roll: &Roll) -> bool {
    let is_forced = |roll: &Roll| roll.purpose() == Purpose::Save || roll.call().is_some();
    let last = campaign.latest(Roll::OWNER, campaign.scene(), MEMORY).into_iter().rfind(Roll::is_settled);
    last.is_some_and(|last| last.actor() == roll.actor() && !is_forced(&last))
        && !is_forced(roll)
        && waited_longest(campaign).is_some()
}
