//! Undo, merge and the file round trip, over random edits.

use proptest::prelude::*;

use super::*;

type Action = (u8, usize, String, i32);

fn actions() -> impl Strategy<Value = Vec<Action>> {
    prop::collection::vec((0..6_u8, 0..8_usize, "\\PC{0,12}|[\"\\\\\n\u{0}]{1,3}", any::<i32>()), 1..25)
}

fn act(session: &mut Session, actions: &[Action]) {
    for (action, pick, text, number) in actions {
        session.tap(|edit| {
            let people = edit.all(Kind::Character);
            let id = people.get(pick % people.len().max(1)).map_or(Id::NONE, |person| person.id);
            match action {
                0 => _ = edit.create_named(Kind::Character, Id::NONE, text),
                1 => _ = edit.create_named(Kind::Detail, id, text),
                2 => edit.write(id, NAME, text),
                3 => edit.set(id, X, *number),
                4 => edit.toggle(id, SECRET),
                _ => edit.remove(id),
            }
        });
    }
}

fn apart(seed: u64, actions: &[Action]) -> Vec<Record> {
    let mut session = Session::create(Phone::new(seed), &records(wren().1.campaign()));
    act(&mut session, actions);
    records(session.campaign())
}

fn merged(parts: &[&[Record]]) -> Vec<Record> {
    records(&Campaign::from_records(&parts.concat()))
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn undoing_everything_restores_the_start_and_redoing_the_end(actions in actions()) {
        let phone = Phone::new(2);
        let mut session = Session::create(phone.clone(), &records(wren().1.campaign()));
        let start = visible(session.campaign());
        act(&mut session, &actions);
        let end = visible(session.campaign());
        while session.undo().is_some() {}
        prop_assert_eq!(&visible(session.campaign()), &start);
        prop_assert_eq!(&visible(phone.reopen(&session).campaign()), &start);
        while session.redo().is_some() {}
        prop_assert_eq!(visible(session.campaign()), end);
    }

    #[test]
    fn a_file_brings_back_every_field_and_stamp(actions in actions()) {
        let file = CampaignFile::whole(&Campaign::from_records(&apart(2, &actions)));
        prop_assert_eq!(&CampaignFile::read(file.to_json().as_bytes(), 0).unwrap(), &file);
        prop_assert_eq!(&CampaignFile::from_packed(&file.to_packed()).unwrap(), &file);
    }

    #[test]
    fn columns_bring_back_every_field_and_stamp(actions in actions()) {
        let records = apart(2, &actions);
        prop_assert_eq!(columns::read(columns::write(&records)), Some(records));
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
        let mut session = Session::create(phone.clone(), &ours);
        session.merge(&apart(3, &b));
        session.undo();
        prop_assert_eq!(&records(session.campaign()), &ours);
        prop_assert_eq!(&records(phone.reopen(&session).campaign()), &ours);
    }

    #[test]
    fn no_bytes_panic_the_reader(at in 0..400_usize, bytes in prop::collection::vec(any::<u8>(), 0..6)) {
        let mut file = CampaignFile::whole(wren().1.campaign()).to_json().into_bytes();
        file.splice(at..at + 1, bytes);
        if let Err(problem) = CampaignFile::read(&file, 0) {
            prop_assert!(problem.to_string().ends_with('.'));
        }
    }
}

#[test]
fn undo_reaches_back_200_steps() {
    let (_, mut session, wren) = wren();
    (1..=230).for_each(|step| session.tap(|edit| edit.set(wren, X, step)));
    while session.undo().is_some() {}
    assert_eq!(session.campaign().get(wren).get(X), 30);
}

#[test]
fn undo_skips_a_field_that_another_tab_has_changed() {
    let (phone, mut session, wren) = wren();
    session.tap(|edit| {
        edit.write(wren, NAME, "Wrenna");
        edit.set(wren, X, 5);
    });
    phone.reopen(&session).tap(|edit| edit.write(wren, NAME, "Robin"));
    session.load_all();
    session.undo();
    assert_eq!((name(&session, wren).as_str(), session.campaign().get(wren).get(X)), ("Robin", 0));
}

#[test]
fn an_edit_outranks_what_it_replaces_though_the_clock_is_behind() {
    let (phone, mut session, wren) = wren();
    let earlier = records(session.campaign());
    phone.clock.set(1000);
    session.tap(|edit| edit.write(wren, NAME, "Robin"));
    assert!(!session.merge(&earlier));
    assert_eq!(name(&session, wren), "Robin");
}
