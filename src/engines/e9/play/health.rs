//! Hit points as play moves them. Each loss or gain is a change of its own, so those of two devices both count, and
//! who fell is read from all of them together.

use std::collections::HashSet;

use super::{creature, facts::Fact};
use crate::campaign::{
    Any, Campaign, Edit, Id,
    kinds::{Change, Creature},
    sums,
};

/// Sets hit points and their maximum by hand.
pub fn set(edit: &mut Edit, id: impl Into<Id<Creature>>, hp: i32) {
    let id = id.into();
    edit.set(id, Creature::HP, hp);
    edit.set(id, Creature::MAX_HP, hp);
}

/// Takes hit points. All that one `cause` takes from a creature in a row is one change.
pub fn lose(edit: &mut Edit, id: Id<Creature>, amount: i32, cause: Id<Any>) -> Option<Id<Change>> {
    let one = edit.get(id).filter(|_| amount > 0)?;
    forget_old_injury(edit, id);
    let change = match latest_loss(edit, id, cause) {
        Some(change) => {
            edit.set(change.id(), Change::AMOUNT, change.amount().saturating_sub(amount));
            change.id()
        }
        None => sums::add(edit, id, Creature::HP, -amount, cause),
    };
    if (1..=amount).contains(&one.hp()) {
        edit.set(change, Change::FELLING, true);
    }
    Some(change)
}

/// Gives hit points back, up to `most` and to the creature's maximum.
pub fn regain(edit: &mut Edit, id: Id<Creature>, amount: i32, most: i32, cause: Id<Any>) -> Option<Id<Change>> {
    let most = most.min(edit.get(id).filter(|_| amount > 0)?.max_hp());
    let change = sums::add_up_to(edit, id, Creature::HP, (amount, most), cause);
    forget_old_injury(edit, id);
    Some(change)
}

/// Gives the hit points of the level just reached, once, though two devices may each raise it.
pub fn grow(edit: &mut Edit, id: Id<Creature>, amount: i32, cause: Id<Any>) {
    if let Some(one) = edit.get(id) {
        sums::add_once(edit, (id, one.level().unsigned_abs().into()), Creature::HP, (amount, one.max_hp()), cause);
        forget_old_injury(edit, id);
    }
}

/// An injury that is over leaves the next one open to first aid.
fn forget_old_injury(edit: &mut Edit, id: Id<Creature>) {
    if edit.get(id).is_some_and(|one| !creature::health(&one).is_injured()) {
        edit.set(id, Creature::AIDED, false);
    }
}

fn latest_loss(campaign: &Campaign, id: Id<Creature>, cause: Id<Any>) -> Option<Change> {
    campaign.latest(Change::OWNER, id, 2).into_iter().rfind(|change| moves_hp(change, cause) && change.amount() < 0)
}

fn moves_hp(change: &Change, cause: Id<Any>) -> bool {
    change.cause() == Some(cause) && change.field() == Creature::HP.name()
}

pub fn as_it_is(one: &Creature) -> Fact {
    match one.dead() {
        true => Fact::Dead { who: one.id() },
        false => Fact::Health { who: one.id(), hp: one.hp(), max: one.max_hp(), lost: 0, was_down: false },
    }
}

/// How `cause` has left a creature, given how it was `before`.
pub fn after(campaign: &Campaign, before: &Creature, cause: Id<Any>) -> Fact {
    match as_it_is(&campaign.get(before.id()).unwrap_or_else(|| before.clone())) {
        Fact::Health { who, hp, max, .. } => {
            let lost = latest_loss(campaign, who, cause).map_or(0, |change| -change.amount());
            Fact::Health { who, hp, max, lost, was_down: lost > 0 && before.hp() <= 0 }
        }
        dead => dead,
    }
}

/// A fact of `entry`, with its hit points as they follow from every device's changes and not only its own.
pub fn with_hindsight(campaign: &Campaign, entry: Id<Any>, fact: &Fact) -> Fact {
    let Fact::Health { who, max, lost, .. } = *fact else { return fact.clone() };
    let mut changes = campaign.linked(Change::CAUSE, entry).into_iter();
    let change = changes.find(|change| change.owner() == who && moves_hp(change, entry));
    match change.and_then(|change| campaign.around(&change)) {
        Some((before, _)) if lost > 0 => {
            Fact::Health { who, hp: before.saturating_sub(lost).max(0), max, lost, was_down: before <= 0 }
        }
        Some((before, after)) if after >= before => Fact::Health { who, hp: after, max, lost, was_down: false },
        _ => fact.clone(),
    }
}

/// Marks just the changes that did fell a creature. Once its hit points are set by hand, that cannot be worked out.
pub fn settle_falls(edit: &mut Edit, id: Id<Creature>) {
    for movement in sums::movements(edit, id, Creature::HP) {
        edit.set(movement.change.id(), Change::FELLING, movement.before > 0 && movement.after <= 0);
    }
}

/// The changes that took a creature to no hit points, oldest first.
pub fn falls(campaign: &Campaign, id: Id<Creature>) -> Vec<Change> {
    let movements = sums::movements(campaign, id, Creature::HP);
    let counted: HashSet<Id<Change>> = movements.iter().map(|movement| movement.change.id()).collect();
    // Totals from before the number was last set by hand are gone, so there each change's own word is taken.
    let mut falls = campaign.owned::<Change>(id);
    falls.retain(|change| change.felling() && !counted.contains(&change.id()));
    falls.extend(movements.into_iter().filter(|it| it.before > 0 && it.after <= 0).map(|it| it.change));
    falls
}
