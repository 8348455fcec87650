//! Weapons, armour and what they weigh. Where a weapon is optional, `None` is bare hands, which count as a light one.

use super::adjustment;
use crate::{
    campaign::{
        Any, Campaign, Edit, Id,
        kinds::{Character, Creature, Item, Pack},
        loot, people,
        wording::{joined, when},
    },
    engines::e9::records::{Arms, Attack, OriginTraits, Weapon},
    rules::{
        Word,
        e9::{self as rules, Blow, Burden, Damage, Grip, Load, Property, Wielder, element::Element, manoeuvre::reach},
    },
};

/// Gives `owner` the pack's item of this name, or else a plain one.
pub fn add(edit: &mut Edit, owner: impl Into<Id<Any>>, name: &str) -> Id<Item> {
    let owner = owner.into();
    match people::pack_item(edit, name) {
        Some(item) if owner != Pack::ID => edit.copy(&item, owner),
        _ => edit.create_named_in(owner, name),
    }
}

pub fn weapons(campaign: &Campaign, id: Id<Creature>) -> Vec<Item> {
    campaign.owned(id).into_iter().filter(is_weapon).collect()
}

pub fn is_weapon(item: &Item) -> bool {
    matches!(item.arms(), Arms::Melee | Arms::Ranged)
}

pub fn is_ranged(weapon: &Weapon) -> bool {
    weapon.as_a::<Item>().is_some_and(|item| item.arms() == Arms::Ranged)
}

/// The items of one sort that are worn or held, and whole.
pub fn in_use(campaign: &Campaign, id: Id<Creature>, arms: Arms) -> Vec<Item> {
    let mut items = campaign.owned::<Item>(id);
    items.retain(|item| item.arms() == arms && !item.stowed() && !item.broken());
    items
}

/// The rating of the best armour worn.
pub fn armour(campaign: &Campaign, id: Id<Creature>) -> i32 {
    in_use(campaign, id, Arms::Armour).iter().map(Item::rating).fold(0, i32::max)
}

/// The armour that stops most, of any that is worn.
pub fn worn(campaign: &Campaign, id: Id<Creature>) -> Option<Item> {
    in_use(campaign, id, Arms::Armour).into_iter().max_by_key(stops)
}

/// What is left of a suit's rating.
pub fn stops(armour: &Item) -> i32 {
    (armour.rating() - armour.sundered()).max(0)
}

pub fn has_shield(campaign: &Campaign, id: Id<Creature>) -> bool {
    !in_use(campaign, id, Arms::Shield).is_empty()
}

fn item_of(weapon: Option<&Weapon>) -> Option<Item> {
    weapon?.as_a()
}

fn in_rules<'a>(item: Option<&Item>, properties: &'a [Property]) -> rules::Weapon<'a> {
    let ranged = item.is_some_and(|item| item.arms() == Arms::Ranged);
    rules::Weapon { size: item.map(Item::size).unwrap_or_default(), ranged, properties }
}

fn wielder(holder: Option<&Creature>, weapon: Option<&Weapon>) -> Wielder {
    Wielder {
        strength: holder.map_or(0, Creature::strength),
        small: holder.and_then(|holder| holder.as_a::<OriginTraits>()).is_some_and(|traits| traits.small()),
        grip: if item_of(weapon).is_some_and(|item| item.two_hands()) { Grip::TwoHands } else { Grip::OneHand },
        trance: holder.filter(|holder| holder.trance()).map_or(0, Creature::level),
    }
}

/// What a weapon, or a monster's attack, does when it hits.
pub fn blow(holder: &Creature, weapon: Option<&Weapon>) -> Blow {
    blow_by(wielder(Some(holder), weapon), weapon)
}

/// What it does when shot or thrown, to which a battle-trance adds nothing.
pub fn shot(holder: &Creature, weapon: Option<&Weapon>) -> Blow {
    blow_by(Wielder { trance: 0, ..wielder(Some(holder), weapon) }, weapon)
}

/// A weapon's damage in the hands of whoever has it, or of no one in particular if it is in the pack.
pub fn damage(campaign: &Campaign, weapon: &Weapon) -> Damage {
    let holder = campaign.get_as::<Creature>(weapon.owner());
    blow_by(wielder(holder.as_ref(), Some(weapon)), Some(weapon)).damage
}

