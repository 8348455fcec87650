//! What is marked on a creature, and for how long.

use super::{
    creature,
    facts::{self, Fact},
    news::News,
};
use crate::{
    campaign::{
        Campaign, Edit, Id,
        kinds::Creature,
        wording::{joined, when},
    },
    engines::e9::{
        records::{Battleground, Timer},
        terms,
    },
    rules::{
        Word,
        e9::{effect::Span, mark::Mark},
    },
};

/// Those with no end, and those whose time is still running.
pub fn of(campaign: &Campaign, one: &Creature) -> Vec<Mark> {
    let mut marks = one.marked().known();
    for timer in timers(campaign, one.id()) {
        if !marks.contains(&timer.mark()) {
            marks.push(timer.mark());
        }
    }
    marks
}

pub fn has(campaign: &Campaign, one: &Creature, mark: impl Into<Mark>) -> bool {
    of(campaign, one).contains(&mark.into())
}

/// Puts a mark on with no end, or takes it off however long it had left.
pub fn put(edit: &mut Edit, id: Id<Creature>, mark: impl Into<Mark>, is_marked: bool) {
    let mark = mark.into();
    for timer in timers(edit, id).iter().filter(|timer| timer.mark() == mark && !is_marked) {
        edit.set(timer.id(), Timer::RUNNING, false);
    }
    terms::put(edit, id, Creature::MARKED, mark, is_marked);
}

pub fn toggle(edit: &mut Edit, id: Id<Creature>, mark: Mark) {
    put(edit, id, mark, edit.get(id).is_some_and(|one| !has(edit, &one, mark)));
}

/// Takes off those of the marks with no end that `end`.
pub fn clear(edit: &mut Edit, one: &Creature, end: impl Fn(Mark) -> bool) {
    for mark in one.marked().known().into_iter().filter(|mark| end(*mark)) {
        terms::put(edit, one.id(), Creature::MARKED, mark, false);
    }
}

/// Marks a creature for so many rounds or turns. Rounds count from its next action.
pub fn put_for(edit: &mut Edit, who: Id<Creature>, mark: Mark, (lasts, span): (i32, Span)) -> Fact {
    if span == Span::Open {
        put(edit, who, mark, true);
    } else {
        let has_acted = edit.get(who).is_some_and(|one| creature::kin(edit, &one).acted() == Some(edit.scene()));
        let grace = i32::from(span == Span::Rounds && has_acted && !mark.is_ongoing());
        let timer = start(edit, who, mark);
        edit.set(timer, Timer::SPAN, span);
        edit.set(timer, Timer::UNTIL, now(edit, span).saturating_add(lasts).saturating_add(grace));
    }
    Fact::Marked { who, mark, span, lasts }
}

/// Marks a creature for as long as it keeps an oath.
pub fn swear(edit: &mut Edit, who: Id<Creature>, mark: Mark) -> Fact {
    start(edit, who, mark);
    Fact::Sworn { who, mark }
}

fn start(edit: &mut Edit, who: Id<Creature>, mark: Mark) -> Id<Timer> {
    let timer = edit.create_in::<Timer>(who);
    edit.set(timer, Timer::RUNNING, true);
    edit.set(timer, Timer::MARK, mark);
    edit.set(timer, Timer::SCENE, edit.scene());
    edit.set(timer, Timer::FROM_TURN, edit.root().turn());
    timer
}

fn now(campaign: &Campaign, span: Span) -> i32 {
    if span == Span::Rounds { campaign.read(campaign.scene(), Battleground::ROUNDS) } else { campaign.root().turn() }
}

fn running(campaign: &Campaign) -> Vec<Timer> {
    campaign.flagged(Timer::RUNNING, true)
}

fn timers(campaign: &Campaign, who: Id<Creature>) -> Vec<Timer> {
    running(campaign).into_iter().filter(|timer| timer.owner() == who && left(campaign, timer) != Some(0)).collect()
}

/// The rounds or turns that are left. An oath has no such count.
fn left(campaign: &Campaign, timer: &Timer) -> Option<i32> {
    match timer.span() {
        Span::Open => None,
        // Rounds end with their fight.
        Span::Rounds if timer.scene() != Some(campaign.scene()) || timer.from_turn() != campaign.root().turn() => {
            Some(0)
        }
        span => Some((timer.until() - now(campaign, span)).max(0)),
    }
}

/// Stops the timers that have run out, and tells of the marks that everyone may know have ended.
pub fn run_out(edit: &mut Edit) -> Vec<Fact> {
    let mut ended = Vec::new();
    for timer in running(edit) {
        if left(edit, &timer) != Some(0) {
            continue;
        }
        edit.set(timer.id(), Timer::RUNNING, false);
        let (who, mark) = (timer.owner(), timer.mark());
        let is_news = edit.get(who).is_some_and(|one| !creature::is_down(&one) && !has(edit, &one, mark))
            && !edit.is_secret(who)
            && !matches!(mark, Mark::Sneaking | Mark::Alert);
        ended.extend(Some(Fact::Unmarked { who, mark }).filter(|fact| is_news && !ended.contains(fact)));
    }
    ended
}

/// `3 rounds`.
pub fn span_in_words(count: i32, span: Span) -> String {
    let unit = if span == Span::Rounds { "round" } else { "turn" };
    format!("{count} {unit}{}", when(count != 1, "s"))
}

/// Each mark with the time that it has left: `Blind (2 rounds)`.
pub fn in_words(campaign: &Campaign, one: &Creature) -> Vec<String> {
    let words = |mark: Mark| {
        let timers = timers(campaign, one.id()).into_iter().filter(|timer| timer.mark() == mark);
        let times = timers.map(|timer| (left(campaign, &timer), timer.span()));
        let time = match times.max_by_key(|(left, span)| (left.is_none(), *span, *left)) {
            Some((None, _)) => "(by oath)".to_owned(),
            Some((Some(left), span)) if !one.marked().contains(mark) => format!("({})", span_in_words(left, span)),
            _ => String::new(),
        };
        joined(&[mark.label().to_owned(), time], " ")
    };
    of(campaign, one).into_iter().map(words).collect()
}

/// The oaths that a creature keeps, and those that it has broken and not atoned for.
pub fn oaths(campaign: &Campaign, who: Id<Creature>) -> Vec<Timer> {
    timers(campaign, who).into_iter().filter(|timer| timer.span() == Span::Open).collect()
}

pub fn is_broken(oath: &Timer) -> bool {
    oath.mark() == Mark::Cursed
}

/// Breaks an oath, whose blessing becomes a curse, or atones for one that is broken.
pub fn turn_oath(edit: &mut Edit, id: Id<Timer>) {
    let Some(oath) = edit.get(id) else { return };
    let who = oath.owner();
    edit.set(id, Timer::RUNNING, false);
    if !is_broken(&oath) {
        let curse = start(edit, who, Mark::Cursed);
        edit.set(curse, Timer::NAME, oath.name());
    }
    facts::note(edit, who, &[Fact::about(who, if is_broken(&oath) { News::Atones } else { News::BreaksOath })]);
}
