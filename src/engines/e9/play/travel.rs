//! A shift of overland travel, an hour at a time. Its navigation and encounter dice are the GM's secret.

use super::{
    check::Check,
    checking, creature, exploration,
    facts::{Fact, Verdict},
    gear,
    news::News,
    plural, stealth, throw,
    throw_log::ThrowLog,
    wounds,
};
use crate::{
    campaign::{
        Campaign, Edit, Id,
        kinds::{Creature, Root},
        wording::{joined, when},
    },
    engines::e9::records::{Action, Task, Throw},
    rules::e9::{
        Difficulty, Encounter, Talent,
        factor::{self, Factor},
        travel::{self, DAYS_LABOUR, EXHAUSTION, HOURS_A_SHIFT, MILES_A_LEAGUE, Pace, TURNS_AN_HOUR},
    },
};

const SURVIVAL: Check = Check::Talent(Talent::Survival);
const AGILITY: Check = Check::Talent(Talent::Agility);

/// Whoever was chosen, or else the best at Survival.
pub fn navigator(campaign: &Campaign) -> Option<Id<Creature>> {
    let (walkers, chosen) = (creature::active(campaign), campaign.root().navigator());
    let best =
        walkers.iter().min_by_key(|one| (Some(one.id()) != chosen, SURVIVAL.threshold(campaign, one), -one.wisdom()));
    best.map(Creature::id)
}

/// Whoever was chosen to keep watch, if they can.
pub fn watcher(campaign: &Campaign) -> Option<Creature> {
    creature::active(campaign).into_iter().find(|one| Some(one.id()) == campaign.root().watcher())
}

/// `Day 2 · 4 hours on the road · 12 leagues (36 miles) so far`.
pub fn progress(campaign: &Campaign) -> String {
    let root = campaign.root();
    let (hours, leagues) = (root.hours(), root.leagues());
    let so_far = format!("{} ({} miles) so far", plural::counted(leagues, "league"), leagues * MILES_A_LEAGUE);
    let today = when(hours > 0, &format!("{} on the road", plural::counted(hours, "hour")));
    joined(&[format!("Day {}", root.days() + 1), today, so_far], " · ")
}

/// What going on would risk.
pub fn objection(campaign: &Campaign) -> String {
    let root = campaign.root();
    let shift = when(root.hours() >= DAYS_LABOUR, "A third shift takes a Survival check from each, or 1d6 damage.");
    let march = when(root.pace() == Pace::Forced, "Each forced hour takes a Survival check from each, or 1d6 damage.");
    joined(&[shift, march], " ")
}

/// What to call the next stretch of travel.
pub fn next_in_words(campaign: &Campaign) -> &'static str {
    match campaign.root().hours() {
        _ if is_mid_shift(campaign) => "Finish the shift",
        DAYS_LABOUR.. => "Risk another shift today",
        _ => "Travel a shift",
    }
}

fn is_mid_shift(campaign: &Campaign) -> bool {
    campaign.root().hours() % HOURS_A_SHIFT != 0
}

pub(super) fn resolve(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    let root = edit.root();
    if !is_mid_shift(edit) {
        navigate(edit, throw, log);
        if root.hours() >= DAYS_LABOUR {
            exhaust(edit, throw, News::ThirdShift, log);
        }
    }
    let (mut hours, mut leagues, mut met) = (0, 0, Encounter::Quiet);
    while hours < travel::hours_left(root.hours()) && met == Encounter::Quiet && !creature::active(edit).is_empty() {
        let due = root.pace().leagues(root.hours() + hours);
        hours += 1;
        if root.pace() == Pace::Forced {
            exhaust(edit, throw, News::ForcedHour, log);
        }
        for _ in 0..due {
            if met != Encounter::Quiet || (root.rough() && !cross(edit, log)) {
                break;
            }
            leagues += 1;
            met = exploration::confide_encounter(edit, throw, root.peril().call(), log);
        }
    }
    edit.set(Root::ID, Root::HOURS, root.hours() + hours);
    edit.set(Root::ID, Root::LEAGUES, root.leagues() + leagues);
    let passed = exploration::pass(edit, hours * TURNS_AN_HOUR);
    log.say([Fact::Travelled { leagues, hours }].into_iter().chain(passed));
    if met != Encounter::Quiet {
        meet(edit, met, log);
    }
    (log.verdict, log.succeeded) = (Verdict::Leagues { leagues, is_halted: met != Encounter::Quiet }, leagues > 0);
}

/// Whether a lookout has been climbed in this scene, since the party last travelled.
fn is_surveyed(campaign: &Campaign) -> bool {
    let since = throw::recent(campaign).into_iter().rev().filter(Throw::done);
    let is_a_view = |it: Throw| it.action() == Action::Task && it.task() == Task::Lookout && it.outcome().succeeded();
    since.take_while(|it| it.action() != Action::Travel).any(is_a_view)
}

fn navigate(edit: &Edit, throw: &Throw, log: &mut ThrowLog) {
    let grounds = factor::that_hold(&[(is_surveyed(edit), Factor::Surveyed)]);
    if let Some(one) = edit.get(navigator(edit)).filter(|_| !edit.root().road()) {
        let (passed, mut facts) = checking::attempt(edit, &one, SURVIVAL, throw.difficulty(), &grounds, log);
        facts.push(Fact::counted(None, if passed { News::OnCourse } else { News::Lost }, 0));
        log.confide(facts);
    }
}

/// Each passes Survival or takes damage, and the next such check is harder.
fn exhaust(edit: &mut Edit, throw: &Throw, why: News, log: &mut ThrowLog) {
    log.say([Fact::counted(None, why, 0)]);
    let strain = edit.root().strain();
    edit.set(Root::ID, Root::STRAIN, strain + 1);
    for one in creature::active(edit) {
        let grounds = travel::exhaustion(strain, gear::burden(edit, &one));
        let (passed, mut facts) = checking::attempt(edit, &one, SURVIVAL, Difficulty::Normal, &grounds, log);
        if !passed {
            facts.extend(wounds::suffer(edit, &one, EXHAUSTION, throw.id().any(), log));
        }
        log.say(facts);
    }
}

/// Difficult ground is crossed only if everyone passes Agility or Survival, whichever they are better at.
fn cross(edit: &Edit, log: &mut ThrowLog) -> bool {
    for one in creature::active(edit) {
        let chance = |check: &Check| check.throw(edit, &one, Difficulty::Normal, 0).odds().percent();
        let check = [AGILITY, SURVIVAL].into_iter().max_by_key(chance).unwrap_or(SURVIVAL);
        let (passed, mut facts) = checking::attempt(edit, &one, check, edit.root().going(), &[], log);
        facts.extend((!passed).then(|| Fact::counted(None, News::BoggedDown, 0)));
        log.say(facts);
        if !passed {
            return false;
        }
    }
    true
}

/// Stealth and the watch matter only in the league where something is met.
fn meet(edit: &mut Edit, met: Encounter, log: &mut ThrowLog) {
    log.say([Fact::counted(None, News::Halted, 0)]);
    if edit.root().pace() == Pace::Stealthy && stealth::creep(edit, &creature::active(edit), Difficulty::Normal, log) {
        log.say([Fact::counted(None, News::Unseen, 0)]);
    }
    stealth::keep_watch(edit, watcher(edit).as_slice(), Difficulty::Normal, met == Encounter::Approaching, log);
}
