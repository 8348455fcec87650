//! Which screen is shown, and what Back does.

use std::cell::Cell;

use leptos::prelude::{event_target, untrack};

use super::{scene::panel, watch::Global, widgets::dialog};
use crate::browser::{address, page};

thread_local! {
    static ROUTE: Global<String> = Global::default();
    static WAS_SPARE: Cell<bool> = const { Cell::new(false) };
}

pub fn start() {
    ROUTE.with(|route| route.set(address::route()));
    WAS_SPARE.set(address::is_spare());
    page::on("click", |event| {
        // A link to the screen already shown would look like Back to the listener below.
        let link = event_target::<web_sys::Element>(&event).closest("a").ok().flatten();
        if link.and_then(|link| link.get_attribute("href")) == Some(format!("#/{}", address::route())) {
            event.prevent_default();
            arrive();
        }
    });
    page::on("popstate", |_| {
        let was_spare = WAS_SPARE.replace(address::is_spare());
        if address::route() != ROUTE.with(Global::get) {
            arrive();
        } else if was_spare && dialog::close_top() {
            panel::is_open().then(catch_back);
        } else if was_spare && !panel::close() {
            // What the spare entry stood for was closed some other way.
            address::back();
        }
    });
}

/// One part of the route: in `#/sheets/abc`, part 0 is `sheets`.
pub fn part(place: usize) -> String {
    ROUTE.with(Global::get).split('/').nth(place).unwrap_or_default().to_owned()
}

pub fn go(route: &str) {
    change(route, address::is_spare());
}

/// Goes to a route that Back should not return from.
pub fn replace(route: &str) {
    change(route, true);
}

/// Makes the next Back close what has just been opened.
pub fn catch_back() {
    address::add_spare();
    WAS_SPARE.set(true);
}

fn change(route: &str, replace: bool) {
    dialog::close_all();
    if address::route() != route {
        address::set_route(route, replace);
        WAS_SPARE.set(false);
        arrive();
    }
}

fn arrive() {
    untrack(dialog::close_all);
    ROUTE.with(|route| route.set(address::route()));
    page::scroll_to_top();
}
