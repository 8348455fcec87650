//! Written details, on whatever they describe.

use super::{
    access::{edit::Edit, lookup::Campaign},
    kinds::{Crossable, Detail, Form, Item, Progress, Scene, Written},
    typed::{id::Id, kind::Any},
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
    let mut details = campaign.linked(Detail::CROSSED, campaign.scene());
    details.retain(|detail| detail.owner() == owner);
    details.extend(campaign.standing::<Detail>(owner));
    details.retain(counts);
    details.sort_by_cached_key(|detail| detail.sort_key());
    details
}

/// The details of `owner` that are true now: shown, and neither crossed out nor in reserve.
pub fn in_force(campaign: &Campaign, owner: impl Into<Id<Any>>) -> Vec<Detail> {
    let mut details = campaign.standing::<Detail>(owner);
    details.retain(|detail| counts(detail) && !detail.secret());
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
