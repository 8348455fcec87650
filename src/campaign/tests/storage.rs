use super::*;
use crate::store::{
    device::{Device, Refusal},
    saver::Saving,
    slot::slots,
};

fn many_edits(session: &mut Session, owner: Id<Any>) {
    for number in 0..60 {
        session.play(|edit| edit.create_named_in::<Detail>(owner, &format!("Wound {number}")));
    }
}

#[test]
fn a_run_of_typing_is_one_piece_and_one_undo_step() {
    let (phone, mut session, wren) = wren();
    let pieces = phone.keys().len();
    for text in ["W", "Wr", "Wrý"] {
        session.type_in(wren, Character::NAME, |edit| edit.set(wren, Character::NAME, text));
        assert_eq!(name(&reopen(&phone, &session), wren), text);
    }
    assert_eq!(phone.keys().len(), pieces + 1);
    session.undo();
    assert_eq!(name(&session, wren), "Wren");
}

#[test]
fn saving_catches_up_when_storage_has_room_again() {
    let (phone, mut session, wren) = wren();
    phone.refusal.set(Some(Refusal::Full));
    rename(&mut session, wren, "Robin");
    assert_eq!(session.replica.saving(), Saving::Refused(Refusal::Full));
    assert_eq!(name(&reopen(&phone, &session), wren), "Wren");
    phone.refusal.set(None);
    session.replica.save();
    assert_eq!(session.replica.saving(), Saving::Saved);
    assert_eq!(name(&reopen(&phone, &session), wren), "Robin");
}

#[test]
fn a_tab_closed_at_any_step_of_compaction_loses_nothing() {
    for steps in 0..70 {
        let (phone, mut session, wren) = wren();
        many_edits(&mut session, wren.any());
        phone.closes_after.set(Some(steps));
        session.replica.compact();
        assert_eq!(records(&reopen(&phone, &session)), records(&session));
        assert!(steps < 69 || phone.keys().len() == 1);
    }
}

#[test]
fn damaged_and_newer_pieces_are_reported_and_never_touched() {
    let (phone, session, wren) = wren();
    let strangers =
        [format!("tallow:2:{}:e1-1", session.replica.slot().0), format!("tallow:3:{}:e1-1", session.replica.slot().0)];
    phone.set(&strangers[0], "[{\"id\":").unwrap();
    phone.set(&strangers[1], "[]").unwrap();
    let mut session = reopen(&phone, &session);
    many_edits(&mut session, wren.any());
    assert!(session.replica.compact());
    assert_eq!(session.replica.unreadable(), strangers);
    assert_eq!(phone.get(&strangers[0]).unwrap(), "[{\"id\":");
    assert_eq!(phone.get(&strangers[1]).unwrap(), "[]");
    assert_eq!(name(&session, wren), "Wren");
}

#[test]
fn another_tab_does_not_bring_back_a_deleted_campaign() {
    let (phone, mut session, wren) = wren();
    phone.set("another-site", "kept").unwrap();
    session.replica.slot().delete(&*phone).unwrap();
    rename(&mut session, wren, "Robin");
    assert_eq!(session.replica.saving(), Saving::Deleted);
    phone.set(&format!("tallow:2:{}:e1-1", session.replica.slot().0), "[]").unwrap();
    assert_eq!(slots(&*phone), []);
    assert_eq!(phone.keys().len(), 2);
}

#[test]
fn a_stored_campaign_is_listed_by_its_name_and_game() {
    for game in games().all() {
        let (phone, sample) = (Phone::new(2), sample(*game));
        let root = Session::peek(&*phone, create(&phone, &records(&sample)).replica.slot(), games());
        assert_eq!((games().named(&root.engine()).key(), root), (game.key(), sample.campaign().root()));
    }
}

#[test]
fn past_scenes_load_after_the_first_screen() {
    let (phone, mut session, _) = wren();
    let past = session.play(|edit| edit.create::<Scene>());
    many_edits(&mut session, past.any());
    session.replica.compact();
    let mut opened = Session::open(phone.clone(), session.replica.slot(), games());
    assert!(opened.campaign().owned::<Detail>(past).is_empty());
    while opened.replica.load_more() {}
    assert_eq!(opened.campaign().owned::<Detail>(past).len(), 60);
}

#[test]
fn a_campaign_whose_storage_is_emptied_under_it_is_stored_again_whole() {
    let (phone, session, wren) = wren();
    let mut session = reopen(&phone, &session);
    phone.store.borrow_mut().clear();
    session.play(|edit| place(edit, wren, 1));
    assert_eq!(records(&reopen(&phone, &session)), records(&session));
}

#[test]
fn deleting_a_campaign_takes_its_drafts_and_leaves_other_preferences() {
    let (phone, session, _) = wren();
    phone.set(&format!("tallow:preference:draft:{}:1", session.replica.slot().0), "Half a tho").unwrap();
    phone.set("tallow:preference:real-dice", "yes").unwrap();
    session.replica.slot().delete(&*phone).unwrap();
    assert_eq!(phone.keys(), [session.replica.slot().tombstone(), "tallow:preference:real-dice".to_owned()]);
}
