//! The characters: a row each, or in a player's seat the others as faces.

use leptos::prelude::*;

use super::row::Opened;
use crate::{
    campaign::{kinds::Character, scene},
    ui::{
        live::call::CallButton,
        prelude::*,
        sheets,
        widgets::{chip::aria, vitals::VitalSigns},
    },
};

#[component]
pub fn Party() -> impl IntoView {
    let (table, engine, seat, opened) = (use_table(), use_engine(), use_seat(), expect_context::<Opened>());
    let (panel, live) = (use_panel(), use_live());
    let party = table.memo(move |campaign| ids(&engine.in_order(campaign, scene::party(campaign))));
    let others = move || party.get().into_iter().filter(move |one| !seat.is_own(*one));
    let rows = move || others().filter(move |one| seat.runs_the_table() || opened.is(*one));
    view! {
        <section class="party" aria-label="Party">
            <div class="card-head">
                <h2 class="label">{move || if seat.runs_the_table() { "Party" } else { "With you" }}</h2>
                <Show when=move || seat.runs_the_table() && !live.is_hosting() && !panel.has_been_used() && !party.read().is_empty()>
                    <p class="tag">{engine.first_hint()}</p>
                </Show>
                <CallButton />
                <Show when=move || seat.runs_the_table() fallback=move || engine.player_tools()>{engine.party_tools()}</Show>
            </div>
            <Show when=move || !seat.runs_the_table()>
                <div class="portraits allies">
                    <Records each=others let:character>
                        <Ally character />
                    </Records>
                </div>
            </Show>
            <Records each=rows children=move |character| engine.party_row(character) />
            <Show when=move || party.read().is_empty()>
                <div class="stack vacant">
                    <p>"No one is here yet. Make a character, and their dice will be a tap away."</p>
                    <div class="buttons">
                        <button class="primary" on:click=|_| sheets::begin_character()>"New character"</button>
                        {engine.quick_characters()}
                    </div>
                </div>
            </Show>
            <SittingOut />
        </section>
    }
}

#[component]
fn Ally(character: Id<Character>) -> impl IntoView {
    let (table, engine, opened) = (use_table(), use_engine(), expect_context::<Opened>());
    view! {
        <div class="ally" class:acted=table.memo(move |campaign| engine.has_acted(campaign, character))>
            <button data-repeats="" aria-expanded=move || aria(opened.is(character)) on:click=move |_| opened.toggle(character)>
                <Portrait of=character />
                <span dir="auto">{move || table.title(character)}</span>
            </button>
            <VitalSigns vitals=table.memo(move |campaign| engine.vitals(campaign, character.into())) />
        </div>
    }
}

#[component]
fn SittingOut() -> impl IntoView {
    let table = use_table();
    let absent = table.memo(|campaign| ids(&campaign.flagged(Character::ABSENT, true)));
    view! {
        <Show when=move || !absent.read().is_empty()>
            <Fold title=move || format!("Sitting out: {}", absent.read().len())>
                <div class="chips">
                    <Records each=move || absent.get() let:character>
                        <button class="chip" on:click=move |_| table.set(character, Character::ABSENT, false)>
                            <Portrait of=character />
                            {move || format!("{} rejoins", table.title(character))}
                        </button>
                    </Records>
                </div>
            </Fold>
        </Show>
    }
}
