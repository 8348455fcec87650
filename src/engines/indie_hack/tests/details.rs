use super::*;
use crate::campaign::access::lookup::Audience;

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
        let mut game = Skirmish::new();
        let owed = game.play(Purpose::Attack, margin);
        assert_eq!(game.headings(&owed), expected);
    }
}

#[test]
fn with_no_ally_the_fates_write() {
    let mut game @ Skirmish { elm, .. } = Skirmish::new();
    game.tap(|edit| edit.set(elm, Character::ABSENT, true));
    let owed = game.play(Purpose::Attack, 4);
    assert_eq!(game.headings(&owed)[1], "Hard detail · the Goddesses write");
}

#[test]
fn a_detail_counts_once_written_even_with_no_name() {
    let mut game @ Skirmish { ghoul, .. } = Skirmish::new();
    let wound = game.play(Purpose::Attack, 2)[0].id();
    assert_eq!(game.filled(ghoul), 0);
    game.tap(|edit| owed::confirm(edit, wound));
    assert_eq!((game.filled(ghoul), owed::waiting(&game).len()), (1, 1));
    game.tap(|edit| owed::write(edit, wound, "Split jaw"));
    assert!(owed::waiting(&game).is_empty());
}

#[test]
fn owed_details_outlast_the_next_roll_and_the_next_scene() {
    let mut game = Skirmish::new();
    game.play(Purpose::Attack, 2);
    game.play(Purpose::Plain, 5);
    game.tap(scene::begin);
    assert_eq!(owed::waiting(&game).len(), 3);
}

#[test]
fn a_wound_made_a_scene_detail_harms_no_one() {
    let mut game @ Skirmish { ghoul, .. } = Skirmish::new();
    let wound = game.play(Purpose::Attack, 2)[0].id();
    game.tap(|edit| {
        owed::set_grade(edit, wound, Grade::Scene);
        owed::write(edit, wound, "Smashed tile");
    });
    assert_eq!((game.filled(ghoul), detail::shown(&game, game.scene()).len()), (0, 1));
}

#[test]
fn a_bounced_detail_has_a_new_writer() {
    let mut game @ Skirmish { elm, .. } = Skirmish::new();
    let owed = game.play(Purpose::Attack, -2);
    game.tap(|edit| edit.set(owed[0].id(), Detail::WRITER, Writer::Character(elm)));
    assert_eq!(game.headings(&owed), ["Hard detail · Elm writes"]);
}

#[test]
fn a_reserved_detail_counts_for_nothing_until_revealed() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    let wound = game.play(Purpose::Attack, -2)[0].id();
    game.tap(|edit| owed::reserve(edit, wound));
    assert_eq!(game.filled(ash), 0);
    game.tap(|edit| owed::reveal(edit, wound));
    assert_eq!(game.filled(ash), 1);
}

#[test]
fn charmed_and_crossed_out_details_do_not_count_toward_fallen() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    let [charmed, cut, _] = ["Charmed", "Cut", "Burn"].map(|name| game.harm(ash, name));
    game.tap(|edit| {
        owed::set_effect(edit, charmed, Tone::Negative, false);
        detail::cross_out(edit, cut);
    });
    assert_eq!(game.filled(ash), 1);
}

#[test]
fn time_uses_up_rations() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    let rations = game.give(ash, "Rations");
    let meal = game.harm(rations, "Half eaten");
    assert_eq!((game.the(meal).harm(), game.filled(rations)), (Harm::Time, 1));
}

#[test]
fn details_can_be_added_by_hand_and_dropped() {
    let mut game = Skirmish::new();
    let first = game.play(Purpose::Plain, 2).remove(0);
    game.tap(|edit| settle::grant_another(edit, first.roll().unwrap(), Side::Light));
    game.tap(|edit| edit.remove(first.id()));
    assert_eq!(game.headings(&owed::waiting(&game)), ["Hard detail · the GM writes"]);
}

