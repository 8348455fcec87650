//! Turns, torches, the encounter die and rest.

use super::{creature, magic, throw_log::ThrowLog};
use crate::{
    campaign::{
        Campaign, Edit, journal,
        kinds::{Creature, Root},
        wording::when,
    },
    engines::e9::{
        records::{Action, Battleground, Light, Throw},
        terms::Terms,
    },
    rules::{
        Word,
        e9::{Condition, Encounter, Stance, light_torch, minutes_passed, torch_turns_left},
    },
};

/// No party holds more lights at once, so older ones are not looked at.
const MOST_LIGHTS: usize = 12;

/// Six hours of sleep and one of preparing.
const TURNS_A_NIGHT: i32 = 42;

pub fn turns_left(campaign: &Campaign, light: &Light) -> i32 {
    torch_turns_left(light.turn(), light.lasts(), campaign.root().turn())
}

pub fn burning(campaign: &Campaign) -> Vec<Light> {
    let mut lights = campaign.recent::<Light>(MOST_LIGHTS);
    lights.retain(|light| turns_left(campaign, light) > 0);
    lights
}

/// `Round 2 · turn 7 · 1 h 10 min`.
pub fn clock(campaign: &Campaign) -> String {
    let (rounds, turns) = (campaign.read(campaign.scene(), Battleground::ROUNDS), campaign.root().turn());
    let minutes = minutes_passed(turns);
    format!("Round {} · turn {turns} · {} h {} min", rounds + 1, minutes / 60, minutes % 60)
}

/// Lets time pass, which ends a fight. Returns what became of the light, if anything.
pub fn pass(edit: &mut Edit, turns: i32) -> String {
    let before = burning(edit).len();
    edit.set(Root::ID, Root::TURN, edit.root().turn() + turns);
    edit.set(edit.scene(), Battleground::ROUNDS, 0);
    for one in creature::party(edit) {
        edit.set(one.id(), Creature::TRANCE, false);
        edit.set(one.id(), Creature::STANCE, Stance::Acting);
    }
    let left = burning(edit).len();
    when(left < before, if left == 0 { "The last torch goes out." } else { "A torch goes out." })
}

pub fn next_turn(edit: &mut Edit) -> String {
    let news = pass(edit, 1);
    if !news.is_empty() {
        journal::log(edit, None, None, &news);
    }
    news
}

pub(super) fn torch(edit: &mut Edit, log: &mut ThrowLog) {
    let (lasts, light) = (light_torch(log), edit.create_named::<Light>("Torch"));
    edit.set(light, Light::TURN, edit.root().turn());
    edit.set(light, Light::LASTS, lasts);
    log.verdict = format!("Burns for {lasts} turns");
    log.say(&[format!("Lit on turn {}.", edit.root().turn())]);
}

pub(super) fn encounter(log: &mut ThrowLog) {
    let (face, encounter) = Encounter::roll(log);
    (log.verdict, log.succeeded) = (encounter.label().to_owned(), encounter == Encounter::Quiet);
    log.say(&[format!("A {face}, for the GM’s eyes only.")]);
}

pub(super) fn rest(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    let (is_night, mut regained) = (throw.action() == Action::Sleep, 0_i32);
    for one in creature::party(edit) {
        let (health, hit_dice) = (creature::health(&one), creature::hit_dice(&one));
        log.ask(format!("{}: hit die", one.title()));
        let after = if is_night { health.rest_night(hit_dice, log) } else { health.rest_turn(hit_dice, log) }.health;
        creature::set_health(edit, one.id(), after);
        if !creature::is_down(&one) {
            // A turn is many rounds, each with its chance to wake.
            creature::mark(edit, one.id(), Condition::Unconscious, false);
        }
        regained = regained.saturating_add(after.hp - health.hp);
        let refilled = when(is_night && magic::refill(edit, one.id()), &format!("{} prepares again.", one.title()));
        let state = when(health.hp < health.max, &creature::health_in_words(edit, one.id()));
        if !state.is_empty() || !refilled.is_empty() {
            log.say(&[state, when(health.is_injured(), "Rest does not mend an injury."), refilled]);
        }
    }
    log.verdict = format!("{regained} HP regained");
    log.say(&[pass(edit, if is_night { TURNS_A_NIGHT } else { 1 })]);
}

/// Days in bed at an inn: everyone is whole again.
pub fn recuperate(edit: &mut Edit) {
    for one in creature::party(edit) {
        creature::set_health(edit, one.id(), creature::health(&one).healed(one.max_hp()));
        edit.set(one.id(), Creature::MARKED, Terms::default());
        magic::refill(edit, one.id());
    }
    pass(edit, TURNS_A_NIGHT);
    journal::log(edit, None, None, "The party rests at an inn until all are well.");
}
