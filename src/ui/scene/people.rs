//! The people who stand in the scene, and the dialog that brings more on.

use leptos::prelude::*;

use super::row::CreatureRow;
use crate::{
    campaign::{
        detail,
        kinds::{Person, Scene},
        matching::holds_all,
        people, presence,
        scene::{self, Circle},
    },
    ui::{details::DetailChips, prelude::*, relationships::RelationshipRows, sheets::world::edit_person},
};

/// With more people to offer than this, the dialog has a search.
const A_GLANCE: usize = 12;

/// How many people are offered at once. The search finds the rest.
const MOST_OFFERED: usize = 40;

/// How many of a person's newest relationships their open row shows.
const MOST_TIES: usize = 4;

#[component]
pub fn People() -> impl IntoView {
    let (table, engine, seat) = (use_table(), use_engine(), use_seat());
    let people = table.memo(|campaign| ids(&scene::people(campaign)));
    let row = move |person| engine.person_row(person).unwrap_or_else(|| view! { <PersonRow person /> }.into_any());
    view! {
        <Show when=move || !people.read().is_empty()>
            <section class="people" aria-label="People">
                <div class="card-head">
                    <h2 class="label">"People"</h2>
                    <Show when=move || seat.runs_the_table()>
                        <AddPeople />
                    </Show>
                </div>
                <Records each=move || people.get() children=row />
            </section>
        </Show>
    }
}

/// A person's row, to which a game may add.
#[component]
pub fn PersonRow(
    person: Id<Person>,
    /// The line under their name. By default it is their description.
    #[prop(optional, into)]
    status: Option<ViewFn>,
    /// The game's part of the open row.
    #[prop(optional, into)]
    more: ViewFn,
    /// The game's buttons beside their name.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (table, engine, seat) = (use_table(), use_engine(), use_seat());
    let about = move || table.field(person, Person::TEXT);
    let has_own_status = status.is_some();
    let status = status.unwrap_or_else(|| (move || view! { <span dir="auto">{about}</span> }).into());
    let ties = table.memo(move |campaign| {
        let mut ties = ids(&people::involving(campaign, person.into(), false));
        ties.split_off(ties.len().saturating_sub(MOST_TIES))
    });
    let add_detail = move |words: String| _ = table.play(|edit| detail::add(edit, person, &words));
    let leave = move |_| table.play(|edit| presence::send_off(edit, person, edit.scene()));
    let more = move || {
        view! {
            {has_own_status.then(|| view! { <Paragraph class="epigraph" text=about /> })}
            {more.run()}
            <RelationshipRows relationships=ties of=person.into() />
            <div class="line">
                <Composer label=move || format!("New detail of {}", table.title(person)) draft="detail" about=person.any() on_add=add_detail placeholder="+ detail" />
                <button class="add" aria-label=move || format!("Edit {}", table.title(person)) on:click=move |_| edit_person(person)>
                    "Edit"
                </button>
            </div>
            <Show when=move || seat.runs_the_table()>
                <div class="buttons">
                    <button on:click=leave>"Leaves"</button>
                    {engine.person_tools(person)}
                </div>
            </Show>
        }
    };
    view! {
        <CreatureRow of=person status is_down=false has_acted=false marks=move || view! { <DetailChips owner=person /> } more>
            {children.map(|children| children())}
        </CreatureRow>
    }
}

#[component]
pub fn AddPeople() -> impl IntoView {
    let table = use_table();
    view! { <button class="add" on:click=move |_| add(table.read(Campaign::scene))>"Add people"</button> }
}

/// Opens the dialog that brings people into a scene, be it played or prepared.
pub fn add(scene: Id<Scene>) {
    use_dialogs().open_about(scene, "People", move || view! { <Offers scene /> });
}

#[component]
fn Offers(scene: Id<Scene>) -> impl IntoView {
    let table = use_table();
    let (is_hidden, sought) = (RwSignal::new(false), RwSignal::new(String::new()));
    let known = table.memo(move |campaign| {
        let offered = scene::people_to_offer(campaign, scene).into_iter();
        offered.map(|(circle, person)| (circle, person.id(), person.title())).collect::<Vec<_>>()
    });
    // The list stays as it was opened, so that no one moves under the thumb as others come on.
    let listed = Memo::new(move |listed: Option<&Vec<(Circle, Id<Person>, String)>>| {
        let mut listed = listed.cloned().unwrap_or_default();
        for offer in known.get() {
            if listed.iter().all(|(_, person, _)| *person != offer.1) {
                listed.push(offer);
            }
        }
        listed
    });
    let found = move || {
        let found = listed.get().into_iter().filter(|(.., name)| holds_all(name, &sought.read()));
        found.map(|(circle, person, _)| (circle, person)).take(MOST_OFFERED).collect::<Vec<_>>()
    };
    let introduce = move |name: String| _ = table.play(|edit| people::introduce(edit, scene, &name, is_hidden.get()));
    view! {
        <div class="chips">
            <Composer label="Someone new" about=scene.any() on_add=introduce secret=is_hidden />
            <Show when=move || table.read(Campaign::is_gms)>
                <Chip class="chip toggle" pressed=is_hidden on_press=move || is_hidden.set(!is_hidden.get())>
                    "Add hidden"
                </Chip>
            </Show>
        </div>
        <Show when=move || { listed.read().len() > A_GLANCE }>
            <Draft label="Find someone" text=sought />
        </Show>
        <div class="listing">
            <Each each=found let((circle, person))>
                <Offer scene circle person is_hidden />
            </Each>
        </div>
        <div class="chips sticky">
            <span class="caption">"In the scene"</span>
            <Records each=move || table.read(|campaign| ids(&presence::people_in(campaign, scene))) let:person>
                <button class="chip" aria-label=move || format!("Edit {}", table.title(person)) on:click=move |_| edit_person(person)>
                    <Portrait of=person />
                    {move || table.title(person)}
                </button>
            </Records>
        </div>
    }
}

#[component]
fn Offer(scene: Id<Scene>, circle: Circle, person: Id<Person>, is_hidden: RwSignal<bool>) -> impl IntoView {
    let table = use_table();
    let is_here = table.memo(move |campaign| !presence::of(campaign, person, scene).is_empty());
    let known_from = move || match circle {
        _ if is_here.get() => "In the scene".to_owned(),
        Circle::LastScene => "In the last scene".to_owned(),
        Circle::Ally => "Travels with the party".to_owned(),
        Circle::Served => format!("Served by {}", table.read(|campaign| scene::servants(campaign, person)).join(", ")),
        Circle::Region | Circle::Web => {
            table.get(table.field(person, Person::REGION)).map(|region| region.title()).unwrap_or_default()
        }
    };
    let bring_on = move |_| table.play(|edit| presence::bring_on(edit, person, scene, is_hidden.get()));
    view! {
        <Show when=move || table.get(person).is_some()>
            <button class="listed" class:secret=move || table.read(|campaign| campaign.is_secret(person)) disabled=is_here on:click=bring_on>
                <Portrait of=person />
                {move || table.title(person)}
                <span class="muted">{known_from}</span>
            </button>
        </Show>
    }
}
