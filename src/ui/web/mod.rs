//! The web of relationships.

mod gestures;
mod graph;
pub mod past;
mod selection;

pub use graph::{Graph, View};

use super::{
    prelude::*,
    relationships::{RelationshipRow, add_relationship},
    sheets::world::AddPerson,
};
use crate::{
    play::{graph::Filter, people},
    rules::indie_hack::Tone,
};

#[component]
pub fn WebScreen() -> impl IntoView {
    let view = View::new(Filter::default());
    view! {
        <div class="web">
            <Filters view />
            <div class="card graph-card">
                <Graph view />
                <Zoom view />
            </div>
            <div class="web-side stack">
                {keyed(
                    move || view.selected.get(),
                    move |id| {
                        view! {
                            <div class="card" id="selection" tabindex="-1">
                                <selection::Selection view id />
                            </div>
                        }
                    },
                )} <Card title="Add">
                    <Hint text="Tap a person or a line to edit it. Drag people to place them, or use the arrow keys." />
                    <div class="buttons">
                        <Button label="New relationship" press=|| add_relationship(Id::NONE) />
                    </div>
                    <AddPerson region=Id::NONE label="New person" />
                </Card> <div class="card">
                    <Fold title="As a list">
                        <ul class="rows">
                            {each_id(move || view.web.with(|web| web.listed()), |id| view! { <Listed id /> })}
                        </ul>
                    </Fold>
                </div>
            </div>
        </div>
    }
}

/// The party and those nearest to it, beside the scene.
#[component]
pub fn TableGraph() -> impl IntoView {
    let view = View::new(Filter { at_the_table: true, ..Filter::default() });
    // The dialog leans on this view, which goes when the window narrows.
    let is_shown = ArcRwSignal::new(true);
    let gone = is_shown.clone();
    on_cleanup(move || gone.set(false));
    let is_shown = StoredValue::new(is_shown);
    let select = move || {
        let (id, is_shown) = (view.selected.get(), is_shown.get_value());
        let is_drawn = move || view.web.try_with(|web| web.people.contains(&id) || web.line(id).is_some());
        let lasts = move || is_shown.get() && is_drawn() == Some(true);
        dialog::open_while("In the web", lasts, move || view! { <selection::Selection view id /> });
        view.selected.set(Id::NONE);
    };
    view! {
        <When is=move || view.web.with(|web| !web.people.is_empty())>
            <div class="card graph-card">
                <Graph view select />
            </div>
        </When>
    }
}

#[component]
fn Listed(id: Id) -> impl IntoView {
    if get(id).is(Kind::Relationship) {
        return view! { <RelationshipRow id /> }.into_any();
    }
    view! {
        <li class="relationship muted">
            {text(move || format!("{}: Sworn", people::direction(&campaign(), &get(id))))}
        </li>
    }
    .into_any()
}

#[component]
fn Filters(view: View) -> impl IntoView {
    let filter = view.filter;
    let everyone = || options("Everyone", &people::everyone(&campaign()));
    let tone = move |label: &'static str, tone: Tone| {
        let is_only = move || filter.get().tone == Some(tone);
        view! {
            <Button
                class="chip"
                label
                pressed=is_only
                press=move || {
                    view
                        .refilter(Filter {
                            tone: (!is_only()).then_some(tone),
                            ..filter.get()
                        })
                }
            />
        }
    };
    let characters = move || view.refilter(Filter { characters_only: !filter.get().characters_only, ..filter.get() });
    view! {
        <div class="chips web-filters">
            <Select
                class="bare"
                label="Focus on"
                options=everyone
                value=move || filter.get().focus
                choose=move |focus| view.refilter(Filter { focus, ..filter.get() })
            />
            {tone("+ Positive", Tone::Positive)}
            {tone("− Negative", Tone::Negative)}
            <Button
                class="chip"
                label="Characters only"
                pressed=move || filter.get().characters_only
                press=characters
            />
            <past::Past view />
        </div>
    }
}

#[component]
fn Zoom(view: View) -> impl IntoView {
    let zoom = move |factor: f64| move || view.look(view.window().zoomed(factor, view.window().centre));
    view! {
        <div class="zoom">
            <Button label="+" name="Zoom in" press=zoom(1.4) />
            <Button label="−" name="Zoom out" press=zoom(1.0 / 1.4) />
            <Button label="Fit" press=move || view.fit() />
            <Button label="Tidy" press=move || view.tidy() />
        </div>
    }
}
