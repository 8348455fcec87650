//! The journal of rolls and details, by scene.

use super::prelude::*;
use crate::play::{journal, scene};

#[component]
pub fn Journal() -> impl IntoView {
    let scenes = || scene::played(&campaign()).into_iter().rev().take(12).collect();
    let scene = |id| {
        view! {
            <Card title=move || get(id).title()>
                <ol class="entries">{each(move || journal::entries(&campaign(), id), |id| view! { <Entry id /> })}</ol>
            </Card>
        }
    };
    view! { <div class="page narrow">{each(scenes, scene)}</div> }
}

/// A roll with all that came of it, or any other line of the journal.
#[component]
pub fn Entry(id: Id) -> impl IntoView {
    view! {
        <li class="entry">
            <Hint class="" text=move || journal::sentence(&campaign(), &get(id)) />
            <Hint class="muted consequences" text=move || journal::consequences(&campaign(), &get(id)).join("\n") />
        </li>
    }
}