fn blow_by(wielder: Wielder, weapon: Option<&Weapon>) -> Blow {
    let properties = weapon.map(|weapon| weapon.properties().known()).unwrap_or_default();
    let base = match weapon {
        Some(weapon) if weapon.is::<Attack>() => Damage::default(),
        _ => in_rules(item_of(weapon).as_ref(), &properties).damage(wielder),
    };
    let (dice, bonus) = weapon.map_or((0, 0), |weapon| (weapon.dice(), weapon.bonus()));
    Blow { damage: Damage { dice: base.dice + dice, bonus: base.bonus + bonus }, properties }
}

/// Why the rules would not let its holder use a weapon.
pub fn objection(campaign: &Campaign, holder: &Creature, weapon: Option<&Weapon>) -> Option<&'static str> {
    in_rules(item_of(weapon).as_ref(), &[]).objection(wielder(Some(holder), weapon), has_shield(campaign, holder.id()))
}

/// Whether a weapon and any shield leave its holder a hand.
pub fn has_a_free_hand(campaign: &Campaign, holder: &Creature, weapon: Option<&Weapon>) -> bool {
    item_of(weapon).is_none_or(|item| !takes_both_hands(holder, &item) && !has_shield(campaign, holder.id()))
}

pub fn takes_both_hands(holder: &Creature, weapon: &Item) -> bool {
    in_rules(Some(weapon), &[]).grip(wielder(Some(holder), Some(&weapon.clone().into()))) == Grip::TwoHands
}

/// An item's numbers in a line: `1d6+2 · medium · piercing`.
pub fn summary(campaign: &Campaign, item: &Item) -> String {
    let numbers = match item.arms() {
        Arms::Gear => when(item.pounds() > 0, &format!("{} lb", pounds(item))),
        Arms::Armour if item.sundered() > 0 => format!("stops {} · {} sundered", stops(item), item.sundered()),
        Arms::Armour => format!("stops {}", item.rating()),
        Arms::Shield => "harder to hit".to_owned(),
        Arms::Melee | Arms::Ranged => {
            let weapon = Weapon::from(item.clone());
            let damage = damage(campaign, &weapon).to_string();
            let damage = joined(&[damage, when(weapon.element() != Element::None, weapon.element().key())], " ");
            let paces = reach(&weapon.properties().known());
            let reach = when(paces > 1, &format!("{paces} paces"));
            joined(&[damage, item.size().key().to_owned(), weapon.properties().in_words(), reach, item.ranges()], " · ")
        }
    };
    let worth = when(people::pack_item(campaign, &item.name()).is_none(), &loot::wording::worth(item));
    joined(&[numbers, worth, when(item.stowed(), "stowed"), when(item.broken(), "broken")], " · ")
}

fn pounds(gear: &Item) -> i32 {
    gear.pounds().saturating_mul(loot::count(gear))
}

/// The weight that a creature carries, and the most that it can.
pub fn load(campaign: &Campaign, one: &Creature) -> (i32, i32) {
    let coins = one.as_a().as_ref().map_or(0, Character::coins);
    let mut load = Load { pounds: Load::pounds_of(coins), ..Load::default() };
    for item in campaign.owned::<Item>(one.id()) {
        let count = loot::count(&item).clamp(0, 1000);
        match item.arms() {
            Arms::Gear => load.pounds = load.pounds.saturating_add(pounds(&item)),
            Arms::Armour => load.armour += item.rating().clamp(0, 100) * count,
            Arms::Shield => load.items += i32::from(!item.broken()) * count,
            Arms::Melee | Arms::Ranged => {
                load.items += in_rules(Some(&item), &item.get(Weapon::PROPERTIES).known()).weight() * count;
            }
        }
    }
    (load.weight(), Load::capacity(one.strength()) + adjustment::of(one, adjustment::CAPACITY))
}

pub fn burden(campaign: &Campaign, one: &Creature) -> Burden {
    let (weight, capacity) = load(campaign, one);
    Burden::of(weight, capacity)
}

pub fn load_in_words(campaign: &Campaign, one: &Creature) -> String {
    let ((weight, capacity), burden) = (load(campaign, one), burden(campaign, one));
    let (paces, dash) = burden.paces();
    let dash = dash.map_or("cannot dash".to_owned(), |dash| format!("dashes {dash}"));
    format!("Load {weight} of {capacity}: {}. Moves {paces} paces, {dash}.", burden.key())
}

/// The pack's items, arms before other gear.
pub fn stock(campaign: &Campaign) -> Vec<Item> {
    let mut items = campaign.owned::<Item>(Pack::ID);
    items.sort_by_cached_key(|item| item.arms() == Arms::Gear);
    items
}

/// An item with its numbers.
pub fn in_stock_words(campaign: &Campaign, item: &Item) -> String {
    joined(&[item.title(), summary(campaign, item)], " · ")
}
