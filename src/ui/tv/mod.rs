//! The table view: the scene in large type for a second window or a TV. It hears the first through storage.

pub mod veil;

use leptos::prelude::window_event_listener_untyped;

use super::{
    details::look,
    engine::views,
    prelude::*,
    table,
    web::{Drawing, graph_picture},
};
use crate::play::{detail, graph::Filter, journal, scene};

pub fn table_view() -> View {
    veil::apply();
    let follow = window_event_listener_untyped("storage", |_| table::follow_last_opened());
    on_cleanup(move || follow.remove());
    let drawing = Drawing::new(Filter { at_the_table: true, ..Filter::default() });
    let place = || get(campaign().scene());
    let roll = |id| {
        card("Last roll").child(((views().dice_at_a_glance)(id), tag("ol").child(super::journal::journal_entry(id))))
    };
    tag("main").class("tv").child((
        div("tv-head").child((
            tag("h1").any_direction().child(move || if place().exists() { place() } else { get(Id::ROOT) }.title()),
            link("Leave", "#/more").class("button quiet"),
        )),
        tag("section").class("stack").name("Party").child(each(|| scene::party(&campaign()), figure)),
        tag("section")
            .class("stack")
            .name("Scene")
            .child((keyed(move || place().id, marks), each(|| scene::foes(&campaign()), figure))),
        tag("section").class("stack tv-side").name("Last roll and web").child((
            keyed(|| journal::last_roll(&campaign()).id, roll),
            div("card graph-card").attr("inert", "").child(graph_picture(drawing, None)),
        )),
    ))
}

/// A character or a foe.
fn figure(id: Id) -> View {
    tag("article").class("card").name(title(id)).child((
        div("card-head").child((tag("h2").any_direction().child(title(id)), (views().health_at_a_glance)(id))),
        marks(id),
    ))
}

fn marks(owner: Id) -> View {
    let mark = |id| tag("span").class(move || look(&get(id))).child(move || detail::label(&get(id)));
    let marks = move || detail::shown(&campaign(), owner);
    div("chips").child(each(marks, mark))
}
