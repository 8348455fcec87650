//! A magic-user's spells, and the pool that they are prepared into.

use super::{
    adjustment,
    check::{Check, told},
    creature, exploration, gear, throw,
    throw_log::ThrowLog,
};
use crate::{
    campaign::{
        Campaign, Edit, Id, journal,
        kinds::{Character, Creature, Pack},
        wording::{joined, when},
    },
    engines::e9::records::{Action, ClassTraits, Spell, Throw},
    rules::{
        Word,
        e9::{Casting, Circle, Preparations, Ritual, highest_ritual},
    },
};

/// The most times that one spell counts as prepared.
const MOST_PREPARED: i32 = 100;

fn casting(campaign: &Campaign, one: &Character) -> Casting {
    let id = one.id().into();
    Casting::in_armour(one.get(ClassTraits::ARCANE), gear::armour(campaign, id), gear::has_shield(campaign, id))
}

/// The slots of each circle, with the table's adjustments.
pub fn slots(campaign: &Campaign, one: &Character) -> Preparations {
    let mut slots = Preparations::at(one.get(Creature::LEVEL), casting(campaign, one));
    for (count, key) in slots.0.iter_mut().zip(Circle::KEYS) {
        *count = (*count + adjustment::of(&creature::of(one), key)).max(0);
    }
    slots
}

/// The circle of each preparation.
fn prepared(campaign: &Campaign, id: Id<Character>) -> Vec<Circle> {
    let times = |spell: Spell| vec![spell.circle(); spell.prepared().clamp(0, MOST_PREPARED) as usize];
    campaign.owned::<Spell>(id).into_iter().flat_map(times).collect()
}

fn empty_slots(campaign: &Campaign, one: &Character) -> Preparations {
    slots(campaign, one).left_by(&prepared(campaign, one.id()))
}

fn caster(campaign: &Campaign, spell: &Spell) -> Option<Character> {
    campaign.get_as(spell.owner())
}

pub fn has_room(campaign: &Campaign, spell: &Spell) -> bool {
    caster(campaign, spell).is_some_and(|one| empty_slots(campaign, &one).slot_for(spell.circle()).is_some())
}

/// `First circle: 1 of 2 prepared`, for each circle that has slots.
pub fn pool(campaign: &Campaign, one: &Character) -> String {
    let (all, empty) = (slots(campaign, one).0, empty_slots(campaign, one).0);
    let circle = |at: usize| {
        when(all[at] > 0, &format!("{}: {} of {} prepared", Circle::LABELS[at], all[at] - empty[at], all[at]))
    };
    joined(&[0, 1, 2, 3, 4].map(circle), " · ")
}

/// What the rules hold against a caster's gear or pool. It warns, and never blocks.
pub fn objection(campaign: &Campaign, one: &Character) -> String {
    let held = slots(campaign, one).slots().len() - empty_slots(campaign, one).slots().len();
    let (casting, is_over) = (casting(campaign, one), prepared(campaign, one.id()).len() > held);
    joined(
        &[
            when(creature::is_down(&creature::of(one)), &format!("{} is in no state to cast", one.title())),
            when(casting != Casting::Free, casting.label()),
            when(is_over, "More is prepared than the slots hold"),
        ],
        ". ",
    )
}

pub fn prepare(edit: &mut Edit, spell: Id<Spell>) {
    let Some(record) = edit.get(spell) else { return };
    edit.set(spell, Spell::PREPARED, record.prepared() + 1);
    edit.set(spell, Spell::CAST, (record.cast() - 1).max(0));
}

/// The preparation that casting a spell would use: its own, or for a priest the lowest that is high enough.
pub fn fuel(campaign: &Campaign, spell: &Spell) -> Option<Spell> {
    let may_swap = !caster(campaign, spell).is_some_and(|one| one.get(ClassTraits::ARCANE));
    let mut spells = campaign.owned::<Spell>(spell.owner());
    spells.retain(|it| it.prepared() > 0 && (it.id() == spell.id() || may_swap && it.circle().holds(spell.circle())));
    spells.into_iter().min_by_key(|it| (it.id() != spell.id(), it.circle()))
}

