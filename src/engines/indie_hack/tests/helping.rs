use super::*;

fn helped(game: &mut Skirmish, sources: &[Id<Helper>], faces: &[u32]) -> Id<Roll> {
    let roll = game.open(Purpose::Plain, Attribute::Tough);
    game.tap(|edit| sources.iter().for_each(|source| help::toggle(edit, roll, *source, Side::Dark)));
    game.throw(roll, faces);
    roll
}

#[test]
fn the_roller_picks_even_on_a_tie_and_is_grateful_to_a_chosen_helper() {
    let mut game @ Skirmish { ash, elm, .. } = Skirmish::new();
    let roll = helped(&mut game, &[elm.into()], &[4, 3, 4]);
    assert_eq!(dice::stage(&game, roll), dice::Stage::Choosing);
    let theirs = dice::dark(&game, roll)[1].id();
    assert_eq!(help::foresee(&game, roll, theirs), ["+ Ash is grateful to Elm"]);
    game.tap(|edit| dice::choose(edit, roll, theirs));
    assert_eq!((game.feelings(ash), game.feelings(elm)), (vec![(elm.into(), Tone::Positive)], vec![]));
}

#[test]
fn refused_helper_resents_the_roller() {
    let mut game @ Skirmish { ash, elm, .. } = Skirmish::new();
    let roll = helped(&mut game, &[elm.into()], &[2, 3, 6]);
    game.tap(|edit| dice::choose(edit, roll, dice::dark(edit, roll)[1].id()));
    game.tap(|edit| dice::choose(edit, roll, roll));
    assert_eq!(game.outcome(roll), "Dark wins by 1");
    assert_eq!((game.feelings(ash), game.feelings(elm)), (vec![], vec![(ash.into(), Tone::Negative)]));
}

#[test]
fn a_second_help_in_one_scene_draws_a_warning() {
    let mut game @ Skirmish { elm, .. } = Skirmish::new();
    let first = helped(&mut game, &[elm.into()], &[1, 1, 1]);
    assert!(!game.warns(first, "helped already"));
    let second = helped(&mut game, &[elm.into()], &[1, 1, 1]);
    assert!(game.warns(second, "Elm has helped already"));
    game.tap(scene::begin);
    assert!(!help::is_spent(&game, elm, None));
}

#[test]
fn aptitudes_and_masters_give_their_best_die_and_form_no_relationship() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    let aptitude = game.tap(|edit| edit.create_named_in::<Aptitude>(ash, "Tracking"));
    let master = game.tap(|edit| masters::swear_to_new(edit, ash, "The Court"));
    let roll = helped(&mut game, &[aptitude.into(), master.into()], &[1, 3, 2, 5]);
    assert_eq!(game.outcome(roll), "Dark wins by 4");
    assert!(game.all::<Relationship>().is_empty());
    game.tap(scene::begin);
    assert!(help::is_spent(&game, aptitude, None) && !help::is_spent(&game, master, None));
}

#[test]
fn the_odds_follow_each_help_and_a_fifth_die_draws_a_warning() {
    let mut game @ Skirmish { ash, elm, .. } = Skirmish::new();
    let roll = game.open(Purpose::Plain, Attribute::Tough);
    let aptitudes = ["A", "B", "C"].map(|name| game.tap(|edit| edit.create_named_in::<Aptitude>(ash, name)));
    let sources = [elm.into()].into_iter().chain(aptitudes.map(Id::<Helper>::from));
    for (source, of) in sources.zip([216, 1296, 7776, 46656]) {
        game.tap(|edit| help::toggle(edit, roll, source, Side::Dark));
        assert_eq!(sums::odds(&game, roll).of(), of);
        assert_eq!(game.warns(roll, "more than four"), of > 7776);
    }
}

