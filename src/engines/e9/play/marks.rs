//! What is marked on a creature, and for how long.

use super::plural;
use crate::{
    campaign::{
        Campaign, Id,
        kinds::{Creature, Foe},
        wording::joined,
    },
    engines::e9::records::{Battleground, Timer},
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

pub(super) fn now(campaign: &Campaign, span: Span) -> i32 {
    if span == Span::Rounds { campaign.read(campaign.scene(), Battleground::ROUNDS) } else { campaign.root().turn() }
}

pub(super) fn running(campaign: &Campaign) -> Vec<Timer> {
    campaign.flagged(Timer::RUNNING, true)
}

/// Those of a creature's timers that have time left.
pub(super) fn timers(campaign: &Campaign, who: Id<Creature>) -> Vec<Timer> {
    // A horde may have a hundred running, while a character keeps every spent timer of the campaign.
    let mut timers = if campaign.get_as::<Foe>(who).is_some() { campaign.owned(who) } else { running(campaign) };
    timers.retain(|timer| timer.owner() == who && timer.running() && left(campaign, timer) != Some(0));
    timers
}

/// The rounds or turns that are left. An oath has no such count.
pub(super) fn left(campaign: &Campaign, timer: &Timer) -> Option<i32> {
    match timer.span() {
        Span::Open => None,
        // Rounds end with their fight.
        Span::Rounds if timer.scene() != Some(campaign.scene()) || timer.begun() != campaign.root().turn() => Some(0),
        span => Some((timer.until() - now(campaign, span)).max(0)),
    }
}

/// `3 rounds`.
pub fn span_in_words(count: i32, span: Span) -> String {
    plural::counted(count, if span == Span::Rounds { "round" } else { "turn" })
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
