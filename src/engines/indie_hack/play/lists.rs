//! The lists of suggestions that a campaign has for an occasion.

use std::{cmp::Reverse, sync::LazyLock};

use serde::Deserialize;

use crate::{
    campaign::{Campaign, kinds::Pack},
    engines::indie_hack::{bundled::PACKS, records::Suggestion, terms::Occasion},
    rules::Word,
};

/// The occasions for which a pack of format 1 can have no list.
const LATER: [Occasion; 9] = [
    Occasion::Hurt,
    Occasion::Sway,
    Occasion::Rebuff,
    Occasion::Fluster,
    Occasion::Mood,
    Occasion::Find,
    Occasion::Stunt,
    Occasion::Mishap,
    Occasion::Order,
];

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct List {
    occasion: String,
    pub tags: String,
    pub text: String,
}

#[derive(Default, Deserialize)]
struct Lender {
    suggestions: Vec<List>,
}

static LENDERS: LazyLock<Vec<Lender>> =
    LazyLock::new(|| PACKS.iter().map(|pack| serde_json::from_str(pack.json).unwrap_or_default()).collect());

/// The pack's own lists. One that has suggestions, but none for this occasion, is lent those of the bundled pack that it
/// is most like.
pub fn of(campaign: &Campaign, occasion: Occasion) -> Vec<List> {
    let own = campaign.owned::<Suggestion>(Pack::ID);
    let as_list =
        |list: &Suggestion| List { occasion: occasion.key().to_owned(), tags: list.tags(), text: list.text() };
    let lists: Vec<List> = own.iter().filter(|list| list.occasion() == occasion).map(as_list).collect();
    if !lists.is_empty() || own.is_empty() || !LATER.contains(&occasion) {
        return lists;
    }
    let texts: Vec<String> = own.iter().map(Suggestion::text).collect();
    let in_common = |lender: &&Lender| lender.suggestions.iter().filter(|list| texts.contains(&list.text)).count();
    let lender = LENDERS.iter().min_by_key(|lender| Reverse(in_common(lender)));
    lender.iter().flat_map(|it| &it.suggestions).filter(|list| list.occasion == occasion.key()).cloned().collect()
}
