//! One person's relationships, and the form that adds another.

use super::{details, prelude::*, table};
use crate::{
    browser::preferences,
    campaign::fields::indie_hack::Occasion,
    play::{detail, indie_hack::suggestions, people},
    rules::indie_hack::Tone,
};

/// A relationship as a row that opens its editor.
pub fn relationship_row(id: Id) -> View {
    tag("li").class("relationship").child((
        span("muted").child(move || people::direction(&campaign(), &get(id))),
        button(move || detail::label(&get(id)), move || details::edit_detail(id))
            .class(move || details::look(&get(id))),
    ))
}

pub fn relationships_of(holder: Id) -> View {
    let all = move |crossed: bool| {
        let campaign = campaign();
        let mut all =
            [campaign.owned(holder, Kind::Relationship), campaign.linked(Kind::Relationship, TO, holder)].concat();
        all.keep(|one| one.is_crossed() == crossed && campaign.is_live(one.id) && campaign.get(one.get(TO)).exists());
        all
    };

    together((
        tag("ul").class("rows").child(each(move || all(false), relationship_row)),
        when(
            move || !all(true).is_empty(),
            move || {
                fold("Crossed out", move || tag("ul").class("rows").child(each(move || all(true), relationship_row)))
            },
        ),
        div("buttons").child(button("Add relationship", move || add_relationship(holder))),
    ))
}

pub fn add_relationship(holder: Id) {
    dialog::open("New relationship", move || new_relationship(holder));
}

fn new_relationship(holder: Id) -> View {
    let everyone = || people::everyone(&campaign()).iter().map(|one| (one.id, one.title())).gather();
    let first_but = move |not: Id| everyone().iter().map(|one| one.0).find(|id| *id != not).unwrap_or_default();
    let holder = if holder.is_some() { holder } else { first_but(holder) };
    // Half-typed words come back with the dialog, and so must whom they were about.
    let key = move || format!("draft:{}:{holder}:to", table::slot().0);
    let last_to = Id::parse(&preferences::get(&key())).filter(|id| get(*id).exists());
    let (from, to, is_negative) =
        (RwSignal::new(holder), RwSignal::new(last_to.unwrap_or_else(|| first_but(holder))), RwSignal::new(false));
    let is_pair = move || to.get().is_some() && from.get() != to.get();
    let add = move |edit: &mut Edit, name: &str| {
        let tone = if is_negative.get() { Tone::Negative } else { Tone::Positive };
        people::relate(edit, from.get(), to.get(), tone, name);
        preferences::set(&key(), "");
    };
    let suggested = move || {
        suggestions::offer(
            &campaign(),
            if is_negative.get() { Occasion::Grudge } else { Occasion::Bond },
            "",
            to.get(),
            &[],
        )
    };
    together((
        div("fields").child((
            select("From", everyone, move || from.get(), move |id| from.set(id)).class("field"),
            select(
                "To",
                everyone,
                move || to.get(),
                move |id| {
                    preferences::set(&key(), &id.to_string());
                    to.set(id);
                },
            )
            .class("field"),
        )),
        div("chips").child((
            chip("+ Positive", move || !is_negative.get(), move || is_negative.set(false)),
            chip("− Negative", move || is_negative.get(), move || is_negative.set(true)),
        )),
        when(
            move || !is_pair(),
            move || hint("A relationship joins two different people. More can be added on the Web screen."),
        ),
        when(is_pair, move || {
            (
                div("chips").child(each_text(suggested, move |name| {
                    let label = name.clone();
                    button(label, tap(move |edit| add(edit, &name)).then(dialog::close)).class("chip offer")
                })),
                composer_then("Relationship", holder, add, dialog::close).lead(),
            )
        }),
    ))
}
