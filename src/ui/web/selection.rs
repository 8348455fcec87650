//! What can be done with the person or line that was tapped.

use super::Drawing;
use crate::{
    play::{detail, graph::Filter, people},
    ui::{details, engine::views, prelude::*, relationships::relationships_of, sheets},
};

pub fn selection_tools(drawing: Drawing, id: Id) -> View {
    if get(id).exists() {
        return person_page(drawing, id);
    }
    let records = move || {
        drawing
            .web
            .try_with(|web| Some(web.line(id)?.records.iter().rev().copied().gather()))
            .flatten()
            .unwrap_or_default()
    };
    together((
        each_id(records, strand),
        hint(either(move || records().is_empty(), "This line is gone. Undo brings it back.", "")),
    ))
}

/// One of the relationships, or the oath, that a line stands for.
fn strand(id: Id) -> View {
    div("stack strand").child((
        tag("h2").class("label").child(move || people::direction(&campaign(), &get(id))),
        when(get(id).is(Kind::Fealty), move || {
            div("buttons").child(link("Sworn: see the sheet", sheets::address(get(id).owner())).class("button"))
        }),
        when(get(id).is(Kind::Relationship), move || {
            (
                div("chips").child(details::detail_chip(id)),
                div("buttons").child((
                    (views().line_tools)(id),
                    button("Edit", move || details::edit_detail(id)),
                    button("Turn", tap(move |edit| people::turn(edit, id))),
                    button("Cross out", tap(move |edit| detail::cross_out(edit, id))),
                )),
            )
        }),
    ))
}

fn person_page(drawing: Drawing, id: Id) -> View {
    let open = move || sheets::open(id);
    let is_focus = move || drawing.filter.try_get().is_some_and(|filter| filter.focus == id);
    let focus =
        move || drawing.refilter(Filter { focus: if is_focus() { Id::NONE } else { id }, ..drawing.filter.get() });
    let nudge = move |label: &'static str, name: &'static str, way| {
        button(label, move || drawing.nudge(id, way)).class("icon").name(name)
    };
    together((
        editable("name", id, NAME, "Name"),
        div("buttons").child((
            button(if get(id).is(Kind::Character) { "Open sheet" } else { "Details" }, open),
            button("Focus", focus).pressed(is_focus),
        )),
        relationships_of(id),
        fold("Move", move || {
            div("buttons").child((
                nudge("←", "Move left", [-2.0, 0.0]),
                nudge("↑", "Move up", [0.0, -2.0]),
                nudge("↓", "Move down", [0.0, 2.0]),
                nudge("→", "Move right", [2.0, 0.0]),
            ))
        }),
    ))
}
