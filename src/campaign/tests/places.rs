//! Going from place to place, and what the players know of it.

use super::*;
use crate::campaign::{
    adventure::{floor_plan, lurkers, places},
    testing::Highest,
};

pub const MILL: &str = "# The drowned mill

The miller is the heron.

## 1. Sluice

*Black water slides under a gate.*

The gate is rigged to drop.

**Foes:** 2 bell ghouls.

**Ways out:** door to #2; secret hatch to #3.

## 2. Wheel room

Flour hides a trapdoor.

**Treasure:** 143 coins; 3 garnets (50 coins each).

**Ways out:** door to #1; ladder to #3.

## 3. Loft

The heron sleeps here.

## Wanderers

| d4 | Result |
|---|---|
| 1-3 | Eels. |
| 4 | The miller's ghost. |
";

pub fn mill() -> (Session, Id<Region>) {
    let mut session = sample(indie_hack());
    let region = session.paste(MILL);
    (session, region)
}

fn foes(session: &Session) -> Vec<String> {
    scene::foes(&session.campaign()).iter().map(|foe| foe.title()).collect()
}

fn ways_out(campaign: &Campaign, place: Id<Place>) -> Vec<String> {
    places::exits(campaign, place).iter().map(|exit| places::label(campaign, exit.to)).collect()
}

#[test]
fn a_paste_is_all_secret_and_one_undo_step() {
    let (mut session, _) = mill();
    let copy = CampaignFile::players(&session).to_json();
    for word in ["drowned mill", "heron", "Sluice", "slides under", "garnet", "Eels", "Hatch"] {
        assert!(!copy.to_lowercase().contains(&word.to_lowercase()), "{word}");
    }
    assert_eq!(session.undo().as_deref(), Some("the adventure"));
    assert!(session.campaign().all::<Place>().is_empty());
}

#[test]
fn players_get_the_places_they_have_been_to_and_none_of_the_gms_text() {
    let (mut session, region) = mill();
    let sluice = session.go("Sluice");
    session.go("Wheel room");
    let file = CampaignFile::players(&session);
    for word in ["heron", "rigged", "trapdoor", "Loft", "garnet", "Eels", "Hatch", "Ladder"] {
        assert!(!file.to_json().to_lowercase().contains(&word.to_lowercase()), "{word}");
    }
    let phone = opened(&file, &Phone::new(2)).campaign();
    assert_eq!(phone.owned::<Place>(region).iter().map(Place::name).collect::<Vec<_>>(), ["Sluice", "Wheel room"]);
    assert!(phone.read(sluice, Place::ALOUD).contains("Black water slides under a gate."));
    assert_eq!(ways_out(&phone, sluice), ["2 Wheel room"]);
    assert_eq!(places::here(&phone).unwrap().name(), "Wheel room");
}

#[test]
fn the_party_finds_a_room_as_they_left_it() {
    let (mut session, _) = mill();
    let sluice = session.go("Sluice");
    assert_eq!(foes(&session), ["Bell ghoul", "Bell ghoul 2"]);
    let ghoul = scene::foes(&session.campaign())[0].id();
    session.play(|edit| detail::add(edit, ghoul, "One arm"));
    session.play(|edit| detail::add(edit, edit.scene(), "The gate is wedged"));
    session.go("Wheel room");
    assert!(foes(&session).is_empty());
    assert_eq!(places::visit_in_words(&session.campaign(), sluice), "seen · 2 foes left");

    session.play(evening::start);
    session.go("Sluice");
    let campaign = session.campaign();
    assert_eq!(foes(&session), ["Bell ghoul", "Bell ghoul 2"]);
    assert_eq!(detail::in_force(&campaign, ghoul).last().unwrap().name(), "One arm");
    assert_eq!(detail::in_force(&campaign, campaign.scene())[0].name(), "The gate is wedged");
}

#[test]
fn reopening_an_earlier_visit_finds_the_foes_and_a_new_scene_offers_the_way_back() {
    let (mut session, _) = mill();
    let sluice = session.go("Sluice");
    let first_visit = session.campaign().scene();
    session.go("Wheel room");
    session.go("Sluice");
    session.play(scene::begin);
    assert_eq!(places::last_left(&session.campaign()), Some(sluice));
    session.play(|edit| scene::reopen(edit, first_visit));
    assert_eq!(foes(&session).len(), 2);
}