#[test]
fn an_investigators_detail_is_a_question_that_waits_for_its_answer() {
    let mut game = Skirmish::new();
    let owed = game.play(Purpose::Investigate, 0);
    assert_eq!(game.headings(&owed), ["Hard detail · Ash asks", "Hard detail · the GM writes"]);
    let question = owed[0].id();
    game.tap(|edit| owed::write(edit, question, "What grows here?"));
    assert_eq!(game.the(question).progress(), Progress::Later);
    game.tap(|edit| {
        edit.set(question, Detail::TEXT, "Red fungus");
        owed::confirm(edit, question);
    });
    assert_eq!(detail::words(&detail::shown(&game, game.scene())[0]), "What grows here? Red fungus");
    assert_eq!(game.the(question).progress(), Progress::Written);
}

#[test]
fn suggestions_fit_the_weapon_and_the_target() {
    let mut game @ Skirmish { ash, ghoul, .. } = Skirmish::new();
    game.give(ash, "Longbow");
    game.tap(|edit| {
        for (tags, lines) in [("arrow wax", "Pinned wick"), ("blade wax", "Pared"), ("arrow wax light", "Not ours")] {
            let list = edit.create_in::<Suggestion>(Pack::ID);
            edit.set(list, Suggestion::TAGS, tags);
            edit.set(list, Suggestion::TEXT, lines);
        }
        edit.set(ghoul, Foe::TAGS, "wax");
    });
    let wound = game.play(Purpose::Attack, 2)[0].id();
    let offered = suggestions::for_detail(&game, wound);
    assert_eq!(offered[0], "Pinned wick");
    assert!(!offered.contains(&"Pared".to_owned()) && !offered.contains(&"Not ours".to_owned()));
}

#[test]
fn exploits_stack_and_are_spent_until_the_next_scene() {
    let mut game @ Skirmish { ash, ghoul, .. } = Skirmish::new();
    let (limp, cut) = (game.harm(ghoul, "Limp"), game.harm(ash, "Cut"));
    let roll = game.open(Purpose::Attack, Attribute::Tough);
    game.tap(|edit| [limp.into(), None::<Id<Written>>].map(|detail| exploit::add(edit, roll, detail)));
    assert_eq!(game.sums(roll).light_modifier, 1 - 2);
    game.tap(|edit| exploit::toggle(edit, roll, cut));
    assert_eq!(game.sums(roll).light_modifier, 1 - 2 + 1);
    assert!(exploit::is_spent(&game, limp, None));
    game.tap(scene::begin);
    assert!(!exploit::is_spent(&game, limp, None));
}

#[test]
fn an_exploit_after_the_dice_changes_what_is_owed_until_a_detail_is_written() {
    let mut game = Skirmish::new();
    let roll = game.play(Purpose::Plain, 2)[0].roll().unwrap();
    game.tap(|edit| exploit::add(edit, roll, None));
    let owed = owed::of_roll(&game, roll);
    assert_eq!(game.headings(&owed), ["Hard detail · Ash writes", "Scene detail · Ash writes"]);
    assert!(settle::can_change(&game, roll));
    game.tap(|edit| owed::write(edit, owed[0].id(), "Door forced"));
    assert!(!settle::can_change(&game, roll));
}

#[test]
fn an_abandoned_challenge_spends_nothing() {
    let mut game @ Skirmish { elm, ghoul, .. } = Skirmish::new();
    let limp = game.harm(ghoul, "Limp");
    let roll = game.open(Purpose::Attack, Attribute::Tough);
    game.tap(|edit| {
        exploit::toggle(edit, roll, limp);
        help::toggle(edit, roll, elm, Side::Dark);
    });
    game.open(Purpose::Plain, Attribute::Clever);
    assert!(!exploit::is_spent(&game, limp, None) && !help::is_spent(&game, elm, None));
}

#[test]
fn a_later_change_of_score_leaves_a_past_roll_alone() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    let roll = game.open(Purpose::Plain, Attribute::Tough);
    game.throw(roll, &[4, 3]);
    game.tap(|edit| edit.set(ash, Character::TOUGH, -3));
    assert_eq!(game.outcome(roll), "Dark wins by 3");
    assert_eq!(dice::arithmetic(&game, &game.the(roll), Side::Dark), "4 + 2 = 6");
}

