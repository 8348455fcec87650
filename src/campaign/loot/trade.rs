//! Buying from the pack, and selling.

use super::{count, tell, value, wording};
use crate::{
    campaign::{
        access::{cause::Cause, edit::Edit, lookup::Campaign},
        kinds::{Character, Happening, Item, Pack, Purse, Root},
        matching::holds_all,
        sums,
        typed::id::Id,
    },
    store::{id::hash, schema::LARGEST_NUMBER},
};

/// The pack's items that have a price, and whose names hold the words of `query`.
pub fn wares(campaign: &Campaign, query: &str) -> Vec<Item> {
    let mut items = campaign.owned::<Item>(Pack::ID);
    items.retain(|item| value(item) > 0 && holds_all(&item.name(), query));
    items
}

/// The party's purse makes up what the buyer lacks. If both are too little, nothing changes.
pub fn buy(edit: &mut Edit, buyer: Id<Character>, ware: Id<Item>) -> Result<(), String> {
    let Some(ware) = edit.get(ware) else { return Ok(()) };
    let (price, own, common) = (value(&ware), edit.read(buyer, Character::COINS).max(0), edit.root().coins());
    if own.saturating_add(common) < price {
        return Err(format!(
            "{} costs {}, and {} has {own}, with {common} in the party’s purse. Nothing was bought.",
            ware.title(),
            wording::coins(price),
            edit.title(buyer),
        ));
    }
    let is_stack = |item: &Item| ware.counted() && item.counted() && item.name() == ware.name();
    let stack = edit.owned::<Item>(buyer).into_iter().find(is_stack).map(|stack| stack.id());
    let item = stack.unwrap_or_else(|| edit.copy(&ware, buyer));
    edit.set(item, Item::SOURCE, ware.id().any());
    let event = tell(edit, Happening::Buys, buyer.any(), Some(item), (count(&ware), price)).any();
    stack.into_iter().for_each(|stack| _ = sums::add(edit, stack, Item::QUANTITY, count(&ware), event));
    let shares: [(Id<Purse>, i32); 2] = [(buyer.into(), price.min(own)), (Root::ID.into(), price - price.min(own))];
    for (purse, share) in shares.into_iter().filter(|(_, share)| *share > 0) {
        sums::add(edit, purse, Purse::COINS, -share, event);
    }
    edit.label("the purchase");
    Ok(())
}

/// What [`sell`] would bring in. Only what a character or the party holds can be sold.
pub fn proceeds(campaign: &Campaign, id: Id<Item>) -> i32 {
    held(campaign, id).map_or(0, |(item, _)| value(&item))
}

/// Turns what a character or the party holds into its worth in coins.
pub fn sell(edit: &mut Edit, id: Id<Item>) {
    let Some((item, seller)) = held(edit, id) else { return };
    let event = tell(edit, Happening::Sells, item.owner(), Some(id), (count(&item), value(&item)));
    let once = Cause::new(id.raw(), hash(Purse::COINS.name()));
    sums::add_as(edit, &once, seller, Purse::COINS, (value(&item), LARGEST_NUMBER), event.any());
    edit.remove(id);
    edit.label("the sale");
}

/// Sells one of several.
pub fn sell_one(edit: &mut Edit, id: Id<Item>) {
    let Some((item, seller)) = held(edit, id).filter(|(item, _)| count(item) > 1) else { return };
    let event = tell(edit, Happening::Sells, item.owner(), Some(id), (1, item.worth())).any();
    sums::add(edit, id, Item::QUANTITY, -1, event);
    sums::add(edit, seller, Purse::COINS, item.worth(), event);
    edit.label("the sale");
}

fn held(campaign: &Campaign, id: Id<Item>) -> Option<(Item, Id<Purse>)> {
    let item = campaign.get(id)?;
    campaign.get_as::<Purse>(item.owner()).map(|holder| (item, holder.id()))
}
