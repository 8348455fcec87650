//! Rest: for a turn, a night or days at an inn, and the hour in which magic is prepared.

use super::{
    creature, exploration,
    facts::{self, Asking, Fact, Verdict},
    hardship, health, magic, marking, marks,
    news::News,
    throw_log::ThrowLog,
    travel,
};
use crate::{
    campaign::{
        Any, Campaign, Edit, Id,
        kinds::{Creature, Event, Root},
    },
    engines::e9::records::{Action, Throw},
    rules::e9::{mark::Mark, travel::TURNS_AN_HOUR},
};

const TURNS_TO_PREPARE: i32 = 6;

/// Six hours of sleep, and then the preparing.
const TURNS_A_NIGHT: i32 = 36 + TURNS_TO_PREPARE;

/// After travel the camp takes the rest of the day, so that each day on the road is 24 hours on the clock.
fn turns_to_morning(campaign: &Campaign) -> i32 {
    match campaign.root().hours() {
        ..=0 => TURNS_A_NIGHT,
        hours => (exploration::TURNS_A_DAY - hours.saturating_mul(TURNS_AN_HOUR)).max(TURNS_A_NIGHT),
    }
}

pub(super) fn resolve(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    let (is_night, cause, mut regained) = (throw.action() == Action::Sleep, throw.id().any(), 0_i32);
    let is_disturbed = hardship::is_disturbed(edit, throw, log);
    // By night the watch is shared.
    let watcher = travel::watcher(edit).filter(|_| !is_night && edit.root().unsafe_camp());
    for one in creature::party(edit) {
        let mut facts = if is_night { hardship::live_a_day(edit, &one, !is_disturbed, cause, log) } else { Vec::new() };
        let Some(one) = edit.get(one.id()) else { continue };
        if !is_disturbed && !marks::has(edit, &one, Mark::Deprived) && watcher.as_ref() != Some(&one) {
            facts.extend(recover(edit, &one, is_night, cause, log));
            regained = regained.saturating_add(edit.read(one.id(), Creature::HP) - one.hp());
        }
        log.say_any(facts);
    }
    let turns = if is_night && is_disturbed {
        turns_to_morning(edit) - TURNS_A_NIGHT / 2
    } else if is_night {
        turns_to_morning(edit)
    } else {
        1
    };
    log.say(exploration::pass(edit, turns));
    for one in creature::party(edit).iter().filter(|one| !creature::is_down(one)) {
        marking::clear(edit, one, Mark::ends_with_rest);
    }
    if is_night {
        end_days(edit, 1, edit.root().hours() == 0 && !is_disturbed);
    }
    log.verdict = Verdict::Regained { hp: regained };
    if is_disturbed {
        hardship::surprise_sleepers(edit, log);
        (log.verdict, log.succeeded) = (Verdict::Told { news: News::RestBroken, number: 0 }, false);
    }
}

fn recover(edit: &mut Edit, one: &Creature, is_night: bool, cause: Id<Any>, log: &mut ThrowLog) -> Vec<Fact> {
    let (before, hit_dice) = (creature::health(one), creature::hit_dice(one));
    log.ask(Asking::HitDie { who: one.id() });
    let recovery = if is_night { before.rest_night(hit_dice, log) } else { before.rest_turn(hit_dice, log) };
    let rolled = recovery.roll.map_or(0, |roll| roll.total);
    // A night's roll takes the place of a lower total, where a turn's is added.
    health::regain(edit, one.id(), rolled, if is_night { rolled } else { before.max }, cause);
    let mut facts = Vec::from_iter((before.hp < before.max).then(|| health::after(edit, one, cause)));
    facts.extend((before.hp < before.max && before.is_injured()).then_some(Fact::Unmended));
    if is_night {
        facts.extend(magic::refill(edit, one.id(), cause));
    }
    facts
}

/// Moves the calendar on. Only a whole day off the road takes away the strain of marching.
pub(super) fn end_days(edit: &mut Edit, days: i32, was_restful: bool) {
    edit.set(Root::ID, Root::DAYS, edit.root().days() + days);
    edit.set(Root::ID, Root::HOURS, 0);
    if was_restful {
        edit.set(Root::ID, Root::STRAIN, 0);
    }
}

/// Days in bed at an inn: everyone is whole again. Returns the journal's entry.
pub fn at_an_inn(edit: &mut Edit) -> Id<Event> {
    let event = facts::open_event(edit, None, None);
    let mut lines = vec![vec![Fact::Inn]];
    exploration::pass(edit, turns_to_morning(edit));
    end_days(edit, 1, true);
    for one in creature::party(edit) {
        health::regain(edit, one.id(), one.max_hp() - one.hp().min(0), one.max_hp(), event.any());
        marking::clear_all(edit, &one);
        edit.set(one.id(), Creature::PARCHED, 0);
        lines.push(magic::refill(edit, one.id(), event.any()));
    }
    edit.label("the rest at an inn");
    facts::tell(edit, event, &lines);
    event
}

/// The hour at dawn or dusk in which all magic is prepared again, with no check. Returns the journal's entry.
pub fn prepare_magic(edit: &mut Edit) -> Id<Event> {
    let event = facts::open_event(edit, None, None);
    let mut lines = vec![vec![Fact::Dusk]];
    for one in creature::party(edit) {
        lines.push(magic::refill(edit, one.id(), event.any()));
    }
    lines.push(exploration::pass(edit, TURNS_TO_PREPARE));
    edit.label("the hour of preparing");
    facts::tell(edit, event, &lines);
    event
}
