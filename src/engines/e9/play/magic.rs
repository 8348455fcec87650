//! A magic-user's spells, and the pool that they are prepared into.

use std::cmp::Reverse;

use super::{
    adjustment, careers,
    check::Check,
    creature, effect, exploration,
    facts::{self, Asking, Fact, Verdict},
    gear, marks,
    news::News,
    round, throw,
    throw_log::ThrowLog,
};
use crate::{
    campaign::{
        Any, Campaign, Edit, Id,
        kinds::{Change, Character, Creature, Event, Pack},
        matching::folded,
        sums,
        wording::{joined, when},
    },
    engines::e9::records::{Action, Spell, Throw},
    rules::{
        Word,
        e9::{Casting, Circle, Preparations, Ritual, highest_ritual, mark::Mark},
    },
};

/// The most times that one spell counts as prepared.
const MOST_PREPARED: i32 = 100;

fn casting(campaign: &Campaign, one: &Character) -> Casting {
    let id = one.id().into();
    Casting::in_armour(careers::casting(one).is_arcane, gear::armour(campaign, id), gear::has_shield(campaign, id))
}

/// The slots of each circle, with the table's adjustments.
pub fn slots(campaign: &Campaign, one: &Character) -> Preparations {
    let mut slots = Preparations::at(careers::casting(one).level, casting(campaign, one));
    for (count, key) in slots.0.iter_mut().zip(Circle::KEYS) {
        *count = (*count + adjustment::of(&creature::of(one), key)).max(0);
    }
    slots
}

/// The circle of each preparation.
fn prepared(campaign: &Campaign, id: Id<Character>) -> Vec<Circle> {
    campaign.owned::<Spell>(id).iter().flat_map(|spell| vec![spell.circle(); times(spell.prepared())]).collect()
}

fn times(count: i32) -> usize {
    count.clamp(0, MOST_PREPARED) as usize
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
            when(is_deprived(campaign, one), "The deprived cannot prepare magic"),
            when(is_over, "More is prepared than the slots hold"),
        ],
        ". ",
    )
}

fn is_deprived(campaign: &Campaign, one: &Character) -> bool {
    marks::has(campaign, &creature::of(one), Mark::Deprived)
}

/// Whether a miracle is common, or of a priest's own domain.
pub fn is_within_faith(one: &Character, spell: &Spell) -> bool {
    spell.domain().trim().is_empty() || folded(spell.domain().trim()) == folded(one.domain().trim())
}

/// The domains of the pack's miracles, each once.
pub fn domains(campaign: &Campaign) -> Vec<String> {
    let mut domains: Vec<String> = campaign.owned::<Spell>(Pack::ID).iter().map(Spell::domain).collect();
    domains.retain(|domain| !domain.trim().is_empty());
    domains.sort();
    domains.dedup();
    domains
}

/// Chooses a priest's domain, and learns its miracles in place of the pack's others that they have made no use of.
pub fn join_domain(edit: &mut Edit, id: Id<Character>, domain: &str) {
    edit.set(id, Character::DOMAIN, domain);
    let (known, stock) = (edit.owned::<Spell>(id), edit.owned::<Spell>(Pack::ID));
    for other in known.iter().filter(|it| ![domain, ""].contains(&&*it.domain()) && it.prepared() + it.cast() == 0) {
        if stock.iter().any(|it| (it.name(), it.text()) == (other.name(), other.text())) {
            edit.remove(other.id());
        }
    }
    for miracle in stock.iter().filter(|it| !domain.is_empty() && it.domain() == domain) {
        if known.iter().all(|known| known.name() != miracle.name()) {
            edit.copy(miracle, id);
        }
    }
    edit.label("the choice of a domain");
}

/// Fills a slot with no check.
pub fn prepare(edit: &mut Edit, spell: Id<Spell>) {
    fill_slot(edit, spell, None);
}

fn fill_slot(edit: &mut Edit, id: Id<Spell>, cause: Option<Id<Any>>) {
    let Some(spell) = edit.get(id) else { return };
    let change = sums::add(edit, id, Spell::PREPARED, 1, cause);
    edit.set(change, Change::BY_HAND, cause.is_none());
    if spell.cast() > 0 {
        sums::add(edit, id, Spell::CAST, -1, cause);
    }
}

