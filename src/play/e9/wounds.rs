//! Damage from outside an attack, dying, the round's end, and healing.

use super::{
    check::{Check, told},
    creature,
    tale::Tale,
    terms::*,
    throw,
};
use crate::play::{journal, scene};

/// Opens plain damage, which needs a die only if the creature is already dying.
pub fn open_harm(edit: &mut Edit, id: Id, damage: i32, meets_armour: bool) -> Id {
    let absorbed = if meets_armour { creature::defence(edit, &edit.get(id)).absorbs(damage, false) } else { 0 };
    let harm = throw::open(edit, Action::Harm, id, Id::NONE);
    edit.set(harm, AMOUNT, damage - absorbed);
    harm
}

pub(super) fn harm(edit: &mut Edit, throw: &Record, tale: &mut Tale) {
    let one = edit.get(throw.get(ACTOR));
    let Target { health, doom, .. } = creature::as_target(edit, &one);
    tale.ask(format!("{}: Doom", one.title()));
    let (after, words) = if throw.get(ACTION) == Action::Critical {
        let save = Throw::save(doom, throw.get(DIFFICULTY)).roll(tale);
        (health.after_critical(save.succeeded()), critical_in_words(&save))
    } else {
        let harm = health.harm(throw.get(AMOUNT), doom, tale);
        (harm.health, harm.death_save.map(|save| meet_fate(edit, one.id, &save)).unwrap_or_default())
    };
    creature::set_health(edit, one.id, after);
    (tale.verdict, tale.succeeded) = (format!("Loses {} HP", health.hp - after.hp), false);
    tale.say(&[words, creature::health_in_words(&edit.get(one.id))]);
}

pub(super) fn critical_in_words(save: &Thrown) -> String {
    format!("Doom save {}: {}.", told(save), if save.succeeded() { "loses half of what is left" } else { "drops to 0" })
}

pub(super) fn meet_fate(edit: &mut Edit, id: Id, save: &DeathSave) -> String {
    creature::set_health(edit, id, save.health);
    match save.fate {
        Fate::Dies => edit.set(id, DEAD, true),
        Fate::Steadied => creature::mark(edit, id, Condition::Unconscious, true),
        Fate::Lingers => {}
    }
    let check = if save.thrown.throw.sides == 6 { "Medicine" } else { "Doom save" };
    format!("{check} {}. {}.", told(&save.thrown), save.fate.label())
}

pub fn heal(edit: &mut Edit, id: Id, amount: i32) {
    let before = creature::health(&edit.get(id));
    // Whether magic can raise the dead is for the table to say, and healing them says so.
    edit.set(id, DEAD, edit.get(id).get(DEAD) && amount <= 0);
    creature::set_health(edit, id, before.healed(amount));
    let one = edit.get(id);
    let line = format!("{} heals {}. {}", one.title(), one.get(HP) - before.hp, creature::health_in_words(&one));
    journal::log(edit, id, Id::NONE, &line);
}

/// Starts the next round. Returns the throw owed by the dying and the unconscious, if there are any.
pub fn next_round(edit: &mut Edit) -> Id {
    let now = edit.scene();
    edit.set(now, ROUNDS, edit.get(now).get(ROUNDS) + 1);
    for one in [scene::party(edit), creature::standing_foes(edit)].concat() {
        edit.set(one.id, STANCE, Stance::Acting);
        for condition in creature::conditions(&one).into_iter().filter(|it| it.ends_with_round()) {
            creature::mark(edit, one.id, condition, false);
        }
    }
    if in_peril(edit).is_empty() { Id::NONE } else { throw::open(edit, Action::RoundEnd, Id::NONE, Id::NONE) }
}

/// The characters who throw at a round's end.
pub fn in_peril(campaign: &Campaign) -> Vec<Record> {
    let mut party = creature::party(campaign);
    party.keep(is_in_peril);
    party
}

fn is_in_peril(one: &Record) -> bool {
    !one.get(DEAD) && (creature::is_dying(one) || creature::conditions(one).contains(&Condition::Unconscious))
}

