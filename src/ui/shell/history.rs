//! What links and Back do.

use leptos::{ev, prelude::*};

use crate::{
    browser::address,
    ui::{
        context::back::Back,
        engine::{engine_of, use_engines},
        prelude::*,
    },
};

pub fn listen(back: Back) {
    let (router, dialogs, panel) = (use_router(), use_dialogs(), use_panel());
    let (table, engines) = (use_table(), use_engines());
    window_event_listener(ev::click, move |event| {
        // A link to the screen already shown would look like Back to the listener below.
        let link = event_target::<web_sys::Element>(&event).closest("a").ok().flatten();
        if link.and_then(|link| link.get_attribute("href")) == Some(format!("#/{}", address::route())) {
            event.prevent_default();
            router.arrive();
        }
    });
    window_event_listener(ev::popstate, move |_| {
        let was_caught = back.moved();
        if router.is_behind() {
            router.arrive();
        } else if was_caught && dialogs.is_open() {
            dialogs.close();
            if panel.is_open() {
                back.catch();
            }
        } else if was_caught {
            // What the spare entry stood for may have been closed some other way.
            if !panel.is_open() {
                address::back();
            } else if let Some(roll) = panel.shown::<Any>() {
                table.play(|edit| engine_of(engines, edit).back_out(edit, roll));
            }
            panel.close();
        }
    });
}
