//! The whole words of the person or line that was tapped, and what can be done with them.
//!
//! Beside the scene this is a dialog, which may outlive the drawing by a moment.

use leptos::prelude::*;

use super::drawing::Drawing;
use crate::{
    campaign::{
        detail,
        kinds::{Anyone, Bond, Character, Relationship},
        likeness::Likeness,
        people,
        web::{
            graph::{self, Line, Pair, Part},
            plane::point,
        },
    },
    ui::{
        details,
        prelude::*,
        relationships::{self, Direction},
        sheets,
        widgets::{chip::aria, portrait::Painted},
    },
};

#[component]
pub fn Selection(drawing: Drawing, part: Part) -> impl IntoView {
    let table = use_table();
    // A relationship can be turned here or in its editor.
    Effect::new(move || {
        let opened = drawing.opened.try_get().flatten().filter(|_| !drawing.is_past());
        if let Some(successor) = opened.and_then(|bond| table.read(|campaign| graph::successor(campaign, bond))) {
            untrack(|| drawing.reveal(successor));
        }
    });
    match part {
        Part::Person(person) => view! { <SelectedPerson drawing person /> }.into_any(),
        Part::Line(pair) => view! { <SelectedLine drawing pair /> }.into_any(),
    }
}

#[component]
fn SelectedLine(drawing: Drawing, pair: Pair) -> impl IntoView {
    let line = use_table().memo(move |campaign| graph::lines_of(campaign, drawing.after(), Part::Line(pair)).pop());
    let ends = move || line.read().as_ref().map_or(pair.ends(), |line| line.ends());
    let add = move |_| {
        let [from, to] = ends();
        relationships::add_then(Some(from), Some(to), move |new| drawing.reveal(new.into()));
    };
    view! {
        <h2 class="selection-head">{move || drawing.read(|campaign| graph::title(campaign, ends()))}</h2>
        <Bonds drawing bonds=Signal::derive(move || line.get().map(|line| line.bonds()).unwrap_or_default()) />
        <Hint text=move || if line.read().is_none() { "Nothing lies between them." } else { "" } />
        <Show when=move || !drawing.is_past()>
            <div class="web-tools">
                <button class="add" aria-label="Add relationship" on:click=add>"+ relationship"</button>
            </div>
        </Show>
    }
}

#[component]
fn SelectedPerson(drawing: Drawing, person: Id<Anyone>) -> impl IntoView {
    let lines = use_table().memo(move |campaign| graph::lines_of(campaign, drawing.after(), Part::Person(person)));
    let name = move || view! { <h2 dir="auto">{move || drawing.read(|campaign| campaign.title(person))}</h2> };
    view! {
        <div class="selection-head">
            <Face drawing person />
            <Show when=move || !drawing.is_past() fallback=name>
                <Editable id=person field=Anyone::NAME label="Name" class="name" />
            </Show>
        </div>
        <Lines drawing lines seen_from=Some(person) />
        <Show when=move || !drawing.is_past()>
            <PersonTools drawing person />
        </Show>
    }
}

#[component]
fn PersonTools(drawing: Drawing, person: Id<Anyone>) -> impl IntoView {
    let is_character = use_table().get(person).is_some_and(|one| one.is::<Character>());
    let is_focus = move || drawing.filter().focus == Some(person);
    let toggle_focus = move |_| {
        let focus = (!is_focus()).then_some(person);
        drawing.refilter(|filter| filter.focus = focus);
    };
    let add = move |_| relationships::add_then(Some(person), None, move |new| drawing.reveal(new.into()));
    let nudge = move |x, y| move |_| drawing.nudge(person, point(x, y));
    view! {
        <div class="web-tools">
            <button class="add" aria-label="Add relationship" on:click=add>"+ relationship"</button>
            <button class="add" on:click=move |_| sheets::open(person)>
                {if is_character { "Open sheet" } else { "Details" }}
            </button>
            <Show when=move || !drawing.is_small>
                <button class="add" aria-pressed=move || aria(is_focus()) on:click=toggle_focus>"Focus"</button>
            </Show>
        </div>
        <Show when=move || !drawing.is_small && drawing.web.read().has(Part::Person(person))>
            <Fold title="Move">
                <div class="buttons" data-repeats="">
                    <button class="icon" aria-label="Move left" on:click=nudge(-2.0, 0.0)>"←"</button>
                    <button class="icon" aria-label="Move up" on:click=nudge(0.0, -2.0)>"↑"</button>
                    <button class="icon" aria-label="Move down" on:click=nudge(0.0, 2.0)>"↓"</button>
                    <button class="icon" aria-label="Move right" on:click=nudge(2.0, 0.0)>"→"</button>
                </div>
            </Fold>
        </Show>
    }
}