#[test]
fn a_detail_held_in_reserve_keeps_its_words_while_secrets_are_hidden() {
    let mut game = Skirmish::new();
    let wound = game.play(Purpose::Attack, -2)[0].id();
    game.session.audience = Audience::Players;
    game.tap(|edit| edit.set(wound, Detail::NAME, "Cursed"));
    game.tap(|edit| owed::reserve(edit, wound));
    assert!(game.get(wound).is_none());
    assert_eq!(game.session.replica.store().get(wound.raw()).text("name"), "Cursed");
}

#[test]
fn a_detail_earmarked_for_the_reserve_is_secret_however_it_is_written_unless_the_gm_thinks_again() {
    for is_reserved in [true, false] {
        let mut game = Skirmish::new();
        let wound = game.play(Purpose::Attack, -2)[0].id();
        game.tap(|edit| owed::earmark(edit, wound, true));
        game.tap(|edit| owed::earmark(edit, wound, is_reserved));
        game.tap(|edit| owed::write(edit, wound, "Hidden venom"));
        assert_eq!(game.the(wound).name(), "Hidden venom");
        assert_eq!(game.as_players(|players| players.get(wound).is_none()), is_reserved);
    }
}

#[test]
fn a_detail_owed_on_a_removed_foe_lands_on_the_scene() {
    let mut game @ Skirmish { ghoul, .. } = Skirmish::new();
    let wound = game.play(Purpose::Attack, 2)[0].id();
    game.tap(|edit| edit.remove(ghoul));
    game.tap(|edit| owed::write(edit, wound, "Black blood"));
    assert_eq!(game.the(wound).owner(), game.scene());
}

#[test]
fn the_players_copy_names_neither_a_hidden_foe_that_moves_nor_the_bestiary() {
    let mut game @ Skirmish { ash, ghoul, .. } = Skirmish::new();
    let save = game.tap(|edit| {
        edit.create_named_in::<Foe>(Pack::ID, "Ghoul queen");
        edit.set(ghoul, Foe::NAME, "Ghoul knight");
        edit.set(ghoul, Any::SECRET, true);
        edit.set(ghoul, Foe::DISTANCE, Distance::Far);
        let threat = edit.create_in::<Move>(ghoul);
        challenge::open_saves(edit, &[ash], threat).unwrap()
    });
    let owed = game.settle(save, -3)[1].id();
    game.spend(owed, "Something moves closer");
    let copy: Vec<Record> = CampaignFile::players(&game.session).records;
    let names: Vec<&str> = copy.iter().map(|record| record.text("name")).collect();
    assert!(names.contains(&"Something moves closer"));
    assert!(!names.iter().any(|name| name.starts_with("Ghoul ")));
}

#[test]
fn the_chart_runs_from_darks_best_result_to_lights() {
    let chart = advice::chart(&Odds::new(Challenge::default(), 1, 1));
    let rows = [0, 5, 9].map(|row| (chart[row].result.as_str(), chart[row].grants, chart[row].fraction.as_str()));
    let expected = [
        ("Dark wins by 5+", "two hard details", "1/36"),
        ("Draw", "a hard detail each", "6/36"),
        ("Light wins by 4", "hard, and an ally’s", "2/36"),
    ];
    assert_eq!(rows, expected);
}

#[test]
fn what_waits_leaves_out_the_roll_that_is_shown() {
    let mut game = Skirmish::new();
    let first = game.play(Purpose::Attack, 2)[0].roll();
    let second = game.open(Purpose::Plain, Attribute::Tough);
    let headings = |shown| -> Vec<String> {
        waiting::apart_from(&game, shown).iter().filter_map(|entry| entry.heading(&game)).collect()
    };
    assert_eq!(headings(first), ["Ash tests Tough"]);
    assert_eq!(headings(Some(second)), ["Owed: Hard detail · Ash writes"]);
}

