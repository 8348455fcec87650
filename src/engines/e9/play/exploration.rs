//! Turns, torches, and the encounter die.

use super::{
    creature,
    facts::{self, Asking, Fact, Verdict},
    marking, marks,
    news::News,
    reloading, round, supplies, throw,
    throw_log::ThrowLog,
};
use crate::{
    campaign::{
        Campaign, Edit, Id,
        kinds::{Creature, Draw, Event, Root},
        tables::{self, Source},
    },
    engines::e9::records::{Action, Battleground, Flame, Light, Supply, Throw},
    rules::e9::{
        Difficulty, Encounter, Stance, effect::Span, light_torch, mark::Mark, minutes_passed, torch_turns_left,
        travel::TURNS_AN_HOUR,
    },
};

/// No party holds more lights at once, so older ones are not looked at.
const MOST_LIGHTS: usize = 12;

pub(super) const TURNS_A_DAY: i32 = 144;

/// A flask of oil lasts a day.
const LANTERN_TURNS: i32 = TURNS_A_DAY;

pub fn turns_left(campaign: &Campaign, light: &Light) -> i32 {
    torch_turns_left(light.turn(), light.lasts(), campaign.root().turn())
}

pub fn burning(campaign: &Campaign) -> Vec<Light> {
    let mut lights = campaign.recent::<Light>(MOST_LIGHTS);
    lights.retain(|light| turns_left(campaign, light) > 0);
    lights
}

/// The round being fought, from 1.
pub fn round_number(campaign: &Campaign) -> i32 {
    campaign.read(campaign.scene(), Battleground::ROUNDS) + 1
}

/// `1 h 10 min`.
pub fn time_passed(campaign: &Campaign) -> String {
    let minutes = minutes_passed(campaign.root().turn());
    format!("{} h {} min", minutes / 60, minutes % 60)
}

/// `Round 2 · turn 7 · 1 h 10 min`.
pub fn clock(campaign: &Campaign) -> String {
    format!("Round {} · turn {} · {}", round_number(campaign), campaign.root().turn(), time_passed(campaign))
}

/// `Round 2 · turn 7 · 1 h 10 min · light for 3 turns`.
pub fn clock_and_light(campaign: &Campaign) -> String {
    let light = match burning(campaign).iter().map(|torch| turns_left(campaign, torch)).max() {
        None => "no torch is lit".to_owned(),
        Some(turns) => format!("light for {}", time_in_words(turns)),
    };
    format!("{} · {light}", clock(campaign))
}

/// `3 turns`, or for longer than a torch burns `23 hours`.
pub fn time_in_words(turns: i32) -> String {
    if turns > 12 { format!("{} hours", turns / TURNS_AN_HOUR) } else { marks::span_in_words(turns, Span::Turns) }
}

/// Lets time pass, which ends a fight. Returns what has run out.
pub(super) fn pass(edit: &mut Edit, turns: i32) -> Vec<Fact> {
    let before = burning(edit);
    edit.set(Root::ID, Root::TURN, edit.root().turn() + turns);
    edit.set(edit.scene(), Battleground::ROUNDS, 0);
    round::clear(edit);
    let ended = marking::run_out(edit);
    for one in creature::party(edit) {
        edit.set(one.id(), Creature::TRANCE, false);
        edit.set(one.id(), Creature::STANCE, Stance::Acting);
        marking::clear(edit, &one, Mark::ends_with_round);
        reloading::load(edit, one.id());
    }
    let left = burning(edit);
    let news = |light: &Light| match light.flame() {
        Flame::Torch => Fact::TorchOut { was_last: left.is_empty() },
        _ => Fact::about(light.id(), News::LightOut),
    };
    let mut out: Vec<Fact> = before.iter().filter(|light| turns_left(edit, light) == 0).map(news).collect();
    out.dedup();
    [out, ended].concat()
}

/// Lets the time pass that a throw takes, or leaves that to the GM.
pub(super) fn spend(edit: &mut Edit, throw: &Throw, turns: i32) -> Vec<Fact> {
    if throw.timeless() { vec![Fact::counted(None, News::TakesTurns, turns)] } else { pass(edit, turns) }
}

/// Returns the journal's entry, if anything runs out.
pub fn next_turn(edit: &mut Edit) -> Option<Id<Event>> {
    edit.label("the next turn");
    let news = pass(edit, 1);
    facts::note_any(edit, news)
}

/// Whether this is one of the turns on which the GM has asked for the encounter die.
pub fn is_encounter_due(campaign: &Campaign) -> bool {
    !campaign.is_players_copy() && tables::interval(campaign).is_some_and(|every| campaign.root().turn() % every == 0)
}

/// Whether a rest has just brought the clock to such a turn. Only Next rolls the die by itself.
pub fn is_encounter_owed(campaign: &Campaign) -> bool {
    let is_rolled = campaign.root().unsafe_camp();
    is_encounter_due(campaign)
        && !is_rolled
        && throw::last(campaign).is_some_and(|last| last.done() && last.action() == Action::Rest)
}

pub(super) fn light(edit: &mut Edit, name: &str, flame: Flame, lasts: i32) {
    let light = edit.create_named::<Light>(name);
    edit.set(light, Light::FLAME, flame);
    edit.set(light, Light::TURN, edit.root().turn());
    edit.set(light, Light::LASTS, lasts);
}

pub(super) fn put_out(edit: &mut Edit, light: &Light) -> Fact {
    edit.set(light.id(), Light::LASTS, edit.root().turn() - light.turn());
    Fact::about(light.id(), News::LightOut)
}

pub(super) fn torch(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    supplies::use_shared(edit, None, Supply::Torch, throw.id().any());
    let lasts = light_torch(log);
    light(edit, "Torch", Flame::Torch, lasts);
    log.verdict = Verdict::Burns { turns: lasts };
    log.say([Fact::Lit { turn: edit.root().turn() }]);
}

pub(super) fn lantern(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    supplies::use_shared(edit, None, Supply::Oil, throw.id().any());
    light(edit, "Lantern", Flame::Lantern, LANTERN_TURNS);
    log.verdict = Verdict::Told { news: News::LanternLit, number: 0 };
    log.say([Fact::Lit { turn: edit.root().turn() }]);
}

pub(super) fn encounter(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    let (told, encounter) = roll_encounter(edit, throw, throw.difficulty(), log);
    (log.verdict, log.succeeded) = (Verdict::Encounter { encounter }, encounter == Encounter::Quiet);
    log.say([told]);
}

/// Throws the encounter die as a secret line of a larger throw.
pub(super) fn confide_encounter(edit: &mut Edit, throw: &Throw, call: Difficulty, log: &mut ThrowLog) -> Encounter {
    if call == Difficulty::Automatic {
        return Encounter::Quiet;
    }
    log.ask(Asking::Encounter);
    let (_, encounter) = roll_encounter(edit, throw, call, log);
    log.confide([Fact::Stirs { encounter }]);
    encounter
}

fn roll_encounter(edit: &mut Edit, throw: &Throw, difficulty: Difficulty, log: &mut ThrowLog) -> (Fact, Encounter) {
    let (face, encounter) = Encounter::roll_at(difficulty, log);
    let wanderers = tables::wanderers(edit).filter(|_| encounter != Encounter::Quiet);
    if let Some(Ok(draw)) = wanderers.map(|table| tables::roll(edit, Source::Own(table), log)) {
        edit.set(draw, Draw::PROMPT, throw.id().any());
    }
    (Fact::EncounterDie { face: face.map(|face| face as i32), difficulty }, encounter)
}
