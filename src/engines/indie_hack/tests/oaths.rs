use super::*;
use crate::campaign::{
    likeness::{Frame, Likeness},
    web::graph,
};

/// Swears Ash to the Court, with one positive relationship to spare.
fn sworn() -> (Skirmish, Id<Person>, Id<Oath>) {
    let mut game @ Skirmish { ash, elm, .. } = Skirmish::new();
    let court = game.tap(|edit| masters::swear_to_new(edit, ash, "The Court"));
    game.tap(|edit| people::relate(edit, ash, elm, Tone::Positive, "Trust"));
    let oath = masters::oaths(&game, ash)[0].id();
    (game, court, oath)
}

#[test]
fn masters_start_with_two_details() {
    let (game, court, _) = sworn();
    assert_eq!(detail::in_force(&game, court).len(), 2);
}

#[test]
fn the_count_takes_what_the_character_holds_and_has_done() {
    let (mut game @ Skirmish { ash, elm, .. }, court, oath) = sworn();
    game.harm(ash, "Cut");
    game.tap(|edit| {
        people::relate(edit, elm, ash, Tone::Positive, "Not Ash's own");
        people::relate(edit, ash, court, Tone::Negative, "Fear");
        let old = people::relate(edit, ash, elm, Tone::Positive, "Forgotten");
        detail::cross_out(edit, old);
        masters::add_evil_deed(edit, oath, "Burnt the mill");
        let refused = edit.create_in::<Order>(oath);
        edit.set(refused, Order::EVIL, true);
    });
    assert_eq!(masters::count(&game, ash), Overthrow { positives: 1, negatives: 1, evil_deeds: 1, wounds: 1 });
    let roll = game.open(Purpose::Overthrow, Attribute::Tough);
    assert!(game.warns(roll, "Not yet"));
}

#[test]
fn asking_for_help_draws_a_warning_until_atonement() {
    let (mut game, court, oath) = sworn();
    let roll = game.open(Purpose::Plain, Attribute::Tough);
    game.tap(|edit| help::toggle(edit, roll, court, Side::Dark));
    for is_called in [true, false] {
        game.tap(|edit| masters::toggle_called(edit, oath));
        assert_eq!(game.warns(roll, "Called to account"), is_called);
    }
}

#[test]
fn a_win_destroys_the_masters_and_a_draw_does_not() {
    let (mut game @ Skirmish { ash, .. }, ..) = sworn();
    let roll = game.play(Purpose::Overthrow, 1)[0].roll().unwrap();
    assert!(masters::oaths(&game, ash).is_empty());
    game.tap(|edit| {
        exploit::add(edit, roll, None);
        exploit::flip(edit, edit.owned::<Exploit>(roll)[0].id());
    });
    assert_eq!((game.outcome(roll).as_str(), masters::oaths(&game, ash).len()), ("Draw", 1));
}

#[test]
fn a_failed_overthrow_can_turn_a_positive_relationship() {
    let (mut game @ Skirmish { ash, elm, .. }, ..) = sworn();
    let owed = game.play(Purpose::Overthrow, -2)[0].id();
    game.spend(owed, "Turn “Trust”");
    assert_eq!(game.feelings(ash), [(elm.into(), Tone::Negative)]);
}

#[test]
fn masters_neither_help_against_themselves_nor_are_offered_back() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    let name = masters::suggested_names(&game, ash).remove(0);
    let master = game.tap(|edit| masters::swear_to_new(edit, ash, &name));
    let roll = game.open(Purpose::Plain, Attribute::Tough);
    game.tap(|edit| help::toggle(edit, roll, master, Side::Dark));
    game.tap(|edit| challenge::set_purpose(edit, roll, Purpose::Overthrow));
    assert!(game.owned::<Help>(roll).is_empty());
    assert!(!help::offers(&game, &game.the(roll)).contains(&game.the(master).into()));
    game.tap(|edit| challenge::set_target(edit, roll, None));
    game.settle(roll, 2);
    assert_eq!(game.told(&format!("{name} destroyed. Ash takes new Masters.")), 1);
    assert!(!masters::suggested_names(&game, ash).contains(&name));
}

#[test]
fn relationships_with_a_removed_character_neither_count_nor_are_offered() {
    let (mut game @ Skirmish { ash, elm, .. }, ..) = sworn();
    game.tap(|edit| people::relate(edit, elm, ash, Tone::Negative, "Envy"));
    game.tap(|edit| edit.remove(elm));
    let roll = game.open(Purpose::Plain, Attribute::Tough);
    assert_eq!(masters::count(&game, ash).positives, 0);
    assert!(!exploit::offers(&game, &game.the(roll), true).iter().any(|offer| offer.is::<Relationship>()));
}

#[test]
fn with_masters_off_the_web_draws_no_oath() {
    let (mut game, court, _) = sworn();
    for (are_off, bonds) in [(false, 2), (true, 1)] {
        game.tap(|edit| edit.set(Pack::ID, Pack::NO_MASTERS, are_off));
        assert_eq!(graph::web(&game, graph::Filter::default()).listed().len(), bonds);
        assert_eq!(Likeness::of(&game, court).unwrap().frame == Frame::Master, !are_off);
    }
}

#[test]
fn masters_of_the_players_own_are_offered_goals_until_they_have_two() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    let company = game.tap(|edit| masters::swear_to_own(edit, ash, "The Grey Company"));
    assert!(game.owned::<Detail>(company).is_empty());
    for _ in 0..2 {
        let goal = masters::suggested_motives(&game, company.into()).remove(0);
        game.tap(|edit| detail::add(edit, company, &goal));
    }
    assert!(masters::suggested_motives(&game, company.into()).is_empty());
}
