//! Getting back what was removed or replaced.

use super::*;
use crate::campaign::recovery;

fn removed(session: &Session) -> Vec<String> {
    let campaign = session.campaign();
    recovery::removed(&campaign).iter().map(|record| recovery::name(&campaign, record.id())).collect()
}

#[test]
fn removed_characters_come_before_scenes_and_nameless_things_are_left_out() {
    let (_, mut session, wren) = wren();
    session.play(|edit| {
        let (oda, crypt) = (edit.create_named::<Character>("Oda"), edit.create_named::<Scene>("Crypt"));
        let items = ["Rope", "", "Axe"].map(|name| edit.create_named_in::<Item>(wren, name).any());
        items.into_iter().chain([oda.any(), crypt.any()]).for_each(|id| edit.remove(id));
    });
    assert_eq!(removed(&session), ["Oda", "Crypt", "Axe (Wren)", "Rope (Wren)"]);
}

#[test]
fn restoring_an_item_brings_back_its_removed_owner() {
    let (_, mut session, wren) = wren();
    let rope = session.play(|edit| edit.create_named_in::<Item>(wren, "Rope"));
    session.play(|edit| edit.remove(rope));
    session.play(|edit| edit.remove(wren));
    session.play(|edit| recovery::restore(edit, rope.any()));
    assert!(session.campaign().is_live(rope) && removed(&session).is_empty());
}

#[test]
fn replaced_text_is_placed_by_its_record_and_field() {
    let (_, mut ours, wren) = wren();
    let mut theirs = copy(&ours, 2);
    rename(&mut ours, wren, "Auk");
    rename(&mut theirs, wren, "Robin");
    accept(&mut ours, &whole(&theirs));
    let campaign = ours.campaign();
    assert_eq!(recovery::place(&campaign, campaign.replaced_texts()[0].id()), "Robin: name");
}
