//! Rounds, turns and lights.

use leptos::prelude::*;

use super::{
    awards::Awards, buttons::PartyThrow, explore::ExploreButton, follow::follow, rest::Rest, thrower::use_thrower,
};
use crate::{
    campaign::kinds::Root,
    engines::e9::{
        play::{exploration, new_round, task, throw, wording},
        records::{Action, Flame, Light},
    },
    ui::prelude::*,
};

#[component]
pub fn Clock(is_driven: bool) -> impl IntoView {
    let (table, notices, thrower) = (use_table(), use_notices(), use_thrower());
    let burning = table.memo(|campaign| ids(&exploration::burning(campaign)));
    let next_turn = move |_| {
        let mut event = None;
        thrower.start(|edit| {
            event = exploration::next_turn(edit);
            exploration::is_encounter_due(edit).then(|| throw::open(edit, Action::Encounter, None))
        });
        match event {
            None => notices.announce(table.read(exploration::clock)),
            event => notices.toast(table.read(|campaign| wording::event(campaign, event))),
        }
    };
    let next_round = move |_| {
        let played = thrower.played();
        thrower.start(|edit| new_round::next_round(edit, &played));
    };
    view! {
        <div class="clock" role="group" aria-label="Time and light">
            <div class="span">
                <p>
                    <b>{move || format!("Turn {}", table.field(Root::ID, Root::TURN))}</b>
                    <span>{table.derive(exploration::time_passed)}</span>
                </p>
                {is_driven.then(|| view! {
                    <button class="add" aria-label="Next turn" aria-keyshortcuts="t" on:click=next_turn>"Next"</button>
                })}
            </div>
            <div class="lights">
                <Records each=move || burning.get() let:id>
                    <Torch id />
                </Records>
                <Show when=move || burning.read().is_empty()>
                    <p class="warning">"No torch is lit"</p>
                    <PartyThrow action=Action::Torch label="New torch" class="add" />
                </Show>
            </div>
            <div class="span">
                <p><b>{move || format!("Round {}", table.read(exploration::round_number))}</b></p>
                {is_driven.then(|| view! {
                    <button class="add" aria-label="Next round" aria-keyshortcuts="n" on:click=next_round>"Next"</button>
                })}
            </div>
        </div>
    }
}

#[component]
pub fn EncounterButton() -> impl IntoView {
    let table = use_table();
    let is_owed = table.memo(exploration::is_encounter_owed);
    view! {
        <Show when=move || !table.read(Campaign::is_players_copy)>
            <Show when=move || is_owed.get() fallback=|| view! { <PartyThrow action=Action::Encounter label="Encounter die" class="add" /> }>
                <PartyThrow action=Action::Encounter label="Encounter die is due" class="chip urgent" />
            </Show>
        </Show>
    }
}

#[component]
pub fn PartyTools() -> impl IntoView {
    let (dialogs, seat) = (use_dialogs(), use_seat());
    let awards = move |_| dialogs.open("Experience", Awards);
    view! {
        <Show when=move || seat.runs_the_table()>
            <button class="add" aria-label="Award experience (XP)" on:click=awards>"Award"</button>
        </Show>
        <ExploreButton />
        <button class="add" on:click=move |_| dialogs.open("Rest", Rest)>"Rest"</button>
    }
}

#[component]
fn Torch(id: Id<Light>) -> impl IntoView {
    let (table, dialogs, thrower, seat) = (use_table(), use_dialogs(), use_thrower(), use_seat());
    let shelter = move |_| {
        let own = seat.own();
        thrower.start(|edit| task::open_shelter(edit, id, &own));
    };
    let is_torch = move || table.field(id, Light::FLAME) == Flame::Torch;
    let left = follow(id, |campaign, light| exploration::time_in_words(exploration::turns_left(campaign, light)));
    let editor = move || {
        view! {
            <div class="stack">
                <Editable id field=Light::NAME label="Name" captioned=true />
                <Stepper id field=Light::LASTS label="Turns in all" />
                <div class="buttons">
                    <PartyThrow action=Action::Torch label="New torch" />
                    <PartyThrow action=Action::Lantern label="Light a lantern" />
                    <button on:click=shelter>"Keep it alight"</button>
                    <RemoveButton id label="Put it out" />
                    <RuleLink topic="exploration" />
                </div>
            </div>
        }
    };
    view! {
        <button class="torch" on:click=move |_| dialogs.open_record(id, editor)>
            {move || view! { <Icon emblem=["torch", "lantern-flame", "sun"][table.field(id, Light::FLAME) as usize] /> }}
            <span class="spoken">{move || table.title(id)}</span>
            <Show when=is_torch fallback=move || view! { <span>{left}</span> }>
                <Pips filled=follow(id, exploration::turns_left) size=move || table.field(id, Light::LASTS) />
            </Show>
        </button>
    }
}
