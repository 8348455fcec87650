//! Format 1's storage, moved to format 2's keys.

use std::{collections::BTreeMap, fs, path::Path};

use super::*;
use crate::store::{
    saver::Saving,
    slot::{Slot, slots},
};

/// A phone that holds a game's frozen storage.
fn frozen(game: &str) -> (Rc<Phone>, Slot) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/formats/v1/{game}.storage.json"));
    let phone = Phone::new(1);
    for (key, piece) in text::parse(&fs::read_to_string(path).unwrap()).unwrap()["entries"].as_object().unwrap() {
        phone.set(key, piece.as_str().unwrap()).unwrap();
    }
    let slot = slots(&*phone)[0];
    (phone, slot)
}

fn open(phone: &Rc<Phone>, slot: Slot) -> Session {
    let mut session = Session::open(phone.clone(), slot, games());
    session.replica.load_all();
    session
}

/// The pieces that format 1 would read: those under its keys that start as it wrote them.
fn within_reach(phone: &Phone) -> usize {
    let is_open = |(key, text): &(&String, &String)| key.starts_with("tallow:1:") && text.starts_with(['z', '[']);
    phone.store.borrow().iter().filter(is_open).count()
}

fn turn_back(phone: &Phone) {
    let pieces = phone.store.take().into_iter().map(|(key, text)| (key.replace("tallow:2:", "tallow:1:"), text));
    phone.store.replace(pieces.collect());
}

#[test]
fn opening_moves_every_piece_as_it_is() {
    let (phone, slot) = frozen("e9");
    let moved = |(key, text): (&String, &String)| (key.replace("tallow:1:", "tallow:2:"), text.clone());
    let expected: BTreeMap<String, String> = phone.store.borrow().iter().map(moved).collect();
    open(&phone, slot);
    assert_eq!(*phone.store.borrow(), expected);
}

#[test]
fn a_migration_cut_off_at_any_step_with_any_room_loses_nothing() {
    for game in ["indie-hack", "e9"] {
        let (phone, slot) = frozen(game);
        let (before, pieces) = (phone.store.borrow().clone(), phone.keys().len());
        let whole = records(&open(&phone, slot));
        for (room, steps) in [0, 600, 100_000].into_iter().flat_map(|room| (0..=2 * pieces).map(move |n| (room, n))) {
            phone.store.replace(before.clone());
            phone.quota.set(Some(phone.characters_used() + room));
            phone.closes_after.set(Some(steps));
            slot.migrate(&*phone, &[]);
            phone.closes_after.set(None);
            assert!(records(&open(&phone, slot)) == whole, "{game}, with room for {room}, after {steps} steps");
            assert_eq!(within_reach(&phone), 0, "{game}, with room for {room}, after {steps} steps");
        }
    }
}

#[test]
fn pieces_that_had_no_room_move_once_there_is_some() {
    let (phone, slot) = frozen("indie-hack");
    phone.quota.set(Some(phone.characters_used()));
    let session = open(&phone, slot);
    assert_eq!((session.replica.saving(), session.replica.unreadable().len()), (Saving::Saved, 0));
    assert!(phone.keys().iter().all(|key| !key.starts_with("tallow:2:")));
    phone.quota.set(None);
    assert!(records(&open(&phone, slot)) == records(&session));
    assert!(phone.keys().iter().all(|key| !key.starts_with("tallow:1:")));
}

#[test]
fn a_damaged_piece_of_format_1_stays_as_it_is() {
    let (phone, slot) = frozen("e9");
    let damaged = format!("tallow:1:{slot}:e1-1");
    phone.set(&damaged, "[{\"id\":").unwrap();
    assert_eq!(open(&phone, slot).replica.unreadable(), std::slice::from_ref(&damaged));
    assert_eq!(phone.get(&damaged).unwrap(), "[{\"id\":");
    assert!(!slot.has_format_1(&*phone));
}

#[test]
fn what_an_old_tab_writes_afterwards_is_taken_in() {
    let (phone, mut session, wren) = wren();
    let key = format!("tallow:1:{}:e1-1", session.replica.slot());
    let piece = format!(r#"[{{"id":"{wren}","name":"Robin","stamp":"fffffffffff-1"}}]"#);
    phone.set(&key, &piece).unwrap();
    session.replica.hear(&key, Some(&piece));
    assert_eq!(name(&session, wren), "Robin");
    assert_eq!(name(&reopen(&phone, &session), wren), "Robin");
    assert_eq!(within_reach(&phone), 0);
}

#[test]
fn a_players_phone_is_known_for_one_wherever_the_migration_is_cut_off() {
    let (_, mut gm, _) = wren();
    gm.play(|edit| {
        let spy = people::add_person(edit, None, "Spy");
        edit.set(spy, Any::SECRET, true);
    });
    for (room, steps) in [0, 100_000].into_iter().flat_map(|room| (0..5).map(move |steps| (room, steps))) {
        let phone = Phone::new(2);
        let slot = create(&phone, &CampaignFile::players(&gm).records).replica.slot();
        turn_back(&phone);
        phone.quota.set(Some(phone.characters_used() + room));
        phone.closes_after.set(Some(steps));
        Session::open(phone.clone(), slot, games());
        phone.closes_after.set(None);
        assert!(open(&phone, slot).campaign().is_players_copy(), "with room for {room}, after {steps} steps");
    }
}
