use super::*;
use crate::play::journal;

fn prepared(table: &Session, spell: &str) -> i32 {
    table.campaign().get(table.find(Kind::Spell, spell)).get(PREPARED)
}

#[test]
fn a_torch_burns_a_die_and_one_turns_and_says_when_it_is_out() {
    let mut table = dungeon();
    assert_eq!(table.acts("", Action::Torch, &[3]).text(VERDICT), "Burns for 4 turns");
    let news = [(); 4].map(|()| table.tap(exploration::next_turn));
    assert_eq!(news, ["", "", "A torch goes out.", "The last torch goes out."]);
    assert_eq!(exploration::clock(table.campaign()), "Round 1 · turn 11 · 1 h 50 min");
}

#[test]
fn the_encounter_die_is_secret() {
    let mut table = dungeon();
    let throws = [4, 5, 6].map(|face| table.acts("", Action::Encounter, &[face]));
    assert!(throws.iter().all(|throw| throw.get(SECRET)));
    assert_eq!(throws.map(|throw| throw.get(VERDICT)), ["Nothing stirs", "Something approaches", "Something is here"]);
}

#[test]
fn rest_mends_only_the_uninjured_and_first_aid_is_tried_once() {
    let mut table = dungeon();
    table.sets("Brann", HP, 8);
    table.sets("Dagny", HP, 2);
    table.acts("", Action::Rest, &[2]);
    assert_eq!((table.hp("Brann"), table.hp("Dagny")), (13, 2));
    let (tansy, dagny) = (table.who("Tansy"), table.who("Dagny"));
    assert_eq!(wounds::care_for(&table.one("Dagny")), Some(Action::FirstAid));
    table.throws(|edit| throw::open(edit, Action::FirstAid, tansy, dagny), &[5, 1]);
    assert_eq!((table.hp("Dagny"), wounds::care_for(&table.one("Dagny"))), (5, None));
    table.tap(exploration::recuperate);
    assert_eq!((table.hp("Dagny"), table.one("Dagny").get(AIDED)), (13, false));
}

#[test]
fn a_hard_medicine_check_steadies_the_dying() {
    let mut table = dungeon();
    table.sets("Dagny", HP, 0);
    let (tansy, dagny) = (table.who("Tansy"), table.who("Dagny"));
    let mut steady = |faces: &[u32]| {
        table.throws(|edit| throw::open(edit, Action::Steady, tansy, dagny), faces);
        table.hp("Dagny")
    };
    assert_eq!([steady(&[6, 4]), steady(&[5, 5])], [0, 1]);
}

#[test]
fn casting_empties_a_slot_and_a_night_refills_it() {
    let mut table = dungeon();
    let dart = table.find(Kind::Spell, "Ember dart");
    table.tap(|edit| magic::cast(edit, dart));
    assert_eq!(magic::pool(table.campaign(), &table.one("Ilvane")), "First circle: 0 of 2 prepared");
    table.acts("", Action::Sleep, &[1, 1, 4, 4]);
    assert_eq!([prepared(&table, "Ember dart"), prepared(&table, "Heavy eyelids")], [1, 1]);
    assert_eq!((table.hp("Brann"), table.hp("Dagny")), (12, 12));
}

#[test]
fn a_priest_may_spend_another_miracles_slot_and_a_wizard_may_not() {
    let mut table = dungeon();
    let [heart, eyelids] = ["Steady heart", "Heavy eyelids"].map(|name| table.find(Kind::Spell, name));
    assert_eq!(table.tap(|edit| magic::cast(edit, heart)), "Dagny casts Steady heart in place of Close the wound.");
    assert_eq!(table.tap(|edit| magic::cast(edit, eyelids)), "Ilvane casts Heavy eyelids, with nothing prepared.");
    assert_eq!([prepared(&table, "Close the wound"), prepared(&table, "Ember dart")], [1, 1]);
}

#[test]
fn preparing_in_the_dungeon_takes_a_check_and_a_turn_for_each_circle() {
    let mut table = dungeon();
    table.sets("Ilvane", LEVEL, 3);
    let shadow = table.find(Kind::Spell, "Borrowed shadow");
    table.throws(|edit| magic::open(edit, Action::Prepare, shadow), &[4, 3]);
    assert_eq!(prepared(&table, "Borrowed shadow"), 0);
    table.throws(|edit| magic::open(edit, Action::Prepare, shadow), &[4, 4]);
    assert_eq!((prepared(&table, "Borrowed shadow"), table.campaign().root().get(TURN)), (1, 11));
}

#[test]
fn light_armour_costs_a_wizard_a_slot() {
    let mut table = dungeon();
    let ilvane = table.who("Ilvane");
    table.tap(|edit| gear::add(edit, ilvane, "light armour"));
    assert_eq!(magic::slots(table.campaign(), &table.one("Ilvane")).0, [1, 0, 0, 0, 0]);
}

#[test]
fn the_journal_tells_finished_throws_only() {
    let mut table = dungeon();
    table.throws(|edit| throw::open_tray(edit, &"2d6+1".parse().unwrap()), &[3, 4]);
    table.aims("Brann", "Wax penitent", "");
    let campaign = table.campaign();
    let last = journal::entries(campaign, campaign.scene()).pop().unwrap();
    assert_eq!(journal::sentence(campaign, &last), "2d6+1. Total 8.");
}
