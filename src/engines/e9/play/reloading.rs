//! Crossbows, which take an action to load.

use super::{
    facts::{self, Fact},
    news::News,
    round,
};
use crate::{
    campaign::{
        Campaign, Edit, Id,
        kinds::{Creature, Item},
    },
    engines::e9::records::Weapon,
    rules::e9::WeaponGroup,
};

/// Empties a crossbow that is shot in a fight.
pub(super) fn unload(edit: &mut Edit, weapon: &Weapon) {
    if weapon.groups().contains(WeaponGroup::Crossbows) && round::is_a_fight(edit) {
        edit.set(weapon.id().cast(), Item::UNLOADED, true);
    }
}

pub fn unloaded(campaign: &Campaign, who: Id<Creature>) -> Vec<Item> {
    campaign.owned::<Item>(who).into_iter().filter(Item::unloaded).collect()
}

/// Loads a creature's crossbows, as there is time to between fights.
pub(super) fn load(edit: &mut Edit, who: Id<Creature>) {
    unloaded(edit, who).iter().for_each(|crossbow| edit.set(crossbow.id(), Item::UNLOADED, false));
}

/// Spends the round's action on that.
pub fn reload(edit: &mut Edit, who: Id<Creature>) {
    load(edit, who);
    round::note_action(edit, who);
    facts::note(edit, who, &[Fact::about(who, News::Reloads)]);
    edit.label("the reloading");
}
