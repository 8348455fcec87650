//! The campaigns on this device that are not open, with any that storage has refused.

use std::{cell::RefCell, rc::Rc};

use leptos::prelude::untrack;

use super::{table, watch::Global};
use crate::{
    browser::device::Browser,
    campaign::{
        Campaign, Record, Saving, Session,
        storage::{self, Slot},
    },
    rules::Gather,
};

thread_local! {
    /// Campaigns that were left with changes that storage refused. They live here until it takes them.
    static UNSAVED: RefCell<Vec<Session>> = const { RefCell::new(Vec::new()) };
    static CHANGED: Global<()> = Global::default();
}

/// Tells the views that a campaign has come, gone or been renamed.
pub fn changed() {
    CHANGED.with(|changed| changed.set(()));
}

/// Every campaign on this device, the open one first.
pub fn slots() -> Vec<Slot> {
    let open = Some(table::slot()).filter(|slot| slot.0.is_some());
    let mut slots: Vec<Slot> = Vec::new();
    for slot in open.into_iter().chain(unsaved()).chain(storage::slots(&Browser)) {
        if !slots.contains(&slot) && !slot.is_deleted(&Browser) {
            slots.push(slot);
        }
    }
    slots
}

pub fn unsaved() -> Vec<Slot> {
    CHANGED.with(Global::get);
    UNSAVED.with_borrow(|unsaved| unsaved.iter().map(Session::slot).gather())
}

/// A campaign's own record: its name, engine and id.
pub fn root(slot: Slot) -> Record {
    CHANGED.with(Global::get);
    if slot == table::slot() {
        return table::campaign().root();
    }
    held(slot).map_or_else(|| slot.peek(&Browser), |campaign| campaign.root())
}

/// All of a campaign, without opening it.
pub fn read(slot: Slot) -> Rc<Campaign> {
    if slot == untrack(table::slot) {
        return table::whole();
    }
    let mut session = take(slot);
    session.load_all();
    let campaign = session.campaign().clone();
    put_back(session);
    campaign
}

pub fn take(slot: Slot) -> Session {
    let held = UNSAVED.with_borrow_mut(|unsaved| {
        unsaved.iter().position(|session| session.slot() == slot).map(|place| unsaved.remove(place))
    });
    let Some(mut session) = held else { return Session::open(Rc::new(Browser), slot) };
    session.load_all();
    session
}

/// Lets go of a campaign, unless storage has refused some of it.
pub fn put_back(session: Session) {
    if matches!(session.saving(), Saving::Refused(_)) {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.push(session));
    }
}

/// Tries again to store what was refused, and returns whether any is left.
pub fn save() -> bool {
    let unsaved = UNSAVED.take();
    let count = unsaved.len();
    for mut session in unsaved {
        session.save();
        put_back(session);
    }
    let left = UNSAVED.with_borrow(Vec::len);
    if left != count {
        changed();
    }
    left > 0
}

fn held(slot: Slot) -> Option<Rc<Campaign>> {
    UNSAVED.with_borrow(|unsaved| Some(unsaved.iter().find(|session| session.slot() == slot)?.campaign().clone()))
}
