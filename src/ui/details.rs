//! Details as chips, and the dialog that edits one.

use super::{engine::views, prelude::*};
use crate::play::{detail, indie_hack::exploit};

/// The classes that draw a detail or relationship.
pub fn look(record: &Record) -> String {
    let is_spent = exploit::is_spent(&campaign(), record.id, Id::NONE);
    let marks = [(record.is_crossed(), " crossed"), (is_spent, " spent"), (record.get(SECRET), " secret")];
    marks.iter().filter(|mark| mark.0).fold(format!("chip {}", record.get(TONE).key()), |look, mark| look + mark.1)
}

pub fn detail_chip(id: Id) -> View {
    let label = move || {
        let record = get(id);
        format!("{}{}", detail::label(&record), if record.get(SECRET) { " (secret)" } else { "" })
    };
    button(label, move || edit_detail(id)).class(move || look(&get(id)))
}

/// The details of `owner`, and a box for another.
pub fn details_of(owner: Id, label: impl Into<Words>) -> View {
    div("chips").child((
        each(move || detail::shown(&campaign(), owner), detail_chip),
        composer(label, owner, move |edit, name| detail::add(edit, owner, name)),
    ))
}

pub fn edit_detail(id: Id) {
    let title = move || {
        let record = get(id);
        match record.is(Kind::Relationship) {
            true => crate::play::people::direction(&campaign(), &record),
            false => format!("Detail of {}", get(record.owner()).title()),
        }
    };
    dialog::open_about(id, title, detail_editor);
}

pub fn detail_editor(id: Id) -> View {
    let cross = either(move || get(id).is_crossed(), "Restore", "Cross out");
    let is_relationship = get(id).is(Kind::Relationship);
    together((
        editable("boxed", id, NAME, if is_relationship { "Relationship" } else { "Detail" }).lead(),
        when(is_relationship, move || choice(id, TONE, "Tone")),
        (views().detail_tools)(id),
        div("buttons").child((
            when(
                move || is_relationship && !get(id).is_crossed(),
                move || {
                    button("Turn", move || {
                        let mut successor = id;
                        play(&mut |edit| successor = crate::play::people::turn(edit, id));
                        dialog::close_top();
                        edit_detail(successor);
                    })
                },
            ),
            button(cross, tap(move |edit| detail::cross_out(edit, id)).then(dialog::close)),
            remover(id, "Remove"),
        )),
    ))
}
