//! Undo and redo, with a toast that says what they took back.

use crate::{
    campaign::session::Session,
    ui::{context::typing::use_typing, prelude::*},
};

pub fn undo() {
    use_typing().settle();
    let (table, notices, engine) = (use_table(), use_notices(), use_engine());
    let could_undo = table.status().can_undo;
    // At a live table, the roll that is left unfinished may be another's.
    let is_alone = use_live().hands().is_none();
    let unfinished = || table.read(|campaign| engine.unfinished(campaign)).filter(|_| is_alone);
    let before = unfinished();
    match table.with_session(Session::undo).flatten() {
        Some(subject) => {
            // A roll that has lost its last die is shown again, or the next steps back would seem to do nothing.
            if let Some(roll) =
                unfinished().filter(|roll| Some(*roll) != before && use_panel().shown::<Any>().is_none())
            {
                use_panel().put(roll);
            }
            notices.toast(format!("Undone: {subject}"));
        }
        None if table.with_session(|session| session.replica.is_built_on()) == Some(true) => {
            notices.toast("Not undone: someone else has built on that. Change it by hand.");
        }
        None if could_undo => notices.toast("That merge is too old to undo."),
        None => {}
    }
}

pub fn redo() {
    use_typing().settle();
    if let Some(subject) = use_table().with_session(Session::redo).flatten() {
        use_notices().toast(format!("Redone: {subject}"));
    }
}
