//! Making a character, a step at a time or all at once. Each step copies what it needs from the pack.

use super::{
    advancement, careers, creature,
    facts::{Asking, Fact, Verdict},
    followers, gear, health, magic,
    throw_log::ThrowLog,
};
use crate::{
    campaign::{
        Campaign, Edit, Field, Id, RecordType,
        kinds::{Character, Class, Creature, Item, Pack},
        likeness, people,
        typed::stored::Stored,
        wording::{joined, when},
    },
    engines::e9::{
        records::{ABILITIES, Arms, ClassTraits, Origin, OriginTraits, Spell, Throw},
        terms::{self, Terms},
    },
    rules::{
        Word,
        dice::Dice,
        e9::{self as rules, Abilities, Ability, FIRST_BOOK, Role, Spread, Talent},
    },
};

pub fn begin(edit: &mut Edit) -> Id<Character> {
    let id = edit.create::<Character>();
    edit.set(id, Character::UNFINISHED, true);
    edit.set(id, Character::SCENE, edit.scene());
    likeness::give_colour(edit, id);
    edit.set(id, Creature::LEVEL, 1);
    id
}

/// Copies a field from an origin or a class. With none, it is cleared.
fn inherit<K: RecordType, T: Stored + Default>(edit: &mut Edit, id: Id<K>, source: Option<&K>, field: Field<K, T>) {
    edit.set(id, field, source.map(|source| field.of(source)).unwrap_or_default());
}

fn abilities(campaign: &Campaign, id: Id<Character>) -> Abilities {
    Abilities(ABILITIES.map(|field| campaign.read(id, field)))
}

pub fn choose_origin(edit: &mut Edit, id: Id<Character>, origin: Option<Id<Origin>>) {
    let origin = edit.get(origin);
    edit.set(id, Character::ORIGIN, origin.as_ref().map(Origin::name).unwrap_or_default());
    let traits = origin.map(OriginTraits::from);
    let (heir, traits) = (id.into(), traits.as_ref());
    inherit(edit, heir, traits, OriginTraits::ENHANCED);
    inherit(edit, heir, traits, OriginTraits::DEFICIENT);
    inherit(edit, heir, traits, OriginTraits::SMALL);
    inherit(edit, heir, traits, OriginTraits::SWAPS);
    fit_shield(edit, id);
}

/// Returns the origin, unless the pack has none.
pub fn roll_origin(edit: &mut Edit, id: Id<Character>, dice: &mut dyn Dice) -> Option<Origin> {
    let origins = edit.owned::<Origin>(Pack::ID);
    let faces: Vec<i32> = origins.iter().map(|origin| origin.faces().max(1)).collect();
    let origin = rules::Origin::pick(&faces, dice).and_then(|place| origins.get(place).cloned());
    choose_origin(edit, id, origin.as_ref().map(Origin::id));
    origin
}

/// What a character's origin does for them.
pub fn origin_in_words(traits: &OriginTraits) -> String {
    let leaning = |verb: &str, abilities: Terms<Ability>| {
        let labels: Vec<&str> = abilities.known().into_iter().map(Word::label).collect();
        when(!labels.is_empty(), &format!("Rolls {verb} for {}.", labels.join(" and ")))
    };
    let small = when(traits.small(), "Too small for heavy weapons.");
    let swaps = when(traits.swaps(), "May swap two abilities.");
    joined(&[leaning("high", traits.enhanced()), leaning("low", traits.deficient()), small, swaps], " ")
}

/// The abilities that a character rolls high, and those that they roll low.
fn leanings(campaign: &Campaign, id: Id<Character>) -> [Vec<Ability>; 2] {
    [OriginTraits::ENHANCED, OriginTraits::DEFICIENT].map(|field| campaign.read(id, field).known())
}

pub(super) fn roll_abilities(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    let Some(one) = edit.get_as::<Character>(throw.actor()) else { return };
    let [enhanced, deficient] = &leanings(edit, one.id());
    let origin = rules::Origin { enhanced, deficient };
    for (ability, field) in Ability::ALL.iter().zip(ABILITIES) {
        log.ask(Asking::Ability { ability: *ability, leaning: origin.kind(*ability) });
        let rolled = origin.roll(*ability, log);
        edit.set(one.id(), field, rolled.value);
        log.say([Fact::Score { ability: *ability, total: rolled.total, score: rolled.value }]);
    }
    log.verdict = Verdict::Abilities;
}

