use super::{
    super::storage::{Device, Refusal, slots},
    *,
};

fn many_edits(session: &mut Session, owner: Id) {
    for number in 0..60 {
        session.tap(|edit| edit.create_named(Kind::Detail, owner, &format!("Wound {number}")));
    }
}

#[test]
fn a_run_of_typing_is_one_piece_and_one_undo_step() {
    let (phone, mut session, wren) = wren();
    let pieces = phone.keys().len();
    for text in ["W", "Wr", "Wrý"] {
        session.edit(Some((wren, "name")), &mut |edit| edit.write(wren, NAME, text));
        assert_eq!(name(&phone.reopen(&session), wren), text);
    }
    assert_eq!(phone.keys().len(), pieces + 1);
    session.undo();
    assert_eq!(name(&session, wren), "Wren");
}

#[test]
fn saving_catches_up_when_storage_has_room_again() {
    let (phone, mut session, wren) = wren();
    phone.refusal.set(Some(Refusal::Full));
    session.tap(|edit| edit.write(wren, NAME, "Robin"));
    assert_eq!(session.saving(), Saving::Refused(Refusal::Full));
    assert_eq!(name(&phone.reopen(&session), wren), "Wren");
    phone.refusal.set(None);
    session.save();
    assert_eq!(session.saving(), Saving::Saved);
    assert_eq!(name(&phone.reopen(&session), wren), "Robin");
}

#[test]
fn a_tab_closed_at_any_step_of_compaction_loses_nothing() {
    for steps in 0..70 {
        let (phone, mut session, wren) = wren();
        many_edits(&mut session, wren);
        phone.closes_after.set(Some(steps));
        session.compact();
        assert_eq!(records(phone.reopen(&session).campaign()), records(session.campaign()));
        assert!(steps < 69 || phone.keys().len() == 1);
    }
}

#[test]
fn damaged_and_newer_pieces_are_reported_and_never_touched() {
    let (phone, session, wren) = wren();
    let strangers = [format!("tallow:1:{}:e1-1", session.slot().0), format!("tallow:2:{}:e1-1", session.slot().0)];
    phone.set(&strangers[0], "[{\"id\":").unwrap();
    phone.set(&strangers[1], "[]").unwrap();
    let mut session = phone.reopen(&session);
    many_edits(&mut session, wren);
    assert!(session.compact());
    assert_eq!(session.unreadable(), strangers);
    assert_eq!(phone.get(&strangers[0]).unwrap(), "[{\"id\":");
    assert_eq!(phone.get(&strangers[1]).unwrap(), "[]");
    assert_eq!(name(&session, wren), "Wren");
}

#[test]
fn another_tab_does_not_bring_back_a_deleted_campaign() {
    let (phone, mut session, wren) = wren();
    phone.set("another-site", "kept").unwrap();
    session.slot().delete(&*phone).unwrap();
    session.tap(|edit| edit.write(wren, NAME, "Robin"));
    assert_eq!(session.saving(), Saving::Deleted);
    phone.set(&format!("tallow:1:{}:e1-1", session.slot().0), "[]").unwrap();
    assert_eq!(slots(&*phone), []);
    assert_eq!(phone.keys().len(), 2);
}

#[test]
fn past_scenes_load_after_the_first_screen() {
    let (phone, mut session, _) = wren();
    let past = session.tap(|edit| edit.create(Kind::Scene, Id::NONE));
    many_edits(&mut session, past);
    session.compact();
    let mut opened = Session::open(phone.clone(), session.slot());
    assert!(opened.campaign().owned(past, Kind::Detail).is_empty());
    while opened.load_more() {}
    assert_eq!(opened.campaign().owned(past, Kind::Detail).len(), 60);
}

#[test]
fn a_campaign_whose_storage_is_emptied_under_it_is_stored_again_whole() {
    let (phone, session, wren) = wren();
    let mut session = phone.reopen(&session);
    phone.store.borrow_mut().clear();
    session.tap(|edit| edit.set(wren, X, 1));
    assert_eq!(records(phone.reopen(&session).campaign()), records(session.campaign()));
}

#[test]
fn deleting_a_campaign_takes_its_drafts_and_leaves_other_preferences() {
    let (phone, session, _) = wren();
    phone.set(&format!("tallow:preference:draft:{}:1", session.slot().0), "Half a tho").unwrap();
    phone.set("tallow:preference:real-dice", "yes").unwrap();
    session.slot().delete(&*phone).unwrap();
    assert_eq!(phone.keys(), [session.slot().tombstone(), "tallow:preference:real-dice".to_owned()]);
}
