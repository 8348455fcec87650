//! Mending what was sundered.

use super::{creature, facts::Fact, news::News};
use crate::campaign::{Any, Campaign, Edit, Id, kinds::Item, sums};

/// The party's armour that is sundered, and its shields that are broken.
pub fn damaged(campaign: &Campaign) -> Vec<Item> {
    let carried = creature::party(campaign).into_iter().flat_map(|one| campaign.owned::<Item>(one.id()));
    carried.filter(|item| item.broken() || item.sundered() > 0).collect()
}

/// Makes what is broken whole, or gives armour back one point.
pub(super) fn mend(edit: &mut Edit, item: &Item, cause: Id<Any>) -> Fact {
    match item.broken() {
        true => edit.set(item.id(), Item::BROKEN, false),
        false => _ = sums::add(edit, item.id(), Item::SUNDERED, -1, cause),
    }
    Fact::about(item.id(), News::Mended)
}
