//! Giving an open throw its dice, real or rolled. The last die resolves it in one edit.

use super::{
    advancement, bed_rest, checking, creation, dying, effect, exploration,
    facts::{Links, Verdict},
    magic, parley, rebuke, rest, round,
    shorthand::Shorthand,
    strike, task, throw,
    throw_log::{ThrowLog, dice_in},
    travel, tray, wounds,
};
use crate::{
    campaign::{
        Any, Campaign, Edit, Field, Id,
        glance::DROPPED,
        kinds::{Event, Happening},
        typed::stored::Stored,
    },
    engines::e9::records::{Action, Sides, Throw},
    rules::{
        dice::Dice,
        e9::{Difficulty, Outcome},
    },
};

/// A night's meal may use the last ration of everyone in a large party.
const MOST_SHORTAGES: usize = 16;

/// Sets a new throw going at the referee's `call`. It is rolled at once unless it has choices, or the dice are real.
pub fn begin(edit: &mut Edit, id: Id<Throw>, call: Difficulty, is_real: bool, dice: &mut dyn Dice) {
    if edit.read(id, Throw::CALL).is_none() && call != Difficulty::Normal {
        edit.set(id, Throw::DIFFICULTY, call);
    }
    let Some(throw) = edit.get(id) else { return };
    match throw.action() {
        _ if throw::has_choices(&throw) => amend(edit, id),
        _ if is_real => run(edit, id, &[], None, true),
        _ => roll(edit, id, dice),
    }
}

/// After a change to a throw's set-up: its dice start over.
pub fn amend(edit: &mut Edit, id: Id<Throw>) {
    run(edit, id, &[], None, false);
}

/// Changes one part of a throw's set-up.
pub fn revise<T: Stored>(edit: &mut Edit, id: Id<Throw>, field: Field<Throw, T>, value: T) {
    adjust(edit, id, |edit| edit.set(id, field, value));
}

/// Changes a throw's set-up in any way.
pub fn adjust(edit: &mut Edit, id: Id<Throw>, change: impl FnOnce(&mut Edit)) {
    change(edit);
    amend(edit, id);
}

/// Rolls every die that has not been entered.
pub fn roll(edit: &mut Edit, id: Id<Throw>, dice: &mut dyn Dice) {
    let faces = entered(edit, id);
    run(edit, id, &faces, Some(dice), true);
}

/// Enters one real die. The last one resolves the throw.
pub fn enter(edit: &mut Edit, id: Id<Throw>, face: u32) {
    let mut faces = entered(edit, id);
    faces.push(face);
    run(edit, id, &faces, None, true);
}

/// Takes back the last real die.
pub fn take_back(edit: &mut Edit, id: Id<Throw>) {
    let mut faces = entered(edit, id);
    faces.pop();
    run(edit, id, &faces, None, false);
}

fn entered(campaign: &Campaign, id: Id<Throw>) -> Vec<u32> {
    dice_in(&campaign.read(id, Throw::FACES)).into_iter().map(|(_, face)| face).collect()
}

