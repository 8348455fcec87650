//! The foes in the scene, and whom their moves threaten.

use leptos::prelude::*;

use super::editor::edit_foe;
use crate::{
    campaign::{
        kinds::{Character, Foe},
        scene,
    },
    engines::indie_hack::{
        play::{challenge, distance, foes, sheet, turns, words},
        records::Move,
        views::{capacity::Meter, marks::Marks},
    },
    ui::prelude::*,
};

#[component]
pub fn FoeCards() -> impl IntoView {
    let table = use_table();
    let survivors = table.memo(|campaign| ids(&foes::survivors(campaign)));
    view! {
        <Records each=move || ids(&table.read(scene::foes)) let:foe>
            <FoeCard foe />
        </Records>
        <Show when=move || !survivors.read().is_empty() && table.read(challenge::latest).is_none()>
            <div class="chips">
                <span class="caption">"Still standing from the last scene"</span>
                <Records each=move || survivors.get() let:foe>
                    <button class="chip add" on:click=move |_| table.play(|edit| scene::bring_foe(edit, foe))>
                        {move || format!("Bring {}", table.title(foe))}
                    </button>
                </Records>
            </div>
        </Show>
    }
}

#[component]
fn FoeCard(foe: Id<Foe>) -> impl IntoView {
    let table = use_table();
    let has_fallen = table.memo(move |campaign| sheet::is_out(campaign, foe));
    let is_secret = move || table.field(foe, Any::SECRET);
    let title = move || table.title(foe);
    let about = move || {
        if has_fallen.get() {
            return "Has fallen".to_owned();
        }
        table.read(|campaign| format!("CL {} · {}", campaign.read(foe, Foe::CL), distance::summary(campaign, foe)))
    };
    let moves = move || if has_fallen.get() { Vec::new() } else { ids(&table.read(|campaign| campaign.owned(foe))) };
    view! {
        <article class="card one" class:fallen=has_fallen class:secret=is_secret aria-label=title>
            <div class="one-head">
                <h3 dir="auto">{title}</h3>
                <span class="muted">{about}</span>
                <Meter of=foe />
                <button class="dots" aria-label=move || format!("Edit {}", title()) on:click=move |_| edit_foe(foe)>
                    "•••"
                </button>
            </div>
            <div class="chips">
                <Show when=move || is_secret() && table.read(Campaign::is_gms)>
                    <button class="chip urgent" on:click=move |_| table.set(foe, Any::SECRET, false)>
                        "Hidden: reveal"
                    </button>
                </Show>
                <Marks of=foe />
                <Records each=moves let:threat>
                    <MoveChip threat />
                </Records>
            </div>
        </article>
    }
}

#[component]
fn MoveChip(threat: Id<Move>) -> impl IntoView {
    let (table, dialogs) = (use_table(), use_dialogs());
    let title = move || format!("{}: {}", table.title(table.field(threat, Move::OWNER)), table.title(threat));
    let open = move |_| dialogs.open_about(threat, title, move || view! { <Threatened threat /> });
    view! { <button class="chip move" on:click=open>{move || table.title(threat)}</button> }
}

/// Asks whom a foe's move threatens, and opens a save for each.
#[component]
fn Threatened(threat: Id<Move>) -> impl IntoView {
    let (table, panel) = (use_table(), use_panel());
    let (standing, several) = (table.memo(turns::standing), RwSignal::new(Vec::new()));
    let open = move |threatened: &[Id<Character>]| {
        if let Some(first) = table.play(|edit| challenge::open_saves(edit, threatened, threat)) {
            panel.show(first);
        }
    };
    let attribute = move || table.read_with(threat, |campaign, threat| words::attribute(campaign, threat.attribute()));
    view! {
        <Paragraph text=move || table.field(threat, Move::TEXT) />
        <Hint text=move || format!("Who must save with {}?", attribute()) />
        <div class="buttons">
            <Records each=move || standing.get() let:character>
                <button on:click=move |_| open(&[character])>{move || table.title(character)}</button>
            </Records>
        </div>
        <Fold title="Several at once">
            <div class="chips">
                <Records each=move || standing.get() let:character>
                    <Tick ticked=several item=character>{move || table.title(character)}</Tick>
                </Records>
            </div>
            <button class="primary" disabled=move || several.read().is_empty() on:click=move |_| open(&several.get())>
                "Open their saves"
            </button>
        </Fold>
    }
}