/// Reads six totals of 3d6, in the order that they are rolled.
pub fn read_totals(text: &str) -> Result<Abilities, &'static str> {
    let total = |word: &str| word.parse().ok().filter(|total| (3..=18).contains(total)).map(Ability::from_total);
    let scores: Option<Vec<i32>> = text.split([' ', ',']).filter(|word| !word.is_empty()).map(total).collect();
    let six = scores.and_then(|scores| scores.try_into().ok());
    six.map(Abilities).ok_or("Type six totals from 3 to 18, such as 12 9 15 10 7 13. Nothing was changed.")
}

pub fn swap(edit: &mut Edit, id: Id<Character>, one: Ability, other: Ability) {
    creature::set_abilities(edit, id, abilities(edit, id).swapped(one, other));
}

/// Whether an ability's three talents do not all start alike.
pub fn has_odd_talent(one: &Character, ability: Ability) -> bool {
    Spread::of(creature::abilities(&creature::of(one))[ability]).has_choice()
}

/// `Dexterity: pick the one that starts at 4+`.
pub fn spread_in_words(one: &Character, ability: Ability) -> String {
    let Spread { pair, odd } = Spread::of(creature::abilities(&creature::of(one))[ability]);
    match has_odd_talent(one, ability) {
        true => format!("{}: pick the one that starts at {odd}+", ability.label()),
        false => format!("{}: all start at {pair}+", ability.label()),
    }
}

pub fn is_odd_talent(one: &Character, talent: Talent) -> bool {
    let three = Talent::of(talent.ability());
    *one.odd_talents().known().iter().find(|odd| three.contains(odd)).unwrap_or(&three[0]) == talent
}

pub fn choose_odd_talent(edit: &mut Edit, id: Id<Character>, odd: Talent) {
    for talent in Talent::of(odd.ability()) {
        terms::put(edit, id, Character::ODD_TALENTS, *talent, *talent == odd);
    }
}

pub fn roll_spread(edit: &mut Edit, id: Id<Character>, dice: &mut dyn Dice) {
    for odd in Spread::roll(abilities(edit, id), dice) {
        choose_odd_talent(edit, id, odd);
    }
}

/// Takes a class's rules and gear, in place of the last class's. Gear and spells that the player wrote stay.
pub fn choose_class(edit: &mut Edit, id: Id<Character>, class: Id<Class>) {
    let Some(class) = edit.get(class) else { return };
    edit.label("the choice of what to play");
    if edit.read(id, Character::CLASS) == class.name() && edit.read(id, Character::SOURCE) == Some(class.id()) {
        return;
    }
    edit.set(id, Character::CLASS, class.name());
    edit.set(id, Character::SOURCE, class.id());
    edit.set(id, Character::TRAINING, Terms::default());
    forget_spells(edit, id, &class);
    let traits = ClassTraits::from(class.clone());
    let (heir, traits) = (id.into(), Some(&traits));
    inherit(edit, heir, traits, ClassTraits::ROLE);
    inherit(edit, heir, traits, ClassTraits::PRIME);
    inherit(edit, heir, traits, ClassTraits::HIT_BONUS);
    inherit(edit, heir, traits, ClassTraits::ARCANE);
    inherit(edit, heir, traits, ClassTraits::EXPERTISE);
    inherit(edit, heir, traits, ClassTraits::EARLY_TALENT);
    inherit(edit, heir, traits, ClassTraits::MAGIC_TALENT);
    for old in edit.owned::<Item>(id).iter().filter(|item| item.source().is_some()) {
        edit.remove(old.id());
    }
    for named in edit.owned::<Item>(class.id()) {
        let item = gear::add(edit, id, &named.name());
        edit.set(item, Item::SOURCE, class.id());
    }
    fit_shield(edit, id);
}

/// A class's shield starts stowed if the first weapon leaves no hand for it, as a dwarf's longsword does.
fn fit_shield(edit: &mut Edit, id: Id<Character>) {
    let Some(one) = edit.get_as::<Creature>(id) else { return };
    let is_stowed = gear::weapons(edit, one.id()).first().is_some_and(|weapon| gear::takes_both_hands(&one, weapon));
    for shield in edit.owned::<Item>(id).iter().filter(|item| item.arms() == Arms::Shield && item.source().is_some()) {
        edit.set(shield.id(), Item::STOWED, is_stowed);
    }
}

/// Removes the spells that were picked from the pack, and are not of a class's sort of magic.
fn forget_spells(edit: &mut Edit, id: Id<Character>, class: &Class) {
    let stock = edit.owned::<Spell>(Pack::ID);
    let sort = (class.get(ClassTraits::ROLE) == Role::MagicUser).then(|| class.get(ClassTraits::ARCANE));
    for spell in edit.owned::<Spell>(id) {
        let is_picked = stock.iter().any(|it| it.name() == spell.name() && it.text() == spell.text());
        if is_picked && sort != Some(spell.arcane()) {
            edit.remove(spell.id());
        }
    }
}

