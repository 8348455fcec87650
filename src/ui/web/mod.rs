//! The web of relationships.

mod drawing;
mod gestures;
mod graph;
pub mod past;
mod selection;

pub use drawing::Drawing;
pub use graph::graph_picture;

use super::{
    prelude::*,
    relationships::{add_relationship, relationship_row},
    sheets::world::add_person,
};
use crate::{
    play::{graph::Filter, people},
    rules::indie_hack::Tone,
};

pub fn web_screen() -> View {
    let drawing = Drawing::new(Filter::default());
    div("web").child((
        filters(drawing),
        div("card graph-card").child((graph_picture(drawing, None), zoom_buttons(drawing))),
        div("web-side stack").child((
            keyed(
                move || drawing.selected.get(),
                move |id| {
                    div("card")
                        .attr("id", "selection")
                        .attr("tabindex", "-1")
                        .child(selection::selection_tools(drawing, id))
                },
            ),
            card("This web").child((
                hint("Tap a person or a line to edit it. Drag people to place them, or use the arrow keys."),
                add_person(Id::NONE, "New person"),
                div("buttons").child(past::save_picture(drawing)),
            )),
            div("card").child(fold("As a list", move || {
                tag("ul").class("rows").child(each_id(move || drawing.web.with(|web| web.listed()), listed_line))
            })),
        )),
    ))
}

/// The party and those nearest to it, beside the scene.
pub fn table_graph() -> View {
    let drawing = Drawing::new(Filter { at_the_table: true, ..Filter::default() });
    // The dialog leans on this view, which goes when the window narrows.
    let is_shown = ArcRwSignal::new(true);
    let gone = is_shown.clone();
    on_cleanup(move || gone.set(false));
    let is_shown = StoredValue::new(is_shown);
    let select = move || {
        let (id, is_shown) = (drawing.selected.get(), is_shown.get_value());
        let is_drawn = move || drawing.web.try_with(|web| web.people.contains(&id) || web.line(id).is_some());
        let lasts = move || is_shown.get() && is_drawn() == Some(true);
        dialog::open_while("In the web", lasts, move || selection::selection_tools(drawing, id));
        drawing.selected.set(Id::NONE);
    };
    when(
        move || drawing.web.with(|web| !web.people.is_empty()),
        move || div("card graph-card").child(graph_picture(drawing, Some(select.into()))),
    )
}

fn listed_line(id: Id) -> View {
    if get(id).is(Kind::Relationship) {
        return relationship_row(id);
    }
    tag("li").class("relationship muted").child(move || format!("{}: Sworn", people::direction(&campaign(), &get(id))))
}

fn filters(drawing: Drawing) -> View {
    let filter = drawing.filter;
    let everyone = || options("Everyone", &people::everyone(&campaign()));
    let tone = move |label: &'static str, tone: Tone| {
        let is_only = move || filter.get().tone == Some(tone);
        chip(label, is_only, move || drawing.refilter(Filter { tone: (!is_only()).then_some(tone), ..filter.get() }))
    };
    let characters =
        move || drawing.refilter(Filter { characters_only: !filter.get().characters_only, ..filter.get() });
    div("chips web-filters").child((
        select(
            "Focus on",
            everyone,
            move || filter.get().focus,
            move |focus| drawing.refilter(Filter { focus, ..filter.get() }),
        ),
        tone("+ Positive", Tone::Positive),
        tone("− Negative", Tone::Negative),
        chip("Characters only", move || filter.get().characters_only, characters),
        past::past_tools(drawing),
        button("New relationship", || add_relationship(Id::NONE)).class("chip use"),
    ))
}

fn zoom_buttons(drawing: Drawing) -> View {
    let zoom = move |factor: f64| move || drawing.look(drawing.window().zoomed(factor, drawing.window().centre));
    div("zoom").child((
        button("+", zoom(1.4)).name("Zoom in"),
        button("−", zoom(1.0 / 1.4)).name("Zoom out"),
        button("Fit", move || drawing.fit()),
        button("Tidy", move || drawing.tidy()),
    ))
}
