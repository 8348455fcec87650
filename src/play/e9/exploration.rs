//! Turns, torches, the encounter die and rest.

use super::{creature, magic, tale::Tale, terms::*};
use crate::play::journal;

/// No party holds more lights at once, so older ones are not looked at.
const MOST_LIGHTS: usize = 12;

/// Six hours of sleep and one of preparing.
const TURNS_A_NIGHT: i32 = 42;

pub fn turns_left(campaign: &Campaign, light: &Record) -> i32 {
    torch_turns_left(light.get(TURN), light.get(LASTS), campaign.root().get(TURN))
}

pub fn burning(campaign: &Campaign) -> Vec<Record> {
    let mut lights = campaign.recent(Kind::Light, MOST_LIGHTS);
    lights.keep(|light| turns_left(campaign, light) > 0);
    lights
}

/// `Round 2 · turn 7 · 1 h 10 min`.
pub fn clock(campaign: &Campaign) -> String {
    let (rounds, turns) = (campaign.get(campaign.scene()).get(ROUNDS), campaign.root().get(TURN));
    let minutes = minutes_passed(turns);
    format!("Round {} · turn {turns} · {} h {} min", rounds + 1, minutes / 60, minutes % 60)
}

/// Lets time pass, which ends a fight. Returns what became of the light, if anything.
pub fn pass(edit: &mut Edit, turns: i32) -> String {
    let before = burning(edit).len();
    edit.set(Id::ROOT, TURN, edit.root().get(TURN) + turns);
    edit.set(edit.scene(), ROUNDS, 0);
    for one in creature::party(edit) {
        edit.set(one.id, TRANCE, false);
        edit.set(one.id, STANCE, Stance::Acting);
    }
    let left = burning(edit).len();
    when(left < before, if left == 0 { "The last torch goes out." } else { "A torch goes out." })
}

pub fn next_turn(edit: &mut Edit) -> String {
    let news = pass(edit, 1);
    if !news.is_empty() {
        journal::log(edit, Id::NONE, Id::NONE, &news);
    }
    news
}

pub(super) fn torch(edit: &mut Edit, _: &Record, tale: &mut Tale) {
    let (lasts, light) = (light_torch(tale), edit.create_named(Kind::Light, Id::NONE, "Torch"));
    edit.set(light, TURN, edit.root().get(TURN));
    edit.set(light, LASTS, lasts);
    tale.verdict = format!("Burns for {lasts} turns");
    tale.say(&[format!("Lit on turn {}.", edit.root().get(TURN))]);
}

pub(super) fn encounter(_: &mut Edit, _: &Record, tale: &mut Tale) {
    let (face, encounter) = Encounter::roll(tale);
    (tale.verdict, tale.succeeded) = (encounter.label().to_owned(), encounter == Encounter::Quiet);
    tale.say(&[format!("A {face}, for the GM’s eyes only.")]);
}

pub(super) fn rest(edit: &mut Edit, throw: &Record, tale: &mut Tale) {
    let (is_night, mut regained) = (throw.get(ACTION) == Action::Sleep, 0_i32);
    for one in creature::party(edit) {
        let (health, hit_dice) = (creature::health(&one), creature::hit_dice(&one));
        tale.ask(format!("{}: hit die", one.title()));
        let after = if is_night { health.rest_night(hit_dice, tale) } else { health.rest_turn(hit_dice, tale) }.health;
        creature::set_health(edit, one.id, after);
        if !creature::is_down(&one) {
            // A turn is many rounds, each with its chance to wake.
            creature::mark(edit, one.id, Condition::Unconscious, false);
        }
        regained = regained.saturating_add(after.hp - health.hp);
        let refilled = when(is_night && magic::refill(edit, one.id), &format!("{} prepares again.", one.title()));
        let state = when(health.hp < health.max, &creature::health_in_words(&edit.get(one.id)));
        if !state.is_empty() || !refilled.is_empty() {
            tale.say(&[state, when(health.is_injured(), "Rest does not mend an injury."), refilled]);
        }
    }
    tale.verdict = format!("{regained} HP regained");
    tale.say(&[pass(edit, if is_night { TURNS_A_NIGHT } else { 1 })]);
}

/// Days in bed at an inn: everyone is whole again.
pub fn recuperate(edit: &mut Edit) {
    for one in creature::party(edit) {
        creature::set_health(edit, one.id, creature::health(&one).healed(one.get(MAX_HP)));
        edit.write(one.id, MARKED, "");
        magic::refill(edit, one.id);
    }
    pass(edit, TURNS_A_NIGHT);
    journal::log(edit, Id::NONE, Id::NONE, "The party rests at an inn until all are well.");
}
