//! The choice to keep this device's screen awake.

use crate::{
    browser::{preferences, wake},
    ui::prelude::*,
};

const AWAKE: &str = "awake";

fn is_chosen() -> bool {
    !preferences::get(AWAKE).is_empty()
}

/// Honours the choice now, and each time that the page comes back into view.
pub fn start() {
    fn renew() {
        if is_chosen() {
            page::spawn(async { _ = wake::hold(true).await });
        }
    }
    renew();
    page::on("visibilitychange", |_| renew());
}

pub fn keep_awake() -> View {
    let is_on = RwSignal::new(is_chosen());
    let toggle = move || {
        let is_wanted = !is_on.get();
        is_on.set(is_wanted);
        preferences::set(AWAKE, if is_wanted { "yes" } else { "" });
        page::spawn(async move {
            if !wake::hold(is_wanted).await {
                alert("This device will not stay awake just now. A battery saver is the usual cause.");
            }
        });
    };
    when(wake::is_possible, move || chip("Keep the screen awake", move || is_on.get(), toggle).class("chip toggle"))
}
