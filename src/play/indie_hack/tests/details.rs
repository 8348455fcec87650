use super::*;

#[test]
fn each_margin_says_who_writes() {
    let cases: [(i32, &[&str]); 7] = [
        (0, &["Hard detail · Ash writes", "Hard detail · the GM writes"]),
        (1, &["Hard detail · Ash writes", "Negative detail · Elm writes"]),
        (3, &["Hard detail · Ash writes", "Scene detail · Ash writes"]),
        (4, &["Hard detail · Ash writes", "Hard detail · Elm writes"]),
        (7, &["Hard detail · Ash writes", "Hard detail · Ash writes"]),
        (-1, &["Hard detail · the GM writes", "Negative detail · the GM writes"]),
        (-2, &["Hard detail · the GM writes"]),
    ];
    for (margin, expected) in cases {
        let mut table = Table::new();
        let owed = table.play(Purpose::Attack, margin);
        assert_eq!(table.headings(&owed), expected);
    }
}

#[test]
fn with_no_ally_the_fates_write() {
    let mut table @ Table { elm, .. } = Table::new();
    table.tap(|edit| edit.set(elm, ABSENT, true));
    let owed = table.play(Purpose::Attack, 4);
    assert_eq!(table.headings(&owed)[1], "Hard detail · the Goddesses write");
}

#[test]
fn a_detail_counts_once_written_even_with_no_name() {
    let mut table @ Table { ghoul, .. } = Table::new();
    let wound = table.play(Purpose::Attack, 2)[0].id;
    assert_eq!(table.filled(ghoul), 0);
    table.tap(|edit| owed::confirm(edit, wound));
    assert_eq!((table.filled(ghoul), owed::waiting(&table).len()), (1, 1));
    table.tap(|edit| owed::write(edit, wound, "Split jaw"));
    assert!(owed::waiting(&table).is_empty());
}

#[test]
fn owed_details_outlast_the_next_roll_and_the_next_scene() {
    let mut table = Table::new();
    table.play(Purpose::Attack, 2);
    table.play(Purpose::Plain, 5);
    table.tap(scene::begin);
    assert_eq!(owed::waiting(&table).len(), 3);
}

#[test]
fn a_wound_made_a_scene_detail_harms_no_one() {
    let mut table @ Table { ghoul, .. } = Table::new();
    let wound = table.play(Purpose::Attack, 2)[0].id;
    table.tap(|edit| {
        owed::set_grade(edit, wound, Grade::Scene);
        owed::write(edit, wound, "Smashed tile");
    });
    assert_eq!((table.filled(ghoul), detail::shown(&table, table.scene()).len()), (0, 1));
}

#[test]
fn a_bounced_detail_has_a_new_writer() {
    let mut table @ Table { elm, .. } = Table::new();
    let owed = table.play(Purpose::Attack, -2);
    table.tap(|edit| owed::bounce(edit, owed[0].id, elm, Voice::Gm));
    assert_eq!(table.headings(&owed), ["Hard detail · Elm writes"]);
}

#[test]
fn a_reserved_detail_counts_for_nothing_until_revealed() {
    let mut table @ Table { ash, .. } = Table::new();
    let wound = table.play(Purpose::Attack, -2)[0].id;
    table.tap(|edit| owed::reserve(edit, wound));
    assert_eq!(table.filled(ash), 0);
    table.tap(|edit| owed::reveal(edit, wound));
    assert_eq!(table.filled(ash), 1);
}

#[test]
fn charmed_and_crossed_out_details_do_not_count_toward_fallen() {
    let mut table @ Table { ash, .. } = Table::new();
    let [charmed, cut, _] = ["Charmed", "Cut", "Burn"].map(|name| table.harm(ash, name));
    table.tap(|edit| {
        owed::set_effect(edit, charmed, Tone::Negative, false);
        detail::cross_out(edit, cut);
    });
    assert_eq!(table.filled(ash), 1);
}

#[test]
fn time_uses_up_rations() {
    let mut table @ Table { ash, .. } = Table::new();
    let rations = table.give(ash, "Rations");
    let meal = table.harm(rations, "Half eaten");
    assert_eq!((table.get(meal).get(HARM), table.filled(rations)), (Harm::Time, 1));
}

#[test]
fn details_can_be_added_by_hand_and_dropped() {
    let mut table = Table::new();
    let first = table.play(Purpose::Plain, 2).remove(0);
    table.tap(|edit| settle::grant_another(edit, first.get(ROLL), Side::Light));
    table.tap(|edit| edit.remove(first.id));
    assert_eq!(table.headings(&owed::waiting(&table)), ["Hard detail · the GM writes"]);
}

#[test]
fn an_investigators_detail_is_a_question_that_waits_for_its_answer() {
    let mut table = Table::new();
    let owed = table.play(Purpose::Investigate, 0);
    assert_eq!(table.headings(&owed), ["Hard detail · Ash asks", "Hard detail · the GM writes"]);
    let question = owed[0].id;
    table.tap(|edit| owed::write(edit, question, "What grows here?"));
    assert!(table.get(question).get(LATER));
    table.tap(|edit| {
        edit.write(question, TEXT, "Red fungus");
        owed::confirm(edit, question);
    });
    assert_eq!(detail::words(&detail::shown(&table, table.scene())[0]), "What grows here? Red fungus");
    assert!(!table.get(question).get(LATER));
}

