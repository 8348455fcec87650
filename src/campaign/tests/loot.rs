//! Taking, splitting, buying and selling.

use super::{places::mill, *};
use crate::campaign::{
    file::pack::PackFile,
    loot::{self, trade},
    story::recap,
    testing::Highest,
};

/// The party in the wheel room, with its 143 coins and its three garnets.
fn wheel_room() -> (Session, [Id<Item>; 2]) {
    let (mut session, _) = mill();
    let room = session.go("Wheel room");
    let finds = ids(&loot::lying(&session.campaign(), room.any()));
    (session, finds.try_into().unwrap())
}

/// Each character's coins, and then the party's.
fn coins(session: &Session) -> Vec<i32> {
    let campaign = session.campaign();
    scene::party(&campaign).iter().map(Character::coins).chain([campaign.root().coins()]).collect()
}

#[test]
fn a_split_is_even_with_the_rest_in_the_purse_and_the_recap_tells_it() {
    let (mut session, [heap, garnets]) = wheel_room();
    let wren = session.find::<Character>("Wren");
    session.play(|edit| loot::split(edit, heap));
    session.play(|edit| loot::take(edit, garnets, wren.into()));
    assert_eq!(coins(&session), [35, 35, 35, 35, 3]);
    let campaign = session.campaign();
    assert!(loot::lying(&campaign, loot::floor(&campaign)).is_empty());
    assert_eq!(
        section(&recap::of(&campaign, campaign.root().evening().unwrap()), "Loot"),
        ["The party splits 143 coins: 35 each, and 3 to its purse.", "Wren takes 3 × Garnets, worth 150."]
    );
}

#[test]
fn finds_leave_the_scene_with_their_region() {
    let (mut session, [heap, _]) = wheel_room();
    let region = session.campaign().read(session.campaign().scene(), Scene::REGION);
    session.play(|edit| edit.remove(region));
    let campaign = session.campaign();
    assert!(!campaign.is_live(heap) && loot::lying(&campaign, loot::floor(&campaign)).is_empty());
}

#[test]
fn two_phones_that_split_one_heap_pay_it_once() {
    let (mut session, [heap, _]) = wheel_room();
    let heap = session.play(|edit| loot::find(edit, heap)).unwrap().id();
    let mut phone = opened(&CampaignFile::players(&session), &Phone::new(2));
    session.play(|edit| loot::split(edit, heap));
    phone.play(|edit| loot::split(edit, heap));
    accept(&mut session, &whole(&phone));
    assert_eq!(coins(&session), [35, 35, 35, 35, 3]);
}

#[test]
fn a_heap_that_two_players_take_at_once_goes_to_one_of_them() {
    let (mut session, [heap, _]) = wheel_room();
    let heap = session.play(|edit| loot::find(edit, heap)).unwrap().id();
    let mut phones = [2, 3].map(|seed| opened(&CampaignFile::players(&session), &Phone::new(seed)));
    for (phone, name) in phones.iter_mut().zip(["Wren", "Oda"]) {
        let taker = session.find::<Character>(name);
        phone.play(|edit| loot::take(edit, heap, taker.into()));
        accept(&mut session, &whole(phone));
    }
    let mut coins = coins(&session);
    coins.sort();
    assert_eq!(coins, [0, 0, 0, 0, 143]);
}

#[test]
fn a_heap_that_one_takes_while_the_gm_splits_it_is_paid_once_and_told_once() {
    let (mut session, [heap, _]) = wheel_room();
    let (heap, wren) = (session.play(|edit| loot::find(edit, heap)).unwrap().id(), session.find::<Character>("Wren"));
    let later = Phone::new(2);
    later.clock.set(later.clock.get() + 60_000);
    let mut phone = opened(&CampaignFile::players(&session), &later);
    session.play(|edit| loot::split(edit, heap));
    phone.play(|edit| loot::take(edit, heap, wren.into()));
    accept(&mut session, &whole(&phone));
    assert_eq!(coins(&session), [143, 0, 0, 0, 0]);
    assert_eq!(
        tale(&session.campaign()).iter().map(|it| it.story.to_string()).collect::<Vec<_>>(),
        ["Wren takes 143 coins."]
    );
}

