//! Undo, merge and the file round trip, over random edits.

use proptest::prelude::*;

use super::*;
use crate::store::{allowance::Allowance, columns, id::RawId, testing::seeded};

type Action = (u8, usize, String, i32);

fn actions() -> impl Strategy<Value = Vec<Action>> {
    prop::collection::vec((0..6_u8, 0..8_usize, "\\PC{0,12}|[\"\\\\\n\u{0}]{1,3}", any::<i32>()), 1..25)
}

fn act(session: &mut Session, actions: &[Action]) {
    for (action, pick, text, number) in actions {
        session.play(|edit| {
            let people = ids(&edit.all::<Character>());
            match (action, people.get(pick % people.len().max(1)).copied()) {
                (0, _) | (_, None) => _ = edit.create_named::<Character>(text),
                (1, Some(id)) => _ = edit.create_named_in::<Detail>(id, text),
                (2, Some(id)) => edit.set(id, Character::NAME, text),
                (3, Some(id)) => place(edit, id, *number),
                (4, Some(id)) => edit.toggle(id, Any::SECRET),
                (_, Some(id)) => edit.remove(id),
            }
        });
    }
}

fn apart(seed: u64, actions: &[Action]) -> Vec<Record> {
    let mut session = create(&Phone::new(seed), &records(&wren().1));
    act(&mut session, actions);
    records(&session)
}

fn merged(parts: &[&[Record]]) -> Vec<Record> {
    Store::new(&games().model, &parts.concat()).to_vec()
}

/// What a player can see: the values of the records that are not removed.
fn visible(session: &Session) -> Vec<(RawId, String, serde_json::Value)> {
    let shown = session.replica.store().records().filter(|record| record.kind().is_some() && !record.is_removed());
    let cells = shown.flat_map(|record| record.cells().iter().map(|cell| (record.id(), cell)));
    cells
        .filter(|(_, cell)| !cell.value.is_null())
        .map(|(id, cell)| (id, cell.name.to_string(), cell.value.clone()))
        .collect()
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn undoing_everything_restores_the_start_and_redoing_the_end(actions in actions()) {
        let phone = Phone::new(2);
        let mut session = create(&phone, &records(&wren().1));
        let start = visible(&session);
        act(&mut session, &actions);
        let end = visible(&session);
        while session.undo().is_some() {}
        prop_assert_eq!(&visible(&session), &start);
        prop_assert_eq!(&visible(&reopen(&phone, &session)), &start);
        while session.redo().is_some() {}
        prop_assert_eq!(visible(&session), end);
    }

    #[test]
    fn a_file_brings_back_every_field_and_stamp(actions in actions()) {
        let file = whole(&create(&Phone::new(3), &apart(2, &actions)));
        prop_assert_eq!(&CampaignFile::read(file.to_json().as_bytes(), 0).unwrap(), &file);
        prop_assert_eq!(&sent_by_link(&file), &file);
    }

    #[test]
    fn columns_bring_back_every_field_and_stamp(actions in actions()) {
        let records = apart(2, &actions);
        prop_assert_eq!(columns::read(columns::write(&records), &mut { Allowance::UNLIMITED }), Ok(records));
    }

    #[test]
    fn merge_is_commutative_associative_and_idempotent(a in actions(), b in actions(), c in actions()) {
        // Two of the devices share a seed, so that equal stamps meet with different values.
        let (a, b, c) = (apart(2, &a), apart(2, &b), apart(3, &c));
        prop_assert_eq!(merged(&[&a, &b]), merged(&[&b, &a]));
        prop_assert_eq!(merged(&[&merged(&[&a, &b]), &c]), merged(&[&a, &merged(&[&b, &c])]));
        prop_assert_eq!(merged(&[&a, &a]), a);
    }

    #[test]
    fn undoing_a_merge_leaves_no_trace(a in actions(), b in actions()) {
        let (phone, ours) = (Phone::new(4), apart(2, &a));
        let mut session = create(&phone, &ours);
        session.replica.merge(&apart(3, &b));
        session.undo();
        prop_assert_eq!(&records(&session), &ours);
        prop_assert_eq!(&records(&reopen(&phone, &session)), &ours);
    }

    #[test]
    fn no_bytes_panic_the_reader(at in 0..400_usize, bytes in prop::collection::vec(any::<u8>(), 0..6)) {
        let mut file = whole(&wren().1).to_json().into_bytes();
        file.splice(at..at + 1, bytes);
        if let Err(problem) = CampaignFile::read(&file, 0) {
            prop_assert!(problem.to_string().ends_with('.'));
        }
    }
}

#[test]
fn undo_reaches_back_200_steps() {
    let (_, mut session, wren) = wren();
    (1..=230).for_each(|step| session.play(|edit| place(edit, wren, step)));
    while session.undo().is_some() {}
    assert_eq!(x(&session, wren), 30);
}

#[test]
fn undo_and_redo_say_what_the_step_was_about() {
    let (_, mut session, wren) = wren();
    session.play(|edit| {
        place(edit, wren, 1);
        journal::log(edit, wren, None, "Wren moves.");
    });
    session.play(|edit| edit.create_in::<Note>(wren));
    rename(&mut session, wren, "Robin");
    let mut other = copy(&session, 2);
    rename(&mut other, wren, "Auk");
    accept(&mut session, &whole(&other));
    assert_eq!([(); 4].map(|()| session.undo().unwrap()), ["the merge", "Wren", "the note", "Wren moves."]);
    assert_eq!(session.redo().unwrap(), "Wren moves.");
}

#[test]
fn an_attempt_that_is_not_kept_leaves_no_trace() {
    let (_, mut session, wren) = wren();
    let before = records(&session);
    session.play(|edit| {
        edit.attempt(|edit| {
            edit.set(wren, Character::NAME, "Robin");
            detail::add(edit, wren, "Limping");
            false
        });
    });
    assert_eq!(records(&session), before);
}

#[test]
fn undo_skips_a_field_that_another_tab_has_changed() {
    let (phone, mut session, wren) = wren();
    session.play(|edit| {
        edit.set(wren, Character::NAME, "Wrenna");
        place(edit, wren, 5);
    });
    rename(&mut reopen(&phone, &session), wren, "Robin");
    session.replica.load_all();
    session.undo();
    assert_eq!((name(&session, wren).as_str(), x(&session, wren)), ("Robin", 0));
}

#[test]
fn an_edit_outranks_what_it_replaces_though_the_clock_is_behind() {
    let (phone, mut session, wren) = wren();
    let earlier = records(&session);
    phone.clock.set(1000);
    rename(&mut session, wren, "Robin");
    assert!(!session.replica.merge(&earlier));
    assert_eq!(name(&session, wren), "Robin");
}
