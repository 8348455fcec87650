//! What a challenge can be aimed at and made with, and which of those it most likely is.

use super::{distance, foes, masters, sheet};
use crate::{
    campaign::{
        Campaign, Id, RecordType, ids,
        kinds::{Foe, Item},
        scene,
    },
    engines::indie_hack::{
        records::{Roll, Skill, Target, Tool},
        terms::{Gear, Purpose},
    },
    rules::indie_hack::{Distance, Weapon},
};

/// How many of a character's rolls are looked through for their last weapon and target.
const REMEMBERED: usize = 30;

/// The weapons or skills to choose from.
pub fn tools(campaign: &Campaign, roll: &Roll) -> Vec<Tool> {
    match roll.purpose() {
        Purpose::Attack => sheet::gear(campaign, roll.actor(), Gear::Weapon).into_iter().map(Tool::from).collect(),
        Purpose::Skill => campaign.owned::<Skill>(roll.actor()).into_iter().map(Tool::from).collect(),
        _ => Vec::new(),
    }
}

/// Those whom a roll can be aimed at.
pub fn targets(campaign: &Campaign, roll: &Roll) -> Vec<Target> {
    match roll.purpose() {
        Purpose::Overthrow => masters::of(campaign, roll.actor()).into_iter().map(Target::from).collect(),
        Purpose::Conflict => {
            scene::party(campaign).into_iter().filter(|other| other.id() != roll.actor()).map(Target::from).collect()
        }
        Purpose::Rest | Purpose::Investigate | Purpose::Surprise => Vec::new(),
        _ => foes::standing(campaign).into_iter().map(Target::from).collect(),
    }
}

/// The roller's newest other roll that `fits`.
pub fn last(campaign: &Campaign, roll: &Roll, fits: impl Fn(&Roll) -> bool) -> Option<Roll> {
    let earlier = campaign.latest(Roll::ACTOR, roll.actor(), REMEMBERED);
    earlier.into_iter().rfind(|last| last.id() != roll.id() && fits(last))
}

pub fn target(campaign: &Campaign, roll: &Roll) -> Option<Id<Target>> {
    let last = last(campaign, roll, |last| last.purpose() == roll.purpose());
    usable(campaign, &targets(campaign, roll), last.and_then(|last| last.target()))
}

/// The weapon or skill for a roll at `target`. Bare hands are a last resort, and are never remembered.
pub fn tool(campaign: &Campaign, roll: &Roll, target: Option<Id<Target>>) -> Option<Id<Tool>> {
    let last = last(campaign, roll, |last| last.purpose() == roll.purpose() && last.tool().is_some());
    let remembered = usable(campaign, &tools(campaign, roll), last.as_ref().and_then(Roll::tool));
    let Some(foe) = campaign.get_as::<Foe>(target).filter(|_| roll.purpose() == Purpose::Attack) else {
        return remembered;
    };
    let distance = distance::between(campaign, roll.actor(), foe.id());
    match last.filter(|last| last.tool() == remembered) {
        // It was picked for this very distance, however badly it suits.
        Some(last) if last.distance() == distance => remembered,
        last => weapon(campaign, roll, distance, last.and_then(|last| last.tool())),
    }
}

/// The weapon `in_hand` unless another suits the distance better, and then the one of shortest range that does.
pub fn weapon(campaign: &Campaign, roll: &Roll, distance: Distance, in_hand: Option<Id<Tool>>) -> Option<Id<Tool>> {
    let mut weapons = sheet::gear(campaign, roll.actor(), Gear::Weapon);
    weapons.retain(|weapon| !sheet::is_out(campaign, weapon.id()));
    let drawbacks = |weapon: &&Item| {
        let is_too_close = weapon.weapon() == Weapon::Ranged && distance == Distance::Close;
        (weapon.range() < distance, is_too_close, in_hand != weapon.id().into(), weapon.range())
    };
    weapons.iter().min_by_key(drawbacks).map(|weapon| weapon.id().into())
}

/// The one that was chosen `last` if it is still in action, or else the first that is.
fn usable<K: RecordType>(campaign: &Campaign, choices: &[K], last: Option<Id<K>>) -> Option<Id<K>> {
    let mut usable = ids(choices);
    usable.retain(|id| !sheet::is_out(campaign, *id));
    last.filter(|last| usable.contains(last)).or(usable.first().copied())
}