#[test]
fn in_a_dungeon_with_no_ways_the_next_key_is_offered_and_the_partys_path_draws_them() {
    let (_, mut session, _) = wren();
    session.paste("## 1. Gate\n\nRust.\n\n## 2. Yard\n\nMud.\n\n## 3. Well\n\nDark.");
    session.go("Gate");
    assert_eq!(places::next_unjoined(&session.campaign()), Some(session.find("Yard")));
    let [yard, _, _] = ["Yard", "Well", "Gate"].map(|name| session.go(name));
    assert_eq!(ways_out(&session.campaign(), yard), ["1 Gate", "3 Well"]);
    assert_eq!((session.campaign().all::<Way>().len(), places::next_unjoined(&session.campaign())), (2, None));
}

#[test]
fn undoing_a_move_hides_the_room_again_with_its_foes_still_waiting() {
    let (mut session, region) = mill();
    let (before, sluice) = (session.campaign().scene(), session.go("Sluice"));
    session.undo();
    let campaign = session.campaign();
    assert_eq!((campaign.scene(), campaign.is_secret(sluice), campaign.is_secret(region)), (before, true, true));
    assert_eq!(lurkers::waiting(&campaign, sluice).len(), 1);
}

#[test]
fn a_secret_way_stays_unknown_between_two_known_rooms_until_it_is_used() {
    let (mut session, _) = mill();
    let [sluice, _, loft] = ["Sluice", "Wheel room", "Loft"].map(|name| session.go(name));
    assert_eq!(session.campaign().as_players(|it| ways_out(it, loft)), ["2 Wheel room"]);
    let hatch = places::exits(&session.campaign(), loft)[0];
    assert_eq!(hatch.to, sluice);
    session.play(|edit| places::go_through(edit, hatch, &mut Highest));
    assert_eq!(session.campaign().as_players(|it| ways_out(it, loft)), ["1 Sluice", "2 Wheel room"]);
}

#[test]
fn foes_that_lie_in_wait_come_only_when_they_are_brought_on() {
    let (mut session, _) = mill();
    let lurker = session.find::<Lurker>("Bell ghoul");
    session.play(|edit| edit.set(lurker, Lurker::WAITS, true));
    session.go("Sluice");
    assert!(foes(&session).is_empty());
    session.play(|edit| lurkers::bring_on(edit, lurker, &mut Highest));
    assert_eq!(foes(&session).len(), 2);
}

#[test]
fn a_players_file_cannot_change_a_place() {
    let (mut session, _) = mill();
    let sluice = session.go("Sluice");
    let mut phone = opened(&CampaignFile::players(&session), &Phone::new(2));
    phone.play(|edit| edit.set(sluice, Place::NAME, "Mine"));
    phone.play(|edit| edit.remove(sluice));
    accept(&mut session, &CampaignFile::whole(&phone));
    assert_eq!(session.campaign().get(sluice).unwrap().name(), "Sluice");
}

#[test]
fn a_new_place_takes_the_key_that_was_typed_or_else_the_next_number() {
    let (mut session, region) = mill();
    let labels = ["Cellar", "7b. Well", "Yard"].map(|words| {
        let place = session.play(|edit| places::add(edit, region, words));
        places::label(&session.campaign(), place)
    });
    assert_eq!(labels, ["4 Cellar", "7b Well", "5 Yard"]);
}

#[test]
fn the_drawn_map_gives_each_room_its_own_square_and_keeps_its_shape_as_the_party_moves() {
    let (mut session, region) = mill();
    let mut last = session.find::<Place>("Loft");
    for number in 0..200 {
        last = session.play(|edit| {
            let next = places::add(edit, region, "Gallery");
            places::connect(edit, last, next, "", false);
            if number % 3 == 0 { last } else { next }
        });
    }
    let plan = |around| floor_plan::of(&floor_plan::warren(&session.campaign(), region, around));
    assert_eq!(plan(None).rooms, plan(Some(session.find("Loft"))).rooms);
    for plan in [plan(None), plan(Some(last))] {
        let squares: std::collections::HashSet<_> = plan.rooms.iter().map(|(_, square)| *square).collect();
        assert_eq!((plan.rooms.len(), squares.len()), (60, 60));
    }
    assert!(plan(Some(last)).rooms.iter().any(|(room, _)| *room == last));
}
