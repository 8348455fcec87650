//! Hiding the GM's secrets: by a switch on this device, and always on the TV and in print.

use leptos::{ev, prelude::*};

use crate::{campaign::access::lookup::Audience, ui::prelude::*};

pub fn start() {
    let (table, router, notices, switch) = (use_table(), use_router(), use_notices(), use_switches().hide_secrets);
    window_event_listener(ev::storage, move |_| switch.reload());
    // It runs as the route changes, so that no screen is built for the wrong audience.
    ImmediateEffect::new_scoped(move || {
        let is_veiled = switch.is_on() || router.route().is_for_players();
        if untrack(|| table.show_to(if is_veiled { Audience::Players } else { Audience::Gm })) {
            notices.announce("");
        }
    });
}
