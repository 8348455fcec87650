//! A magic-user's spells, and the pool that they are prepared into.

use super::{
    check::{Check, told},
    creature, derived, exploration, gear,
    tale::Tale,
    terms::*,
    throw,
};
use crate::play::journal;

fn casting(campaign: &Campaign, one: &Record) -> Casting {
    Casting::in_armour(one.get(ARCANE), gear::armour(campaign, one.id), gear::has_shield(campaign, one.id))
}

/// The slots of each circle, with the table's adjustments.
pub fn slots(campaign: &Campaign, one: &Record) -> Preparations {
    let mut slots = Preparations::at(one.get(LEVEL), casting(campaign, one));
    for (count, key) in slots.0.iter_mut().zip(Circle::KEYS) {
        *count = (*count + derived::adjustment(one, key)).max(0);
    }
    slots
}

/// The circle of each preparation.
fn prepared(campaign: &Campaign, id: Id) -> Vec<Circle> {
    let times = |spell: Record| vec![spell.get(CIRCLE); spell.get(PREPARED).clamp(0, 100) as usize];
    campaign.owned(id, Kind::Spell).into_iter().flat_map(times).gather()
}

fn empty_slots(campaign: &Campaign, one: &Record) -> Preparations {
    slots(campaign, one).left_by(&prepared(campaign, one.id))
}

pub fn has_room(campaign: &Campaign, spell: &Record) -> bool {
    empty_slots(campaign, &campaign.get(spell.owner())).slot_for(spell.get(CIRCLE)).is_some()
}

/// `First circle: 1 of 2 prepared`, for each circle that has slots.
pub fn pool(campaign: &Campaign, one: &Record) -> String {
    let (all, empty) = (slots(campaign, one).0, empty_slots(campaign, one).0);
    let circle = |at: usize| {
        when(all[at] > 0, &format!("{}: {} of {} prepared", Circle::LABELS[at], all[at] - empty[at], all[at]))
    };
    joined(&[0, 1, 2, 3, 4].map(circle), " · ")
}

/// What the rules hold against a caster's gear or pool. It warns, and never blocks.
pub fn objection(campaign: &Campaign, one: &Record) -> String {
    let held = slots(campaign, one).slots().len() - empty_slots(campaign, one).slots().len();
    let (casting, is_over) = (casting(campaign, one), prepared(campaign, one.id).len() > held);
    joined(
        &[
            when(creature::is_down(one), &format!("{} is in no state to cast", one.title())),
            when(casting != Casting::Free, casting.label()),
            when(is_over, "More is prepared than the slots hold"),
        ],
        ". ",
    )
}

pub fn prepare(edit: &mut Edit, spell: Id) {
    let record = edit.get(spell);
    edit.set(spell, PREPARED, record.get(PREPARED) + 1);
    edit.set(spell, CAST, (record.get(CAST) - 1).max(0));
}

/// The preparation that casting a spell would use: its own, or for a priest the lowest that is high enough.
pub fn fuel(campaign: &Campaign, spell: &Record) -> Option<Record> {
    let may_swap = !campaign.get(spell.owner()).get(ARCANE);
    let mut spells = campaign.owned(spell.owner(), Kind::Spell);
    spells
        .keep(|it| it.get(PREPARED) > 0 && (it.id == spell.id || may_swap && it.get(CIRCLE).holds(spell.get(CIRCLE))));
    spells.into_iter().min_by_key(|it| (it.id != spell.id, it.get(CIRCLE)))
}

/// Casts a spell, and returns the journal's line.
pub fn cast(edit: &mut Edit, spell: Id) -> String {
    let (spell, caster) = (edit.get(spell), edit.follow(spell, OWNER));
    let how = match fuel(edit, &spell) {
        Some(fuel) => {
            edit.set(fuel.id, PREPARED, fuel.get(PREPARED) - 1);
            edit.set(fuel.id, CAST, fuel.get(CAST) + 1);
            when(fuel.id != spell.id, &format!(" in place of {}", fuel.title()))
        }
        None => ", with nothing prepared".to_owned(),
    };
    let line = format!("{} casts {}{how}.", caster.title(), spell.title());
    journal::log(edit, caster.id, spell.id, &line);
    line
}

/// Prepares again what was cast, as far as the slots allow. Returns whether there was any.
pub fn refill(edit: &mut Edit, id: Id) -> bool {
    let mut any = false;
    for spell in edit.owned(id, Kind::Spell) {
        while edit.get(spell.id).get(CAST) > 0 && edit.get(spell.id).get(PREPARED) < 100 && has_room(edit, &spell) {
            prepare(edit, spell.id);
            any = true;
        }
        edit.set(spell.id, CAST, 0);
    }
    any
}

/// Opens a ritual, or a preparation in the dungeon.
pub fn open(edit: &mut Edit, action: Action, spell: Id) -> Id {
    let id = throw::open(edit, action, edit.get(spell).owner(), Id::NONE);
    edit.set(id, TOOL, spell);
    id
}

pub(super) fn perform(edit: &mut Edit, throw: &Record, tale: &mut Tale) {
    let [caster, spell] = [ACTOR, TOOL].map(|field| edit.get(throw.get(field)));
    let (check, circle) = (Check::Talent(caster.get(MAGIC_TALENT)), spell.get(CIRCLE));
    let planned = check.throw(edit, &caster, throw.get(DIFFICULTY), 0);
    tale.ask(format!("{}: {}", caster.title(), check.label()));
    let ritual = Ritual::perform(circle, planned.threshold, planned.difficulty, tale);
    let is_ritual = throw.get(ACTION) == Action::Ritual;
    let warning = match is_ritual {
        true => when(Some(circle) > highest_ritual(caster.get(LEVEL)), "This circle is too high for a ritual."),
        false => when(!has_room(edit, &spell), "No slot was free for it."),
    };
    if ritual.succeeded && !is_ritual {
        prepare(edit, spell.id);
    }
    let checks = ritual.checks.iter().map(told).gather();
    let took = format!("{} {}. Turns spent: {}.", check.label(), joined(&checks, ", "), ritual.turns());
    (tale.verdict, tale.succeeded) =
        (if ritual.succeeded { "Success" } else { "Failure" }.to_owned(), ritual.succeeded);
    tale.say(&[took, warning, exploration::pass(edit, ritual.turns())]);
}