#[test]
fn suggestions_fit_the_weapon_and_the_target() {
    let mut table @ Table { ash, ghoul, .. } = Table::new();
    table.give(ash, "Longbow");
    table.tap(|edit| {
        for (tags, lines) in [("arrow wax", "Pinned wick"), ("blade wax", "Pared"), ("arrow wax light", "Not ours")] {
            let list = edit.create(Kind::Suggestion, Id::PACK);
            edit.write(list, TAGS, tags);
            edit.write(list, TEXT, lines);
        }
        edit.write(ghoul, TAGS, "wax");
    });
    let wound = table.play(Purpose::Attack, 2)[0].id;
    let offered = suggestions::for_detail(&table, wound);
    assert_eq!(offered[0], "Pinned wick");
    assert!(!offered.contains(&"Pared".to_owned()) && !offered.contains(&"Not ours".to_owned()));
}

#[test]
fn exploits_stack_and_are_spent_until_the_next_scene() {
    let mut table @ Table { ash, ghoul, .. } = Table::new();
    let (limp, cut) = (table.harm(ghoul, "Limp"), table.harm(ash, "Cut"));
    let roll = table.open(Purpose::Attack, Attribute::Tough);
    table.tap(|edit| [limp, Id::NONE].map(|detail| exploit::add(edit, roll, detail)));
    assert_eq!(table.sums(roll).light_modifier, 1 - 2);
    table.tap(|edit| exploit::toggle(edit, roll, cut));
    assert_eq!(table.sums(roll).light_modifier, 1 - 2 + 1);
    assert!(exploit::is_spent(&table, limp, Id::NONE));
    table.tap(scene::begin);
    assert!(!exploit::is_spent(&table, limp, Id::NONE));
}

#[test]
fn an_exploit_after_the_dice_changes_what_is_owed_until_a_detail_is_written() {
    let mut table = Table::new();
    let roll = table.play(Purpose::Plain, 2)[0].get(ROLL);
    table.tap(|edit| exploit::add(edit, roll, Id::NONE));
    let owed = owed::of_roll(&table, roll);
    assert_eq!(table.headings(&owed), ["Hard detail · Ash writes", "Scene detail · Ash writes"]);
    assert!(settle::can_change(&table, roll));
    table.tap(|edit| owed::write(edit, owed[0].id, "Door forced"));
    assert!(!settle::can_change(&table, roll));
}

#[test]
fn an_abandoned_challenge_spends_nothing() {
    let mut table @ Table { elm, ghoul, .. } = Table::new();
    let limp = table.harm(ghoul, "Limp");
    let roll = table.open(Purpose::Attack, Attribute::Tough);
    table.tap(|edit| {
        exploit::toggle(edit, roll, limp);
        help::toggle(edit, roll, elm, Side::Dark);
    });
    table.open(Purpose::Plain, Attribute::Clever);
    assert!(!exploit::is_spent(&table, limp, Id::NONE) && !help::is_spent(&table, elm, Id::NONE));
}

#[test]
fn a_later_change_of_score_leaves_a_past_roll_alone() {
    let mut table @ Table { ash, .. } = Table::new();
    let roll = table.open(Purpose::Plain, Attribute::Tough);
    table.throw(roll, &[4, 3]);
    table.tap(|edit| edit.set(ash, TOUGH, -3));
    assert_eq!(table.outcome(roll), "Dark wins by 3");
    assert_eq!(dice::arithmetic(&table, &table.get(roll), Side::Dark), "4 + 2 = 6");
}

#[test]
fn a_detail_held_in_reserve_keeps_its_words_while_secrets_are_hidden() {
    let mut table = Table::new();
    let wound = table.play(Purpose::Attack, -2)[0].id;
    table.veil(true);
    table.tap(|edit| edit.write(wound, NAME, "Cursed"));
    table.tap(|edit| owed::reserve(edit, wound));
    assert!(!table.get(wound).exists());
    assert_eq!(table.raw(wound).text(NAME), "Cursed");
}

#[test]
fn a_detail_owed_on_a_removed_foe_lands_on_the_scene() {
    let mut table @ Table { ghoul, .. } = Table::new();
    let wound = table.play(Purpose::Attack, 2)[0].id;
    table.tap(|edit| edit.remove(ghoul));
    table.tap(|edit| owed::write(edit, wound, "Black blood"));
    assert_eq!(table.get(wound).owner(), table.scene());
}

#[test]
fn the_players_copy_names_neither_a_hidden_foe_that_moves_nor_the_bestiary() {
    let mut table @ Table { ash, ghoul, .. } = Table::new();
    let save = table.tap(|edit| {
        edit.create_named(Kind::Foe, Id::PACK, "Ghoul queen");
        edit.write(ghoul, NAME, "Ghoul knight");
        edit.set(ghoul, SECRET, true);
        edit.set(ghoul, DISTANCE, Distance::Far);
        let threat = edit.create(Kind::Move, ghoul);
        challenge::open_saves(edit, &[ash], threat)
    });
    let owed = table.settle(save, -3)[1].id;
    table.spend(owed, "Something moves closer");
    let copy: Vec<Record> =
        table.records().filter_map(|record| crate::campaign::secrets::for_players(&table, record)).collect();
    let names: Vec<&str> = copy.iter().map(|record| record.text(NAME)).collect();
    assert!(names.contains(&"Something moves closer"));
    assert!(!names.iter().any(|name| name.starts_with("Ghoul ")));
}