#[test]
fn the_preview_says_whose_coins_a_merge_takes_back() {
    let (mut session, [heap, _]) = wheel_room();
    let heap = session.play(|edit| loot::find(edit, heap)).unwrap().id();
    let [wren, oda] = ["Wren", "Oda"].map(|name| session.find::<Character>(name));
    let later = Phone::new(2);
    later.clock.set(later.clock.get() + 60_000);
    let mut phone = opened(&CampaignFile::players(&session), &later);
    session.play(|edit| loot::take(edit, heap, oda.into()));
    phone.play(|edit| loot::take(edit, heap, wren.into()));
    assert_eq!(
        preview::of(&session, &whole(&phone)).changes,
        [
            "One find was taken twice, and counts once. “Wren takes 143 coins.” replaces “Oda takes 143 coins.”",
            "Wren: coins go from 0 to 143.",
            "Oda: coins go from 143 to 0.",
        ]
    );
}

#[test]
fn one_of_several_can_be_sold() {
    let (mut session, [_, garnets]) = wheel_room();
    session.play(|edit| loot::take(edit, garnets, Root::ID.into()));
    let garnets = session.campaign().owned::<Item>(Root::ID)[0].id();
    session.play(|edit| trade::sell_one(edit, garnets));
    assert_eq!((coins(&session)[4], session.campaign().read(garnets, Item::QUANTITY)), (50, 2));
}

#[test]
fn the_purse_takes_a_heap_and_can_be_split_later() {
    let (mut session, [heap, _]) = wheel_room();
    let phone = opened(&CampaignFile::players(&session), &Phone::new(2));
    session.play(|edit| loot::take(edit, heap, Root::ID.into()));
    let changes = preview::of(&phone, &CampaignFile::players(&session)).changes;
    assert!(changes.contains(&"The party’s purse: coins go from 0 to 143.".to_owned()), "{changes:?}");
    assert_eq!(last_told(&session.campaign()), "The party puts 143 coins in its purse.");
    session.play(loot::split_purse);
    assert_eq!(coins(&session), [35, 35, 35, 35, 3]);
}

#[test]
fn silver_is_counted_in_coins_at_a_tenth() {
    let (mut session, _) = wheel_room();
    session.play(|edit| loot::hide_typed(edit, edit.scene().any(), "1,235 sp", &mut Highest));
    let heap = session.campaign().owned::<Item>(session.campaign().scene()).remove(0);
    assert_eq!((loot::wording::label(&heap).as_str(), loot::value(&heap)), ("1235 silver pieces", 123));
}

#[test]
fn selling_and_buying_move_the_coins_and_the_purse_makes_up_what_is_lacking() {
    let (mut session, [heap, garnets]) = wheel_room();
    let wren = session.find::<Character>("Wren");
    let ware = |session: &Session, name| people::pack_item(&session.campaign(), name).unwrap().id();
    let plate = ware(&session, "Plate");
    session.play(|edit| loot::take(edit, garnets, wren.into()));
    let garnets = session.campaign().owned::<Item>(wren).pop().unwrap().id();
    session.play(|edit| trade::sell(edit, garnets));
    assert_eq!(last_told(&session.campaign()), "Wren sells 3 × Garnets for 150 coins.");
    let refusal = session.play(|edit| trade::buy(edit, wren, plate)).unwrap_err();
    assert_eq!(refusal, "Plate costs 220 coins, and Wren has 150, with 0 in the party’s purse. Nothing was bought.");

    session.play(|edit| loot::take(edit, heap, Root::ID.into()));
    session.play(|edit| trade::buy(edit, wren, plate)).unwrap();
    assert_eq!(coins(&session), [0, 0, 0, 0, 73]);
    assert_eq!(session.campaign().owned::<Item>(wren).pop().unwrap().name(), "Plate");
}

#[test]
fn a_hack_without_prices_can_borrow_them_and_keeps_its_own() {
    let (_, mut session, _) = wren();
    let [sword, rope] = ["Sword", "Rope"].map(|name| session.play(|edit| edit.create_named_in::<Item>(Pack::ID, name)));
    session.play(|edit| edit.set(rope, Item::WORTH, 99));
    let pack = PackFile::bundled(games(), &indie_hack().packs()[0]).unwrap();
    session.play(|edit| pack.lend_prices(edit));
    assert_eq!([sword, rope].map(|item| session.campaign().read(item, Item::WORTH)), [15, 99]);
    assert_eq!(trade::wares(&session.campaign(), "sword").len(), 1);
}
