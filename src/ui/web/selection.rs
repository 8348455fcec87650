//! What can be done with the person or line that was tapped.
//!
//! Beside the scene this is a dialog, which may outlive the drawing by a moment.

use leptos::{either::EitherOf3, prelude::*};

use super::drawing::Drawing;
use crate::{
    campaign::{
        detail,
        kinds::{Anyone, Bond, Character, Oath, Relationship},
        people,
        web::graph::{self, Line, LineKey, Part},
    },
    ui::{
        details::{self, DetailChip},
        prelude::*,
        relationships::{RelationshipRow, Relationships},
        sheets,
        widgets::chip::aria,
    },
};

#[component]
pub fn Selection(drawing: Drawing, part: Part) -> impl IntoView {
    move || match part {
        _ if drawing.is_past() => EitherOf3::A(view! { <PastSelection drawing part /> }),
        Part::Person(person) => EitherOf3::B(view! { <SelectedPerson drawing person /> }),
        Part::Line(key) => EitherOf3::C(view! { <SelectedLine drawing key /> }),
    }
}

/// What a person or a line stood for, to be read and not changed.
#[component]
fn PastSelection(drawing: Drawing, part: Part) -> impl IntoView {
    let bonds = move || {
        let web = drawing.web.read();
        let is_chosen = |line: &&Line| part == Part::Line(line.key) || part.person().is_some_and(|one| line.joins(one));
        web.lines.iter().filter(is_chosen).flat_map(|line| line.bonds.clone()).collect::<Vec<_>>()
    };
    let name = move |person| view! { <h2 dir="auto">{move || drawing.read(|campaign| campaign.title(person))}</h2> };
    view! {
        {part.person().map(name)}
        <ul class="rows">
            <Records each=bonds let:bond>
                <BondRow drawing bond />
            </Records>
        </ul>
    }
}

/// A relationship that can be edited, or an oath or a past relationship that cannot.
#[component]
pub fn BondRow(drawing: Drawing, bond: Id<Bond>) -> impl IntoView {
    let is_relationship = untrack(|| drawing.read(|campaign| campaign.get_as::<Relationship>(bond).is_some()));
    let words = move || drawing.read(|campaign| Some(graph::sentence(campaign, &campaign.get(bond)?)));
    view! {
        <Show
            when=move || is_relationship && !drawing.is_past()
            fallback=move || view! { <li class="relationship muted">{words}</li> }
        >
            <RelationshipRow relationship=bond.cast() />
        </Show>
    }
}

#[component]
fn SelectedLine(drawing: Drawing, key: LineKey) -> impl IntoView {
    let bonds = Memo::new(move |_| {
        drawing.web.try_with(|web| web.line(key).map(|line| line.bonds.clone())).flatten().unwrap_or_default()
    });
    let gone = move || if bonds.read().is_empty() { "This line is gone. Undo brings it back." } else { "" };
    view! {
        <Records each=move || bonds.get().into_iter().rev() let:bond>
            <Strand bond />
        </Records>
        <p class="muted">{gone}</p>
    }
}

/// One of the relationships, or the oath, that a line stands for.
#[component]
fn Strand(bond: Id<Bond>) -> impl IntoView {
    let table = use_table();
    let (oath, relationship) =
        table.read(|campaign| (campaign.get_as::<Oath>(bond), campaign.get_as::<Relationship>(bond)));
    let sheet = oath.map(|oath| Route::Sheets(Some(oath.owner().cast())).href());
    view! {
        <div class="stack strand">
            <h2 class="label">{move || table.read_with(bond, people::direction)}</h2>
            {sheet.map(|sheet| view! {
                <div class="buttons">
                    <a class="button" href=sheet>"Sworn: see the sheet"</a>
                </div>
            })}
            {relationship.map(|relationship| view! { <RelationshipTools relationship=relationship.id() /> })}
        </div>
    }
}

#[component]
fn RelationshipTools(relationship: Id<Relationship>) -> impl IntoView {
    let table = use_table();
    view! {
        <div class="chips">
            <DetailChip detail=relationship />
        </div>
        <div class="buttons">
            {use_engine().line_tools(relationship)}
            <button on:click=move |_| details::edit(relationship)>"Edit"</button>
            <button on:click=move |_| _ = table.play(|edit| people::turn(edit, relationship))>"Turn"</button>
            <button on:click=move |_| table.play(|edit| detail::cross_out(edit, relationship))>"Cross out"</button>
        </div>
    }
}

#[component]
fn SelectedPerson(drawing: Drawing, person: Id<Anyone>) -> impl IntoView {
    let is_character = use_table().get(person).is_some_and(|one| one.is::<Character>());
    let is_focus = move || drawing.filter().focus == Some(person);
    let toggle_focus = move |_| {
        let focus = (!is_focus()).then_some(person);
        drawing.refilter(|filter| filter.focus = focus);
    };
    let nudge = move |way| move |_| drawing.nudge(person, way);
    view! {
        <Editable id=person field=Anyone::NAME label="Name" class="name" />
        <div class="buttons">
            <button on:click=move |_| sheets::open(person)>
                {if is_character { "Open sheet" } else { "Details" }}
            </button>
            <Show when=move || !drawing.filter().around_the_party>
                <button aria-pressed=move || aria(is_focus()) on:click=toggle_focus>"Focus"</button>
            </Show>
        </div>
        <Relationships of=person />
        <Fold title="Move">
            <div class="buttons" data-repeats="">
                <button class="icon" aria-label="Move left" on:click=nudge([-2.0, 0.0])>"←"</button>
                <button class="icon" aria-label="Move up" on:click=nudge([0.0, -2.0])>"↑"</button>
                <button class="icon" aria-label="Move down" on:click=nudge([0.0, 2.0])>"↓"</button>
                <button class="icon" aria-label="Move right" on:click=nudge([2.0, 0.0])>"→"</button>
            </div>
        </Fold>
    }
}
