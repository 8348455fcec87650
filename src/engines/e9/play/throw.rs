//! Opening a throw. `resolution` gives it its dice.

use super::{
    attack,
    check::{self, Check},
};
use crate::{
    campaign::{
        Any, Campaign, Edit, Id,
        kinds::{Creature, Foe},
    },
    engines::e9::records::{Action, Task, Throw},
    rules::{dice::Expression, e9::Outcome},
};

/// How many of a scene's newest throws are looked through, for saves that were put off and for who was attacked.
const RECENT: usize = 24;

/// Starts a throw in the scene, in place of one set up here and never given a die. The dying still owe theirs.
pub fn open(edit: &mut Edit, action: Action, actor: impl Into<Option<Id<Creature>>>) -> Id<Throw> {
    let actor = actor.into();
    let is_own = |throw: &Throw| throw.call().is_none() && edit.may_replace(throw.id().any(), throw.actor() == actor);
    let is_unused = |throw: &Throw| {
        !throw.done()
            && throw.faces().is_empty()
            && !matches!(throw.action(), Action::RoundEnd | Action::Suffer | Action::Ongoing)
    };
    let unused = recent(edit).into_iter().rfind(is_own).filter(is_unused);
    edit.remove(unused.map(|throw| throw.id()));
    let id = edit.create_in(edit.scene());
    edit.set(id, Throw::ACTION, action);
    edit.set(id, Throw::ACTOR, actor);
    edit.set(id, Any::SECRET, action == Action::Encounter);
    id
}

/// As [`open`], with a target.
pub fn open_at(
    edit: &mut Edit,
    action: Action,
    actor: impl Into<Option<Id<Creature>>>,
    target: impl Into<Option<Id<Creature>>>,
) -> Id<Throw> {
    let id = open(edit, action, actor);
    edit.set(id, Throw::TARGET, target);
    id
}

pub fn open_check(edit: &mut Edit, actor: impl Into<Id<Creature>>, check: Check) -> Id<Throw> {
    let actor = actor.into();
    if matches!(check, Check::Melee | Check::Ranged) {
        return attack::open(edit, actor, Some(check == Check::Ranged));
    }
    if let Some(called) = called_for(edit, actor, check) {
        return called;
    }
    let id = open(edit, Action::Check, actor);
    edit.set(id, Throw::CHECKED, check.key());
    if let Check::Ability(_) = check {
        edit.set(id, Throw::AMOUNT, check::USUAL_NUMBER);
    }
    id
}

pub fn open_tray(edit: &mut Edit, expression: &Expression) -> Id<Throw> {
    let id = open(edit, Action::Tray, None);
    edit.set(id, Throw::CHECKED, expression.to_string());
    id
}

/// Gives a throw its list of targets. It is as secret as any of them.
pub fn aim_at(edit: &mut Edit, id: Id<Throw>, targets: Vec<Id<Creature>>) {
    let is_task = edit.read(id, Throw::ACTION) == Action::Task;
    let only = if let [only] = targets[..] { Some(only) } else { None };
    let hidden = targets.iter().copied().find(|one| edit.is_secret(*one));
    edit.set(id, Throw::TARGET, hidden.or(only.filter(|_| !is_task)));
    if is_task {
        edit.set(id, Throw::ACTOR, only.filter(|_| edit.read(id, Throw::TASK) != Task::Surprise));
    }
    edit.set(id, Throw::TARGETS, targets);
}

pub fn toggle_target(edit: &mut Edit, id: Id<Throw>, one: Id<Creature>) {
    let mut targets = edit.read(id, Throw::TARGETS);
    if targets.contains(&one) {
        targets.retain(|target| *target != one)
    } else {
        targets.push(one)
    }
    aim_at(edit, id, targets);
}

/// Those of a throw's list of targets who are still in play.
pub fn targets(campaign: &Campaign, throw: &Throw) -> Vec<Creature> {
    throw.targets().into_iter().filter(|one| campaign.is_live(*one)).filter_map(|one| campaign.get(one)).collect()
}