#[test]
fn a_coat_with_room_for_one_is_offered_for_one_of_two_owed_wounds() {
    let mut game = Skirmish::new();
    let coat = game.armour(2);
    game.harm(coat, "Torn");
    let wounds = game.play(Purpose::Attack, -5);
    game.tap(|edit| uses::absorb(edit, wounds[1].id(), coat));
    assert!(owed::absorbers(&game, wounds[0].id()).is_empty());
}

#[test]
fn owed_wounds_count_toward_the_warning_of_a_fall() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    (0..2).for_each(|_| _ = game.harm(ash, "Cut"));
    let wounds = game.play(Purpose::Attack, -5);
    assert_eq!([0, 1].map(|place| owed::ending(&game, &wounds[place])), ["", "falls"]);
    let next = game.open(Purpose::Attack, Attribute::Tough);
    assert!(game.warns(next, "Ash falls once the wounds still owed are written."));
}

#[test]
fn a_detail_taken_by_hand_is_dropped_unless_it_was_begun() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    for (typed, waiting) in [("", 0), ("Bitt", 1)] {
        let detail = game.tap(|edit| settle::grant_by_hand(edit, ash));
        game.tap(|edit| edit.set(detail, Detail::NAME, typed));
        game.tap(|edit| settle::drop_unused(edit, detail));
        assert_eq!(owed::waiting(&game).len(), waiting);
    }
}

#[test]
fn a_dropped_detail_stays_dropped_until_the_chart_grants_another_which_starts_blank() {
    let mut game = Skirmish::new();
    let second = game.play(Purpose::Plain, 5).remove(1);
    let roll = second.roll().unwrap();
    game.tap(|edit| edit.set(second.id(), Detail::NAME, "Old words"));
    game.tap(|edit| settle::waive(edit, second.id()));
    let mut names_after = |change: i32| -> Vec<String> {
        game.tap(|edit| {
            edit.set(roll, Roll::EXTRA, edit.read(roll, Roll::EXTRA) + change);
            settle::again(edit, roll);
        });
        owed::of_roll(&game, roll).iter().map(Detail::name).collect()
    };
    assert_eq!(names_after(1), [""]);
    assert_eq!(names_after(-3), ["", ""]);
    assert_eq!(names_after(-1), [""]);
    assert_eq!(names_after(1), ["", ""]);
}

#[test]
fn dice_or_a_modifier_that_are_undone_and_entered_again_owe_the_same_details() {
    let mut game = Skirmish::new();
    let roll = game.open(Purpose::Plain, Attribute::Tough);
    game.throw(roll, &[6, 1]);
    game.session.undo();
    assert!(owed::of_roll(&game.session.campaign(), roll).is_empty());
    game.throw(roll, &[6, 1]);
    assert_eq!(owed::of_roll(&game, roll).len(), 2);

    let roll = game.play(Purpose::Plain, 2)[0].roll().unwrap();
    for _ in 0..2 {
        game.tap(|edit| {
            edit.set(roll, Roll::EXTRA, edit.read(roll, Roll::EXTRA) + 3);
            settle::again(edit, roll);
        });
        assert_eq!(owed::of_roll(&game, roll).len(), 2);
        game.session.undo();
    }
}

#[test]
fn rubbing_out_an_exploit_leaves_the_marks_of_earlier_scenes() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    let (cut, first) = (game.harm(ash, "Cut"), game.scene());
    game.tap(|edit| exploit::from_its_place(edit, cut.into()));
    game.tap(scene::begin);
    game.tap(|edit| exploit::from_its_place(edit, cut.into()));
    game.tap(|edit| exploit::unmark(edit, cut.into()));
    assert!(!exploit::is_spent(&game, cut, None));
    game.tap(|edit| scene::reopen(edit, first));
    assert!(exploit::is_spent(&game, cut, None));
}

#[test]
fn a_skill_that_is_not_there_is_a_skill_and_not_someone() {
    let mut game = Skirmish::new();
    let roll = game.open(Purpose::Skill, Attribute::Tough);
    assert_eq!(story::title(&game, &game.the(roll)), "Ash uses a skill");
}
