//! Written details, on whatever they describe.

use super::{
    access::{edit::Edit, lookup::Campaign},
    kinds::{Crossable, Detail, Foe, Form, Item, Person, Progress, Scene, Written},
    typed::{
        id::{Id, Link},
        kind::Any,
    },
};
use crate::rules::detail::{Grade, Harm, Tone};

pub fn add(edit: &mut Edit, owner: impl Into<Id<Any>>, name: &str) -> Id<Detail> {
    let owner = owner.into();
    let detail = edit.create_named_in(owner, name);
    edit.set(detail, Detail::SCENE, edit.scene());
    if edit.get_as::<Scene>(owner).is_some() {
        edit.set(detail, Detail::GRADE, Grade::Scene);
    }
    detail
}

/// Crosses out a detail, relationship or oath, or takes the line off again. A wound that is restored loses its scar.
pub fn cross_out(edit: &mut Edit, id: impl Into<Id<Crossable>>) {
    let id = id.into();
    let scene = edit.read(id, Crossable::CROSSED).is_none().then(|| edit.scene());
    edit.set(id, Crossable::CROSSED, scene);
    if scene.is_none() {
        edit.linked(Detail::SOURCE, id.cast::<Detail>()).iter().for_each(|scar| edit.remove(scar.id()));
    }
}

/// The details to show on `owner`: written, not soft, not scars, and not crossed out before this scene.
pub fn shown(campaign: &Campaign, owner: impl Into<Id<Any>>) -> Vec<Detail> {
    let owner = owner.into();
    let (bearers, mut details) = (bearers(campaign, owner), campaign.linked(Detail::CROSSED, campaign.scene()));
    details.retain(|detail| bearers.contains(&detail.owner()));
    details.extend(standing(campaign, owner));
    details.retain(counts);
    details.sort_by_cached_key(|detail| detail.sort_key());
    details
}

/// The details of `owner` that are true now: shown, and neither crossed out nor in reserve.
pub fn in_force(campaign: &Campaign, owner: impl Into<Id<Any>>) -> Vec<Detail> {
    let mut details = standing(campaign, owner.into());
    details.retain(|detail| counts(detail) && !detail.secret());
    details
}

/// The records whose details are true of `owner`. A person and the foes that they have been are one.
pub fn bearers(campaign: &Campaign, owner: Id<Any>) -> Vec<Id<Any>> {
    let Some(person) = person_behind(campaign, owner) else { return vec![owner] };
    let foes = campaign.linked(Foe::SOURCE, person.id()).into_iter().map(|foe| foe.id().any());
    std::iter::once(person.id().any()).chain(foes).collect()
}

/// A person, or the one who became a foe.
pub fn person_behind(campaign: &Campaign, link: impl Link) -> Option<Person> {
    let one = campaign.get_as::<Any>(link)?;
    one.as_a().or_else(|| campaign.get(one.as_a::<Foe>()?.source()))
}

fn standing(campaign: &Campaign, owner: Id<Any>) -> Vec<Detail> {
    let bearers = bearers(campaign, owner);
    let mut details: Vec<Detail> = bearers.iter().flat_map(|bearer| campaign.standing(*bearer)).collect();
    if let [person, _, ..] = bearers[..] {
        // Earlier releases gave a foe copies of the person's details, which name no scene.
        let own: Vec<String> = campaign.owned::<Detail>(person).iter().map(Detail::name).collect();
        details.retain(|it| it.owner() == person || it.scene().is_some() || !own.contains(&it.name()));
        details.sort_by_cached_key(|detail| detail.sort_key());
    }
    details
}

/// Whether a detail has landed, and is more than colour.
pub fn counts(detail: &Detail) -> bool {
    detail.progress() != Progress::Owed && detail.grade() != Grade::Soft
}

/// A detail's words, or what stands in for them until it is named.
pub fn words(detail: &Detail) -> String {
    match (detail.name().trim(), detail.text().trim()) {
        ("", _) if detail.harm() == Harm::Damage => "Unnamed wound".to_owned(),
        (question, answer) if detail.form() == Form::Question && !answer.is_empty() => format!("{question} {answer}"),
        _ => detail.title(),
    }
}

/// A detail's [`words`], or a relationship's.
pub fn words_of(written: &Written) -> String {
    written.as_a::<Detail>().map_or_else(|| written.title(), |detail| words(&detail))
}

/// Its words after a plus or minus, so that colour is not the only sign of its tone.
pub fn label(written: &(impl Clone + Into<Written>)) -> String {
    let written: Written = written.clone().into();
    let sign = match written.tone() {
        Tone::Neutral => "",
        Tone::Positive => "+ ",
        Tone::Negative => "− ",
    };
    format!("{sign}{}", words_of(&written))
}

/// What a detail is on: `Wren`, `Wren's Longbow` or `the scene`.
pub fn place_name(campaign: &Campaign, place: Option<&Any>) -> String {
    match place {
        None => "someone".to_owned(),
        Some(place) if place.is::<Scene>() => "the scene".to_owned(),
        Some(place) if place.is::<Item>() => format!("{}’s {}", campaign.title(place.owner()), place.title()),
        Some(place) => place.title(),
    }
}
