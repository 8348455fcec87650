//! The views: a folder a screen, a folder an engine, and the widgets that they share.

mod details;
mod e9;
mod engine;
mod exchange;
mod hack;
mod hosted;
mod indie_hack;
mod journal;
mod more;
mod prelude;
mod prep;
mod print;
mod reference;
mod relationships;
pub(crate) mod route;
mod scene;
mod sheets;
mod shelf;
mod shell;
mod table;
mod tv;
mod watch;
mod web;
mod welcome;
mod widgets;

use leptos::prelude::*;

use crate::browser::page;

/// Starts the app in the page.
pub fn start() {
    page::rescue_panics();
    leptos::mount::mount_to_body(|| {
        table::start();
        route::start();
        more::awake::start();
        tv::veil::start();
        hosted::start();
        page::find("#splash").inspect(|splash| splash.remove());
        view! { <shell::Shell /> }
    });
}
