//! Rolls and details as story, and at a glance.

use super::*;
use crate::campaign::{
    story::recap,
    tests::{last_told, section, tale},
};

/// Plays a roll to this margin, and gives its details these words.
fn written(game: &mut Skirmish, purpose: Purpose, margin: i32, words: &[&str]) -> String {
    for (detail, words) in game.play(purpose, margin).iter().zip(words) {
        game.tap(|edit| owed::write(edit, detail.id(), words));
    }
    last_told(game)
}

#[test]
fn a_fight_is_told_by_its_wounds_in_the_tables_own_words() {
    let mut game @ Skirmish { ghoul, .. } = Skirmish::new();
    game.tap(|edit| edit.set(ghoul, Foe::NAME, "Bell ghoul"));
    let mut attack = |margin, words: &[&str]| written(&mut game, Purpose::Attack, margin, words);
    assert_eq!(attack(2, &["Split jaw"]), "Ash goes for the bell ghoul and leaves a wound: Split jaw.");
    assert_eq!(
        attack(-2, &["Is that bone?"]),
        "Ash goes for the bell ghoul but comes away with a wound: Is that bone?"
    );
    assert_eq!(
        attack(2, &[]),
        "Ash goes for the bell ghoul, and gains the upper hand. A detail is still to be written."
    );
    assert_eq!(
        attack(4, &["Lame", ""]),
        "Ash goes for the bell ghoul and leaves wounds: Lame and one not yet named. The bell ghoul falls."
    );
}

#[test]
fn a_wound_that_armour_takes_is_not_told_as_a_wound() {
    let mut game = Skirmish::new();
    let (mail, blow) = (game.armour(2), game.play(Purpose::Attack, -2)[0].id());
    game.tap(|edit| uses::absorb(edit, blow, mail));
    game.tap(|edit| owed::write(edit, blow, "Torn links"));
    assert_eq!(last_told(&game), "Ash goes for Ghoul, but comes off worse. Ash’s Mail suffers: Torn links.");
}

#[test]
fn help_that_is_passed_up_is_told_with_its_grudge_and_its_die_is_dropped() {
    let mut game @ Skirmish { elm, .. } = Skirmish::new();
    let roll = game.open(Purpose::Plain, Attribute::Tough);
    game.tap(|edit| help::toggle(edit, roll, Id::<Helper>::from(elm), Side::Dark));
    game.throw(roll, &[3, 3, 6]);
    game.tap(|edit| dice::choose(edit, roll, roll));
    assert_eq!(
        last_told(&game),
        "Ash, passing up help from Elm, faces a test of Tough, and it goes well. \
         Elm bears a grudge against Ash: Spurned my help. A detail is still to be written."
    );
    let dice =
        glance::landing(&game, &game.the(roll)).dice.into_iter().map(|die| (die.face, die.is_dark, die.is_dropped));
    assert_eq!(dice.collect::<Vec<_>>(), [(3, true, false), (6, true, true), (3, false, false)]);
}

#[test]
fn a_wound_in_reserve_is_marked_for_the_gm_and_untold_to_the_players_until_it_is_revealed() {
    let mut game = Skirmish::new();
    let poison = game.play(Purpose::Attack, -2)[0].id();
    game.tap(|edit| edit.set(poison, Detail::NAME, "Slow poison"));
    game.tap(|edit| owed::reserve(edit, poison));
    assert_eq!(last_told(&game), "Ash goes for Ghoul, but comes off worse. Ash is wounded: Slow poison (secret).");
    assert_eq!(game.as_players(last_told), "Ash goes for Ghoul, but comes off worse.");
    game.tap(|edit| owed::reveal(edit, poison));
    assert_eq!(game.as_players(last_told), "Something comes to light. Ash is wounded: Slow poison.");
}

#[test]
fn the_bonds_of_creation_lie_behind_one_line_and_are_no_news_to_the_recap() {
    let mut game @ Skirmish { ash, elm, .. } = Skirmish::new();
    game.tap(|edit| creation::relate(edit, ash, elm, Tone::Negative));
    game.play(Purpose::Plain, 2);
    game.tap(|edit| creation::relate(edit, elm, ash, Tone::Positive));
    let [arrival, _roll] = &tale(&game)[..] else { panic!() };
    assert_eq!((arrival.story.to_string().as_str(), arrival.sums.len()), ("Ash and Elm join the party.", 2));
    let recap = recap::of(&game, game.root().evening().unwrap());
    assert_eq!([section(&recap, "Newcomers").len(), section(&recap, "Grudges and bonds").len()], [1, 0]);
}

#[test]
fn armour_changes_the_packs_words_for_a_wound_and_keeps_the_tables() {
    for own in [None, Some("A blow like a mule’s")] {
        let mut game = Skirmish::new();
        let (mail, blow) = (game.armour(2), game.play(Purpose::Attack, -2)[0].id());
        let words = own.map(str::to_owned).or_else(|| suggestions::first(&game, blow)).unwrap();
        game.tap(|edit| owed::write(edit, blow, &words));
        game.tap(|edit| uses::absorb(edit, blow, mail));
        assert_eq!(game.the(blow).name() == words, own.is_some());
    }
}

#[test]
fn masters_whose_die_is_the_lower_are_not_passed_up_and_exploits_share_their_verb() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    let master = game.tap(|edit| masters::swear_to_own(edit, ash, "Mother Winter"));
    let roll = game.open(Purpose::Plain, Attribute::Tough);
    game.tap(|edit| {
        help::toggle(edit, roll, Id::<Helper>::from(master), Side::Dark);
        for words in ["Fog", "Mud"] {
            let detail = detail::add(edit, edit.scene(), words);
            exploit::toggle(edit, roll, detail);
        }
    });
    game.throw(roll, &[5, 3, 2]);
    let told = last_told(&game);
    assert!(told.starts_with("Ash, calling on Mother Winter and making use of “Fog” and “Mud”, faces"), "{told}");
}

#[test]
fn words_that_end_their_sentence_get_no_second_stop() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    for words in ["It bleeds…", "傷。"] {
        let wound = game.harm(ash, words);
        assert_eq!(narration::landed(&game, &game.the(wound)), format!("Ash is wounded: {words}"));
    }
}
