//! The foes of a scene, and those made up at the table.

use super::sheet;
use crate::{
    campaign::{
        Any, Campaign, Edit, Id,
        kinds::{Foe, Item, Person, Scene},
        people, presence, scene,
    },
    engines::indie_hack::terms::Gear,
};

/// Each foe has a row of its own, so a horde comes no larger than this.
const MOST_AT_ONCE: i32 = 12;

/// The foes of this scene who have not fallen, and are not hidden.
pub fn standing(campaign: &Campaign) -> Vec<Foe> {
    let mut foes = scene::foes(campaign);
    foes.retain(|foe| !sheet::is_out(campaign, foe.id()) && !foe.secret());
    foes
}

/// The foes who were left standing in the last scene.
pub fn survivors(campaign: &Campaign) -> Vec<Foe> {
    let foes = scene::previous(campaign).into_iter().flat_map(|last| campaign.owned::<Foe>(last));
    foes.filter(|foe| !sheet::is_out(campaign, foe.id())).collect()
}

/// A foe made up for a scene or the pack, with a weapon that can break.
pub fn new_foe(edit: &mut Edit, owner: impl Into<Id<Any>>, name: &str) -> Id<Foe> {
    let owner = owner.into();
    let foe = edit.create_named_in(owner, &scene::free_name(edit, owner, name.trim()));
    arm(edit, foe);
    foe
}

/// Copies a foe of the pack into a scene. One that the pack marks hidden is hidden whatever is asked.
pub fn add(edit: &mut Edit, template: Id<Foe>, scene: Id<Scene>, is_hidden: bool) -> Option<Id<Foe>> {
    let template = edit.get(template)?;
    let foe = scene::add_foe(edit, &template, scene);
    edit.set(foe, Any::SECRET, is_hidden || template.secret());
    Some(foe)
}

/// Brings several into the scene being played, in plain view. One from another game's adventure is given a capacity.
pub fn summon(edit: &mut Edit, template: Option<&Foe>, name: &str, count: i32) {
    for _ in 0..count.clamp(1, MOST_AT_ONCE) {
        let foe = match template {
            Some(template) => scene::add_foe(edit, template, edit.scene()),
            None => new_foe(edit, edit.scene(), name),
        };
        edit.set(foe, Any::SECRET, false);
        if edit.read(foe, Foe::CAPACITY) == 0 {
            arm(edit, foe);
        }
    }
}

/// One who has been a foe before has the same numbers and weapons again.
pub fn become_foe(edit: &mut Edit, person: Id<Person>) {
    // Hiding a foe that the players have met would hide their rolls at it.
    match last_as_a_foe(edit, person).filter(|foe| foe.secret() || !presence::is_hidden(edit, person)) {
        Some(foe) => people::take_the_field(edit, person, foe.id()),
        None => people::become_foe(edit, person).into_iter().for_each(|foe| arm(edit, foe)),
    }
}

fn last_as_a_foe(campaign: &Campaign, person: Id<Person>) -> Option<Foe> {
    campaign.latest(Foe::SOURCE, person, 1).pop()
}

/// Whether a person has the wounds that fell them as a foe.
pub fn has_fallen(campaign: &Campaign, person: Id<Person>) -> bool {
    last_as_a_foe(campaign, person).is_some_and(|foe| sheet::is_out(campaign, foe.id()))
}

fn arm(edit: &mut Edit, foe: Id<Foe>) {
    edit.set(foe, Foe::CAPACITY, sheet::USUAL_CAPACITY);
    let weapon = sheet::new_item(edit, foe, "Weapon");
    edit.set(weapon, Item::GEAR, Gear::Weapon);
}