/// Casts a spell, and returns the journal's line.
pub fn cast(edit: &mut Edit, spell: Id<Spell>) -> String {
    let Some(spell) = edit.get(spell) else { return String::new() };
    let how = match fuel(edit, &spell) {
        Some(fuel) => {
            edit.set(fuel.id(), Spell::PREPARED, fuel.prepared() - 1);
            edit.set(fuel.id(), Spell::CAST, fuel.cast() + 1);
            when(fuel.id() != spell.id(), &format!(" in place of {}", fuel.title()))
        }
        None => ", with nothing prepared".to_owned(),
    };
    let line = format!("{} casts {}{how}.", edit.title(spell.owner()), spell.title());
    journal::log(edit, spell.owner(), spell.id(), &line);
    line
}

/// Prepares again what was cast, as far as the slots allow. Returns whether there was any.
pub fn refill(edit: &mut Edit, id: Id<Creature>) -> bool {
    let mut any = false;
    for spell in edit.owned::<Spell>(id) {
        while edit.get(spell.id()).is_some_and(|it| it.cast() > 0 && it.prepared() < MOST_PREPARED)
            && has_room(edit, &spell)
        {
            prepare(edit, spell.id());
            any = true;
        }
        edit.set(spell.id(), Spell::CAST, 0);
    }
    any
}

/// The pack's spells, a caster's own sort of magic first.
pub fn stock(campaign: &Campaign, caster: Id<Character>) -> Vec<Spell> {
    let (mut spells, is_arcane) = (campaign.owned::<Spell>(Pack::ID), campaign.read(caster, ClassTraits::ARCANE));
    spells.sort_by_key(|spell| spell.arcane() != is_arcane);
    spells
}

/// A spell with its circle and its sort.
pub fn in_stock_words(spell: &Spell) -> String {
    format!("{} · {}, {}", spell.title(), spell.circle().label(), if spell.arcane() { "spell" } else { "miracle" })
}

/// Opens a ritual, or a preparation in the dungeon.
pub fn open(edit: &mut Edit, action: Action, spell: Id<Spell>) -> Id<Throw> {
    let caster = edit.get(spell).and_then(|spell| edit.get_as::<Creature>(spell.owner()));
    let id = throw::open(edit, action, caster.map(|caster| caster.id()));
    edit.set(id, Throw::TOOL, spell);
    id
}

pub(super) fn perform(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    let Some(character) = edit.get_as::<Character>(throw.actor()) else { return };
    let (caster, spell) = (creature::of(&character), edit.get_as::<Spell>(throw.tool()));
    let check = Check::Talent(character.get(ClassTraits::MAGIC_TALENT));
    let circle = spell.as_ref().map(Spell::circle).unwrap_or_default();
    let planned = check.throw(edit, &caster, throw.difficulty(), 0);
    log.ask(format!("{}: {}", caster.title(), check.label()));
    let ritual = Ritual::perform(circle, planned.threshold, planned.difficulty, log);
    let is_ritual = throw.action() == Action::Ritual;
    let warning = match is_ritual {
        true => when(Some(circle) > highest_ritual(caster.level()), "This circle is too high for a ritual."),
        false => when(!spell.as_ref().is_some_and(|spell| has_room(edit, spell)), "No slot was free for it."),
    };
    if let Some(spell) = spell.filter(|_| ritual.succeeded && !is_ritual) {
        prepare(edit, spell.id());
    }
    let checks = ritual.checks.iter().map(told).collect::<Vec<_>>();
    let took = format!("{} {}. Turns spent: {}.", check.label(), joined(&checks, ", "), ritual.turns());
    (log.verdict, log.succeeded) = (if ritual.succeeded { "Success" } else { "Failure" }.to_owned(), ritual.succeeded);
    log.say(&[took, warning, exploration::pass(edit, ritual.turns())]);
}
