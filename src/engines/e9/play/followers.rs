//! A character's retinue: who is in it, how many it may hold, and what it is owed.

use super::{
    attitude,
    check::Check,
    creature,
    facts::{self, Fact},
    news::News,
};
use crate::{
    campaign::{
        Campaign, Edit, Id,
        kinds::{Character, Creature, Person, Purse, Root},
        loot::wording::coins,
        sums,
        wording::{joined, when},
    },
    engines::e9::records::Listener,
    rules::e9::{
        Talent,
        social::{Attitude, LEAST_WAGE, Service, most_followers},
    },
};

pub fn is_one(campaign: &Campaign, id: Id<Listener>) -> bool {
    let is_hired = |one: &Listener| one.as_a::<Character>().is_some_and(|one| one.retainer());
    attitude::keeper(campaign, id).is_some_and(|one| is_hired(&one) || campaign.is_live(one.leader()))
}

/// The living retainers and the people who follow a character.
pub fn of(campaign: &Campaign, leader: Id<Character>) -> Vec<Listener> {
    let hired = campaign.all::<Character>().into_iter().filter(|one| one.retainer() && !one.get(Creature::DEAD));
    let people = campaign.flagged(Person::ALLY, true).into_iter().map(Listener::from);
    hired.map(Listener::from).chain(people).filter(|one| one.leader() == Some(leader)).collect()
}

fn limit(campaign: &Campaign, leader: &Character) -> usize {
    most_followers(Check::Talent(Talent::Bearing).threshold(campaign, &creature::of(leader)))
}

/// `2 of 3 followers`, and what it means to have too many.
pub fn count_in_words(campaign: &Campaign, leader: &Character) -> String {
    let (count, limit) = (of(campaign, leader.id()).len(), limit(campaign, leader));
    format!("{count} of {limit} that Bearing allows.{}", when(count > limit, " Orders to all of them are harder."))
}

/// Those who could lead a follower.
pub fn leaders(campaign: &Campaign) -> Vec<Character> {
    creature::adventurers(campaign).into_iter().filter(|one| !one.retainer()).collect()
}

pub fn service(campaign: &Campaign, id: Id<Listener>) -> Service {
    let leader = attitude::keeper(campaign, id).and_then(|one| campaign.get(one.leader()));
    let retinue = leader.as_ref().map(|leader| of(campaign, leader.id())).unwrap_or_default();
    Service {
        loyalty: attitude::of(campaign, id),
        is_over_the_limit: leader.is_some_and(|leader| retinue.len() > limit(campaign, &leader)),
        has_unrest: retinue.iter().any(|one| attitude::of(campaign, one.id()).is_disgruntled()),
    }
}

/// Takes someone into a retinue from today, as at least a friend. With no leader named, into the one with most room.
pub fn recruit(edit: &mut Edit, id: Id<Listener>, leader: Option<Id<Character>>) {
    let excess = |one: &Character| of(edit, one.id()).len() as i32 - limit(edit, one) as i32;
    let leader = leader.or_else(|| leaders(edit).into_iter().min_by_key(excess).map(|one| one.id()));
    let Some(one) = attitude::as_someone(edit, id) else { return };
    attitude::set(edit, one.id(), attitude::of(edit, one.id()).max(Attitude::Friendly));
    edit.set(one.id(), Listener::LEADER, leader);
    edit.set(one.id(), Listener::WAGE, LEAST_WAGE);
    edit.set(one.id(), Listener::PAID_TO, edit.root().days());
    edit.set(one.id().cast(), Person::ALLY, true);
}

/// Lets a follower go. A retainer keeps their sheet, and sits out.
pub fn dismiss(edit: &mut Edit, id: Id<Listener>) {
    let leader = edit.read(id, Listener::LEADER);
    edit.set(id, Listener::LEADER, None);
    edit.set(id.cast(), Person::ALLY, false);
    edit.set(id.cast(), Character::ABSENT, true);
    let event = facts::open_event(edit, leader.map(Into::into), Some(id.any()));
    facts::tell(edit, event, &[vec![Fact::about(id, News::Dismissed)]]);
    edit.label("the dismissal");
}

/// No one serves for less than the least wage.
pub fn wage(one: &Listener) -> i32 {
    one.wage().max(LEAST_WAGE)
}

/// The coins that are due for the days since a follower was last paid.
pub fn owed(campaign: &Campaign, one: &Listener) -> i32 {
    (campaign.root().days() - one.paid_to()).max(0).saturating_mul(wage(one))
}

/// Pays what is owed from the leader's coins, and then from the party's purse. If both are too little, nothing changes.
pub fn pay(edit: &mut Edit, id: Id<Listener>) -> Result<(), String> {
    let Some(one) = edit.get(id) else { return Ok(()) };
    let (due, leader) = (owed(edit, &one), edit.get(one.leader()));
    let own = leader.as_ref().map_or(0, Character::coins).clamp(0, due);
    if due - own > edit.root().coins() {
        return Err(format!("{} is owed {}, which is more than there is. Nothing was paid.", one.title(), coins(due)));
    }
    let event = facts::open_event(edit, leader.as_ref().map(|it| it.id().into()), Some(id.any()));
    facts::tell(edit, event, &[vec![Fact::counted(id.any(), News::Paid, due)]]);
    let transfers: [(Option<Id<Purse>>, i32); 3] = [
        (leader.map(|leader| leader.id().into()), -own),
        (Some(Root::ID.into()), own - due),
        (one.as_a::<Character>().map(|hired| hired.id().into()), due),
    ];
    for (purse, amount) in
        transfers.into_iter().filter_map(|(purse, amount)| Some((purse?, amount))).filter(|it| it.1 != 0)
    {
        sums::add(edit, purse, Purse::COINS, amount, event.any());
    }
    edit.set(id, Listener::PAID_TO, edit.root().days());
    edit.label("the pay");
    Ok(())
}

/// `Friendly · follows Brann · owed 3 coins`.
pub fn in_words(campaign: &Campaign, one: &Listener) -> String {
    let leader = campaign.get(one.leader()).map(|leader| format!("follows {}", leader.title()));
    let owed = when(owed(campaign, one) > 0, &format!("owed {}", coins(owed(campaign, one))));
    joined(&[attitude::in_words(campaign, one.id()), leader.unwrap_or_default(), owed], " · ")
}