#[test]
fn the_hindered_face_the_highest_light_die_and_bear_a_grudge() {
    let mut game @ Skirmish { ash, elm, .. } = Skirmish::new();
    let roll = game.open(Purpose::Plain, Attribute::Tough);
    game.tap(|edit| help::toggle(edit, roll, elm, Side::Light));
    game.throw(roll, &[2, 1, 6]);
    assert_eq!(
        (game.outcome(roll).as_str(), game.feelings(ash)),
        ("Light wins by 2", vec![(elm.into(), Tone::Negative)])
    );
}

#[test]
fn in_a_conflict_the_aggressor_adds_nothing_and_writes_the_gms_details() {
    let mut game @ Skirmish { ash, elm, .. } = Skirmish::new();
    assert!(!challenge::purposes(&game, ash).contains(&Purpose::Conflict));
    game.tap(|edit| edit.set(elm, Character::TOUGH, 3));
    let roll = game.open(Purpose::Conflict, Attribute::Tough);
    game.throw(roll, &[1, 5]);
    let owed = owed::of_roll(&game, roll);
    assert_eq!((game.headings(&owed), owed[0].owner()), (vec!["Hard detail · Elm writes".to_owned()], ash.any()));
}

#[test]
fn one_phone_takes_an_absent_allys_die_and_records_help_given() {
    let mut game @ Skirmish { ash, elm, .. } = Skirmish::new();
    let roll = game.open(Purpose::Plain, Attribute::Tough);
    game.tap(|edit| {
        help::toggle(edit, roll, None, Side::Dark);
        let die = edit.owned::<Help>(roll)[0].id();
        edit.set(die, Help::NAME, "Yew");
        dice::enter(edit, roll, dice::Die::Held(die.into()), Face::new(6).unwrap());
        dice::throw(edit, roll, &mut Loaded(vec![1, 3]));
        dice::choose(edit, roll, die);
    });
    let yew = game.session.find::<Person>("Yew");
    assert_eq!(
        (game.outcome(roll).as_str(), game.feelings(ash)),
        ("Dark wins by 5", vec![(yew.into(), Tone::Positive)])
    );
    game.tap(|edit| help::record(edit, elm, "yew", false));
    assert_eq!(game.feelings(elm), [(yew.into(), Tone::Negative)]);
    assert!(help::is_spent(&game, elm, None));
}

#[test]
fn accepted_help_counts_as_a_turn() {
    let mut game @ Skirmish { ash, elm, .. } = Skirmish::new();
    let yew = game.tap(creation::blank);
    game.play(Purpose::Plain, 2);
    assert_eq!(turns::waited_longest(&game), Some(elm));
    let roll = helped(&mut game, &[elm.into()], &[1, 1, 6]);
    assert!(game.warns(roll, "rolled last time too"));
    game.tap(|edit| dice::choose(edit, roll, dice::dark(edit, roll)[1].id()));
    assert_eq!((turns::waited_longest(&game), game.the(roll).actor()), (Some(yew), ash));
}

#[test]
fn in_a_conflict_the_aggressor_writes_the_price_and_the_allys_detail_too() {
    for (margin, second) in [(-1, "Negative detail · Elm writes"), (-4, "Hard detail · Elm writes")] {
        let mut game = Skirmish::new();
        let owed = game.play(Purpose::Conflict, margin);
        assert_eq!(game.headings(&owed), ["Hard detail · Elm writes", second]);
    }
}

#[test]
fn no_one_helps_themselves() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    game.tap(|edit| help::record(edit, ash, " ash", false));
    assert_eq!(game.feelings(ash), [(game.session.find::<Person>("An ally").into(), Tone::Negative)]);
}

#[test]
fn a_helper_who_is_removed_is_still_named_in_the_journal() {
    let mut game @ Skirmish { elm, .. } = Skirmish::new();
    let roll = helped(&mut game, &[elm.into()], &[4, 3, 2]);
    game.tap(|edit| dice::choose(edit, roll, roll));
    game.tap(|edit| edit.remove(elm));
    assert_eq!(game.told("Elm helps with a 2."), 1);
}