/// Someone's face at the time that is drawn.
#[component]
pub fn Face(drawing: Drawing, person: Id<Anyone>) -> impl IntoView {
    view! { <Painted likeness=Signal::derive(move || drawing.read(|campaign| Likeness::of(campaign, person))) /> }
}

/// What lies between some pairs, each under their names.
#[component]
pub fn Lines(drawing: Drawing, lines: Memo<Vec<Line>>, seen_from: Option<Id<Anyone>>) -> impl IntoView {
    let ends = move |line: &Line| seen_from.map_or(line.ends(), |person| line.ends_from(person));
    let pairs = move || lines.read().iter().map(ends).collect::<Vec<_>>();
    let bonds = move |[one, other]: [Id<Anyone>; 2]| {
        let pair = Pair::new(one, other);
        Signal::derive(move || lines.read().iter().find(|line| line.pair == pair).map(Line::bonds).unwrap_or_default())
    };
    view! {
        <Each each=pairs let:ends>
            <div class="pair">
                <p class="label">{move || drawing.read(|campaign| graph::title(campaign, ends))}</p>
                <Bonds drawing bonds=bonds(ends) />
            </div>
        </Each>
    }
}

#[component]
fn Bonds(drawing: Drawing, bonds: Signal<Vec<Id<Bond>>>) -> impl IntoView {
    view! {
        <ul>
            <Records each=move || bonds.get() let:bond>
                <BondRow drawing bond />
            </Records>
        </ul>
    }
}

/// A tap on its words brings out its tools, unless it is past.
#[component]
fn BondRow(drawing: Drawing, bond: Id<Bond>) -> impl IntoView {
    let is_open = move || !drawing.is_past() && drawing.opened.try_get().flatten() == Some(bond);
    let toggle = move |_| _ = drawing.opened.try_set((!is_open()).then_some(bond));
    let words = move || drawing.read(|campaign| campaign.get(bond).as_ref().map(graph::words));
    let look = move || drawing.read(|campaign| details::look(campaign, bond));
    view! {
        <li class="relationship">
            <Direction bond after=Signal::derive(move || drawing.after()) />
            <Show when=move || !drawing.is_past() fallback=move || view! { <span class=look>{words}</span> }>
                <button class=look aria-expanded=move || aria(is_open()) data-repeats="" on:click=toggle>{words}</button>
            </Show>
            <Show when=is_open>
                <BondTools bond />
            </Show>
        </li>
    }
}

#[component]
fn BondTools(bond: Id<Bond>) -> impl IntoView {
    let table = use_table();
    let Some(relationship) = table.read(|campaign| campaign.get_as::<Relationship>(bond)).map(|it| it.id()) else {
        let sheet = Route::Sheets(table.get(bond).map(|oath| oath.owner().cast())).href();
        return view! { <div class="web-tools"><a class="button" href=sheet>"Sworn: see the sheet"</a></div> }
            .into_any();
    };
    view! {
        <div class="web-tools">
            {use_engine().line_tools(relationship)}
            <button on:click=move |_| details::edit(relationship)>"Edit"</button>
            <button on:click=move |_| _ = table.play(|edit| people::turn(edit, relationship))>"Turn"</button>
            <button on:click=move |_| table.play(|edit| detail::cross_out(edit, relationship))>"Cross out"</button>
        </div>
    }
    .into_any()
}
