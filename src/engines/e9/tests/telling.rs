//! Throws and events keep facts, and are worded when they are read.

use super::*;
use crate::{
    campaign::{CampaignFile, tests::opened},
    engines::e9::records::Entry,
    store::testing::Phone,
};

#[test]
fn the_samples_own_entries_are_told_from_facts() {
    assert_eq!(
        dungeon().journal().lines().skip_while(|line| !line.contains("attacks")).take(2).collect::<Vec<_>>(),
        [
            "Brann attacks Soot goblin 2. Hit for 3.",
            "Longsword: 14 against 11+, a hit. 3 damage. Soot goblin 2 has 2 of 5 HP."
        ]
    );
}

#[test]
fn no_name_is_kept_in_a_throw_or_an_event() {
    let mut session = dungeon();
    let goblins = session.who("Soot goblin");
    session.attacks("Brann", "Wax penitent", "", &[20, 2, 13]);
    session.throws(|edit| attack::open(edit, goblins, None), &[1, 1, 14, 4, 14, 6]);
    session.throws(|edit| next_round(edit).unwrap(), &[20]);
    session.acts("Soot goblin", Action::Morale, &[14, 13, 1]);
    session.casts("Steady heart");
    session.heals("Tansy", 2);
    session.play(rest::at_an_inn);
    let names = ["Brann", "Tansy", "Ilvane", "Dagny", "Wax", "Soot", "Longsword", "poker", "Steady heart", "the wound"];
    assert!(names.iter().all(|name| session.journal().contains(name)), "{}", session.journal());
    session.play(|edit| {
        let owners =
            edit.all::<Character>().into_iter().map(Any::from).chain(scene::foes(edit).into_iter().map(Any::from));
        let all: Vec<Any> = owners.flat_map(|owner| edit.family(owner.id())).collect();
        for one in all {
            edit.set(one.id().cast::<Creature>(), Creature::NAME, "Renamed");
            edit.set(one.id().cast::<Entry>(), Entry::NAME, "Renamed");
        }
    });
    assert!(!names.iter().any(|name| session.journal().contains(name)), "{}", session.journal());
}

#[test]
fn a_hidden_weapon_is_not_named_to_the_players() {
    let mut session = dungeon();
    let weapon = session.attacks("Brann", "Wax penitent", "Rapier", &[11, 3]).tool().unwrap();
    session.play(|edit| edit.set(weapon, Any::SECRET, true));
    let journal = opened(&CampaignFile::players(&session), &Phone::new(2)).journal();
    assert!(journal.ends_with("Attack: 11 against 11+, a hit. 3 damage. Wax penitent has 6 of 9 HP."), "{journal}");
}

#[test]
fn one_who_was_removed_from_a_group_is_still_named_on_a_players_copy() {
    let mut session = dungeon();
    session.acts("Soot goblin", Action::Morale, &[14, 13, 1]);
    let fled = session.who("Soot goblin 3");
    session.play(|edit| creature::remove_member(edit, fled));
    let journal = opened(&CampaignFile::players(&session), &Phone::new(2)).journal();
    assert!(journal.ends_with("Soot goblin 3 panics: 1 against 14+."), "{journal}");
}

#[test]
fn the_words_of_format_1_still_show() {
    let file = CampaignFile::read(include_bytes!("../../../../tests/formats/v1/e9.json"), 1 << 50).unwrap();
    let campaign = &opened(&file, &Phone::new(2)).campaign();
    let throws: Vec<Throw> = campaign.all::<Throw>().into_iter().filter(Throw::done).collect();
    assert!(!throws.is_empty());
    for throw in throws {
        assert_eq!(narration::sentence(campaign, &throw), format!("{}. {}.", throw.name(), throw.verdict()));
        assert_eq!(narration::consequences(campaign, &throw).join("\n"), throw.text());
    }
    assert!(campaign.all::<Event>().iter().all(|event| narration::sentence(campaign, event) == event.name()));
}

#[test]
fn facts_that_are_damaged_or_unknown_are_passed_over() {
    let mut session = dungeon();
    let id = session.attacks("Brann", "Wax penitent", "", &[1]).id();
    let facts = "vorpal 3 ; damage x ; ; damage 2147483647 2147483647 ; health @target 1 9 -2147483648 no ; swing @";
    session.play(|edit| edit.set(id, Throw::FACTS, facts));
    assert!(Made::of(&session, id).lines[0].ends_with("damage. Wax penitent has 1 of 9 HP."));
}

#[test]
fn undo_names_what_was_tapped() {
    let mut session = dungeon();
    let (id, wizard) = (session.play(creation::begin), session.find::<Class>("Wizard"));
    session.play(|edit| creation::choose_class(edit, id, wizard));
    session.play(|edit| creation::finish(edit, id));
    session.play(exploration::next_turn);
    session.play(next_round);
    session.casts("Ember dart");
    session.attacks("Brann", "Wax penitent", "", &[11, 3]);
    assert_eq!(
        [(); 7].map(|()| session.undo().unwrap()),
        [
            "Brann attacks Wax penitent",
            "Brann attacks Wax penitent",
            "Ilvane casts Ember dart.",
            "the next round",
            "the next turn",
            "finishing the character",
            "the choice of what to play"
        ]
    );
}
