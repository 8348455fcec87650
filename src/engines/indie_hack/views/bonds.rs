//! Making a relationship of a detail about a person.

use leptos::prelude::*;

use crate::{
    campaign::{kinds::Detail, story::narration},
    engines::indie_hack::play::bonds::{self, Pairing},
    ui::prelude::*,
};

/// Beside a detail that a roll has left: the likeliest relationship, or the one that it became.
#[component]
pub fn LikelyBond(detail: Id<Detail>) -> impl IntoView {
    let table = use_table();
    let offer = move |pairing| {
        let make = move |_| table.play(|edit| bonds::make(edit, detail, pairing));
        view! { <button class="chip use" on:click=make>"Make it a relationship"</button> }
    };
    view! {
        <Each each=move || table.read_with(detail, bonds::likeliest) children=offer />
        <Records each=move || table.read(|campaign| bonds::made_of(campaign, detail)) let:made>
            <Hint text=move || table.read_with(made.any(), narration::sentence) />
        </Records>
    }
}

/// In a detail's editor: every relationship that it could become.
#[component]
pub fn BondChoices(detail: Id<Detail>) -> impl IntoView {
    let (table, dialogs) = (use_table(), use_dialogs());
    let offers = Memo::new(move |_| table.read_with(detail, bonds::offers));
    let offer = move |pairing: Pairing| {
        let make = move |_| {
            table.play(|edit| bonds::make(edit, detail, pairing));
            dialogs.close();
        };
        view! { <button class="chip use" on:click=make>{move || table.read(|campaign| pairing.in_words(campaign))}</button> }
    };
    view! {
        <Show when=move || !offers.read().is_empty()>
            <ChipGroup label="Make it a relationship">
                <Each each=move || offers.get() children=offer />
            </ChipGroup>
        </Show>
    }
}