/// The secret lines of a finished throw, if it has any and the reader may see them.
pub fn aside(campaign: &Campaign, throw: &Throw) -> Option<Id<Throw>> {
    let prompted = campaign.linked(Throw::PROMPT, throw.id().any());
    prompted.iter().find(|it| it.action() == Action::Aside).map(Throw::id)
}

/// The saves that an effect left to others.
pub fn left_to_others(campaign: &Campaign, throw: &Throw) -> Vec<Throw> {
    campaign.linked(Throw::PROMPT, throw.id().any()).into_iter().filter(|it| it.action() == Action::Suffer).collect()
}

/// Whether one character's throw moves the clock.
pub fn takes_turns(throw: &Throw) -> bool {
    matches!(throw.action(), Action::Prepare | Action::Ritual) || throw.task() == Task::Lookout
}

/// The saves that an effect has left to others, and that are still to be thrown, in any scene.
pub fn due(campaign: &Campaign) -> Vec<Throw> {
    campaign.flagged(Throw::DUE, true)
}

/// Whether it is made by the flow of effects.
pub fn is_an_effect(throw: &Throw) -> bool {
    matches!(
        throw.action(),
        Action::Cast | Action::Use | Action::Trap | Action::Apply | Action::Suffer | Action::Ongoing
    )
}

/// Whether a throw waits to be set up.
pub fn has_choices(throw: &Throw) -> bool {
    match throw.action() {
        Action::Attack | Action::RoundEnd | Action::Rebuke | Action::Parley | Action::BedRest => true,
        Action::Task => throw.task() != Task::Rally,
        Action::Ongoing => false,
        _ => is_an_effect(throw) || is_ability_check(throw),
    }
}

pub fn is_ability_check(throw: &Throw) -> bool {
    throw.action() == Action::Check && matches!(Check::of(throw), Check::Ability(_))
}

/// Drops a throw that is not made. The saves of a round's end, and what the GM has called for, are only put off.
pub fn abandon(edit: &mut Edit, id: Id<Throw>) {
    if edit.get(id).is_none_or(|throw| !throw.done() && !is_owed(&throw)) {
        edit.remove(id);
    }
}

/// Whether it can only be put off.
pub fn is_owed(throw: &Throw) -> bool {
    let ends_a_round = throw.action() == Action::RoundEnd && (throw.actor().is_none() || !throw.owing().is_empty());
    ends_a_round || throw.call().is_some() || matches!(throw.action(), Action::Suffer | Action::Ongoing)
}

/// The same check, if the GM has called for it and it has yet to be made.
fn called_for(campaign: &Campaign, actor: Id<Creature>, check: Check) -> Option<Id<Throw>> {
    let is_awaited =
        |it: &Throw| it.call().is_some() && !it.done() && it.actor() == Some(actor) && Check::of(it) == check;
    recent(campaign).into_iter().find(is_awaited).map(|throw| throw.id())
}

/// The last throw of the scene being played.
pub fn last(campaign: &Campaign) -> Option<Throw> {
    campaign.latest(Throw::OWNER, campaign.scene(), 1).pop()
}

/// The scene's last throw, if it is still waiting for dice.
pub fn unfinished(campaign: &Campaign) -> Option<Throw> {
    last(campaign).filter(|throw| !throw.done())
}

/// The newest throws of the scene being played, oldest first.
pub(super) fn recent(campaign: &Campaign) -> Vec<Throw> {
    campaign.latest(Throw::OWNER, campaign.scene(), RECENT)
}

/// Whether a finished throw went the party's way.
pub fn is_good_news(campaign: &Campaign, throw: &Throw) -> bool {
    (throw.outcome() == Outcome::Failure) == campaign.recall(throw.actor()).is_some_and(|actor| actor.is::<Foe>())
}
