use super::*;

/// Swears Ash to the Court, with one positive relationship to spare.
fn sworn() -> (Table, Id, Id) {
    let mut table @ Table { ash, elm, .. } = Table::new();
    let court = table.tap(|edit| masters::swear_to_new(edit, ash, "The Court"));
    table.tap(|edit| people::relate(edit, ash, elm, Tone::Positive, "Trust"));
    let oath = masters::oaths(&table, ash)[0].id;
    (table, court, oath)
}

#[test]
fn masters_start_with_two_details() {
    let (table, court, _) = sworn();
    assert_eq!(detail::in_force(&table, court).len(), 2);
}

#[test]
fn the_count_takes_what_the_character_holds_and_has_done() {
    let (mut table @ Table { ash, elm, .. }, court, oath) = sworn();
    table.harm(ash, "Cut");
    table.tap(|edit| {
        people::relate(edit, elm, ash, Tone::Positive, "Not Ash's own");
        people::relate(edit, ash, court, Tone::Negative, "Fear");
        let old = people::relate(edit, ash, elm, Tone::Positive, "Forgotten");
        detail::cross_out(edit, old);
        masters::add_evil_deed(edit, oath, "Burnt the mill");
        let refused = edit.create(Kind::Order, oath);
        edit.set(refused, EVIL, true);
    });
    assert_eq!(masters::count(&table, ash), Overthrow { positives: 1, negatives: 1, evil_deeds: 1, wounds: 1 });
    let roll = table.open(Purpose::Overthrow, Attribute::Tough);
    assert!(table.warns(roll, "Not yet"));
}

#[test]
fn asking_for_help_draws_a_warning_until_atonement() {
    let (mut table, court, oath) = sworn();
    let roll = table.open(Purpose::Plain, Attribute::Tough);
    table.tap(|edit| help::toggle(edit, roll, court, Side::Dark));
    for is_called in [true, false] {
        table.tap(|edit| masters::toggle_called(edit, oath));
        assert_eq!(table.warns(roll, "Called to account"), is_called);
    }
}

#[test]
fn a_win_destroys_the_masters_and_a_draw_does_not() {
    let (mut table @ Table { ash, .. }, ..) = sworn();
    let roll = table.play(Purpose::Overthrow, 1)[0].get(ROLL);
    assert!(masters::oaths(&table, ash).is_empty());
    table.tap(|edit| {
        exploit::add(edit, roll, Id::NONE);
        exploit::flip(edit, edit.owned(roll, Kind::Exploit)[0].id);
    });
    assert_eq!((table.outcome(roll).as_str(), masters::oaths(&table, ash).len()), ("Draw", 1));
}

#[test]
fn a_failed_overthrow_can_turn_a_positive_relationship() {
    let (mut table @ Table { ash, elm, .. }, ..) = sworn();
    let owed = table.play(Purpose::Overthrow, -2)[0].id;
    table.spend(owed, "Turn “Trust”");
    assert_eq!(table.feelings(ash), [(elm, Tone::Negative)]);
}