/// What the rules hold against a character who has no class. It warns, and never blocks.
pub fn objection(campaign: &Campaign, one: &Character) -> String {
    let (class, role) =
        (people::class_word(campaign).to_lowercase(), one.get(ClassTraits::ROLE).label().to_lowercase());
    when(one.class().trim().is_empty(), &format!("No {class} is chosen, so this sheet plays as a plain {role}."))
}

pub fn first_hit_points(one: &Character) -> i32 {
    creature::hit_dice(&creature::of(one)).first()
}

/// What a new magic-user is to choose.
pub fn magic_advice(one: &Character) -> &'static str {
    match careers::casting(one).is_arcane {
        true => {
            "A first book holds two spells of the first circle, one of the second and one of the third. \
             Learn none, and four are chosen for you."
        }
        false => "Choose a domain, and learn any common miracles. Do neither, and four are chosen for you.",
    }
}

/// A magic-user who has chosen no spells is given a first book, and one who has prepared none starts with what fits.
pub fn finish(edit: &mut Edit, id: Id<Character>) {
    let Some(one) = edit.get(id) else { return };
    edit.label("finishing the character");
    if one.get(ClassTraits::ROLE) == Role::MagicUser && edit.owned::<Spell>(id).is_empty() {
        first_book(edit, id);
    } else if edit.owned::<Spell>(id).iter().all(|spell| spell.prepared() == 0) {
        prepare_what_fits(edit, id);
    }
    health::set(edit, id, first_hit_points(&one));
    edit.set(id, Character::UNFINISHED, false);
    edit.set(id, OriginTraits::SWAPS, false);
}

/// Rolls a die even when there is nothing to pick.
fn pick<'a, T>(options: &'a [T], dice: &mut dyn Dice) -> Option<&'a T> {
    options.get(dice.roll(options.len().max(1) as u32) as usize - 1)
}

/// A whole character, of a class that suits their abilities.
pub fn random(edit: &mut Edit, is_retainer: bool, dice: &mut dyn Dice) -> Id<Character> {
    let id = begin(edit);
    edit.set(id, Character::RETAINER, is_retainer);
    let names = roll_origin(edit, id, dice).map(|origin| origin.names()).unwrap_or_default();
    let others = edit.all::<Character>();
    let is_free = |name: &&str| !name.is_empty() && others.iter().all(|other| other.name() != *name);
    let names: Vec<&str> = names.split(',').map(str::trim).filter(is_free).collect();
    let name = pick(&names, dice).map_or_else(|| format!("Delver {}", others.len()), |name| (*name).to_owned());
    edit.set(id, Character::NAME, name);
    let [enhanced, deficient] = &leanings(edit, id);
    let abilities = rules::Origin { enhanced, deficient }.roll_all(dice);
    creature::set_abilities(edit, id, abilities);
    roll_spread(edit, id, dice);
    let mut classes = edit.owned::<Class>(Pack::ID);
    let best = classes.iter().map(|class| abilities[class.get(ClassTraits::PRIME)]).max();
    classes.retain(|class| Some(abilities[class.get(ClassTraits::PRIME)]) == best);
    if let Some(class) = pick(&classes, dice) {
        choose_class(edit, id, class.id());
    }
    let trainable = edit.get(id).map(|one| advancement::training_owed(edit, &one)).unwrap_or_default();
    if let Some(talent) = pick(&trainable, dice) {
        advancement::train(edit, id, *talent);
    }
    finish(edit, id);
    if is_retainer {
        followers::recruit(edit, id.into(), None);
    }
    edit.label("the new character");
    id
}

/// Copies the pack's first spells of the caster's sort, and prepares what fits.
pub(super) fn first_book(edit: &mut Edit, id: Id<Character>) {
    let mut stock = edit.owned::<Spell>(Pack::ID);
    let is_arcane = edit.get(id).is_some_and(|one| careers::casting(&one).is_arcane);
    stock.retain(|spell| spell.arcane() == is_arcane && spell.domain().is_empty());
    for circle in FIRST_BOOK {
        if let Some(place) = stock.iter().position(|spell| spell.circle() == circle) {
            edit.copy(&stock.remove(place), id);
        }
    }
    prepare_what_fits(edit, id);
}

fn prepare_what_fits(edit: &mut Edit, id: Id<Character>) {
    for spell in edit.owned::<Spell>(id) {
        if spell.prepared() == 0 && magic::has_room(edit, &spell) {
            edit.set(spell.id(), Spell::PREPARED, 1);
        }
    }
}
