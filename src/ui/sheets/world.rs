//! Regions, their notables, and everyone else who is not a character.

use super::frame::private_notes;
use crate::{
    play::people,
    ui::{details::details_of, engine::views, prelude::*, relationships::relationships_of},
};

pub fn world_page() -> View {
    let elsewhere = || {
        let mut people = campaign().all(Kind::Person);
        people.keep(|person| !get(person.owner()).exists());
        people
    };
    div("columns").child((
        each(|| campaign().all(Kind::Region), region_card),
        card("Other people")
            .child(div("chips").child((each(elsewhere, person_chip), add_person(Id::NONE, "New person")))),
        card("Regions").child((
            hint("A region has features, which are places, and notables, who are people. A scene can be set in one."),
            add_named(Kind::Region, Id::NONE, "New region"),
        )),
    ))
}

fn region_card(id: Id) -> View {
    tag("section").class("card").child((
        div("row").child((editable("name", id, NAME, "Region name"), cross(id))),
        editable("", id, TEXT, "About the region"),
        tag("h2").class("label").child("Features"),
        details_of(id, "New feature"),
        tag("h2").class("label").child("Notables"),
        div("chips")
            .child((each(move || campaign().owned(id, Kind::Person), person_chip), add_person(id, "New notable"))),
        div("buttons").child(
            button("Set this scene here", tap(move |edit| edit.set(edit.scene(), REGION, id)))
                .pressed(move || get(campaign().scene()).get(REGION) == id),
        ),
    ))
}

pub fn add_person(region: Id, label: &'static str) -> View {
    composer(label, region, move |edit, name| people::add_person(edit, region, name))
}

fn person_chip(id: Id) -> View {
    let class = either(move || get(id).get(SECRET), "chip secret", "chip");
    button(title(id), move || edit_person(id)).class(class)
}

pub fn edit_person(id: Id) {
    dialog::open_record(id, person_page);
}

fn person_page(id: Id) -> View {
    together((
        editable("boxed", id, NAME, "Name"),
        editable("", id, TEXT, "About them"),
        details_of(id, "New detail"),
        private_notes(id),
        div("buttons").child((flag(id, SECRET, "Secret"), (views().person_tools)(id))),
        subheading("Relationships"),
        relationships_of(id),
        div("buttons").child(remover(id, "Remove person")),
    ))
}
