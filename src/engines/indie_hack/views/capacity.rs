//! How near a character, foe or item is to being out of action.

use leptos::prelude::*;

use crate::{engines::indie_hack::play::sheet, ui::prelude::*};

/// A capacity's name and pips.
#[component]
pub fn Meter(#[prop(into)] of: Id<Any>) -> impl IntoView {
    let table = use_table();
    view! {
        <span class="meter">
            {move || table.read(|campaign| sheet::capacity_name(campaign, of))}
            <CapacityPips of />
        </span>
    }
}

#[component]
pub fn CapacityPips(#[prop(into)] of: Id<Any>) -> impl IntoView {
    let capacity = use_table().memo(move |campaign| sheet::capacity(campaign, of));
    view! { <Pips filled=move || capacity.get().filled size=move || capacity.get().size /> }
}
