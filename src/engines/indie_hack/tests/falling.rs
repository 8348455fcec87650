use super::*;
use crate::campaign::{
    Cause, evening,
    story::recap,
    tests::{section, who_fell},
};

#[test]
fn a_fall_is_in_the_journal_unless_armour_takes_the_last_wound() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    (0..3).for_each(|_| _ = game.harm(ash, "Cut"));
    assert_eq!(game.told("Ash falls."), 0);
    let (fourth, mail) = (game.harm(ash, "Gash"), game.armour(2));
    assert_eq!(game.told("Ash falls."), 1);
    game.tap(|edit| uses::absorb(edit, fourth, mail));
    assert_eq!(game.told("Ash falls."), 0);
}

#[test]
fn a_fall_goes_with_the_wound_to_another_foe() {
    let mut game @ Skirmish { ghoul, .. } = Skirmish::new();
    let rat = game.tap(|edit| foes::new_foe(edit, edit.scene(), "Rat"));
    game.tap(|edit| edit.set(rat, Foe::CAPACITY, 1));
    let last = ["Cut", "Bite", "Burn"].map(|name| game.harm(ghoul, name))[2];
    game.tap(|edit| owed::aim(edit, last, rat.any()));
    assert_eq!(["Ghoul falls.", "Rat falls."].map(|line| game.told(line)), [0, 1]);
}

#[test]
fn two_wounds_of_one_roll_tell_one_fall_in_whichever_order_they_are_written() {
    for places in [[0, 1], [1, 0]] {
        let mut game @ Skirmish { ghoul, .. } = Skirmish::new();
        (0..2).for_each(|_| _ = game.harm(ghoul, "Cut"));
        let wounds = game.play(Purpose::Attack, 5);
        for place in places {
            game.tap(|edit| owed::confirm(edit, wounds[place].id()));
            assert_eq!(game.told("Ghoul falls."), 1);
        }
    }
}

#[test]
fn a_fall_stays_told_whatever_is_healed_raised_or_removed_and_a_second_is_told_too() {
    let mut game @ Skirmish { ash, ghoul, .. } = Skirmish::new();
    let first = ["Cut", "Bite", "Burn", "Gash"].map(|name| game.harm(ash, name))[0];
    (0..3).for_each(|_| _ = game.harm(ghoul, "Cut"));
    game.tap(|edit| rest::heal(edit, first));
    game.harm(ash, "Sprain");
    game.tap(|edit| {
        edit.set(ash, Character::CAPACITY, 6);
        edit.remove(ghoul);
    });
    assert_eq!(["Ash falls.", "Ghoul falls."].map(|line| game.told(line)), [2, 1]);
    let recap = recap::of(&game, game.root().evening().unwrap());
    assert_eq!([who_fell(&recap), section(&recap, "Foes felled")], [["Ash"], ["Ghoul"]]);
}

#[test]
fn a_wound_in_reserve_fells_when_it_is_revealed() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    let poison = game.play(Purpose::Attack, -2)[0].id();
    game.tap(|edit| edit.set(poison, Detail::NAME, "Slow poison"));
    game.tap(|edit| owed::reserve(edit, poison));
    (0..3).for_each(|_| _ = game.harm(ash, "Cut"));
    let (first, second) = (game.root().evening().unwrap(), game.tap(evening::start));
    game.tap(|edit| owed::reveal(edit, poison));
    assert!(
        game.story().ends_with(&["The GM reveals: Ash is wounded: Slow poison.".to_owned(), "Ash falls.".to_owned()])
    );
    assert_eq!(game.told("Ash falls."), 1);
    assert_eq!([first, second].map(|evening| who_fell(&recap::of(&game, evening)).len()), [0, 1]);
}

#[test]
fn restoring_a_wound_that_was_healed_in_an_ended_evening_adds_no_fall_to_it() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    let healed = ["Cut", "Bite", "Burn"].map(|name| game.harm(ash, name))[0];
    game.tap(|edit| rest::heal(edit, healed));
    game.harm(ash, "Gash");
    let evening = game.root().evening().unwrap();
    game.tap(evening::start);
    let before = recap::of(&game, evening);
    game.tap(|edit| detail::cross_out(edit, healed));
    assert_eq!(recap::of(&game, evening), before);
}

#[test]
fn a_fall_from_format_1_is_told_once_and_goes_when_its_wound_does() {
    let mut game @ Skirmish { ghoul, .. } = Skirmish::new();
    let wounds = ["Cut", "Bite", "Burn"].map(|name| game.harm(ghoul, name));
    game.tap(|edit| wounds.iter().for_each(|wound| edit.set(*wound, Detail::FALLS_AT, 0)));
    assert_eq!(game.told("Ghoul falls."), 1);
    game.tap(|edit| {
        let line = edit.bring_about_in(&Cause::<Event>::new(wounds[2].raw(), u64::MAX), edit.scene());
        edit.set(line, Event::NAME, "Ghoul falls.");
    });
    assert_eq!(game.told("Ghoul falls."), 1);
    game.tap(|edit| owed::aim(edit, wounds[2], edit.scene().any()));
    assert_eq!(game.told("Ghoul falls."), 0);
}

#[test]
fn journal_lines_are_worded_when_they_are_read() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    let court = game.tap(|edit| masters::swear_to_new(edit, ash, "The Court"));
    let oath = masters::oaths(&game, ash)[0].id();
    (0..2).for_each(|_| game.tap(|edit| masters::toggle_called(edit, oath)));
    game.tap(|edit| help::record(edit, ash, "Elm", true));
    game.tap(|edit| rest::face_fates(edit, ash, "A name"));
    game.tap(|edit| rest::inn(edit, &[]));
    game.tap(|edit| {
        edit.set(ash, Character::NAME, "Oak");
        edit.set(court, Person::NAME, "The Tide");
    });
    for line in [
        "Oak is called to account by The Tide.",
        "Oak atones before The Tide.",
        "Oak helps Elm.",
        "Oak faces the Goddesses.",
        "The party rests at an inn.",
    ] {
        assert_eq!(game.told(line), 1, "{line}");
    }
    game.session.undo();
    assert_eq!(game.session.undo().unwrap(), "the rest at an inn");
}

#[test]
fn a_wound_owed_to_a_foe_who_has_just_fallen_goes_to_one_in_reach_or_draws_a_warning() {
    for (distance, is_in_reach) in [(Distance::Close, true), (Distance::Far, false)] {
        let mut game @ Skirmish { ghoul, .. } = Skirmish::new();
        let rat = game.tap(|edit| {
            let rat = foes::new_foe(edit, edit.scene(), "Rat");
            edit.set(rat, Foe::DISTANCE, distance);
            edit.set(ghoul, Foe::CAPACITY, 1);
            rat
        });
        let wounds = game.play(Purpose::Attack, 5);
        game.tap(|edit| owed::write(edit, wounds[0].id(), "Split"));
        let second = game.the(wounds[1].id());
        assert_eq!((second.owner(), second.harm()), (if is_in_reach { rat } else { ghoul }.any(), Harm::Damage));
        assert_eq!(advice::on_detail(&game, &second).contains("fallen already"), !is_in_reach);
    }
}

#[test]
fn rising_writes_the_price_if_one_is_named() {
    for (price, details) in [("A name", vec!["A name"]), (" ", vec![])] {
        let mut game @ Skirmish { ash, .. } = Skirmish::new();
        let wound = game.harm(ash, "Crushed ribs");
        game.tap(|edit| rest::rise(edit, ash, wound, price));
        assert_eq!(detail::in_force(&game, ash).iter().map(Detail::name).collect::<Vec<_>>(), details);
    }
}
