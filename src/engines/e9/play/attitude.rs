//! How people and monsters stand toward the party.

use super::creature;
use crate::{
    campaign::{
        Any, Campaign, Cause, Edit, Id, detail,
        kinds::{Character, Creature, Foe, Person, Relationship},
        people,
        wording::when,
    },
    engines::e9::records::{Listener, Throw},
    rules::{Word, detail::Tone, e9::social::Attitude},
};

/// The record that keeps an attitude: the person that a foe is, a member's group, or else its own.
pub fn keeper(campaign: &Campaign, id: Id<Listener>) -> Option<Listener> {
    let one = campaign.get(id)?;
    let Some(foe) = one.as_a::<Creature>().and_then(|it| creature::kin(campaign, &it).as_a::<Foe>()) else {
        return Some(one);
    };
    Some(detail::person_behind(campaign, foe.id()).map_or_else(|| foe.into(), Listener::from))
}

fn warmth(campaign: &Campaign, one: &Listener) -> i32 {
    if one.warmed_in() == Some(campaign.scene()) { one.warmth() } else { 0 }
}

/// As it stands in this scene. A follower is friendly until the table says otherwise.
pub fn of(campaign: &Campaign, id: Id<Listener>) -> Attitude {
    let Some(one) = keeper(campaign, id) else { return Attitude::Unknown };
    let is_a_follower = one.leader().is_some() || one.is::<Character>();
    let lasting =
        if one.attitude() == Attitude::Unknown && is_a_follower { Attitude::Friendly } else { one.attitude() };
    match warmth(campaign, &one) {
        0 => lasting,
        steps => lasting.moved(steps),
    }
}

/// Whether Charm has bettered it only for this scene.
pub fn is_passing(campaign: &Campaign, id: Id<Listener>) -> bool {
    keeper(campaign, id).is_some_and(|one| warmth(campaign, &one) != 0)
}

/// `Friendly, for now`, or nothing while it is not known.
pub fn in_words(campaign: &Campaign, id: Id<Listener>) -> String {
    match of(campaign, id) {
        Attitude::Unknown => String::new(),
        attitude => format!("{}{}", attitude.label(), when(is_passing(campaign, id), ", for now")),
    }
}

/// Sets it for good.
pub fn set(edit: &mut Edit, id: Id<Listener>, attitude: Attitude) {
    let Some(one) = keeper(edit, id) else { return };
    edit.set(one.id(), Listener::ATTITUDE, attitude);
    edit.set(one.id(), Listener::WARMTH, 0);
}

/// Betters it by a step, for this scene.
pub(super) fn warm(edit: &mut Edit, id: Id<Listener>) {
    let Some(one) = keeper(edit, id).filter(|_| of(edit, id) != Attitude::Helpful) else { return };
    edit.set(one.id(), Listener::WARMTH, warmth(edit, &one) + 1);
    edit.set(one.id(), Listener::WARMED_IN, edit.scene());
}

/// Someone who can stand in the web. A monster becomes a person for that, the same one on any device,
/// and keeps its attitude.
pub(super) fn as_someone(edit: &mut Edit, id: Id<Listener>) -> Option<Listener> {
    let one = keeper(edit, id)?;
    let Some(foe) = one.as_a::<Foe>() else { return Some(one) };
    let person = edit.bring_about(&Cause::<Person>::new(foe.id().raw(), 1));
    edit.set(person, Person::NAME, foe.title());
    edit.set(person, Person::SCENE, edit.scene());
    edit.set(person, Person::TEXT, foe.text());
    edit.set(person, Person::EMBLEM, foe.emblem());
    edit.set(person, Person::LEVEL, foe.get(Creature::LEVEL));
    edit.set(person, Any::SECRET, edit.is_secret(foe.id()));
    edit.set(person, Listener::ATTITUDE, one.attitude());
    edit.set(person, Listener::WARMTH, one.warmth());
    edit.set(person, Listener::WARMED_IN, one.warmed_in());
    edit.set(foe.id(), Foe::SOURCE, person);
    edit.get(person).map(Listener::from)
}

/// The tone and words of the relationship that a parley could start, unless the two have one already.
pub fn feeling(campaign: &Campaign, parley: &Throw) -> Option<(Tone, &'static str)> {
    let (listener, speaker) = (keeper(campaign, parley.listener()?)?, parley.actor()?);
    let held = campaign.standing::<Relationship>(listener.id().cast::<Person>());
    if held.iter().any(|held| held.to().any() == speaker.any()) {
        return None;
    }
    Some(match of(campaign, listener.id()) {
        Attitude::Unknown => return None,
        Attitude::Hostile => (Tone::Negative, "Wants them gone"),
        Attitude::Unfriendly => (Tone::Negative, "Mistrusts them"),
        Attitude::Indifferent => (Tone::Neutral, "Has heard them out"),
        Attitude::Friendly => (Tone::Positive, "Likes the look of them"),
        Attitude::Helpful => (Tone::Positive, "Would go out of their way"),
    })
}

/// Draws that line in the web, from the listener to the speaker.
pub fn relate(edit: &mut Edit, parley: Id<Throw>) -> Option<Id<Relationship>> {
    let parley = edit.get(parley)?;
    let (tone, words) = feeling(edit, &parley)?;
    let holder = as_someone(edit, parley.listener()?)?;
    Some(people::relate(edit, holder.id().cast::<Person>(), parley.actor()?.cast::<Character>(), tone, words))
}
