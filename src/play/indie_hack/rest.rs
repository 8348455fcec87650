//! Resting, and turning wounds into scars.

use super::{owed, sheet, suggestions, terms::*};
use crate::play::{detail, journal, scene};

/// The wounds that a night at an inn heals unless the table picks others: each character's oldest two.
pub fn inn_wounds(campaign: &Campaign) -> Vec<Id> {
    let party = scene::party(campaign);
    party
        .iter()
        .flat_map(|one| sheet::harms(campaign, one.id).into_iter().take(INN_SCARS))
        .map(|wound| wound.id)
        .gather()
}

/// Whether `wounds` holds more of a character's than one night heals.
pub fn is_too_many(campaign: &Campaign, character: Id, wounds: &[Id]) -> bool {
    sheet::harms(campaign, character).iter().filter(|wound| wounds.contains(&wound.id)).count() > INN_SCARS
}

/// A night at an inn. Returns the new scars.
pub fn inn(edit: &mut Edit, wounds: &[Id]) -> Vec<Id> {
    journal::log(edit, Id::NONE, Id::NONE, "The party rests at an inn.");
    refresh_party(edit);
    wounds.iter().map(|wound| heal(edit, *wound)).gather()
}

/// Turns one wound into a scar. The id is derived, so that a player and the GM who both do it make one scar.
pub fn heal(edit: &mut Edit, wound: Id) -> Id {
    let id = edit.bring_about(&Cause::new(Kind::Detail, wound, 0).linking(SOURCE, wound), Id::NONE);
    scar(edit, id, wound);
    id
}

/// Makes detail `id` the scar of `wound`.
pub(super) fn scar(edit: &mut Edit, id: Id, wound: Id) {
    edit.set(id, OWNER, edit.get(wound).owner());
    edit.set(id, SCAR, true);
    edit.set(id, SOURCE, wound);
    edit.set(id, SCENE, edit.scene());
    edit.set(id, GRADE, Grade::Hard);
    owed::set_effect(edit, id, Tone::Neutral, false);
    edit.set(wound, CROSSED, edit.scene());
    edit.set(wound, LATER, false);
    let name = suggestions::for_detail(edit, id).into_iter().next();
    owed::write(edit, id, &name.unwrap_or_else(|| format!("Scar from {}", detail::words(&edit.get(wound)))));
}

/// Either rest gives back aptitudes and lost skills.
pub(super) fn refresh_party(edit: &mut Edit) {
    for character in scene::party(edit) {
        for talent in [Kind::Aptitude, Kind::Skill].map(|kind| edit.owned(character.id, kind)).concat() {
            edit.set(talent.id, USED, false);
        }
    }
}