/// The circles of the slots that were emptied by casting a spell's preparations, and not filled with it again.
fn emptied(campaign: &Campaign, spell: &Spell) -> Vec<Circle> {
    let changes = campaign.latest(Change::OWNER, spell.id(), 4 * times(spell.cast())).into_iter().rev();
    let castings = changes.filter(|change| change.field() == Spell::CAST.name() && change.amount() > 0);
    let slots = castings.map(|change| change.slot()).chain(std::iter::repeat(spell.circle()));
    slots.take(times(spell.cast())).collect()
}

/// Each preparation, and the circle of the slot that it lies in: the lowest that holds it and has not been emptied.
fn in_slots(campaign: &Campaign, one: &Character) -> Vec<(Spell, Circle)> {
    let mut spells = campaign.owned::<Spell>(one.id());
    let emptied: Vec<Circle> = spells.iter().flat_map(|spell| emptied(campaign, spell)).collect();
    let mut left = slots(campaign, one).left_by(&emptied);
    spells.sort_by_cached_key(|spell| Reverse(spell.circle()));
    let place = |spell: Spell| {
        let slot = left.slot_for(spell.circle()).unwrap_or(spell.circle());
        left = left.left_by(&[spell.circle()]);
        (spell, slot)
    };
    spells.iter().flat_map(|spell| vec![spell.clone(); times(spell.prepared())]).map(place).collect()
}

/// The preparation that casting a spell would use, and its slot: its own, or for a miracle of
/// the priest's faith the lowest that is high enough.
pub fn fuel(campaign: &Campaign, spell: &Spell) -> Option<(Spell, Circle)> {
    let one = caster(campaign, spell)?;
    let (mut all, may_swap) =
        (in_slots(campaign, &one), !careers::casting(&one).is_arcane && is_within_faith(&one, spell));
    all.retain(|(it, slot)| it.id() == spell.id() || (may_swap && slot.holds(spell.circle())));
    all.into_iter().min_by_key(|(it, slot)| (it.id() != spell.id(), *slot))
}

/// The spells that a caster has a preparation for.
pub fn castable(campaign: &Campaign, caster: Id<Character>) -> Vec<Spell> {
    campaign.owned::<Spell>(caster).into_iter().filter(|spell| fuel(campaign, spell).is_some()).collect()
}

/// Starts a spell of a caster's own, of their sort of magic.
pub fn write(edit: &mut Edit, caster: Id<Character>, name: &str) -> Id<Spell> {
    let spell = edit.create_named_in::<Spell>(caster, name);
    edit.set(spell, Spell::ARCANE, edit.get(caster).is_some_and(|one| careers::casting(&one).is_arcane));
    spell
}

/// Says which spell a caster begins this round, or with the same one again takes that back.
pub fn declare(edit: &mut Edit, id: Id<Spell>) {
    let Some(who) = edit.get(id).and_then(|spell| edit.get_as::<Creature>(spell.owner())) else { return };
    let declared = Some(id).filter(|_| who.declared() != Some(id));
    edit.set(who.id(), Creature::DECLARED, declared);
    if declared.is_some() {
        facts::note(edit, who.id(), &[Fact::about(who.id(), News::Declares)]);
    }
    edit.label("the declared spell");
}

/// Casts a spell that has no effect to resolve, and returns the journal's entry.
pub fn cast(edit: &mut Edit, id: Id<Spell>) -> Option<Id<Event>> {
    let spell = edit.get(id)?;
    let who = caster(edit, &spell)?.id().into();
    let event = facts::open_event(edit, Some(who), Some(id.any()));
    let facts = spend(edit, &spell, event.any());
    round::note_action(edit, who);
    facts::tell(edit, event, &[facts]);
    Some(event)
}

/// Empties the slot that a casting takes, and tells how it was cast.
pub(super) fn spend(edit: &mut Edit, spell: &Spell, cause: Id<Any>) -> Vec<Fact> {
    let (Some(one), fuel) = (caster(edit, spell), fuel(edit, spell)) else { return Vec::new() };
    if let Some((fuel, slot)) = &fuel {
        sums::add(edit, fuel.id(), Spell::PREPARED, -1, cause);
        let spent = sums::add_up_to(edit, fuel.id(), Spell::CAST, (1, fuel.prepared() + fuel.cast()), cause);
        edit.set(spent, Change::SLOT, *slot);
    }
    edit.set(one.id(), Creature::DECLARED, None);
    let cast = Fact::Casts { who: one.id().into(), spell: spell.id(), fuel: fuel.map(|(fuel, _)| fuel.id()) };
    [cast].into_iter().chain((casting(edit, &one) == Casting::Barred).then_some(Fact::Barred)).collect()
}

