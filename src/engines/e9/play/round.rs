//! Who has acted in a round, and the order in which the rest strike.

use super::{attack, attitude, check::Check, creature};
use crate::{
    campaign::{
        Campaign, Edit, Id,
        kinds::{Character, Creature, Item},
        scene,
    },
    engines::e9::records::{Action, Throw, Weapon},
    rules::e9::{Size, Stance, social::Attitude},
};

/// Rounds matter only while a foe that the table can see is standing, and is not known to mean well.
pub fn is_a_fight(campaign: &Campaign) -> bool {
    creature::standing_foes(campaign)
        .iter()
        .any(|foe| !campaign.is_secret(foe.id()) && attitude::of(campaign, foe.id().cast()) < Attitude::Friendly)
}

/// Guarding and evading take the round too.
pub fn has_acted(campaign: &Campaign, one: &Creature) -> bool {
    one.acted() == Some(campaign.scene()) || one.stance() != Stance::Acting
}

pub fn toggle_acted(edit: &mut Edit, id: Id<Creature>) {
    let now = Some(edit.scene());
    edit.set(id, Creature::ACTED, now.filter(|_| edit.read(id, Creature::ACTED) != now));
}

pub(super) fn note_action(edit: &mut Edit, id: Id<Creature>) {
    if is_a_fight(edit) {
        edit.set(id, Creature::ACTED, Some(edit.scene()));
    }
}

/// Notes a throw that is its maker's action for the round. A save is not.
pub(super) fn note_throw(edit: &mut Edit, throw: &Throw) {
    let is_action = match throw.action() {
        Action::Check => !matches!(Check::of(throw), Check::Save(_)),
        action => matches!(action, Action::Attack | Action::Steady | Action::Cast | Action::Use | Action::Rebuke),
    };
    if let Some(actor) = throw.actor().filter(|_| is_action) {
        note_action(edit, actor);
    }
}

/// Gives everyone in the scene their action back.
pub(super) fn clear(edit: &mut Edit) {
    let foes = scene::foes(edit).into_iter().map(Creature::from);
    for one in scene::party(edit).into_iter().map(Creature::from).chain(foes) {
        edit.set(one.id(), Creature::ACTED, None);
        edit.set(one.id(), Creature::DECLARED, None);
    }
}

/// The weapon that a character last struck with, or else their first.
fn in_hand(campaign: &Campaign, character: &Character) -> Option<Item> {
    let (weapons, last) = (attack::weapons(campaign, character.id().into()), character.get(Creature::LAST_WEAPON));
    weapons.iter().find(|weapon| Some(weapon.id()) == last).or(weapons.first()).and_then(|it: &Weapon| it.as_a())
}

/// Bare hands are light.
fn size(campaign: &Campaign, character: &Character) -> Size {
    in_hand(campaign, character).map_or(Size::Light, |weapon| weapon.size())
}

/// In a fight, those with light weapons come first and those with heavy ones last.
pub fn in_order(campaign: &Campaign, mut party: Vec<Character>) -> Vec<Character> {
    if is_a_fight(campaign) {
        party.sort_by_cached_key(|character| size(campaign, character));
    }
    party
}

/// When a character strikes, and with what: `first · Dagger`.
fn place_in_words(campaign: &Campaign, character: &Character) -> String {
    let weapon = in_hand(campaign, character).map_or_else(|| "unarmed".to_owned(), |weapon| weapon.title());
    match size(campaign, character) {
        Size::Light => format!("first · {weapon}"),
        Size::Medium => weapon,
        Size::Heavy => format!("last · {weapon}"),
    }
}

/// The line under a character's name: their place in a fight, and otherwise their rank.
pub fn status(campaign: &Campaign, character: &Character) -> String {
    let one = creature::of(character);
    match is_a_fight(campaign) && !character.unfinished() && !creature::is_down(&one) {
        true if has_acted(campaign, &one) => String::new(),
        true => place_in_words(campaign, character),
        false => creature::rank(character),
    }
}
