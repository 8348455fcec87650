//! The foes in the scene, and whom their moves threaten.

use leptos::prelude::*;

use super::editor::edit_foe;
use crate::{
    campaign::{
        call, detail,
        kinds::{Character, Foe, Person},
        people,
    },
    engines::indie_hack::{
        play::{challenge, distance, foes, sheet, turns, words},
        records::Move,
        views::{capacity::CapacityPips, marks::Marks},
    },
    ui::{
        prelude::*,
        scene::{people::PersonRow, row::CreatureRow},
    },
};

#[component]
pub fn FoeRow(foe: Id<Foe>) -> impl IntoView {
    let (table, seat) = (use_table(), use_seat());
    let has_fallen = table.memo(move |campaign| sheet::is_out(campaign, foe));
    let about = move || {
        if has_fallen.get() {
            return "Has fallen".to_owned();
        }
        table.read(|campaign| format!("CL {} · {}", campaign.read(foe, Foe::CL), distance::summary(campaign, foe)))
    };
    let moves = move || if has_fallen.get() { Vec::new() } else { ids(&table.read(|campaign| campaign.owned(foe))) };
    let more = move || {
        view! {
            <Paragraph class="epigraph" text=move || table.field(foe, Foe::TEXT) />
            <Show when=move || seat.runs_the_table()>
                <div class="chips">
                    <Records each=moves let:threat>
                        <MoveChip threat />
                    </Records>
                    <Show when=move || table.read(|campaign| detail::person_behind(campaign, foe).is_some())>
                        <button on:click=move |_| table.play(|edit| people::stand_down(edit, foe))>"No longer a foe"</button>
                    </Show>
                    <button class="add" aria-label=move || format!("Edit {}", table.title(foe)) on:click=move |_| edit_foe(foe)>
                        "Edit"
                    </button>
                </div>
            </Show>
        }
    };
    view! {
        <CreatureRow
            of=foe
            status=move || view! { <span>{about}</span> }
            is_down=has_fallen
            has_acted=false
            marks=move || view! { <Marks of=foe /> }
            more
        >
            <CapacityPips of=foe />
        </CreatureRow>
    }
}

/// A person's row, which says if they fell as a foe.
#[component]
pub fn BystanderRow(person: Id<Person>) -> impl IntoView {
    let has_fallen = use_table().memo(move |campaign| foes::has_fallen(campaign, person));
    view! {
        <PersonRow person>
            <Show when=move || has_fallen.get()>
                <span class="tag warning">"Has fallen"</span>
            </Show>
        </PersonRow>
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
    let (table, panel, live, dialogs) = (use_table(), use_panel(), use_live(), use_dialogs());
    let (standing, several) = (table.memo(turns::standing), RwSignal::new(Vec::new()));
    let attribute = move || table.read_with(threat, |campaign, threat| words::attribute(campaign, threat.attribute()));
    let open = move |threatened: &[Id<Character>]| {
        if live.is_hosting() && !table.read(|campaign| campaign.is_secret(threat)) {
            // Not the move's name, which would stay in sight if its foe were hidden.
            let title = format!("{} save", attribute());
            table.play(|edit| {
                call::make(edit, &title, threatened, |edit, one| challenge::open_save(edit, one, threat).any())
            });
            dialogs.close_all();
        } else if let Some(first) = table.play(|edit| challenge::open_saves(edit, threatened, threat)) {
            panel.show(first);
        }
    };
    view! {
        <Paragraph text=move || table.field(threat, Move::TEXT) />
        <Hint text=move || format!("Who must save with {}?", attribute()) />
        <div class="portraits">
            <Records each=move || standing.get() let:character>
                <button on:click=move |_| open(&[character])>
                    <Portrait of=character />
                    <span>{move || table.title(character)}</span>
                </button>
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