/// Who throws at this round's end, and against what.
pub fn peril_in_words(campaign: &Campaign, throw: &Record) -> String {
    let need = |one: &Record| {
        let (check, or) = match creature::is_dying(one) {
            true => (Check::Save(Save::Doom), "or dies"),
            false => (Check::Talent(Talent::Alertness), "to wake"),
        };
        format!("{} needs {} {}+ {or}.", one.title(), check.label(), check.threshold(campaign, one))
    };
    joined(&throwers(campaign, throw).iter().map(need).gather(), " ")
}

fn throwers(campaign: &Campaign, throw: &Record) -> Vec<Record> {
    let actor = campaign.get(throw.get(ACTOR));
    // A throw waits for its dice, and its actor may be healed meanwhile.
    if actor.exists() { Vec::from_iter(Some(actor).filter(is_in_peril)) } else { in_peril(campaign) }
}

/// The saves of the dying and the checks of the unconscious: the party's, or the actor's alone.
pub(super) fn end_round(edit: &mut Edit, throw: &Record, tale: &mut Tale) {
    let mut fates = Vec::new();
    for one in throwers(edit, throw) {
        let (health, name) = (creature::health(&one), one.title());
        let alertness = Check::Talent(Talent::Alertness).threshold(edit, &one);
        let (words, fate) = if let Some(waking) = health.waking(alertness) {
            tale.ask(format!("{name}: Alertness"));
            let thrown = waking.roll(tale);
            creature::mark(edit, one.id, Condition::Unconscious, !thrown.succeeded());
            (format!("Alertness {}.", told(&thrown)), if thrown.succeeded() { "wakes" } else { "sleeps on" })
        } else {
            tale.ask(format!("{name}: Doom"));
            let save = health.round_save(Check::Save(Save::Doom).threshold(edit, &one), throw.get(DIFFICULTY), tale);
            tale.succeeded &= save.fate != Fate::Dies;
            (meet_fate(edit, one.id, &save), ["holds on", "is steadied", "dies"][save.fate.index()])
        };
        tale.say(&[format!("{name}:"), words]);
        fates.push(format!("{name} {fate}"));
    }
    tale.verdict = if fates.is_empty() { "No one is in peril".to_owned() } else { joined(&fates, ", ") };
}

/// The Medicine check that a creature can still be given, if any.
pub fn care_for(one: &Record) -> Option<Action> {
    match creature::health(one).allows_first_aid(one.get(AIDED)) {
        _ if one.get(DEAD) => None,
        true => Some(Action::FirstAid),
        false => creature::is_dying(one).then_some(Action::Steady),
    }
}

pub(super) fn steady(edit: &mut Edit, throw: &Record, tale: &mut Tale) {
    let [healer, patient] = [ACTOR, TARGET].map(|field| edit.get(throw.get(field)));
    // A throw waits for its dice, and its patient may be healed meanwhile.
    if !creature::is_dying(&patient) {
        tale.verdict = "Too late, or not needed".to_owned();
        return tale.say(&[creature::health_in_words(&patient)]);
    }
    let medicine = Check::Talent(Talent::Medicine);
    let mut reasons = medicine.reasons(edit, &healer);
    reasons.extend((throw.get(DIFFICULTY) == Difficulty::Easy).then_some(Reason::Advantage));
    let save = creature::health(&patient).steady(medicine.threshold(edit, &healer), &reasons, tale);
    (tale.verdict, tale.succeeded) = (save.fate.label().to_owned(), save.thrown.succeeded());
    tale.say(&[meet_fate(edit, patient.id, &save)]);
}

pub(super) fn first_aid(edit: &mut Edit, throw: &Record, tale: &mut Tale) {
    let [healer, patient] = [ACTOR, TARGET].map(|field| edit.get(throw.get(field)));
    let medicine = Check::Talent(Talent::Medicine).throw(edit, &healer, throw.get(DIFFICULTY), 0);
    tale.ask("Medicine, then a hit die".to_owned());
    let aid = creature::health(&patient).first_aid(medicine, creature::hit_dice(&patient), tale);
    edit.set(patient.id, AIDED, true);
    creature::set_health(edit, patient.id, aid.recovery.health);
    tale.succeeded = aid.thrown.succeeded();
    tale.verdict = format!("Heals {}", aid.recovery.health.hp - patient.get(HP));
    let more = when(aid.recovery.health.is_injured(), "The rest needs magic or bed rest.");
    tale.say(&[format!("Medicine {}.", told(&aid.thrown)), creature::health_in_words(&edit.get(patient.id)), more]);
}
