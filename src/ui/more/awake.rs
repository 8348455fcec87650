//! The choice to keep this device's screen awake.

use crate::{
    browser::{page, preferences, wake},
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
            leptos::task::spawn_local(async { _ = wake::hold(true).await });
        }
    }
    renew();
    page::on("visibilitychange", |_| renew());
}

#[component]
pub fn KeepAwake() -> impl IntoView {
    let is_on = RwSignal::new(is_chosen());
    let toggle = move || {
        let is_wanted = !is_on.get();
        is_on.set(is_wanted);
        preferences::set(AWAKE, if is_wanted { "yes" } else { "" });
        leptos::task::spawn_local(async move {
            if !wake::hold(is_wanted).await {
                alert("This device will not stay awake just now. A battery saver is the usual cause.");
            }
        });
    };
    view! {
        <When is=wake::is_possible>
            <Button class="chip toggle" label="Keep the screen awake" pressed=move || is_on.get() press=toggle />
        </When>
    }
}
