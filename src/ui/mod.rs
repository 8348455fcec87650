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
mod view;
mod watch;
mod web;
mod welcome;
mod widgets;

use crate::browser::page;

/// Starts the app in the page.
pub fn start() {
    page::rescue_panics();
    let Some(body) = page::find("body") else { return };
    let app = leptos::mount::mount_to_renderer(&body, || {
        crate::browser::focus::start();
        table::start();
        route::start();
        more::awake::start();
        tv::veil::start();
        hosted::start();
        page::find("#splash").inspect(|splash| splash.remove());
        shell::shell()
    });
    app.forget();
}
