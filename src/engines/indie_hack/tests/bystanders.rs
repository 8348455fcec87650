//! People who are struck, turn foe, and stand down again.

use super::{manners::audience, *};
use crate::campaign::{presence, tests::last_told};

fn marks(game: &Skirmish, on: impl Into<Id<Any>>) -> Vec<String> {
    detail::shown(game, on).iter().map(Detail::name).collect()
}

fn turn(game: &mut Skirmish, person: Id<Person>) -> Id<Foe> {
    game.tap(|edit| foes::become_foe(edit, person));
    scene::foes(game).pop().unwrap().id()
}

#[test]
fn with_no_foe_a_blow_is_aimed_at_the_person_there_unless_they_are_an_ally() {
    let (mut game, abbess) = audience("Fantasy");
    let ash = game.ash;
    for name in ["Backstab", "Hurl flame", "Wither", "Dreadful cry"] {
        let skill = game.learn(name);
        let roll = game.tap(|edit| challenge::open_with(edit, ash, Purpose::Skill, skill));
        assert_eq!(game.the(roll).target(), abbess.into(), "{name}");
    }
    game.tap(|edit| edit.set(abbess, Person::ALLY, true));
    let roll = game.open(Purpose::Attack, Attribute::Tough);
    assert_eq!(game.the(roll).target(), None);
}

#[test]
fn a_wound_on_a_person_is_a_wound_and_counts_once_they_are_a_foe() {
    let (mut game, abbess) = audience("Fantasy");
    let wound = game.play(Purpose::Attack, 2)[0].id();
    game.tap(|edit| owed::write(edit, wound, "Slashed thigh"));
    assert_eq!(last_told(&game), "Ash goes for Abbess and leaves a wound: Slashed thigh.");
    assert!(bonds::offers(&game, &game.the(wound)).is_empty());
    let foe = turn(&mut game, abbess);
    assert_eq!(game.filled(foe), 1);
    game.harm(foe, "Cut");
    game.harm(foe, "Bruise");
    assert_eq!(game.told("Abbess falls."), 1);
}

#[test]
fn a_person_remembers_their_fall_in_a_later_scene() {
    let (mut game, abbess) = audience("Fantasy");
    let foe = turn(&mut game, abbess);
    let wounds = ["Cut", "Bruise", "Burn"].map(|name| game.harm(foe, name));
    game.tap(scene::begin);
    game.meet("Abbess");
    assert_eq!(marks(&game, abbess), ["Cut", "Bruise", "Burn"]);
    assert!(foes::has_fallen(&game, abbess));
    game.tap(|edit| detail::cross_out(edit, wounds[0]));
    assert!(!foes::has_fallen(&game, abbess));
}

#[test]
fn a_foe_stands_down_with_her_wounds_and_turns_again_as_the_same_foe() {
    let (mut game, abbess) = audience("Fantasy");
    let foe = turn(&mut game, abbess);
    game.harm(foe, "Cut");
    game.tap(|edit| people::stand_down(edit, foe));
    assert_eq!((scene::foes(&game).len(), scene::people(&game)), (0, vec![game.the(abbess)]));
    assert_eq!(marks(&game, abbess), ["Cut"]);
    assert_eq!(last_told(&game), "Abbess is no longer a foe.");
    assert_eq!((turn(&mut game, abbess), game.filled(foe)), (foe, 1));
}

#[test]
fn what_befalls_a_hidden_foe_does_not_reach_the_players_through_the_person() {
    let (mut gm, abbess) = audience("Fantasy");
    gm.tap(|edit| {
        presence::send_off(edit, abbess, edit.scene());
        presence::bring_on(edit, abbess, edit.scene(), true);
    });
    let foe = turn(&mut gm, abbess);
    gm.harm(foe, "Zorgle");
    gm.tap(|edit| people::stand_down(edit, foe));
    let copy = CampaignFile::players(&gm.session).to_json();
    assert!(!copy.contains("Zorgle") && !copy.contains("no longer a foe"));
    assert!(gm.as_players(|campaign| detail::shown(campaign, abbess).is_empty() && scene::people(campaign).is_empty()));
}

#[test]
fn a_secret_person_whom_the_players_have_fought_stands_down_in_plain_sight() {
    let mut gm = Skirmish::new();
    let spy = gm.tap(|edit| people::introduce(edit, edit.scene(), "Spy", true));
    let foe = turn(&mut gm, spy);
    gm.tap(|edit| scene::reveal(edit, foe.any()));
    gm.harm(foe, "Cut");
    gm.tap(|edit| people::stand_down(edit, foe));
    assert_eq!(marks(&gm.player(2), spy), ["Cut"]);
}

#[test]
fn a_players_detail_that_is_merged_after_she_turned_shows_on_the_foe_once() {
    let (mut gm, abbess) = audience("Fantasy");
    let mut phone = gm.player(2);
    phone.talk(2, "Trusts us");
    let foe = turn(&mut gm, abbess);
    gm.merge(&phone.character_file(gm.ash));
    assert_eq!(marks(&gm, foe), ["Trusts us"]);
}

#[test]
fn the_copies_that_an_earlier_release_gave_a_foe_are_not_shown_twice() {
    let (mut game, abbess) = audience("Fantasy");
    let (proud, foe) = (game.tap(|edit| detail::add(edit, abbess, "Proud")), turn(&mut game, abbess));
    game.tap(|edit| {
        let copy = edit.copy(&edit.get(proud).unwrap(), foe);
        edit.set(copy, Detail::SCENE, None);
    });
    assert_eq!([marks(&game, foe), marks(&game, abbess)], [["Proud"], ["Proud"]]);
}

#[test]
fn talk_to_a_foe_has_the_same_signs_as_to_a_person_and_can_become_a_relationship() {
    let (mut game, abbess) = audience("Fantasy");
    let (ash, foe) = (game.ash, turn(&mut game, abbess));
    for (margin, tone, light) in [(2, Tone::Positive, -1), (-2, Tone::Negative, 1)] {
        let roll = game.open(Purpose::Plain, Attribute::Clever);
        game.tap(|edit| challenge::set_manner(edit, roll, Manner::Talk));
        let detail = game.settle(roll, margin).remove(0);
        assert_eq!((detail.owner(), detail.tone()), (foe.any(), tone));
        game.tap(|edit| owed::write(edit, detail.id(), "Names a price"));
        assert!(last_told(&game).ends_with("Something changes in Abbess: Names a price."));
        let next = game.open(Purpose::Plain, Attribute::Clever);
        game.tap(|edit| exploit::toggle(edit, next, detail.id()));
        assert_eq!(game.sums(next).light_modifier, light);
        let pairing = bonds::likeliest(&game, &game.the(detail.id())).unwrap();
        assert_eq!((pairing.holder, pairing.to), (abbess.into(), ash.into()));
        game.tap(|edit| bonds::make(edit, detail.id(), pairing));
    }
    assert_eq!(last_told(&game), "Abbess cools toward Ash: Names a price.");
}

#[test]
fn clever_goes_to_someone_who_has_come_since_the_last_blow_though_a_foe_stands() {
    let mut game = Skirmish::new();
    game.play(Purpose::Attack, 2);
    let fen = game.meet("Fen");
    let roll = game.open(Purpose::Plain, Attribute::Clever);
    assert_eq!((game.the(roll).target(), manner::of(&game, &game.the(roll))), (fen.into(), Manner::Talk));
    game.play(Purpose::Attack, 2);
    let roll = game.open(Purpose::Plain, Attribute::Clever);
    assert_eq!(game.the(roll).target(), None);
}
