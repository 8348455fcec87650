//! Damage from outside an attack, dying, the round's end, and healing.

use super::{
    check::{Check, told},
    creature, throw,
    throw_log::ThrowLog,
};
use crate::{
    campaign::{
        Campaign, Edit, Id, journal,
        kinds::Creature,
        scene,
        wording::{joined, when},
    },
    engines::e9::records::{Action, Battleground, Throw},
    rules::{
        Word,
        e9::{self as rules, Condition, DeathSave, Difficulty, Fate, Reason, Save, Stance, Talent, Target, Thrown},
    },
};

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
    let Target { health, doom, .. } = creature::as_target(edit, &one);
    log.ask(format!("{}: Doom", one.title()));
    let (after, words) = if throw.action() == Action::Critical {
        let save = rules::Throw::save(doom, throw.difficulty()).roll(log);
        (health.after_critical(save.succeeded()), critical_in_words(&save))
    } else {
        let harm = health.harm(throw.amount(), doom, log);
        (harm.health, harm.death_save.map(|save| meet_fate(edit, one.id(), &save)).unwrap_or_default())
    };
    creature::set_health(edit, one.id(), after);
    (log.verdict, log.succeeded) = (format!("Loses {} HP", health.hp - after.hp), false);
    log.say(&[words, creature::health_in_words(edit, one.id())]);
}

pub(super) fn critical_in_words(save: &Thrown) -> String {
    format!("Doom save {}: {}.", told(save), if save.succeeded() { "loses half of what is left" } else { "drops to 0" })
}

pub(super) fn meet_fate(edit: &mut Edit, id: Id<Creature>, save: &DeathSave) -> String {
    creature::set_health(edit, id, save.health);
    match save.fate {
        Fate::Dies => edit.set(id, Creature::DEAD, true),
        Fate::Steadied => creature::mark(edit, id, Condition::Unconscious, true),
        Fate::Lingers => {}
    }
    let check = if save.thrown.throw.sides == 6 { "Medicine" } else { "Doom save" };
    format!("{check} {}. {}.", told(&save.thrown), save.fate.label())
}

pub fn heal(edit: &mut Edit, id: impl Into<Id<Creature>>, amount: i32) {
    let id = id.into();
    let Some(one) = edit.get(id) else { return };
    // Whether magic can raise the dead is for the table to say, and healing them says so.
    edit.set(id, Creature::DEAD, one.dead() && amount <= 0);
    creature::set_health(edit, id, creature::health(&one).healed(amount));
    let regained = edit.read(id, Creature::HP) - one.hp();
    let line = format!("{} heals {regained}. {}", one.title(), creature::health_in_words(edit, id));
    journal::log(edit, id, None, &line);
}

/// Starts the next round. Returns the throw owed by the dying and the unconscious, if there are any.
pub fn next_round(edit: &mut Edit) -> Option<Id<Throw>> {
    let now = edit.scene();
    edit.set(now, Battleground::ROUNDS, edit.read(now, Battleground::ROUNDS) + 1);
    for one in scene::party(edit).into_iter().map(Creature::from).chain(creature::standing_foes(edit)) {
        edit.set(one.id(), Creature::STANCE, Stance::Acting);
        for condition in creature::conditions(&one).into_iter().filter(|it| it.ends_with_round()) {
            creature::mark(edit, one.id(), condition, false);
        }
    }
    (!in_peril(edit).is_empty()).then(|| throw::open(edit, Action::RoundEnd, None))
}

/// The characters who throw at a round's end.
pub fn in_peril(campaign: &Campaign) -> Vec<Creature> {
    let mut party = creature::party(campaign);
    party.retain(is_in_peril);
    party
}

fn is_in_peril(one: &Creature) -> bool {
    !one.dead() && (creature::is_dying(one) || creature::conditions(one).contains(&Condition::Unconscious))
}

