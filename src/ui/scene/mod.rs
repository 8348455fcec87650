//! The scene: the party, the place, its foes, the web and the roll.

mod earlier;
pub mod foes;
pub mod panel;
mod party;
mod place;
pub mod reopen;

use std::time::Duration;

use leptos::{ev, prelude::*};

use super::{prelude::*, prep::scenes::PlayPrepared, web::SceneWeb};
use crate::browser::page;

#[component]
pub fn SceneScreen() -> impl IntoView {
    let table = use_table();
    // The web is laid out after the first paint, which does not have to wait for it.
    let is_wide = RwSignal::new(false);
    request_animation_frame(move || set_timeout(move || _ = is_wide.try_set(page::is_wide()), Duration::ZERO));
    let resize = window_event_listener(ev::resize, move |_| is_wide.set(page::is_wide()));
    on_cleanup(move || resize.remove());
    view! {
        <div class="scene">
            <panel::DicePanel />
            <section class="place stack" aria-label="Scene">
                <Records each=move || [table.read(Campaign::scene)] let:scene>
                    <place::Place scene />
                </Records>
                <div class="buttons">
                    <PlayPrepared />
                    <Show when=move || is_wide.get()>
                        <reopen::GoBack />
                    </Show>
                </div>
                <Show when=move || is_wide.get()>
                    <SceneWeb />
                </Show>
            </section>
            <party::Party>
                // On a phone it comes last, so that the first character stays in view.
                <Show when=move || !is_wide.get()>
                    <div class="buttons">
                        <reopen::GoBack />
                    </div>
                </Show>
            </party::Party>
            <earlier::Earlier />
        </div>
    }
}