/// Whether a throw is a ritual that has succeeded, and has an effect to work.
pub fn is_ready_to_work(campaign: &Campaign, throw: &Throw) -> bool {
    let has_effect = campaign.get_as::<Spell>(throw.tool()).is_some_and(|spell| effect::source::of(&spell).is_some());
    throw.action() == Action::Ritual && throw.outcome().succeeded() && has_effect
}

/// Prepares again what was cast, as far as the slots allow, and tells what is then prepared and what found no slot.
pub(super) fn refill(edit: &mut Edit, who: Id<Creature>, cause: Id<Any>) -> Vec<Fact> {
    let Some(one) =
        edit.get_as::<Character>(who).filter(|one| !creature::is_down(&creature::of(one)) && !is_deprived(edit, one))
    else {
        return Vec::new();
    };
    let (mut empty, mut ready, mut unready) = (empty_slots(edit, &one), Vec::new(), Vec::new());
    for spell in edit.owned::<Spell>(who).iter().filter(|spell| spell.prepared() > 0 || spell.cast() > 0) {
        let mut total = times(spell.prepared());
        for _ in 0..times(spell.cast()) {
            match empty.slot_for(spell.circle()) {
                Some(_) => (empty, total) = (empty.left_by(&[spell.circle()]), total + 1),
                None => unready.push(spell.id()),
            }
        }
        ready.extend(vec![spell.id(); total]);
        // In whole amounts, since another device may have cast more of them, or be refilling them too.
        sums::add_up_to(edit, spell.id(), Spell::PREPARED, (total as i32, total as i32), cause);
        sums::add(edit, spell.id(), Spell::CAST, -(spell.prepared().max(0) + spell.cast().max(0)), cause);
    }
    let ready = (!ready.is_empty()).then_some(Fact::Prepared { who, spells: ready });
    ready.into_iter().chain((!unready.is_empty()).then_some(Fact::Unprepared { spells: unready })).collect()
}

/// The pack's spells that a caster lacks, their own sort of magic first. One who is being made is offered no other.
pub fn stock(campaign: &Campaign, caster: Id<Character>) -> Vec<Spell> {
    let is_arcane = campaign.get(caster).is_some_and(|one| careers::casting(&one).is_arcane);
    let mut spells = campaign.owned::<Spell>(Pack::ID);
    let known: Vec<String> = campaign.owned::<Spell>(caster).iter().map(Spell::name).collect();
    spells.retain(|spell| !known.contains(&spell.name()));
    spells.retain(|spell| spell.arcane() == is_arcane || !campaign.read(caster, Character::UNFINISHED));
    spells.sort_by_cached_key(|spell| (spell.arcane() != is_arcane, spell.circle()));
    spells
}

/// A spell with its circle and its sort.
pub fn in_stock_words(spell: &Spell) -> String {
    let sort = if spell.arcane() { "spell" } else { "miracle" };
    let domain = when(!spell.domain().is_empty(), &format!(" of {}", spell.domain()));
    format!("{} · {}, {sort}{domain}", spell.title(), spell.circle().label())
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
    let career = careers::casting(&character);
    let talent = career.schedule[1];
    let check = Check::Talent(talent);
    let circle = spell.as_ref().map(Spell::circle).unwrap_or_default();
    let planned = check.throw(edit, &caster, throw.difficulty(), 0);
    log.ask(Asking::Check { who: caster.id(), check });
    let ritual = Ritual::perform(circle, planned.threshold, planned.difficulty, log);
    let is_ritual = throw.action() == Action::Ritual;
    let warning = match is_ritual {
        true => (Some(circle) > highest_ritual(career.level)).then_some(Fact::TooHigh),
        false => (!spell.as_ref().is_some_and(|spell| has_room(edit, spell))).then_some(Fact::NoSlot),
    };
    if let Some(spell) = spell.filter(|_| ritual.succeeded && !is_ritual) {
        fill_slot(edit, spell.id(), Some(throw.id().any()));
    }
    let took = Fact::Ritual { talent, checks: ritual.checks.iter().map(Into::into).collect() };
    (log.verdict, log.succeeded) = (Verdict::of(ritual.succeeded), ritual.succeeded);
    log.say([took].into_iter().chain(warning).chain(exploration::spend(edit, throw, ritual.turns())));
}
