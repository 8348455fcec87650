//! Things with a count and a worth: finding, taking and splitting them, and using them up.

mod stock;
pub mod trade;
pub mod wording;

pub use wording::treasure_in_words;

use super::{
    access::{cause::Cause, edit::Edit, lookup::Campaign},
    game::Share,
    kinds::{Event, Happening, Item, Purse, Root, Scene},
    reader::{self, Amount, Treasure},
    scene, sums,
    typed::{
        id::Id,
        kind::{Any, Kind},
    },
    wording::capital,
};
use crate::{
    rules::dice::Dice,
    store::{
        id::hash,
        schema::{LARGEST_NUMBER, Shape},
        text::cut,
    },
};

/// The name of a heap of money whose count is its worth.
const PLAIN_COINS: &str = "Coins";

/// How many there are.
pub fn count(item: &Item) -> i32 {
    if item.counted() { item.quantity() } else { 1 }
}

/// What all of them are worth.
pub fn value(item: &Item) -> i32 {
    count(item).saturating_mul(if item.money() { 1 } else { item.worth() }).clamp(0, LARGEST_NUMBER)
}

/// Steps the count to `to`, so that another device's use of one still counts.
pub fn recount(edit: &mut Edit, id: Id<Item>, to: i32) {
    match edit.get(id) {
        Some(item) if item.counted() => sums::step(edit, id, Item::QUANTITY, to.saturating_sub(item.quantity())),
        _ => set_count(edit, id, to),
    }
}

fn set_count(edit: &mut Edit, id: Id<Item>, count: i32) {
    edit.set(id, Item::COUNTED, true);
    edit.set(id, Item::QUANTITY, count.max(0));
}

/// Uses up one, and tells the journal if it was the last.
pub fn use_one(edit: &mut Edit, item: &Item, cause: Id<Any>) {
    sums::add(edit, item.id(), Item::QUANTITY, -1, Some(cause));
    if item.quantity() == 1 {
        tell(edit, Happening::RunsOut, item.owner(), Some(item.id()), (0, 0));
    }
}

/// Where things lie in this scene: in its place, or in the scene itself.
pub fn floor(campaign: &Campaign) -> Id<Any> {
    let place =
        campaign.get(campaign.read(campaign.scene(), Scene::PLACE)).filter(|place| campaign.is_live(place.id()));
    place.map_or(campaign.scene().any(), |place| place.id().any())
}

/// What lies there to be found or taken.
pub fn lying(campaign: &Campaign, floor: Id<Any>) -> Vec<Item> {
    campaign.owned::<Item>(floor).into_iter().filter(|item| !item.found()).collect()
}

/// Puts something down to be found. What the pack knows has the pack's numbers.
pub fn hide(edit: &mut Edit, floor: Id<Any>, treasure: &Treasure, dice: &mut dyn Dice) -> Id<Item> {
    let (count, name) = (treasure.count.roll(dice), cut(&treasure.name, Shape::Line.longest() - 20));
    let item = match stock::named(edit, name) {
        Some(known) => copy_as(edit, &known, floor, name),
        None => edit.create_named_in(floor, name),
    };
    if treasure.is_coins {
        edit.set(item, Item::MONEY, true);
        set_count(edit, item, (count.saturating_mul(treasure.hundredths) / 100).max(1));
        edit.set(
            item,
            Item::NAME,
            if treasure.hundredths == 100 {
                PLAIN_COINS.to_owned()
            } else {
                format!("{count} {}", name.to_lowercase())
            },
        );
    } else if count != 1 {
        set_count(edit, item, count);
    }
    if !treasure.is_coins && treasure.hundredths > 0 {
        edit.set(item, Item::WORTH, (treasure.hundredths / 100).max(1));
    }
    edit.set(item, Any::SECRET, true);
    item
}

/// Copies one of the pack's items under the name that a text gave it. A torch is not a whole bundle of torches.
fn copy_as(edit: &mut Edit, known: &Item, floor: Id<Any>, name: &str) -> Id<Item> {
    let item = edit.copy(known, floor);
    if known.name().to_lowercase() != name.to_lowercase() {
        edit.set(item, Item::NAME, name);
        if known.counted() && !name.ends_with('s') {
            set_count(edit, item, 1);
        }
    }
    item
}

/// As [`hide`], for words such as `140 coins; 3 garnets (50 coins each)`.
pub fn hide_typed(edit: &mut Edit, floor: Id<Any>, words: &str, dice: &mut dyn Dice) {
    let mut treasures = reader::treasure(&format!("Treasure: {words}"));
    if treasures.is_empty() {
        treasures.push(Treasure { name: capital(words), is_coins: false, count: Amount::Fixed(1), hundredths: 0 });
    }
    treasures.iter().for_each(|treasure| _ = hide(edit, floor, treasure, dice));
}

/// Brings something to light. The hidden one stays behind, so that the adventure can still be exported whole.
pub fn find(edit: &mut Edit, id: Id<Item>) -> Option<Item> {
    let item = edit.get(id).filter(|item| !item.found())?;
    if !item.secret() {
        return Some(item);
    }
    let copy = edit.copy(&item, item.owner());
    edit.set(copy, Any::SECRET, false);
    edit.set(id, Item::FOUND, true);
    edit.get(copy)
}

