//! Whose hits are Deadly. That follows the weapons, the distance and the vests until the dice fall, and then stays.

use super::sheet;
use crate::{
    campaign::{Campaign, Edit, kinds::Item, typed::id::Link},
    engines::indie_hack::{
        records::{Move, Roll},
        terms::{DeadlySides, Gear, Purpose},
    },
    rules::indie_hack::{Harm, Outcome, Side},
};

/// Whether a hit by this side is Deadly.
pub fn applies(campaign: &Campaign, roll: &Roll, side: Side) -> bool {
    match roll.deadly_sides() {
        DeadlySides::Unrecorded => weapon(campaign, roll, side).is_some(),
        DeadlySides::Neither => false,
        DeadlySides::Dark => side == Side::Dark,
        DeadlySides::Light => side == Side::Light,
        DeadlySides::Both => true,
    }
}

/// Keeps on a roll whose hits are Deadly as its dice fall.
pub(super) fn record(edit: &mut Edit, roll: &Roll) {
    let sides = match [Side::Dark, Side::Light].map(|side| weapon(edit, roll, side).is_some()) {
        _ if !is_fight(roll) => return,
        [false, false] => DeadlySides::Neither,
        [true, false] => DeadlySides::Dark,
        [false, true] => DeadlySides::Light,
        [true, true] => DeadlySides::Both,
    };
    edit.set(roll.id(), Roll::DEADLY_SIDES, sides);
}

/// The sides whose hits land and are Deadly. On a draw, both sides hit.
pub fn hits(campaign: &Campaign, roll: &Roll, outcome: Outcome) -> Vec<Side> {
    let mut sides = match outcome {
        Outcome::Draw => vec![Side::Dark, Side::Light],
        Outcome::Over { winner, .. } => vec![winner],
    };
    sides.retain(|side| applies(campaign, roll, *side));
    sides
}

/// What is Deadly in a challenge that is being set up.
pub fn in_words(campaign: &Campaign, roll: &Roll) -> Vec<String> {
    let own = weapon(campaign, roll, Side::Dark).map(|weapon| weapon.title());
    let foes = weapon(campaign, roll, Side::Light).map(|it| format!("{}’s {}", campaign.title(it.owner()), it.title()));
    own.into_iter().chain(foes).map(|weapon| format!("{weapon} is Deadly at this range.")).collect()
}

fn is_fight(roll: &Roll) -> bool {
    matches!(roll.purpose(), Purpose::Attack | Purpose::Save)
}

/// The weapon that makes this side's hit Deadly, as things stand.
fn weapon(campaign: &Campaign, roll: &Roll, side: Side) -> Option<Item> {
    if !is_fight(roll) {
        return None;
    }
    let threat = campaign.get_as::<Move>(roll.tool());
    match side {
        Side::Dark => {
            let weapon = campaign.get_as::<Item>(roll.tool());
            weapon.filter(|it| it.deadly().applies(roll.distance(), has_sound_vest(campaign, roll.target())))
        }
        Side::Light => sheet::gear(campaign, roll.target(), Gear::Weapon).into_iter().find(|weapon| {
            threat.as_ref().is_none_or(|threat| is_made_with(threat, weapon))
                && !sheet::is_out(campaign, weapon.id())
                && weapon.deadly().applies(roll.distance(), has_sound_vest(campaign, roll.actor()))
        }),
    }
}

fn has_sound_vest(campaign: &Campaign, wearer: impl Link) -> bool {
    sheet::sound_armour(campaign, wearer).iter().any(Item::vest)
}

/// A move that wounds is made with any of its foe's weapons, unless their tags tell them apart.
fn is_made_with(threat: &Move, weapon: &Item) -> bool {
    let (own, weapons) = (threat.tags(), weapon.tags());
    let is_shared = |tag: &str| weapons.split_whitespace().any(|other| other.eq_ignore_ascii_case(tag));
    threat.harm() == Harm::Damage
        && (own.trim().is_empty() || weapons.trim().is_empty() || own.split_whitespace().any(is_shared))
}