/// Plays the throw through, and keeps what it did only if it `may_finish` and no die was missing.
fn run(edit: &mut Edit, id: Id<Throw>, faces: &[u32], rest: Option<&mut dyn Dice>, may_finish: bool) {
    let Some(throw) = edit.get(id).filter(|throw| !throw.done()) else { return };
    if throw.actor().is_some_and(|actor| !edit.is_live(actor)) {
        return edit.remove(id);
    }
    // A throw that format 1 left unfinished has words, which would outlast a change of its set-up.
    edit.set(id, Throw::NAME, "");
    edit.set(id, Throw::VERDICT, "");
    let mut log = ThrowLog::new(faces, rest.map(|dice| dice as &mut dyn Dice));
    let is_done = |log: &ThrowLog| may_finish && log.wanted().0.is_none();
    let last_event = edit.latest(Event::OWNER, edit.scene(), 1).pop();
    edit.attempt(|edit| {
        resolve(edit, &throw, &mut log);
        is_done(&log)
    });
    let (wanted, used) = log.wanted();
    edit.set(id, Throw::WANTED, wanted.map(Sides));
    // Until the last die is in, its secret dice lie among the rest.
    if matches!(throw.action(), Action::Travel | Action::Rest | Action::Sleep | Action::Task) {
        edit.set(id, Any::SECRET, !is_done(&log) && log.has_secrets() && edit.is_gms());
    }
    if is_done(&log) {
        let (facts, faces) = log.written(&Links::of(&throw), false);
        set_aside(edit, &throw, &log);
        round::note_throw(edit, &throw);
        edit.move_last(id);
        put_shortages_last(edit, last_event.map(|event| event.order()));
        edit.set(id, Throw::DONE, true);
        edit.set(id, Throw::DUE, false);
        edit.set(id, Throw::FACES, faces);
        edit.set(id, Throw::FACTS, facts);
        edit.set(id, Throw::ASKING, "");
        edit.set(id, Throw::OUTCOME, if log.succeeded { Outcome::Success } else { Outcome::Failure });
        edit.set(id, Throw::UPSHOT, log.verdict.written());
        // An effect may have left saves to others, which could not be set up while it was only being tried.
        throw::due(edit).iter().filter(|save| save.wanted().is_none()).for_each(|save| amend(edit, save.id()));
    } else {
        // Which die counts is not known until they are all in.
        let dice: Vec<&str> = log.faces.split_whitespace().take(used).collect();
        edit.set(id, Throw::FACES, dice.join(" ").replace(DROPPED, ""));
        edit.set(id, Throw::ASKING, log.wanted_for.map(|purpose| purpose.written()).unwrap_or_default());
    }
}

/// What a throw used the last of is told after the throw itself.
fn put_shortages_last(edit: &mut Edit, since: Option<i64>) {
    for event in edit.latest(Event::OWNER, edit.scene(), MOST_SHORTAGES) {
        if event.happening() == Happening::RunsOut && Some(event.order()) > since {
            edit.move_last(event.id());
        }
    }
}

/// Keeps a throw's secret lines in a throw of their own.
fn set_aside(edit: &mut Edit, throw: &Throw, log: &ThrowLog) {
    let (facts, faces) = log.written(&Links::none(), true);
    if !facts.is_empty() {
        let aside = edit.create_in::<Throw>(edit.scene());
        edit.set(aside, Any::SECRET, true);
        edit.set(aside, Throw::ACTION, Action::Aside);
        edit.set(aside, Throw::PROMPT, throw.id().any());
        edit.set(aside, Throw::DONE, true);
        edit.set(aside, Throw::FACTS, facts);
        edit.set(aside, Throw::FACES, faces);
        edit.set(aside, Throw::UPSHOT, Verdict::Aside.written());
    }
}

fn resolve(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    match throw.action() {
        Action::Check | Action::Morale => checking::resolve(edit, throw, log),
        Action::Attack => strike::resolve(edit, throw, log),
        Action::Cleave => strike::cleave(edit, throw, log),
        Action::Harm | Action::Critical => wounds::harm(edit, throw, log),
        Action::RoundEnd => dying::end_round(edit, throw, log),
        Action::Steady => wounds::steady(edit, throw, log),
        Action::FirstAid => wounds::first_aid(edit, throw, log),
        Action::Rest | Action::Sleep => rest::resolve(edit, throw, log),
        Action::Torch => exploration::torch(edit, throw, log),
        Action::Encounter => exploration::encounter(edit, throw, log),
        Action::Prepare | Action::Ritual => magic::perform(edit, throw, log),
        Action::Abilities => creation::roll_abilities(edit, throw, log),
        Action::Level => advancement::level_up(edit, throw, log),
        Action::Tray => tray::resolve(throw, log),
        Action::Cast | Action::Use | Action::Trap | Action::Apply | Action::Suffer | Action::Ongoing => {
            effect::landing::resolve(edit, throw, log);
        }
        Action::Rebuke => rebuke::resolve(edit, throw, log),
        Action::Task => task::resolve(edit, throw, log),
        Action::Parley => parley::resolve(edit, throw, log),
        Action::Travel => travel::resolve(edit, throw, log),
        Action::BedRest => bed_rest::resolve(edit, throw, log),
        Action::Lantern => exploration::lantern(edit, throw, log),
        Action::Aside => {}
    }
}
