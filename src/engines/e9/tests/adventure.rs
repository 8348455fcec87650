//! Pasted dungeons in E9, and the one that comes with it.

use super::*;
use crate::campaign::{
    adventure::{glossary::Glossary, lurkers, places},
    game::Game,
    loot,
    testing::Highest,
};

fn deep() -> (Session, Id<Region>) {
    let mut session = dungeon();
    let region = session.paste(E9.adventure().unwrap().1);
    (session, region)
}

#[test]
fn the_chandlers_deep_has_twelve_joined_rooms_whose_foes_all_have_numbers() {
    let (session, region) = deep();
    let campaign = session.campaign();
    let rooms = campaign.owned::<Place>(region);
    assert_eq!((campaign.title(region), rooms.len()), (E9.adventure().unwrap().0.to_owned(), 12));
    assert!(rooms.iter().all(|room| !room.aloud().is_empty() && !places::exits(&campaign, room.id()).is_empty()));
    assert_eq!(campaign.all::<Way>().iter().filter(|way| way.concealed()).count(), 2);
    assert!(campaign.all::<Lurker>().iter().all(|it| lurkers::template(&campaign, it).unwrap().owner() == region));
    assert_eq!(
        (campaign.title(campaign.read(region, Region::WANDERERS)).as_str(), campaign.read(region, Region::EVERY)),
        ("Wanderers", 2)
    );
    let vats = session.find::<Place>("The rendering vats");
    assert_eq!(
        lurkers::waiting(&campaign, vats).iter().map(lurkers::label).collect::<Vec<_>>(),
        ["3 × Soot goblin", "Wax penitent"]
    );
    assert_eq!(loot::lying(&campaign, vats.any()).iter().map(loot::value).collect::<Vec<_>>(), [140, 60]);
}

#[test]
fn a_monster_of_the_bestiary_whose_name_is_an_everyday_word_needs_a_count_or_a_capital() {
    let (session, region) = deep();
    let glossary = Glossary::of(&session.campaign(), Some(region), None);
    let live = ["the only snuffer", "a snuffer", "The Snuffer comes"].map(|text| glossary.actions(text, false).len());
    assert_eq!(live, [0, 1, 1]);
}

#[test]
fn each_room_brings_the_monsters_of_its_own_stat_block_with_their_wounds_on_return() {
    let mut session = dungeon();
    session.paste(
        "1. GUARD POST: Two orcs dice here.\n\n2 Orcs (AC 6; HD 1; hp 5, 3; #AT 1; D 1-6; ML 8)\n\n\
         2. BARRACKS: Three orcs snore.\n\n3 Orcs (AC 6; HD 1; hp 8, 7, 6; #AT 1; D 1-6; ML 8)\n\n3. PIT: Empty.",
    );
    let points = |session: &Session| {
        let campaign = session.campaign();
        let members = scene::foes(&campaign).into_iter().flat_map(|foe| creature::members(&campaign, foe.id()));
        members.map(|one| one.hp()).collect::<Vec<_>>()
    };
    let [post, barracks] = [0, 1].map(|room| session.campaign().all::<Place>()[room].name());
    session.go(&post);
    assert_eq!(points(&session), [5, 3]);
    let orc = creature::members(&session.campaign(), scene::foes(&session.campaign())[0].id())[0].id();
    session.play(|edit| health::set(edit, orc, 1));
    session.go(&barracks);
    assert_eq!(points(&session), [8, 7, 6]);
    session.go(&post);
    assert_eq!(points(&session), [1, 3]);
}

#[test]
fn the_encounter_die_rolls_the_regions_table_in_secret_on_a_five_or_six() {
    let (mut session, _) = deep();
    session.go("The wax stair");
    session.acts("", Action::Encounter, &[4]);
    assert!(session.campaign().all::<Draw>().is_empty());
    let throw = session.acts("", Action::Encounter, &[5, 3, 2]);
    let draw = session.campaign().all::<Draw>().remove(0);
    assert_eq!((draw.text().as_str(), draw.prompt()), ("2 wick rats, dragging a lit candle.", Some(throw.id().any())));
    assert!(session.campaign().as_players(|campaign| campaign.all::<Draw>().is_empty()));
}

#[test]
fn the_encounter_die_is_due_every_so_many_turns() {
    let (mut session, _) = deep();
    session.go("The wax stair");
    session.play(|edit| edit.set(Root::ID, Root::TURN, 0));
    let due = [(); 4].map(|()| {
        session.play(exploration::next_turn);
        exploration::is_encounter_due(&session.campaign())
    });
    assert_eq!(due, [false, true, false, true]);

    session.play(exploration::next_turn);
    let rest = session.play(|edit| throw::open(edit, Action::Rest, None));
    session.play(|edit| resolution::roll(edit, rest, &mut Highest));
    assert!(exploration::is_encounter_owed(&session.campaign()));
    session.acts("", Action::Encounter, &[1]);
    assert!(!exploration::is_encounter_owed(&session.campaign()));
}

#[test]
fn the_saves_of_older_games_map_to_e9s() {
    let saves = ["poison", "Death Ray", "Paralysis", "dragon breath", "spells", "Blast", "DEX"].map(Check::save_named);
    let expected = [Save::Doom, Save::Doom, Save::Hold, Save::Blast, Save::Curse, Save::Blast, Save::Blast];
    assert_eq!(saves, expected.map(|save| Some(Check::Save(save))));
    assert_eq!(Check::save_named("boredom"), None);
}

#[test]
fn a_find_is_the_packs_item_under_the_name_that_the_book_gave_it() {
    use crate::campaign::reader::{Amount, Treasure};

    let mut session = dungeon();
    let mut found = |name: &str, count| {
        let treasure = Treasure { name: name.to_owned(), is_coins: false, count: Amount::Fixed(count), hundredths: 0 };
        let id = session.play(|edit| loot::hide(edit, loot::floor(edit), &treasure, &mut Highest));
        let item = session.campaign().get(id).unwrap();
        (loot::wording::label(&item), effect::source::of(&item).is_some(), loot::value(&item))
    };
    assert_eq!(found("Potion of healing", 1), ("Potion of healing".to_owned(), true, 40));
    assert_eq!(found("Potions of healing", 2), ("2 × Potions of healing".to_owned(), true, 80));
    assert_eq!(found("Torch", 1), ("Torch".to_owned(), false, 1));
    assert_eq!(found("Short sword", 1), ("Short sword".to_owned(), false, 9));
    assert_eq!(found("Potion of flying", 1), ("Potion of flying".to_owned(), false, 0));
}

#[test]
fn every_synonym_is_of_an_item_in_the_pack() {
    let session = dungeon();
    for (name, _) in E9.item_synonyms() {
        assert!(crate::campaign::people::pack_item(&session.campaign(), name).is_some(), "{name}");
    }
}
