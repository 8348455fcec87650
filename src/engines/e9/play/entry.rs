//! The entries of a pack's lists, and their copies on sheets and monsters.

use super::{bestiary, effect, gear};
use crate::{
    campaign::{
        Any, Campaign, Edit, Id, RecordType,
        kinds::{Character, Foe, Item, Pack},
        loot,
        wording::joined,
    },
    engines::e9::records::{Attack, Entry, Source, Spell},
    rules::Word,
    store::schema::KindSpec,
};

/// The entries of one kind that `owner` has.
pub fn list(campaign: &Campaign, owner: Id<Any>, kind: &KindSpec) -> Vec<Entry> {
    campaign.owned_of_kind(owner, kind).into_iter().filter_map(Entry::narrow).collect()
}

/// Gives `owner` a copy of one of the pack's entries.
pub fn take(edit: &mut Edit, source: impl Into<Id<Entry>>, owner: impl Into<Id<Any>>) {
    if let Some(source) = edit.get(source.into()) {
        edit.copy(&source, owner);
    }
}

/// Whether an entry is on a character's sheet.
pub fn is_carried(campaign: &Campaign, entry: &Any) -> bool {
    campaign.get_as::<Character>(entry.owner()).is_some()
}

/// Its name, and how many there are of an item.
pub fn label(entry: &Entry) -> String {
    entry.as_a().map_or_else(|| entry.title(), |item| loot::wording::label(&item))
}

/// The line of small print under an entry's name.
pub fn about(campaign: &Campaign, entry: &Entry) -> String {
    let has_numbers = |item: &Item| item.owner() == Pack::ID || is_carried(campaign, item);
    (entry.as_a().filter(has_numbers).map(|item| gear::summary(campaign, &item)))
        .or_else(|| entry.as_a::<Foe>().map(|foe| bestiary::summary(campaign, &foe)))
        .or_else(|| entry.as_a::<Attack>().map(|attack| bestiary::attack_in_words(&attack)))
        .or_else(|| entry.as_a::<Spell>().map(|spell| spell_in_words(&spell)))
        .unwrap_or_else(|| entry.text())
}

/// Its circle and description, and its effect if that was chosen apart from those words.
fn spell_in_words(spell: &Spell) -> String {
    let circle = joined(&[spell.circle().label().to_owned(), spell.domain()], ", ");
    let chosen = spell.get(Source::EFFECT).map(|chosen| effect::wording::summary(&chosen));
    joined(&[format!("{circle}."), spell.text(), chosen.unwrap_or_default()], " ")
}
