//! Torches, rations and ammunition run down, for whoever counts them. No one is stopped for lacking any.

use super::{creature, gear};
use crate::{
    campaign::{
        Any, Campaign, Edit, Id,
        kinds::{Creature, Item, Pack, Root},
        loot, sums,
    },
    engines::e9::records::{Supply, Weapon},
    rules::e9::WeaponGroup,
};

fn held(campaign: &Campaign, holder: Id<Any>, supply: Supply) -> Option<Item> {
    campaign.owned::<Item>(holder).into_iter().find(|it| it.supply() == supply && it.counted() && it.quantity() > 0)
}

fn holders(campaign: &Campaign) -> impl Iterator<Item = Id<Any>> {
    [Root::ID.any()].into_iter().chain(creature::party(campaign).into_iter().map(|one| one.id().any()))
}

/// Uses one of `first`'s, or else of the party's own, or else of anyone's in it. Returns whether there was one.
pub fn use_shared(edit: &mut Edit, first: Option<Id<Any>>, supply: Supply, cause: Id<Any>) -> bool {
    let item = first.into_iter().chain(holders(edit)).find_map(|holder| held(edit, holder, supply));
    item.inspect(|item| loot::use_one(edit, item, cause)).is_some()
}

fn stack(campaign: &Campaign, holder: Id<Any>, supply: Supply) -> Option<Item> {
    campaign.owned::<Item>(holder).into_iter().find(|item| item.supply() == supply && item.counted())
}

/// Whether anyone in the party keeps count of a supply, even if none is left.
pub fn is_counted(campaign: &Campaign, supply: Supply) -> bool {
    holders(campaign).any(|holder| stack(campaign, holder, supply).is_some())
}

/// Adds to a creature's own supply, or starts one. A party that counts no rations does not start to, and so to starve.
pub fn gain(edit: &mut Edit, who: Id<Creature>, supply: Supply, count: i32, cause: Id<Any>) {
    if supply == Supply::Ration && !is_counted(edit, supply) {
        return;
    }
    let item = stack(edit, who.any(), supply).map(|item| item.id()).unwrap_or_else(|| {
        let usual = match supply {
            Supply::Arrow => "Arrows",
            Supply::Bolt => "Bolts",
            _ => "Rations",
        };
        let name = stack(edit, Pack::ID.any(), supply).map_or_else(|| usual.to_owned(), |item| item.name());
        let item = gear::add(edit, who, &name);
        edit.set(item, Item::COUNTED, true);
        edit.set(item, Item::SUPPLY, supply);
        edit.set(item, Item::QUANTITY, 0);
        item
    });
    sums::add(edit, item, Item::QUANTITY, count, cause);
}

fn shot_by(weapon: &Weapon) -> Option<Supply> {
    weapon.groups().known().into_iter().find_map(|group| match group {
        WeaponGroup::Bows => Some(Supply::Arrow),
        WeaponGroup::Crossbows => Some(Supply::Bolt),
        _ => None,
    })
}

/// What a creature's first bow or crossbow shoots, or else arrows.
pub fn ammunition(campaign: &Campaign, who: Id<Creature>) -> Supply {
    gear::weapons(campaign, who).into_iter().find_map(|weapon| shot_by(&weapon.into())).unwrap_or(Supply::Arrow)
}

/// Uses one of the shooter's own arrows or bolts, if the weapon takes them.
pub fn shoot(edit: &mut Edit, shooter: Id<Any>, weapon: &Weapon, cause: Id<Any>) {
    let item = shot_by(weapon).and_then(|supply| held(edit, shooter, supply));
    item.iter().for_each(|item| loot::use_one(edit, item, cause));
}
