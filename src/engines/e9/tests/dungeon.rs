use super::*;

#[test]
fn a_torch_burns_a_die_and_one_turns_and_says_when_it_is_out() {
    let mut session = dungeon();
    assert_eq!(session.acts("", Action::Torch, &[3]).verdict, "Burns for 4 turns");
    let news = [(); 4].map(|()| session.play(exploration::next_turn)).map(|it| wording::event(&session.campaign(), it));
    assert_eq!(news, ["", "", "A torch goes out.", "The last torch goes out."]);
    assert_eq!(exploration::clock(&session.campaign()), "Round 1 · turn 11 · 1 h 50 min");
}

#[test]
fn the_encounter_die_is_secret() {
    let mut session = dungeon();
    let throws = [4, 5, 6].map(|face| session.acts("", Action::Encounter, &[face]));
    assert!(throws.iter().all(|throw| throw.secret()));
    assert_eq!(throws.map(|throw| throw.verdict), ["Nothing stirs", "Something approaches", "Something is here"]);
}

#[test]
fn rest_mends_only_the_uninjured_and_first_aid_is_tried_once() {
    let mut session = dungeon();
    session.sets("Brann", Creature::HP, 8);
    session.sets("Dagny", Creature::HP, 2);
    session.acts("", Action::Rest, &[2]);
    assert_eq!((session.hp("Brann"), session.hp("Dagny")), (13, 2));
    let (tansy, dagny) = (session.who("Tansy"), session.who("Dagny"));
    assert_eq!(wounds::care_for(&session.one("Dagny")), Some(Action::FirstAid));
    session.throws(|edit| throw::open_at(edit, Action::FirstAid, tansy, dagny), &[5, 1]);
    assert_eq!((session.hp("Dagny"), wounds::care_for(&session.one("Dagny"))), (5, None));
    session.play(rest::at_an_inn);
    assert_eq!((session.hp("Dagny"), session.one("Dagny").aided()), (13, false));
}

#[test]
fn a_hard_medicine_check_steadies_the_dying() {
    let mut session = dungeon();
    session.sets("Dagny", Creature::HP, 0);
    let (tansy, dagny) = (session.who("Tansy"), session.who("Dagny"));
    let mut steady = |faces: &[u32]| {
        session.throws(|edit| throw::open_at(edit, Action::Steady, tansy, dagny), faces);
        session.hp("Dagny")
    };
    assert_eq!([steady(&[6, 4]), steady(&[5, 5])], [0, 1]);
}

#[test]
fn casting_empties_a_slot_and_a_night_refills_it() {
    let mut session = dungeon();
    let dart = session.find::<Spell>("Ember dart");
    session.play(|edit| magic::cast(edit, dart));
    assert_eq!(magic::pool(&session.campaign(), &session.character("Ilvane")), "First circle: 0 of 2 prepared");
    session.acts("", Action::Sleep, &[1, 1, 4, 4]);
    assert_eq!([session.prepared("Ember dart"), session.prepared("Heavy eyelids")], [1, 1]);
    assert_eq!((session.hp("Brann"), session.hp("Dagny")), (12, 12));
}

#[test]
fn a_priest_may_spend_another_miracles_slot_and_a_wizard_may_not() {
    let mut session = dungeon();
    assert_eq!(session.casts("Steady heart"), "Dagny casts Steady heart in place of Close the wound.");
    assert_eq!(session.casts("Heavy eyelids"), "Ilvane casts Heavy eyelids, with nothing prepared.");
    assert_eq!([session.prepared("Close the wound"), session.prepared("Ember dart")], [1, 1]);
}

#[test]
fn preparing_in_the_dungeon_takes_a_check_and_a_turn_for_each_circle() {
    let mut session = dungeon();
    session.sets("Ilvane", Creature::LEVEL, 3);
    let shadow = session.find::<Spell>("Borrowed shadow");
    session.throws(|edit| magic::open(edit, Action::Prepare, shadow), &[4, 3]);
    assert_eq!(session.prepared("Borrowed shadow"), 0);
    session.throws(|edit| magic::open(edit, Action::Prepare, shadow), &[4, 4]);
    assert_eq!((session.prepared("Borrowed shadow"), session.campaign().root().turn()), (1, 11));
}

#[test]
fn light_armour_costs_a_wizard_a_slot() {
    let mut session = dungeon();
    let ilvane = session.who("Ilvane");
    session.play(|edit| gear::add(edit, ilvane, "light armour"));
    assert_eq!(magic::slots(&session.campaign(), &session.character("Ilvane")).0, [1, 0, 0, 0, 0]);
}

#[test]
fn the_journal_tells_finished_throws_only() {
    let mut session = dungeon();
    session.throws(|edit| throw::open_tray(edit, &"2d6+1".parse().unwrap()), &[3, 4]);
    session.aims("Brann", "Wax penitent", "");
    let campaign = &session.campaign();
    let last = journal::entries(campaign, campaign.scene()).pop().unwrap();
    assert_eq!(narration::sentence(campaign, &last), "2d6+1. Total 8.");
}
