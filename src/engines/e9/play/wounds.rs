//! Damage from outside an attack, and healing.

use super::{
    check::Check,
    creature, dying,
    facts::{self, Asking, Fact, Verdict},
    gear, health, throw,
    throw_log::ThrowLog,
};
use crate::{
    campaign::{
        Any, Edit, Id,
        kinds::{Change, Creature, Item},
        sums,
    },
    engines::e9::records::{Action, Arms, Throw},
    rules::e9::{
        self as rules, Difficulty, Save, Talent, Target,
        effect::Amount,
        factor::{reasons, weigh},
    },
};

const DOOM: Check = Check::Save(Save::Doom);
const MEDICINE: Check = Check::Talent(Talent::Medicine);

/// Opens plain damage, which needs a die only if the creature is already dying.
pub fn open_harm(edit: &mut Edit, id: impl Into<Id<Creature>>, damage: i32, meets_armour: bool) -> Id<Throw> {
    let id = id.into();
    let armoured = edit.get(id).filter(|_| meets_armour);
    let absorbed = armoured.map_or(0, |one| creature::defence(edit, &one).absorbs(damage, false));
    let harm = throw::open(edit, Action::Harm, id);
    edit.set(harm, Throw::AMOUNT, damage - absorbed);
    harm
}

pub(super) fn harm(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    let Some(one) = edit.get(throw.actor()) else { return };
    let (Target { health, doom, .. }, cause) = (creature::as_target(edit, &one), throw.id().any());
    let call = weigh(throw.difficulty(), &DOOM.reasons(edit, &one));
    log.ask(Asking::Check { who: one.id(), check: DOOM });
    let save = if throw.action() == Action::Critical {
        let save = rules::Throw::save(doom, call).roll(log);
        let lost = health.hp - health.after_critical(save.succeeded()).hp;
        health::lose(edit, one.id(), lost, cause);
        Some(Fact::CriticalSave { against: (&save).into(), passed: save.succeeded(), lost })
    } else {
        if let Some(noted) = health::lose(edit, one.id(), throw.amount(), cause) {
            edit.set(noted, Change::BY_HAND, true);
        }
        cling(edit, &one, throw.amount(), throw.difficulty(), cause, log)
    };
    (log.verdict, log.succeeded) = (Verdict::Loses { hp: health.hp - edit.read(one.id(), Creature::HP) }, false);
    log.say(save.into_iter().chain([health::after(edit, &one, cause)]));
}

/// The save of one who was already dying when they took `damage`.
fn cling(
    edit: &mut Edit,
    one: &Creature,
    damage: i32,
    call: Difficulty,
    cause: Id<Any>,
    log: &mut ThrowLog,
) -> Option<Fact> {
    log.ask(Asking::Check { who: one.id(), check: DOOM });
    let planned = DOOM.throw(edit, one, call, 0);
    let save = creature::health(one).harm_at(damage, planned.threshold, planned.difficulty, log).death_save?;
    dying::meet_fate(edit, one.id(), save.fate, cause);
    Some(Fact::DeathSave { against: (&save.thrown).into(), fate: save.fate })
}

/// Takes damage that armour has had its say in, and tells how it leaves the creature.
pub(super) fn hurt(edit: &mut Edit, one: &Creature, damage: i32, cause: Id<Any>, log: &mut ThrowLog) -> Vec<Fact> {
    health::lose(edit, one.id(), damage, cause);
    let save = creature::is_dying(one).then(|| cling(edit, one, damage, Difficulty::Normal, cause, log)).flatten();
    save.into_iter().chain([health::after(edit, one, cause)]).collect()
}

/// Rolls damage that no armour stops, and takes it.
pub(super) fn suffer(edit: &mut Edit, one: &Creature, damage: Amount, cause: Id<Any>, log: &mut ThrowLog) -> Vec<Fact> {
    log.ask(Asking::Harm { who: one.id() });
    let dealt = damage.roll(log).total;
    [vec![Fact::Damage { dealt, absorbed: 0 }], hurt(edit, one, dealt, cause, log)].concat()
}

