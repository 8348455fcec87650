//! What spoils a rest: an encounter, and want of food, water or sleep.

use super::{
    creature, exploration, facts::Fact, marking, news::News, stealth, supplies, throw_log::ThrowLog, travel, wounds,
};
use crate::{
    campaign::{Any, Edit, Id, kinds::Creature},
    engines::e9::records::{Supply, Throw},
    rules::e9::{Encounter, effect::Span, mark::Mark, recuperation::wasting},
};

/// Throws the encounter die for a rest in an unsafe place, and returns whether something is here.
pub(super) fn is_disturbed(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) -> bool {
    let is_unsafe = edit.root().unsafe_camp() && !edit.is_players_copy();
    is_unsafe && exploration::confide_encounter(edit, throw, throw.difficulty(), log) == Encounter::Here
}

/// All but the watch are surprised.
pub(super) fn surprise_sleepers(edit: &mut Edit, log: &mut ThrowLog) {
    let watcher = travel::watcher(edit).map(|one| one.id());
    let mut resting = creature::active(edit);
    resting.retain(|one| Some(one.id()) != watcher);
    let facts: Vec<Fact> = resting.iter().map(|one| stealth::surprised(edit, one)).collect();
    log.say_any(facts);
}

/// Feeds a creature for the day, and marks it deprived or not. A party that counts no rations is taken to eat.
pub(super) fn live_a_day(
    edit: &mut Edit,
    one: &Creature,
    has_slept: bool,
    cause: Id<Any>,
    log: &mut ThrowLog,
) -> Vec<Fact> {
    let who = one.id();
    let is_hungry = !supplies::use_shared(edit, Some(who.any()), Supply::Ration, cause)
        && supplies::is_counted(edit, Supply::Ration);
    let is_parched = edit.root().dry() || !has_slept;
    let days = if is_parched { one.parched() + 1 } else { 0 };
    edit.set(who, Creature::PARCHED, days);
    let mut facts = Vec::from_iter(is_hungry.then(|| Fact::about(who, News::Hungry)));
    if is_hungry || is_parched {
        facts.push(marking::put_for(edit, who, Mark::Deprived, (0, Span::Open)));
    } else {
        facts.extend(marking::lift(edit, who, Mark::Deprived));
    }
    if let Some(damage) = wasting(days) {
        facts.extend(wounds::suffer(edit, one, damage, cause, log));
    }
    facts
}
