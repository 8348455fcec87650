//! Going back to a scene that was played before.

use leptos::prelude::*;

use crate::{
    campaign::{kinds::Scene, scene},
    ui::{
        context::{router::Router, table::Table},
        prelude::*,
        widgets::select::options,
    },
};

/// How many scenes the list offers. The journal reopens any.
const MOST: usize = 12;

#[component]
pub fn GoBack() -> impl IntoView {
    let (table, router) = (use_table(), use_router());
    let earlier = table.memo(|campaign| options(&scene::lately_played(campaign, MOST)));
    view! {
        <Show when=move || !earlier.read().is_empty()>
            <Picker
                label="Go back to a scene"
                prompt="Go back to…"
                options=earlier.into()
                on_pick=move |scene| reopen(table, router, scene)
            />
        </Show>
    }
}

#[component]
pub fn ReopenButton(scene: Id<Scene>) -> impl IntoView {
    let (table, router) = (use_table(), use_router());
    view! {
        <Show when=move || table.read(|campaign| campaign.scene() != scene && campaign.get(scene).is_some())>
            <button
                class="quiet"
                aria-label=move || format!("Reopen {}", table.title(scene))
                on:click=move |_| reopen(table, router, scene)
            >
                "Reopen"
            </button>
        </Show>
    }
}

fn reopen(table: Table, router: Router, scene: Id<Scene>) {
    table.load_past();
    table.play(|edit| scene::reopen(edit, scene));
    router.go(Route::Scene);
}
