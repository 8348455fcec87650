//! Throws at a live table.

use super::*;
use crate::campaign::{call, cue::Hands, tests::live::room::Room};

fn table() -> Room {
    Room::of_sample(&E9, &["Brann", "Tansy"])
}

#[test]
fn two_blows_at_one_monster_in_the_same_moment_both_count_once() {
    let mut room = table();
    let (target, before) = (room.gm.session.who("Wax penitent"), room.gm.session.hp("Wax penitent"));
    for (place, amount) in [(0, 2), (1, 3)] {
        room.phone(place).throws(|edit| wounds::open_harm(edit, target, amount, false), &[]);
    }
    room.run(500);
    room.reload(0);
    room.settle();
    assert_eq!(
        [room.gm.session.hp("Wax penitent"), room.phone(0).hp("Wax penitent"), room.phone(1).hp("Wax penitent")],
        [before - 5; 3]
    );
}

#[test]
fn two_conditions_marked_at_once_both_stand_and_one_taken_off_stays_off() {
    let mut room = table();
    let brann = room.gm.session.who("Brann");
    room.gm.session.play(|edit| marking::put(edit, brann, Condition::Blind, true));
    room.phone(0).play(|edit| marking::put(edit, brann, Condition::Prone, true));
    room.settle();
    room.assert_equal();
    let marked =
        |session: &Session| [Condition::Blind, Condition::Prone].map(|it| session.one("Brann").marked().contains(it));
    assert_eq!(marked(room.phone(1)), [true, true]);
    room.players[0].is_asleep = true;
    room.phone(1).play(|edit| marking::put(edit, brann, Condition::Prone, false));
    room.run(500);
    room.reload(0);
    room.players[0].is_asleep = false;
    room.settle();
    assert_eq!((marked(room.phone(0)), room.phone(0).campaign().replaced_texts()), ([true, false], vec![]));
}

#[test]
fn a_called_save_is_thrown_on_its_players_phone_at_the_gms_difficulty() {
    let mut room = table();
    let called = ["Brann", "Tansy"].map(|name| room.gm.session.find::<Character>(name));
    let doom = |edit: &mut Edit, one| cues::open_called(edit, one, Check::Save(Save::Doom), Difficulty::Hard, 0).any();
    room.gm.session.play(|edit| call::make(edit, "Doom save", &called, doom));
    room.run(500);
    let cues = cues::of(&room.phone(1).campaign(), &Hands::Player { own: vec![called[1]] });
    assert_eq!(cues.len(), 1);
    // A hard throw keeps the worse of two dice.
    let made = room.phone(1).throws(|_| cues[0].about.cast(), &[20, 2]);
    assert_eq!((made.outcome(), made.dropped()), (Outcome::Failure, vec![20]));
    room.run(500);
    let answers = call::answers(&room.gm.campaign(), call::open(&room.gm.campaign()).unwrap());
    assert_eq!(answers.into_iter().map(|it| it.verdict).collect::<Vec<_>>(), [None, Some(made.verdict)]);
}

#[test]
fn a_players_own_tap_on_the_same_save_answers_the_call() {
    let mut room = table();
    let (brann, doom) = (room.gm.session.find::<Character>("Brann"), Check::Save(Save::Doom));
    let open = |edit: &mut Edit, one| cues::open_called(edit, one, doom, Difficulty::Hard, 0).any();
    room.gm.session.play(|edit| call::make(edit, "Doom save", &[brann], open));
    room.run(500);
    assert_eq!(room.phone(0).throws(|edit| throw::open_check(edit, brann, doom), &[20, 2]).dropped(), [20]);
    room.run(500);
    assert!(call::answers(&room.gm.campaign(), call::open(&room.gm.campaign()).unwrap())[0].verdict.is_some());
}

#[test]
fn a_dying_character_saves_on_their_own_phone_and_the_gm_for_those_with_none() {
    let mut room = table();
    let [brann, tansy] = ["Brann", "Tansy"].map(|name| room.gm.session.find::<Character>(name));
    for name in ["Brann", "Dagny"] {
        let (who, all) = (room.gm.session.who(name), room.gm.session.hp(name));
        room.gm.session.throws(|edit| wounds::open_harm(edit, who, all + 1, false), &[]);
    }
    let gms = room.gm.session.play(|edit| new_round::next_round(edit, &[brann, tansy]));
    room.run(500);
    let due = |room: &mut Room, place, own| cues::of(&room.phone(place).campaign(), &Hands::Player { own: vec![own] });
    assert_eq!(due(&mut room, 1, tansy), []);
    let save = due(&mut room, 0, brann)[0].about.cast();
    room.phone(0).play(|edit| throw::abandon(edit, save));
    room.phone(0).throws(|_| save, &[1]);
    room.gm.session.throws(|_| gms.unwrap(), &[19]);
    room.run(500);
    assert_eq!(["Brann", "Dagny"].map(|name| room.gm.session.one(name).dead()), [true, false]);
}

#[test]
fn a_blow_that_both_noted_in_an_outage_is_put_to_the_gm_and_one_that_both_saw_is_not() {
    let mut room = table();
    let brann = room.gm.session.who("Brann");
    let hurt = |session: &mut Session| session.throws(|edit| wounds::open_harm(edit, brann, 2, false), &[]);
    for (is_seen, doubles) in [(true, 0), (false, 1)] {
        room.players[0].is_asleep = !is_seen;
        hurt(&mut room.gm.session);
        room.run(500);
        room.players[0].is_asleep = true;
        hurt(room.phone(0));
        room.run(30_000);
        room.players[0].is_asleep = false;
        room.settle();
        assert_eq!(room.host.attendance(room.now).doubles.len(), doubles);
    }
}

#[test]
fn a_player_who_passes_time_is_told_that_the_gm_leads() {
    let mut room = table();
    let turn = room.gm.campaign().root().turn();
    room.phone(0).play(exploration::next_turn);
    room.run(500);
    assert_eq!(room.phone(0).campaign().root().turn(), turn);
    assert_eq!([0, 1].map(|place| room.players[place].guest.take_upsets().is_overruled), [true, false]);
}
