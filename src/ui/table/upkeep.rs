//! What is done for the open campaign between taps: hearing other tabs, loading the past and tidying storage.

use std::cell::Cell;

use wasm_bindgen::JsCast;

use super::{LAST_OPENED, open, status, with_session};
use crate::{
    browser::{device::Browser, page, preferences},
    campaign::{
        Id, Saving, Session,
        storage::{self, Slot},
    },
    ui::shelf,
};

/// How long after the last change storage is tidied, or a refused write tried again.
const IDLE_MS: i32 = 2500;

thread_local! {
    /// Counts changes, so that a timer can tell whether the table has been idle since it was set.
    static CHANGES: Cell<u32> = const { Cell::new(0) };
}

/// Reopens the last campaign, and starts listening to other tabs.
pub fn start() {
    let last = Id::parse(&preferences::get(LAST_OPENED)).map(Slot);
    let slots = storage::slots(&Browser);
    if let Some(slot) = last.filter(|last| slots.contains(last)) {
        open(slot);
    }
    page::on("storage", |event| {
        let event: web_sys::StorageEvent = event.unchecked_into();
        match event.key() {
            Some(key) => with_session(&mut |session| session.hear(&key, event.new_value().as_deref())),
            // Something cleared the whole store, and what is open here is all that is left.
            None => with_session(&mut |session| {
                session.save();
                preferences::set(LAST_OPENED, &session.slot().0.to_string());
            }),
        }
        // A probe for room is no news, and two tabs that answered each other's would never stop.
        if event.key().is_none_or(|key| Slot::of(&key).is_some()) {
            shelf::changed();
        }
    });
    // A page that was frozen in the background heard nothing meanwhile, and one that is hidden may never wake.
    page::on("visibilitychange", |_| {
        with_session(&mut |session| {
            session.load_all();
            session.save();
        });
        shelf::save();
        shelf::changed();
    });
    page::on("beforeunload", |event| {
        with_session(&mut Session::save);
        if shelf::save() | matches!(status().saving, Saving::Refused(_)) {
            event.prevent_default();
        }
    });
}

/// Reads the past a piece at a time, so that taps come between.
pub fn load_past() {
    let mut more = false;
    with_session(&mut |session| more = session.load_more());
    if more {
        page::after(30, Box::new(load_past));
    }
}

pub fn tidy_when_idle() {
    let changes = CHANGES.get().wrapping_add(1);
    CHANGES.set(changes);
    let tidy = move || {
        if CHANGES.get() != changes {
            return;
        }
        let mut again = false;
        with_session(&mut |session| {
            again = session.compact();
            session.save();
            again |= matches!(session.saving(), Saving::Refused(_));
        });
        if shelf::save() || again {
            tidy_when_idle();
        }
    };
    page::after(IDLE_MS, Box::new(tidy));
}
