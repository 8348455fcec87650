//! Which of the pack's items a find is.

use crate::campaign::{
    access::lookup::Campaign,
    kinds::{Item, Pack},
    matching::folded,
    people,
};

/// The item that `name` names, in the singular or the plural, or as other books would.
pub fn named(campaign: &Campaign, name: &str) -> Option<Item> {
    let sought = gist(name);
    let alike = || campaign.owned::<Item>(Pack::ID).into_iter().find(|item| gist(&item.name()) == sought);
    let synonymous = || {
        let mut synonyms = campaign.game().item_synonyms().iter();
        let (own_name, _) = synonyms.find(|(_, others)| others.iter().any(|other| gist(other) == sought))?;
        people::pack_item(campaign, own_name)
    };
    people::pack_item(campaign, name).or_else(alike).or_else(synonymous)
}

/// A name less its spaces and plurals, so that `Long swords` and `longsword` are the same.
fn gist(name: &str) -> String {
    let name = folded(name).replace("ches", "ch");
    name.split([' ', '-', '\'']).map(|word| word.strip_suffix('s').unwrap_or(word)).collect()
}
