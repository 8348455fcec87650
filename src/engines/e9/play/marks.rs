//! What is marked on a creature, and for how long.

use super::{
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

pub fn of(one: &Creature) -> Vec<Mark> {
    one.marked().known()
}

/// Puts a mark on with no end, or takes it off.
pub fn put(edit: &mut Edit, id: Id<Creature>, mark: impl Into<Mark>, is_marked: bool) {
    let mark = mark.into();
    for timer in timers(edit, id).iter().filter(|timer| timer.mark() == mark) {
        edit.set(timer.id(), Timer::RUNNING, false);
    }
    terms::put(edit, id, Creature::MARKED, mark, is_marked);
}

pub fn toggle(edit: &mut Edit, id: Id<Creature>, mark: Mark) {
    put(edit, id, mark, !edit.read(id, Creature::MARKED).contains(mark));
}

/// Takes off the marks that `end`, but for those whose time is still running.
pub fn clear(edit: &mut Edit, one: &Creature, end: impl Fn(Mark) -> bool) {
    for mark in of(one).into_iter().filter(|mark| end(*mark)) {
        if timers(edit, one.id()).iter().all(|timer| timer.mark() != mark) {
            put(edit, one.id(), mark, false);
        }
    }
}

/// Marks a creature for so many rounds or turns. A mark that it has already lasts for whichever is longer.
pub fn put_for(edit: &mut Edit, who: Id<Creature>, mark: Mark, (lasts, span): (i32, Span)) -> Fact {
    let has_no_end = edit.read(who, Creature::MARKED).contains(mark)
        && !mark.ends_with_round()
        && timers(edit, who).iter().all(|timer| timer.mark() != mark);
    if span == Span::Open {
        put(edit, who, mark, true);
    } else if !has_no_end {
        let timer = start(edit, who, mark);
        edit.set(timer, Timer::SPAN, span);
        edit.set(timer, Timer::UNTIL, now(edit, span).saturating_add(lasts));
    }
    Fact::Marked { who, mark, span, lasts }
}

/// Marks a creature for as long as it keeps an oath.
pub fn swear(edit: &mut Edit, who: Id<Creature>, mark: Mark) -> Fact {
    start(edit, who, mark);
    Fact::Sworn { who, mark }
}

fn start(edit: &mut Edit, who: Id<Creature>, mark: Mark) -> Id<Timer> {
    terms::put(edit, who, Creature::MARKED, mark, true);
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
    running(campaign).into_iter().filter(|timer| timer.owner() == who).collect()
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

/// Ends the marks whose time is up, and tells of those that everyone may know of.
///
/// Time may also come by a merge or a new scene, so each throw starts with this.
pub fn run_out(edit: &mut Edit) -> Vec<Fact> {
    let mut ended = Vec::new();
    for timer in running(edit) {
        let (who, mark) = (timer.owner(), timer.mark());
        if left(edit, &timer) != Some(0) {
            continue;
        }
        edit.set(timer.id(), Timer::RUNNING, false);
        if timers(edit, who).iter().all(|other| other.mark() != mark) {
            terms::put(edit, who, Creature::MARKED, mark, false);
            let is_news = edit.is_live(who) && !edit.is_secret(who) && !matches!(mark, Mark::Sneaking | Mark::Alert);
            ended.extend(is_news.then_some(Fact::Unmarked { who, mark }));
        }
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
        let time = match times.max_by_key(|(left, span)| (*left != Some(0), left.is_none(), *span, *left)) {
            None => String::new(),
            Some((Some(0), _)) => return None,
            Some((Some(left), span)) => format!("({})", span_in_words(left, span)),
            Some((None, _)) => "(by oath)".to_owned(),
        };
        Some(joined(&[mark.label().to_owned(), time], " "))
    };
    of(one).into_iter().filter_map(words).collect()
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
    let is_still_held = timers(edit, who).iter().any(|other| other.mark() == oath.mark());
    terms::put(edit, who, Creature::MARKED, oath.mark(), is_still_held);
    if !is_broken(&oath) {
        let curse = start(edit, who, Mark::Cursed);
        edit.set(curse, Timer::NAME, oath.name());
    }
    facts::note(edit, who, &[Fact::about(who, if is_broken(&oath) { News::Atones } else { News::BreaksOath })]);
}
