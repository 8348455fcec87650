//! The characters' cards, and those who sit the scene out.

use leptos::prelude::*;

use crate::{
    campaign::{kinds::Character, scene},
    ui::prelude::*,
};

#[component]
pub fn Party(children: Children) -> impl IntoView {
    let (table, panel, engine) = (use_table(), use_panel(), use_engine());
    let party = table.memo(|campaign| ids(&scene::party(campaign)));
    let absent = table.memo(|campaign| ids(&campaign.flagged(Character::ABSENT, true)));
    view! {
        <section class="party stack" aria-label="Party">
            <div class="card-head">
                <h2 class="label">"Party"</h2>
                <Show when=move || !panel.has_been_used() && !party.read().is_empty()>
                    <p class="muted">"To roll, tap a number or Attack."</p>
                </Show>
            </div>
            <Records each=move || party.get() children=move |character| engine.party_card(character) />
            <Show when=move || party.read().is_empty()>
                <div class="card">
                    <p class="muted">"No one is here yet. Make a character, and their dice will be a tap away."</p>
                    {engine.new_character()}
                </div>
            </Show>
            <Show when=move || !absent.read().is_empty()>
                <Fold title=move || format!("Sitting out: {}", absent.read().len())>
                    <div class="chips">
                        <Records each=move || absent.get() let:character>
                            <button class="chip" on:click=move |_| table.set(character, Character::ABSENT, false)>
                                {move || format!("{} rejoins", table.title(character))}
                            </button>
                        </Records>
                    </div>
                </Fold>
            </Show>
            {children()}
        </section>
    }
}