/// Destroys a creature's shield, or takes some off its armour.
pub(super) fn sunder(edit: &mut Edit, who: Id<Creature>, breaks_shield: bool, by: i32, cause: Id<Any>) -> Option<Fact> {
    if breaks_shield {
        match gear::in_use(edit, who, Arms::Shield).first() {
            Some(shield) => edit.set(shield.id(), Item::BROKEN, true),
            None => edit.set(who, Creature::SHIELD_BROKEN, true),
        }
        return Some(Fact::ShieldDestroyed);
    }
    (by > 0).then(|| {
        match gear::worn(edit, who) {
            Some(armour) => sums::add(edit, armour.id(), Item::SUNDERED, by, cause),
            None => sums::add(edit, who, Creature::SUNDERED, by, cause),
        };
        Fact::Sundered { by }
    })
}

pub fn heal(edit: &mut Edit, id: impl Into<Id<Creature>>, amount: i32) {
    let who = id.into();
    let Some(one) = edit.get(who) else { return };
    let event = facts::open_event(edit, Some(who), None);
    // Whether magic can raise the dead is for the table to say, and healing them says so.
    edit.set(who, Creature::DEAD, one.dead() && amount <= 0);
    if let Some(noted) = health::regain(edit, who, amount, one.max_hp(), event.any()) {
        edit.set(noted, Change::BY_HAND, true);
    }
    let regained = edit.read(who, Creature::HP) - one.hp();
    facts::tell(edit, event, &[vec![Fact::Heals { who, regained }, health::after(edit, &one, event.any())]]);
}

/// The Medicine check that a creature can still be given, if any.
pub fn care_for(one: &Creature) -> Option<Action> {
    match creature::health(one).allows_first_aid(one.aided()) {
        _ if one.dead() => None,
        true => Some(Action::FirstAid),
        false => creature::is_dying(one).then_some(Action::Steady),
    }
}

pub(super) fn steady(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    let Some((healer, patient)) = edit.get(throw.actor()).zip(edit.get(throw.target())) else { return };
    if !creature::is_dying(&patient) {
        return log.say([health::as_it_is(&patient)]);
    }
    let (threshold, reasons) = (MEDICINE.threshold(edit, &healer), reasons(&MEDICINE.reasons(edit, &healer)));
    let save = creature::health(&patient).steady_at(threshold, throw.difficulty(), &reasons, log);
    dying::meet_fate(edit, patient.id(), save.fate, throw.id().any());
    (log.verdict, log.succeeded) = (Verdict::Fate { fate: save.fate }, save.thrown.succeeded());
    log.say([Fact::Steadying { against: (&save.thrown).into(), fate: save.fate }]);
}

pub(super) fn first_aid(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    let Some((healer, patient)) = edit.get(throw.actor()).zip(edit.get(throw.target())) else { return };
    let (medicine, cause) = (MEDICINE.throw(edit, &healer, throw.difficulty(), 0), throw.id().any());
    log.ask(Asking::FirstAid);
    let aid = creature::health(&patient).first_aid(medicine, creature::hit_dice(&patient), log);
    edit.set(patient.id(), Creature::AIDED, true);
    health::regain(edit, patient.id(), aid.recovery.roll.map_or(0, |roll| roll.total), patient.max_hp(), cause);
    (log.verdict, log.succeeded) =
        (Verdict::Heals { hp: aid.recovery.health.hp - patient.hp() }, aid.thrown.succeeded());
    let facts = [Fact::Medicine { against: (&aid.thrown).into() }, health::after(edit, &patient, cause)];
    log.say(facts.into_iter().chain(aid.recovery.health.is_injured().then_some(Fact::NeedsBedRest)));
}
