//! Choosing which part of the web is drawn, and as of when.

use leptos::prelude::*;

use super::drawing::Drawing;
use crate::{
    campaign::{
        evening,
        kinds::{Anyone, Evening},
        people,
    },
    rules::detail::Tone,
    ui::{
        prelude::*,
        relationships,
        widgets::select::{options, or_none},
    },
};

#[component]
pub fn Filters(drawing: Drawing) -> impl IntoView {
    let table = use_table();
    let everyone =
        Signal::derive(move || drawing.read(|campaign| or_none("Everyone", options(&people::everyone(campaign)))));
    let focus_on = move |focus: Option<Id<Anyone>>| drawing.refilter(|filter| filter.focus = focus);
    let toggle_characters = move || drawing.refilter(|filter| filter.characters_only = !filter.characters_only);
    view! {
        <div class="chips web-filters">
            <Select label="Focus on" options=everyone value=move || drawing.filter().focus on_choose=focus_on />
            <ToneChip drawing tone=Tone::Positive label="+ Positive" />
            <ToneChip drawing tone=Tone::Negative label="− Negative" />
            <Chip pressed=move || drawing.filter().characters_only on_press=toggle_characters>"Characters only"</Chip>
            <Show when=move || table.read(|campaign| !campaign.flagged(Evening::DONE, true).is_empty())>
                <AsItStood drawing />
            </Show>
            <Show when=move || !drawing.is_past()>
                <button class="chip use" on:click=|_| relationships::add(None)>"New relationship"</button>
            </Show>
        </div>
    }
}

#[component]
fn ToneChip(drawing: Drawing, tone: Tone, label: &'static str) -> impl IntoView {
    let is_only = move || drawing.filter().tone == Some(tone);
    let toggle = move || {
        let only = (!is_only()).then_some(tone);
        drawing.refilter(|filter| filter.tone = only);
    };
    view! { <Chip pressed=is_only on_press=toggle>{label}</Chip> }
}

#[component]
fn AsItStood(drawing: Drawing) -> impl IntoView {
    let (table, router) = (use_table(), use_router());
    let evenings = table.derive(|campaign| {
        let after = |one: &Evening| (one.id(), format!("After {}", evening::title(campaign, one.id())));
        or_none("Now", campaign.flagged(Evening::DONE, true).iter().rev().map(after).collect())
    });
    let choose = move |after: Option<Id<Evening>>| router.replace(Route::Web(after));
    view! { <Select label="As it stood" options=evenings value=move || drawing.filter().after on_choose=choose /> }
}
