//! Weapons, armour and what they weigh.

use super::{derived, terms::*};
use crate::rules::sorted;

/// Gives `owner` the pack's item of this name, or else a plain one.
pub fn add(edit: &mut Edit, owner: Id, name: &str) -> Id {
    match edit.pack_item(name) {
        Some(item) if owner != Id::PACK => edit.copy(item.id, owner),
        _ => edit.create_named(Kind::Item, owner, name),
    }
}

pub fn weapons(campaign: &Campaign, id: Id) -> Vec<Record> {
    let mut items = campaign.owned(id, Kind::Item);
    items.keep(is_weapon);
    items
}

pub fn is_weapon(item: &Record) -> bool {
    matches!(item.get(ARMS), Arms::Melee | Arms::Ranged)
}

/// The items of one sort that are worn or held, and whole.
pub fn in_use(campaign: &Campaign, id: Id, arms: Arms) -> Vec<Record> {
    let mut items = campaign.owned(id, Kind::Item);
    items.keep(|item| item.get(ARMS) == arms && !item.get(STOWED) && !item.get(BROKEN));
    items
}

/// The rating of the best armour worn.
pub fn armour(campaign: &Campaign, id: Id) -> i32 {
    in_use(campaign, id, Arms::Armour).iter().fold(0, |best, item| best.max(item.get(ARMOUR)))
}

pub fn has_shield(campaign: &Campaign, id: Id) -> bool {
    !in_use(campaign, id, Arms::Shield).is_empty()
}

fn weapon<'a>(item: &Record, properties: &'a [Property]) -> Weapon<'a> {
    Weapon { size: item.get(SIZE), ranged: item.get(ARMS) == Arms::Ranged, properties }
}

fn wielder(holder: &Record, item: &Record) -> Wielder {
    Wielder {
        strength: holder.get(STR),
        small: holder.get(SMALL),
        grip: if item.get(TWO_HANDS) { Grip::TwoHands } else { Grip::OneHand },
        trance: if holder.get(TRANCE) { holder.get(LEVEL) } else { 0 },
    }
}

/// What a weapon, or a monster's attack, does when it hits. Bare hands count as a light weapon.
pub fn blow(holder: &Record, item: &Record) -> Blow {
    blow_by(wielder(holder, item), item)
}

/// What it does when shot or thrown, to which a battle-trance adds nothing.
pub fn shot(holder: &Record, item: &Record) -> Blow {
    blow_by(Wielder { trance: 0, ..wielder(holder, item) }, item)
}

fn blow_by(wielder: Wielder, item: &Record) -> Blow {
    let properties = lists::read(item, PROPERTIES);
    let base = if item.is(Kind::Attack) { Damage::default() } else { weapon(item, &properties).damage(wielder) };
    Blow { damage: Damage { dice: base.dice + item.get(DICE), bonus: base.bonus + item.get(BONUS) }, properties }
}

/// Why the rules would not let its holder use a weapon.
pub fn objection(campaign: &Campaign, holder: &Record, item: &Record) -> &'static str {
    weapon(item, &[]).objection(wielder(holder, item), has_shield(campaign, holder.id)).unwrap_or_default()
}

/// An item's numbers in a line: `1d6+2 · medium · piercing`.
pub fn summary(campaign: &Campaign, item: &Record) -> String {
    let numbers = match item.get(ARMS) {
        Arms::Gear => when(item.get(POUNDS) > 0, &format!("{} lb", item.get(POUNDS))),
        Arms::Armour => format!("stops {}", item.get(ARMOUR)),
        Arms::Shield => "harder to hit".to_owned(),
        Arms::Melee | Arms::Ranged => {
            let damage = blow(&campaign.get(item.owner()), item).damage.to_string();
            let properties = item.text(PROPERTIES).replace(' ', ", ");
            joined(&[damage, item.get(SIZE).key().to_owned(), properties, item.get(RANGES)], " · ")
        }
    };
    joined(&[numbers, when(item.get(STOWED), "stowed"), when(item.get(BROKEN), "broken")], " · ")
}

/// The weight that a character carries, and the most that they can.
pub fn load(campaign: &Campaign, one: &Record) -> (i32, i32) {
    let mut load = Load { pounds: Load::pounds_of(one.get(COINS)), ..Load::default() };
    for item in campaign.owned(one.id, Kind::Item) {
        match item.get(ARMS) {
            Arms::Gear => load.pounds = load.pounds.saturating_add(item.get(POUNDS)),
            Arms::Armour => load.armour += item.get(ARMOUR).clamp(0, 100),
            Arms::Shield => load.items += i32::from(!item.get(BROKEN)),
            Arms::Melee | Arms::Ranged => load.items += weapon(&item, &lists::read(&item, PROPERTIES)).weight(),
        }
    }
    (load.weight(), Load::capacity(one.get(STR)) + derived::adjustment(one, "capacity"))
}

pub fn burden(campaign: &Campaign, one: &Record) -> Burden {
    let (weight, capacity) = load(campaign, one);
    Burden::of(weight, capacity)
}

pub fn load_in_words(campaign: &Campaign, one: &Record) -> String {
    let ((weight, capacity), burden) = (load(campaign, one), burden(campaign, one));
    let (paces, dash) = burden.paces();
    let dash = dash.map_or("cannot dash".to_owned(), |dash| format!("dashes {dash}"));
    format!("Load {weight} of {capacity}: {}. Moves {paces} paces, {dash}.", burden.key())
}

/// The pack's items or spells that `owner` might take: arms before other gear, and their own magic first.
pub fn stock(campaign: &Campaign, owner: Id, kind: Kind) -> Vec<Record> {
    let is_arcane = campaign.get(owner).get(ARCANE);
    let is_likely =
        |one: &Record| if kind == Kind::Spell { one.get(ARCANE) == is_arcane } else { one.get(ARMS) != Arms::Gear };
    sorted(&campaign.owned(Id::PACK, kind), |one| (i64::from(!is_likely(one)), 0, 0))
}

/// An item with its numbers, or a spell with its circle.
pub fn in_stock_words(campaign: &Campaign, one: &Record) -> String {
    let magic = format!("{}, {}", one.get(CIRCLE).label(), if one.get(ARCANE) { "spell" } else { "miracle" });
    joined(&[one.title(), if one.is(Kind::Spell) { magic } else { summary(campaign, one) }], " · ")
}
