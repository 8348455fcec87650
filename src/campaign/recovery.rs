//! Getting back what was removed, and finding the text that gave way in a merge.

use super::{
    access::{edit::Edit, lookup::Campaign},
    kinds::{Character, Note, Replaced, Scene},
    merge::preview::{field_word, subject},
    typed::{id::Id, kind::Any},
};
use crate::store::record::NAME;

/// What a player might want back: characters, then scenes, then whatever else has words, each newest first.
pub fn removed(campaign: &Campaign) -> Vec<Any> {
    let has_words =
        |record: &Any| !record.untyped().text(NAME).is_empty() || !Note::TEXT.read(record.untyped()).is_empty();
    let is_wanted = |record: &Any| {
        record.is::<Character>() || record.is::<Scene>() || (has_words(record) && !record.is::<Replaced>())
    };
    let mut removed: Vec<Any> = campaign.removed().into_iter().rev().filter(is_wanted).collect();
    removed.sort_by_cached_key(|record| (!record.is::<Character>(), !record.is::<Scene>()));
    removed
}

/// Brings a record back with its owners, since it would stay out of sight under one that is removed.
pub fn restore(edit: &mut Edit, id: Id<Any>) {
    for record in edit.lineage(id) {
        edit.set(record.id(), Any::REMOVED, false);
    }
}

/// What to call a record, removed or not, such as `Knife (Wren)`.
pub fn name(campaign: &Campaign, id: Id<Any>) -> String {
    campaign.recall(id).map_or_else(|| campaign.title(id), |record| subject(campaign, &record))
}

/// Where replaced text stood, such as `Wren: notes`.
pub fn place(campaign: &Campaign, kept: Id<Replaced>) -> String {
    let words = |kept: Replaced| {
        Some(format!("{}: {}", name(campaign, Any::owner(&kept)?), field_word(campaign, &kept.was_in())))
    };
    campaign.recall(kept).and_then(words).unwrap_or_default()
}
