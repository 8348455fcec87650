//! What is done for the open campaign between taps: hearing other tabs, loading the past and tidying storage.

use std::time::Duration;

use leptos::{ev, prelude::*};

use crate::{
    store::{saver::Saving, slot::Slot},
    ui::{
        context::{
            library::use_library,
            router::use_router,
            table::{Table, use_table},
        },
        route::Route,
    },
};

/// How long after the last change storage is tidied, or a refused write tried again.
const IDLE: Duration = Duration::from_millis(2500);
/// From the first paint. A slow phone's first tap would otherwise wait for a piece of the past.
const BEFORE_THE_PAST: Duration = Duration::from_millis(1000);
const BETWEEN_PIECES: Duration = Duration::from_millis(30);

pub fn start() {
    let table = use_table();
    Effect::new(move || {
        if table.slot().is_some() {
            request_animation_frame(move || set_timeout(move || load_past(table), BEFORE_THE_PAST));
        }
    });
    tidy_when_idle();
    hear_other_tabs();
    save_when_leaving();
    lead_when_used();
}

/// Reads the past a piece at a time, so that taps come between.
fn load_past(table: Table) {
    if table.with_session(|session| session.replica.load_more()) == Some(true) {
        set_timeout(move || load_past(table), BETWEEN_PIECES);
    }
}

fn tidy_when_idle() {
    let (table, library, again) = (use_table(), use_library(), Trigger::new());
    let mut tidy = debounce(IDLE, move |()| {
        let has_compacted = table.with_session(|session| session.replica.compact()) == Some(true);
        if library.save() || has_compacted {
            again.notify();
        }
    });
    Effect::new(move || {
        table.track_changes();
        again.track();
        tidy(());
    });
}

fn hear_other_tabs() {
    let (table, library) = (use_table(), use_library());
    window_event_listener(ev::storage, move |event| match event.key() {
        Some(key) => {
            table.with_session(|session| session.replica.hear(&key, event.new_value().as_deref()));
            // A probe for room is no news, and two tabs that answered each other's would never stop.
            if Slot::of(&key).is_some() {
                library.changed();
            }
        }
        // Something cleared the whole store, and what is open here is all that is left.
        None => {
            table.with_session(|session| session.replica.save());
            library.remember_open();
            library.changed();
        }
    });
}

/// Of two tabs on two campaigns, the one that is played in is the one that a new tab and the table view show.
fn lead_when_used() {
    let (table, library, router) = (use_table(), use_library(), use_router());
    let lead = move || {
        if untrack(|| table.slot().is_some() && table.status().saving != Saving::Deleted && router.route() != Route::Tv)
        {
            library.remember_open();
        }
    };
    window_event_listener(ev::pointerdown, move |_| lead());
    window_event_listener(ev::keydown, move |_| lead());
}

fn save_when_leaving() {
    let (table, library) = (use_table(), use_library());
    // A page that was frozen in the background heard nothing meanwhile, and one that is hidden may never wake.
    window_event_listener(ev::visibilitychange, move |_| {
        table.load_past();
        library.save();
        library.changed();
    });
    window_event_listener(ev::beforeunload, move |event| {
        if library.save() {
            event.prevent_default();
        }
    });
}
