//! The foes of a scene, and those made up at the table.

use super::{sheet::is_out, terms::*};
use crate::play::{people, scene};

/// What a made-up foe and its weapon can take, until the GM says otherwise.
const USUAL_CAPACITY: i32 = 3;

/// The foes of this scene who have not fallen, and are not hidden.
pub fn standing(campaign: &Campaign) -> Vec<Record> {
    let mut foes = scene::foes(campaign);
    foes.keep(|foe| !is_out(campaign, foe.id) && !foe.get(SECRET));
    foes
}

/// The foes who were left standing in the last scene.
pub fn survivors(campaign: &Campaign) -> Vec<Record> {
    let mut foes = campaign.owned(scene::previous(campaign), Kind::Foe);
    foes.keep(|foe| !is_out(campaign, foe.id));
    foes
}

/// A foe made up at the table, with a weapon that can break.
pub fn new_foe(edit: &mut Edit, scene: Id, name: &str) -> Id {
    let foe = edit.create_named(Kind::Foe, scene, &scene::free_name(edit, scene, name.trim()));
    arm(edit, foe);
    foe
}

pub fn become_foe(edit: &mut Edit, person: Id) {
    let foe = people::become_foe(edit, person);
    arm(edit, foe);
}

fn arm(edit: &mut Edit, foe: Id) {
    edit.set(foe, CAPACITY, USUAL_CAPACITY);
    let weapon = edit.create_named(Kind::Item, foe, "Weapon");
    edit.set(weapon, GEAR, Gear::Weapon);
    edit.set(weapon, CAPACITY, USUAL_CAPACITY);
}