/// Gives something that lies about to a character or the party. Money goes into their coins.
pub fn take(edit: &mut Edit, id: Id<Item>, taker: Id<Purse>) {
    let Some(item) = find(edit, id) else { return };
    let event = fate_of(edit, &item);
    describe(
        edit,
        event,
        Happening::Takes,
        taker.any(),
        (!item.money()).then(|| item.id()),
        (count(&item), value(&item)),
    );
    if item.money() {
        pay_out(edit, &item, event, |_| taker);
    } else {
        edit.set(item.id(), Item::OWNER, taker.any());
        edit.move_last(item.id());
    }
    edit.label("the taking of loot");
}

/// Shares a heap of money evenly. What is left over goes into the party's purse.
pub fn split(edit: &mut Edit, id: Id<Item>) {
    let Some(heap) = find(edit, id) else { return };
    let event = fate_of(edit, &heap);
    describe_split(edit, event, value(&heap));
    pay_out(edit, &heap, event, |sharer| sharer);
    edit.label("the split");
}

/// The one line of the journal on what became of a find, however many devices took it.
fn fate_of(edit: &mut Edit, find: &Item) -> Id<Event> {
    let event = edit.bring_about_in(&Cause::new(find.id().raw(), hash(Event::SPEC.key)), edit.scene());
    edit.move_last(event);
    event
}

/// Pays a heap in even shares and a remainder, each to whom `to` names in place of its sharer.
///
/// One who takes it all is paid the same shares. So if two devices each dispose of a heap, it is paid once.
fn pay_out(edit: &mut Edit, heap: &Item, event: Id<Event>, to: impl Fn(Id<Purse>) -> Id<Purse>) {
    let shares = shares(edit, value(heap));
    let rest = (Root::ID.into(), value(heap) - shares.iter().map(|(_, share)| share).sum::<i32>());
    for (sharer, share) in shares.into_iter().chain([rest]).filter(|(_, it)| *it > 0) {
        let once = Cause::new(heap.id().raw(), sharer.raw().0);
        sums::add_as(edit, &once, to(sharer), Purse::COINS, (share, LARGEST_NUMBER), event.any());
    }
    edit.remove(heap.id());
}

/// Shares out the party's purse, but for what is left over.
pub fn split_purse(edit: &mut Edit) {
    let shares = shares(edit, edit.root().coins());
    let paid: i32 = shares.iter().map(|(_, share)| share).sum();
    if paid <= 0 {
        return;
    }
    let event = edit.create_in(edit.scene());
    describe_split(edit, event, paid);
    edit.set(event, Event::TARGET, Root::ID.any());
    shares.into_iter().for_each(|(one, share)| _ = sums::add(edit, one, Purse::COINS, share, event.any()));
    sums::add(edit, Root::ID, Root::COINS, -paid, event.any());
    edit.label("the split");
}

fn sharers(campaign: &Campaign) -> Vec<(Id<Purse>, Share)> {
    let party = scene::party(campaign).into_iter().filter(|one| !one.secret());
    party.filter_map(|one| Some((one.id().into(), campaign.game().share(&one)?))).collect()
}

/// How many take a whole share, and how many a half.
fn heads(campaign: &Campaign) -> [i32; 2] {
    [Share::Whole, Share::Half].map(|share| sharers(campaign).iter().filter(|(_, its)| *its == share).count() as i32)
}

/// A whole share of some coins, and a half.
fn divide(coins: i32, [wholes, halves]: [i32; 2]) -> [i32; 2] {
    let whole = coins.saturating_mul(2).checked_div(2 * wholes + halves).unwrap_or(0);
    // With any halves, a share is even, so that theirs are exactly half.
    let whole = if halves > 0 { whole / 2 * 2 } else { whole };
    [whole, whole / 2]
}

fn shares(campaign: &Campaign, coins: i32) -> Vec<(Id<Purse>, i32)> {
    let amounts = divide(coins, heads(campaign));
    sharers(campaign).into_iter().map(|(one, share)| (one, amounts[share as usize])).collect()
}

fn describe_split(edit: &mut Edit, event: Id<Event>, coins: i32) {
    let [wholes, halves] = heads(edit);
    describe(edit, event, Happening::Splits, Root::ID.any(), None, (wholes, coins));
    edit.set(event, Event::HALVES, halves);
}

fn tell(edit: &mut Edit, what: Happening, who: Id<Any>, item: Option<Id<Item>>, numbers: (i32, i32)) -> Id<Event> {
    let event = edit.create_in(edit.scene());
    describe(edit, event, what, who, item, numbers);
    event
}

fn describe(
    edit: &mut Edit,
    event: Id<Event>,
    what: Happening,
    who: Id<Any>,
    item: Option<Id<Item>>,
    (count, coins): (i32, i32),
) {
    edit.set(event, Event::HAPPENING, what);
    edit.set(event, Event::ACTOR, who);
    edit.set(event, Event::ITEM, item);
    edit.set(event, Event::COUNT, count);
    edit.set(event, Event::AMOUNT, coins);
}
