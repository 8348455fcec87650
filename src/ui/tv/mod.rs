//! The table view: the scene in large type for a second window or a TV. It hears the first through storage.

pub mod veil;

use super::{
    details::look,
    engine::views,
    prelude::*,
    table,
    web::{Graph, View},
};
use crate::play::{detail, graph::Filter, journal, scene};

#[component]
pub fn TableView() -> impl IntoView {
    veil::apply();
    let follow = window_event_listener_untyped("storage", |_| table::follow_last_opened());
    on_cleanup(move || follow.remove());
    let view = View::new(Filter { at_the_table: true, ..Filter::default() });
    let place = || get(campaign().scene());
    let roll = |id| {
        view! {
            <Card title="Last roll">
                {(views().dice_at_a_glance)(id)} <ol>
                    <super::journal::Entry id />
                </ol>
            </Card>
        }
    };
    view! {
        <main class="tv">
            <div class="tv-head">
                <h1 dir="auto">{text(move || if place().exists() { place() } else { get(Id::ROOT) }.title())}</h1>
                <a class="button quiet" href="#/more">
                    "Leave"
                </a>
            </div>
            <section class="stack" aria-label="Party">
                {each(|| scene::party(&campaign()), |id| view! { <Figure id /> })}
            </section>
            <section class="stack" aria-label="Scene">
                {keyed(move || place().id, |owner| view! { <Marks owner /> })}
                {each(|| scene::foes(&campaign()), |id| view! { <Figure id /> })}
            </section>
            <section class="stack tv-side" aria-label="Last roll and web">
                {keyed(|| journal::last_roll(&campaign()).id, roll)}
                <div class="card graph-card" inert="">
                    <Graph view />
                </div>
            </section>
        </main>
    }
}

/// A character or a foe.
#[component]
fn Figure(id: Id) -> impl IntoView {
    view! {
        <article class="card" aria-label=move || get(id).title()>
            <div class="card-head">
                <h2 dir="auto">{text(move || get(id).title())}</h2>
                {(views().health_at_a_glance)(id)}
            </div>
            <Marks owner=id />
        </article>
    }
}

#[component]
fn Marks(owner: Id) -> impl IntoView {
    let mark = |id| view! { <span class=move || look(&get(id))>{text(move || detail::label(&get(id)))}</span> };
    let marks = move || detail::shown(&campaign(), owner);
    view! { <div class="chips">{each(marks, mark)}</div> }
}
