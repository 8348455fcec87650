//! Putting marks on a creature, and taking them off.

use super::{
    creature,
    facts::{self, Fact},
    marks,
    news::News,
};
use crate::{
    campaign::{Edit, Id, kinds::Creature},
    engines::e9::{records::Timer, terms},
    rules::e9::{effect::Span, mark::Mark},
};

/// Puts a mark on with no end, or takes it off however long it had left.
pub fn put(edit: &mut Edit, id: Id<Creature>, mark: impl Into<Mark>, is_marked: bool) {
    let mark = mark.into();
    for timer in marks::timers(edit, id).iter().filter(|timer| timer.mark() == mark && !is_marked) {
        edit.set(timer.id(), Timer::RUNNING, false);
    }
    terms::put(edit, id, Creature::MARKED, mark, is_marked);
}

pub fn toggle(edit: &mut Edit, id: Id<Creature>, mark: Mark) {
    put(edit, id, mark, edit.get(id).is_some_and(|one| !marks::has(edit, &one, mark)));
}

/// Takes a mark off, and tells of that if the creature had it.
pub fn lift(edit: &mut Edit, who: Id<Creature>, mark: Mark) -> Option<Fact> {
    edit.get(who).filter(|one| marks::has(edit, one, mark))?;
    put(edit, who, mark, false);
    Some(Fact::Unmarked { who, mark })
}

/// Takes off those of the marks with no end that `end`.
pub fn clear(edit: &mut Edit, one: &Creature, end: impl Fn(Mark) -> bool) {
    for mark in one.marked().known().into_iter().filter(|mark| end(*mark)) {
        terms::put(edit, one.id(), Creature::MARKED, mark, false);
    }
}

/// Takes off every mark, however long it had left, but for those that an oath holds.
pub fn clear_all(edit: &mut Edit, one: &Creature) {
    clear(edit, one, |_| true);
    for timer in marks::timers(edit, one.id()).iter().filter(|timer| timer.span() != Span::Open) {
        edit.set(timer.id(), Timer::RUNNING, false);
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
        edit.set(timer, Timer::UNTIL, marks::now(edit, span).saturating_add(lasts).saturating_add(grace));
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
    edit.set(timer, Timer::BEGUN, edit.root().turn());
    timer
}

/// Stops the timers that have run out, and tells of the marks that everyone may know have ended.
pub fn run_out(edit: &mut Edit) -> Vec<Fact> {
    let mut ended = Vec::new();
    for timer in marks::running(edit) {
        if marks::left(edit, &timer) != Some(0) {
            continue;
        }
        edit.set(timer.id(), Timer::RUNNING, false);
        let (who, mark) = (timer.owner(), timer.mark());
        let is_news = edit.get(who).is_some_and(|one| !creature::is_down(&one) && !marks::has(edit, &one, mark))
            && !edit.is_secret(who)
            && !matches!(mark, Mark::Sneaking | Mark::Alert);
        ended.extend(Some(Fact::Unmarked { who, mark }).filter(|fact| is_news && !ended.contains(fact)));
    }
    ended
}

/// Breaks an oath, whose blessing becomes a curse, or atones for one that is broken.
pub fn turn_oath(edit: &mut Edit, id: Id<Timer>) {
    let Some(oath) = edit.get(id) else { return };
    let who = oath.owner();
    edit.set(id, Timer::RUNNING, false);
    if !marks::is_broken(&oath) {
        let curse = start(edit, who, Mark::Cursed);
        edit.set(curse, Timer::NAME, oath.name());
    }
    facts::note(edit, who, &[Fact::about(who, if marks::is_broken(&oath) { News::Atones } else { News::BreaksOath })]);
}
