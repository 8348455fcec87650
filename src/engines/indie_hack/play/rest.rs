//! Resting, and turning wounds into scars.

use super::{incidents, owed, sheet, suggestions};
use crate::{
    campaign::{
        Any, Campaign, Cause, Edit, Id, detail,
        kinds::{Character, Detail, Form, Progress},
        scene,
    },
    engines::indie_hack::{
        records::{Aptitude, Skill},
        terms::Incident,
    },
    rules::indie_hack::{Grade, Harm, INN_SCARS, Tone},
};

/// Those of the party who have a wound to heal.
pub fn patients(campaign: &Campaign) -> Vec<Id<Character>> {
    scene::party(campaign).iter().map(Character::id).filter(|id| !sheet::harms(campaign, *id).is_empty()).collect()
}

/// The wounds that a night at an inn heals unless the table picks others: each character's oldest two.
pub fn inn_wounds(campaign: &Campaign) -> Vec<Id<Detail>> {
    let oldest = |one: Character| sheet::harms(campaign, one.id()).into_iter().take(INN_SCARS);
    scene::party(campaign).into_iter().flat_map(oldest).map(|wound| wound.id()).collect()
}

/// Whether `wounds` holds more of a character's than one night heals.
pub fn is_too_many(campaign: &Campaign, character: Id<Character>, wounds: &[Id<Detail>]) -> bool {
    sheet::harms(campaign, character).iter().filter(|wound| wounds.contains(&wound.id())).count() > INN_SCARS
}

/// A night at an inn. Returns the new scars.
pub fn inn(edit: &mut Edit, wounds: &[Id<Detail>]) -> Vec<Id<Detail>> {
    incidents::note(edit, Incident::Inn, None, None);
    refresh_party(edit);
    wounds.iter().filter_map(|wound| heal(edit, *wound)).collect()
}

/// Whether a detail is an open wound on a character.
pub fn can_heal(campaign: &Campaign, detail: &Detail) -> bool {
    let is_open_wound = detail.harm() == Harm::Damage && detail.crossed().is_none();
    is_open_wound && campaign.get_as::<Character>(detail.owner()).is_some()
}

/// Turns one wound into a scar. The id is derived, so that a player and the GM who both do it make one scar.
pub fn heal(edit: &mut Edit, wound: Id<Detail>) -> Option<Id<Detail>> {
    let wound = edit.get(wound)?;
    let cause = Cause::new(wound.id().raw(), 0).linking(Detail::SOURCE, wound.id());
    let id = edit.bring_about_in(&cause, wound.owner());
    edit.move_last(id);
    scar(edit, id, &wound);
    Some(id)
}

/// Makes detail `id` the scar of `wound`.
pub(super) fn scar(edit: &mut Edit, id: Id<Detail>, wound: &Detail) {
    edit.set(id, Detail::OWNER, wound.owner());
    edit.set(id, Detail::FORM, Form::Scar);
    edit.set(id, Any::SECRET, wound.secret());
    edit.set(id, Detail::SOURCE, wound.id());
    edit.set(id, Detail::SCENE, edit.scene());
    edit.set(id, Detail::GRADE, Grade::Hard);
    owed::set_effect(edit, id, Tone::Neutral, false);
    edit.set(wound.id(), Detail::CROSSED, edit.scene());
    if wound.progress() == Progress::Later {
        edit.set(wound.id(), Detail::PROGRESS, Progress::Written);
    }
    let name = suggestions::first(edit, id).unwrap_or_else(|| format!("Scar from {}", detail::words(wound)));
    owed::write(edit, id, &name);
}

/// Either rest gives back aptitudes and lost skills.
pub(super) fn refresh_party(edit: &mut Edit) {
    for character in scene::party(edit) {
        for aptitude in edit.owned::<Aptitude>(character.id()) {
            edit.set(aptitude.id(), Aptitude::USED, false);
        }
        for skill in edit.owned::<Skill>(character.id()) {
            edit.set(skill.id(), Skill::USED, false);
        }
    }
}

/// Notes a fallen character's meeting with the Fates, and what it costs them to go back.
pub fn face_fates(edit: &mut Edit, character: Id<Character>, price: &str) {
    incidents::note(edit, Incident::Fates, character, None);
    detail::add(edit, character, price);
}

/// Raises a fallen character by turning `wound` into a scar, at a price if one is named.
pub fn rise(edit: &mut Edit, character: Id<Character>, wound: Id<Detail>, price: &str) {
    if !price.trim().is_empty() {
        face_fates(edit, character, price);
    }
    heal(edit, wound);
}
