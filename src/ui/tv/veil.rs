//! Hiding the GM's secrets: by a switch on this device, and always in the table view and in print.

use crate::{
    browser::preferences,
    ui::{
        prelude::*,
        table,
        watch::{self, Global},
    },
};

const HIDDEN: &str = "hide-secrets";

thread_local! {
    static SWITCH: Global<bool> = Global::default();
}

pub fn is_on() -> bool {
    SWITCH.with(Global::get)
}

/// Follows the switch and the route for as long as the page is open.
pub fn start() {
    hear();
    page::on("storage", |_| hear());
    apply();
    effect(apply);
}

fn hear() {
    let is_set = !preferences::get(HIDDEN).is_empty();
    if is_set != untrack(is_on) {
        SWITCH.with(|switch| switch.set(is_set));
    }
}

/// A screen that must show no secret calls this before it reads anything.
pub fn apply() {
    table::slot();
    let wanted = is_on() || route::part(0) == "table" || route::part(1) == "print";
    if campaign().veil(wanted) != wanted {
        announce("");
        watch::notify_all();
    }
}

pub fn secrets_switch() -> View {
    let flip = || {
        let hides = !is_on();
        preferences::set(HIDDEN, if hides { "yes" } else { "" });
        SWITCH.with(|switch| switch.set(hides));
    };
    chip("Hide secrets", is_on, flip).class("chip toggle")
}
