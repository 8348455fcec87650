use super::*;

fn helped(table: &mut Table, sources: &[Id], faces: &[u32]) -> Id {
    let roll = table.open(Purpose::Plain, Attribute::Tough);
    table.tap(|edit| sources.iter().for_each(|source| help::toggle(edit, roll, *source, Side::Dark)));
    table.throw(roll, faces);
    roll
}

#[test]
fn the_roller_picks_even_on_a_tie_and_is_grateful_to_a_chosen_helper() {
    let mut table @ Table { ash, elm, .. } = Table::new();
    let roll = helped(&mut table, &[elm], &[4, 3, 4]);
    assert_eq!(dice::stage(&table, roll), dice::Stage::Choosing);
    let theirs = dice::dark(&table, roll)[1].id;
    assert_eq!(help::foresee(&table, roll, theirs), ["+ Ash is grateful to Elm"]);
    table.tap(|edit| dice::choose(edit, roll, theirs));
    assert_eq!((table.feelings(ash), table.feelings(elm)), (vec![(elm, Tone::Positive)], vec![]));
}

#[test]
fn refused_helper_resents_the_roller() {
    let mut table @ Table { ash, elm, .. } = Table::new();
    let roll = helped(&mut table, &[elm], &[2, 3, 6]);
    table.tap(|edit| dice::choose(edit, roll, dice::dark(edit, roll)[1].id));
    table.tap(|edit| dice::choose(edit, roll, roll));
    assert_eq!(table.outcome(roll), "Dark wins by 1");
    assert_eq!((table.feelings(ash), table.feelings(elm)), (vec![], vec![(ash, Tone::Negative)]));
}

#[test]
fn a_second_help_in_one_scene_draws_a_warning() {
    let mut table @ Table { elm, .. } = Table::new();
    let first = helped(&mut table, &[elm], &[1, 1, 1]);
    assert!(!table.warns(first, "helped already"));
    let second = helped(&mut table, &[elm], &[1, 1, 1]);
    assert!(table.warns(second, "Elm has helped already"));
    table.tap(scene::begin);
    assert!(!help::is_spent(&table, elm, Id::NONE));
}

#[test]
fn aptitudes_and_masters_give_their_best_die_and_form_no_relationship() {
    let mut table @ Table { ash, .. } = Table::new();
    let aptitude = table.tap(|edit| edit.create_named(Kind::Aptitude, ash, "Tracking"));
    let master = table.tap(|edit| masters::swear_to_new(edit, ash, "The Court"));
    let roll = helped(&mut table, &[aptitude, master], &[1, 3, 2, 5]);
    assert_eq!(table.outcome(roll), "Dark wins by 4");
    assert!(table.all(Kind::Relationship).is_empty());
    table.tap(scene::begin);
    assert!(help::is_spent(&table, aptitude, Id::NONE) && !help::is_spent(&table, master, Id::NONE));
}

#[test]
fn the_odds_follow_each_help_and_a_fifth_die_draws_a_warning() {
    let mut table @ Table { ash, elm, .. } = Table::new();
    let roll = table.open(Purpose::Plain, Attribute::Tough);
    let aptitudes = ["A", "B", "C"].map(|name| table.tap(|edit| edit.create_named(Kind::Aptitude, ash, name)));
    for (source, of) in [(elm, 216), (aptitudes[0], 1296), (aptitudes[1], 7776), (aptitudes[2], 46656)] {
        table.tap(|edit| help::toggle(edit, roll, source, Side::Dark));
        assert_eq!(sums::odds(&table, roll).of(), of);
        assert_eq!(table.warns(roll, "more than four"), of > 7776);
    }
}

#[test]
fn the_hindered_face_the_highest_light_die_and_bear_a_grudge() {
    let mut table @ Table { ash, elm, .. } = Table::new();
    let roll = table.open(Purpose::Plain, Attribute::Tough);
    table.tap(|edit| help::toggle(edit, roll, elm, Side::Light));
    table.throw(roll, &[2, 1, 6]);
    assert_eq!((table.outcome(roll).as_str(), table.feelings(ash)), ("Light wins by 2", vec![(elm, Tone::Negative)]));
}

#[test]
fn in_a_conflict_the_aggressor_adds_nothing_and_writes_the_gms_details() {
    let mut table @ Table { ash, elm, .. } = Table::new();
    assert!(!challenge::purposes(&table, ash).contains(&Purpose::Conflict));
    table.tap(|edit| edit.set(elm, TOUGH, 3));
    let roll = table.open(Purpose::Conflict, Attribute::Tough);
    table.throw(roll, &[1, 5]);
    let owed = owed::of_roll(&table, roll);
    assert_eq!((table.headings(&owed), owed[0].owner()), (vec!["Hard detail · Elm writes".to_owned()], ash));
}

#[test]
fn one_phone_takes_an_absent_allys_die_and_records_help_given() {
    let mut table @ Table { ash, elm, .. } = Table::new();
    let roll = table.open(Purpose::Plain, Attribute::Tough);
    table.tap(|edit| {
        help::toggle(edit, roll, Id::NONE, Side::Dark);
        let die = dice::dark(edit, roll)[1].id;
        edit.write(die, NAME, "Yew");
        dice::enter(edit, roll, die, FACE, 6);
        dice::throw(edit, roll, &mut Loaded(vec![1, 3]));
        dice::choose(edit, roll, die);
    });
    let yew = table.session.find(Kind::Person, "Yew");
    assert_eq!((table.outcome(roll).as_str(), table.feelings(ash)), ("Dark wins by 5", vec![(yew, Tone::Positive)]));
    table.tap(|edit| help::record(edit, elm, "yew", false));
    assert_eq!(table.feelings(elm), [(yew, Tone::Negative)]);
    assert!(help::is_spent(&table, elm, Id::NONE));
}

#[test]
fn accepted_help_counts_as_a_turn() {
    let mut table @ Table { ash, elm, .. } = Table::new();
    let yew = table.tap(creation::blank);
    table.play(Purpose::Plain, 2);
    assert_eq!(turns::waited_longest(&table), elm);
    let roll = helped(&mut table, &[elm], &[1, 1, 6]);
    assert!(table.warns(roll, "rolled last time too"));
    table.tap(|edit| dice::choose(edit, roll, dice::dark(edit, roll)[1].id));
    assert_eq!((turns::waited_longest(&table), table.get(roll).get(ACTOR)), (yew, ash));
}
