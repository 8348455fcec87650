//! The graph as SVG.

use leptos::prelude::*;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

use super::{drawing::Drawing, gestures::Gestures};
use crate::{
    campaign::{
        kinds::{Anyone, Character},
        web::{
            drawing::Curve,
            graph::{self, LineKey, Part},
            plane::RADIUS,
        },
    },
    rules::Word,
    ui::prelude::*,
};

/// With more lines than this, in a window wider than [`WIDE`], only the selection's are labelled.
const CROWD: usize = 30;
const WIDE: f64 = 700.0;

#[component]
pub fn Graph(
    drawing: Drawing,
    /// Is given the person or line that was chosen, or `None` for the space between them.
    #[prop(optional, into)]
    on_choose: Option<Callback<Option<Part>>>,
) -> impl IntoView {
    let gestures = Gestures::new(drawing);
    let choose = move |part| {
        if let Some(on_choose) = on_choose {
            on_choose.run(part);
        }
    };
    let click = move |event: MouseEvent| {
        if gestures.was_tap() {
            choose(part_at(&event));
        }
    };
    let press = move |event: KeyboardEvent| {
        let part = part_at(&event);
        match (event.key().as_str(), part.and_then(Part::person)) {
            ("Enter" | " ", _) => choose(part),
            ("ArrowLeft", Some(person)) => drawing.nudge(person, [-1.0, 0.0]),
            ("ArrowRight", Some(person)) => drawing.nudge(person, [1.0, 0.0]),
            ("ArrowUp", Some(person)) => drawing.nudge(person, [0.0, -1.0]),
            ("ArrowDown", Some(person)) => drawing.nudge(person, [0.0, 1.0]),
            _ => return,
        }
        event.prevent_default();
    };
    let is_crowded = move || {
        let [width, height] = drawing.window().size;
        width.max(height) > WIDE && drawing.web.read().lines.len() > CROWD
    };
    let lines = move || drawing.web.read().lines.iter().map(|line| line.key).collect::<Vec<_>>();
    view! {
        <svg
            class="graph"
            class:crowded=is_crowded
            class:selecting=move || drawing.selected.get().is_some()
            role="group"
            aria-label="Relationship graph"
            viewBox=move || drawing.window().view_box()
            on:keydown=press
            on:pointerdown=move |event| gestures.down(&event, part_at(&event).and_then(Part::person))
            on:pointermove=move |event| gestures.moved(&event)
            on:pointerup=move |event| gestures.up(&event)
            on:pointercancel=move |_| gestures.cancel()
            on:wheel=move |event| gestures.wheel(&event)
            on:click=click
        >
            <g>
                <For each=lines key=|key| *key let:key>
                    <Thread drawing key />
                </For>
            </g>
            <g>
                <Records each=move || drawing.web.read().people.clone() let:person>
                    <Node drawing person />
                </Records>
            </g>
        </svg>
    }
}

/// The frame listens for all its parts, since a large web has thousands.
fn part_at(event: &Event) -> Option<Part> {
    Part::parse(&event_target::<Element>(event).closest("[data-id]").ok()??.get_attribute("data-id")?)
}

#[component]
fn Thread(drawing: Drawing, key: LineKey) -> impl IntoView {
    let LineKey { from, to, tone } = key;
    let line = Memo::new(move |_| drawing.web.read().line(key).cloned());
    let curve = Memo::new(move |_| {
        let lane = line.read().as_ref().map(|line| line.lane);
        lane.map(|lane| Curve::between(drawing.position(from), drawing.position(to), lane)).unwrap_or_default()
    });
    let words = move |room| {
        line.get().map(|line| drawing.read(|campaign| graph::label(campaign, &line, room))).unwrap_or_default()
    };
    let is_near = move || {
        drawing
            .selected
            .get()
            .is_some_and(|part| [Part::Line(key), Part::Person(from), Part::Person(to)].contains(&part))
    };
    let is_secret = move || {
        let bonds = line.get().map(|line| line.bonds).unwrap_or_default();
        drawing.read(|campaign| bonds.last().is_some_and(|newest| campaign.is_secret(*newest)))
    };
    let name = move || {
        let [from, to] = drawing.read(|campaign| [from, to].map(|one| campaign.title(one)));
        format!("{from} to {to}: {}", words(usize::MAX))
    };
    let path = move || curve.read().path.clone();
    view! {
        <g
            class=format!("thread {}", tone.key())
            class:near=is_near
            class:secret=is_secret
            data-id=Part::Line(key).to_string()
            role="button"
            tabindex="0"
            aria-label=name
        >
            <path class="reach" d=path />
            <path class="stroke" d=path />
            <path class="arrow" d=move || curve.read().arrow.clone() />
            <text transform=move || curve.read().label.clone()>{move || words(curve.with(|curve| curve.room))}</text>
        </g>
    }
}

#[component]
fn Node(drawing: Drawing, person: Id<Anyone>) -> impl IntoView {
    let sort = Memo::new(move |_| {
        drawing.read(|campaign| match campaign.get_as::<Character>(person) {
            Some(_) => "character",
            None if graph::is_master(campaign, person) => "master",
            None => "person",
        })
    });
    let title = Memo::new(move |_| drawing.read(|campaign| campaign.title(person)));
    let rows = Memo::new(move |_| graph::name_rows(&title.read()));
    let class = move || {
        let marks = [
            (drawing.selected.get() == Some(Part::Person(person)), " near"),
            (rows.read().iter().any(|row| row.chars().count() > 6), " long"),
            (drawing.read(|campaign| campaign.is_secret(person)), " secret"),
        ];
        let marks: String = marks.iter().filter(|(applies, _)| *applies).map(|(_, mark)| *mark).collect();
        format!("node {}{marks}", sort.get())
    };
    let place = move || {
        let [x, y] = drawing.position(person).map(|along| along.round() as i32);
        format!("translate({x} {y})")
    };
    let name = move || {
        let rows = rows.get();
        let count = rows.len();
        let row = |(place, row)| view! { <text y=graph::row_offset(place, count)>{row}</text> };
        rows.into_iter().enumerate().map(row).collect_view()
    };
    let rounding = move || if sort.get() == "master" { "12" } else { "50%" };
    let (corner, side) = (-RADIUS as i32, RADIUS as i32 * 2);
    view! {
        <g
            class=class
            transform=place
            data-id=Part::Person(person).to_string()
            role="button"
            tabindex="0"
            aria-label=title
        >
            <rect x=corner y=corner width=side height=side rx=rounding />
            {name}
        </g>
    }
}
