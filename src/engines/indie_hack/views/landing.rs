//! What a detail lands on, and what it does there.

use leptos::prelude::*;

use crate::{
    campaign::{
        detail,
        kinds::{Detail, Scene},
    },
    engines::indie_hack::play::{owed, sheet, uses},
    ui::{prelude::*, widgets::chip::aria},
};

#[component]
pub fn Landing(detail: Id<Detail>) -> impl IntoView {
    let table = use_table();
    let places = Signal::derive(move || {
        table.read_with(detail, |campaign, detail| {
            let option = |place: &Any| (place.id(), format!("On {}", detail::place_name(campaign, Some(place))));
            owed::places(campaign, detail).iter().map(option).collect::<Vec<_>>()
        })
    });
    let after = Memo::new(move |_| table.read_with(detail, owed::capacity_after).unwrap_or_default());
    let is_counted =
        move || table.read_with(detail, |campaign, detail| sheet::is_counted_aloud(campaign, detail.owner()));
    view! {
        <div class="portraits landing" role="group" aria-label="Whom it lands on">
            <Records each=move || ids(&table.read_with(detail, owed::holders)) let:holder>
                <Holder detail holder />
            </Records>
        </div>
        <div class="chips">
            <Select
                label="Lands on"
                options=places
                value=move || table.field(detail, Detail::OWNER)
                on_choose=move |place| table.play(|edit| owed::aim(edit, detail, place))
            />
            <Select
                label="Effect"
                options=Signal::derive(move || table.read_with(detail, owed::impacts))
                value=move || table.read(|campaign| owed::impact(campaign, detail))
                on_choose=move |impact| table.play(|edit| owed::set_impact(edit, detail, impact))
            />
            <Show when=move || after.get().size != 0 && is_counted()>
                <span class="meter">
                    <Pips filled=move || after.get().filled size=move || after.get().size />
                    {move || table.read_with(detail, owed::ending)}
                </span>
            </Show>
            <Absorbers detail />
        </div>
    }
}

#[component]
fn Holder(detail: Id<Detail>, holder: Id<Any>) -> impl IntoView {
    let table = use_table();
    let is_scene = table.read(|campaign| campaign.get_as::<Scene>(holder).is_some());
    let name =
        move || table.read(|campaign| format!("On {}", detail::place_name(campaign, campaign.get(holder).as_ref())));
    let is_chosen = move || table.read_with(detail, owed::holder).is_some_and(|now| now.id() == holder);
    view! {
        <button
            aria-label=name
            class:secret=move || table.read(|campaign| campaign.is_secret(holder))
            aria-pressed=move || aria(is_chosen())
            on:click=move |_| table.play(|edit| owed::aim(edit, detail, holder))
        >
            <Portrait of=holder />
            <span dir="auto">{move || if is_scene { "scene".to_owned() } else { table.title(holder) }}</span>
        </button>
    }
}

/// A button for each item that could take a detail instead.
#[component]
pub fn Absorbers(detail: Id<Detail>) -> impl IntoView {
    let table = use_table();
    view! {
        <Records each=move || table.read(|campaign| ids(&owed::absorbers(campaign, detail))) let:item>
            <button class="chip use" on:click=move |_| table.play(|edit| uses::absorb(edit, detail, item))>
                {move || format!("{} takes it", table.title(item))}
            </button>
        </Records>
    }
}