/// Who throws at this round's end, and against what.
pub fn peril_in_words(campaign: &Campaign, throw: &Throw) -> String {
    let need = |one: &Creature| {
        let (check, or) = match creature::is_dying(one) {
            true => (Check::Save(Save::Doom), "or dies"),
            false => (Check::Talent(Talent::Alertness), "to wake"),
        };
        format!("{} needs {} {}+ {or}.", one.title(), check.label(), check.threshold(campaign, one))
    };
    joined(&throwers(campaign, throw).iter().map(need).collect::<Vec<_>>(), " ")
}

fn throwers(campaign: &Campaign, throw: &Throw) -> Vec<Creature> {
    match campaign.get(throw.actor()) {
        // A throw waits for its dice, and its actor may be healed meanwhile.
        Some(actor) => Vec::from_iter(Some(actor).filter(is_in_peril)),
        None => in_peril(campaign),
    }
}

/// The saves of the dying and the checks of the unconscious: the party's, or the actor's alone.
pub(super) fn end_round(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    let mut fates = Vec::new();
    for one in throwers(edit, throw) {
        let (health, name) = (creature::health(&one), one.title());
        let alertness = Check::Talent(Talent::Alertness).threshold(edit, &one);
        let (words, fate) = if let Some(waking) = health.waking(alertness) {
            log.ask(format!("{name}: Alertness"));
            let thrown = waking.roll(log);
            creature::mark(edit, one.id(), Condition::Unconscious, !thrown.succeeded());
            (format!("Alertness {}.", told(&thrown)), if thrown.succeeded() { "wakes" } else { "sleeps on" })
        } else {
            log.ask(format!("{name}: Doom"));
            let save = health.round_save(Check::Save(Save::Doom).threshold(edit, &one), throw.difficulty(), log);
            log.succeeded &= save.fate != Fate::Dies;
            (meet_fate(edit, one.id(), &save), ["holds on", "is steadied", "dies"][save.fate.index()])
        };
        log.say(&[format!("{name}:"), words]);
        fates.push(format!("{name} {fate}"));
    }
    log.verdict = if fates.is_empty() { "No one is in peril".to_owned() } else { joined(&fates, ", ") };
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
    let Some((healer, patient)) = edit.get(throw.actor()).zip(edit.get(throw.target())) else {
        return log.come_too_late();
    };
    // A throw waits for its dice, and its patient may be healed meanwhile.
    if !creature::is_dying(&patient) {
        log.come_too_late();
        return log.say(&[creature::health_in_words(edit, patient.id())]);
    }
    let medicine = Check::Talent(Talent::Medicine);
    let mut reasons = medicine.reasons(edit, &healer);
    reasons.extend((throw.difficulty() == Difficulty::Easy).then_some(Reason::Advantage));
    let save = creature::health(&patient).steady(medicine.threshold(edit, &healer), &reasons, log);
    (log.verdict, log.succeeded) = (save.fate.label().to_owned(), save.thrown.succeeded());
    log.say(&[meet_fate(edit, patient.id(), &save)]);
}

pub(super) fn first_aid(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    let Some((healer, patient)) = edit.get(throw.actor()).zip(edit.get(throw.target())) else {
        return log.come_too_late();
    };
    let medicine = Check::Talent(Talent::Medicine).throw(edit, &healer, throw.difficulty(), 0);
    log.ask("Medicine, then a hit die".to_owned());
    let aid = creature::health(&patient).first_aid(medicine, creature::hit_dice(&patient), log);
    edit.set(patient.id(), Creature::AIDED, true);
    creature::set_health(edit, patient.id(), aid.recovery.health);
    log.succeeded = aid.thrown.succeeded();
    log.verdict = format!("Heals {}", aid.recovery.health.hp - patient.hp());
    let more = when(aid.recovery.health.is_injured(), "The rest needs magic or bed rest.");
    log.say(&[format!("Medicine {}.", told(&aid.thrown)), creature::health_in_words(edit, patient.id()), more]);
}
