//! The scene's foes, and the dialog in which a game adds more.

use leptos::prelude::*;

use super::people::AddPeople;
use crate::{
    campaign::{kinds::Scene, scene},
    ui::prelude::*,
};

pub fn add(scene: Id<Scene>) {
    let engine = use_engine();
    use_dialogs().open_about(scene, "Foes", move || engine.add_foes(scene));
}

#[component]
pub fn Foes() -> impl IntoView {
    let (table, engine, seat) = (use_table(), use_engine(), use_seat());
    let foes = table.memo(|campaign| ids(&scene::foes(campaign)));
    let has_people = table.memo(|campaign| !scene::people(campaign).is_empty());
    view! {
        <Show when=move || seat.runs_the_table() || !foes.read().is_empty()>
            <section class="foes" aria-label="Foes">
                <div class="card-head">
                    <h2 class="label">"Foes"</h2>
                    <Show when=move || seat.runs_the_table()>
                        {engine.foe_tools()}
                        <Show when=move || !has_people.get()>
                            <AddPeople />
                        </Show>
                        <AddFoes />
                    </Show>
                </div>
                <Records each=move || foes.get() children=move |foe| engine.foe_row(foe) />
                <Show when=move || seat.runs_the_table()>
                    <Survivors />
                </Show>
            </section>
        </Show>
    }
}

#[component]
pub fn AddFoes() -> impl IntoView {
    let table = use_table();
    view! { <button class="add" aria-keyshortcuts="f" on:click=move |_| add(table.read(Campaign::scene))>"Add foes"</button> }
}

#[component]
pub fn Survivors() -> impl IntoView {
    let (table, engine) = (use_table(), use_engine());
    let survivors = table.memo(move |campaign| ids(&engine.survivors(campaign)));
    view! {
        <div class="line survivors">
            <Records each=move || survivors.get() let:foe>
                <button class="add" on:click=move |_| table.play(|edit| scene::bring_foe(edit, foe))>
                    <Portrait of=foe />
                    {move || format!("Bring {}", table.title(foe))}
                </button>
            </Records>
        </div>
    }
}
