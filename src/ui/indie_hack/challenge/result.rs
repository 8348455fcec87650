//! A roll's result, and the details that it owes.

use super::{aim::modifiers, dice::pick_a_die, exploits::exploits_card};
use crate::{
    play::{
        indie_hack::{dice as faces, owed, settle, sheet, story, sums, uses},
        journal,
    },
    ui::{
        details,
        indie_hack::{
            cards::fates_button,
            owed::{absorbers, owed_detail},
            terms::*,
        },
    },
};

pub fn settled(id: Id) -> View {
    let outcome = Memo::new(move |_| faces::outcome(&campaign(), &get(id)).to_string());
    effect(move || announce(&outcome.get()));
    let granted = move |id| {
        together((
            when(move || get(id).get(OWED), move || owed_detail(id)),
            when(move || !get(id).get(OWED), move || written_detail(id)),
        ))
    };
    let relationship = |id| hint(move || journal::sentence(&campaign(), &get(id)));
    let can_run = move || get(id).get(PURPOSE) == Purpose::Run && get(id).get(TARGET).is_some() && !get(id).get(MOVED);
    let another = move |side: Side| {
        button(format!("Another for {}", side.label()), tap(move |edit| settle::grant_another(edit, id, side)))
    };
    together((
        tag("section").class("card result").child((
            div("dice").child((
                side_total(id, Side::Dark),
                span("muted").child("against"),
                side_total(id, Side::Light),
            )),
            tag("h2").child(move || outcome.get()),
            paragraph(move || story::meaning(&campaign(), &get(id))),
            each(move || campaign().linked(Kind::Relationship, ROLL, id), relationship),
            when(can_run, move || {
                div("buttons").child((
                    button("Run toward it", tap(move |edit| uses::finish_run(edit, id, -1))),
                    button("Run away", tap(move |edit| uses::finish_run(edit, id, 1))),
                ))
            }),
            when(
                move || {
                    get(id).get(PURPOSE) == Purpose::Overthrow && faces::outcome(&campaign(), &get(id)).is_success()
                },
                move || {
                    link(
                        format!("Name new {}", words::masters(&campaign())),
                        crate::ui::sheets::address(get(id).get(ACTOR)),
                    )
                    .class("button")
                },
            ),
        )),
        each(move || owed::of_roll(&campaign(), id), granted),
        when(
            move || !owed::of_roll(&campaign(), id).iter().any(|detail| detail.get(OWED)),
            || button("Next roll", panel::dismiss).class("primary").lead(),
        ),
        fold(
            either(move || settle::can_change(&campaign(), id), "Exploit, or change the sums", "Add a detail by hand"),
            move || {
                (
                    when(
                        move || settle::can_change(&campaign(), id),
                        move || {
                            (
                                exploits_card(id),
                                modifiers(id),
                                when(move || faces::dark(&campaign(), id).len() != 1, move || pick_a_die(id)),
                            )
                        },
                    ),
                    div("buttons").child(each_word(another)),
                )
            },
        ),
    ))
}

/// One side's die, its sum, and where each term came from.
fn side_total(id: Id, side: Side) -> View {
    let face = move || Id(faces::face(&campaign(), &get(id), side) as u64);
    let sources =
        move || sums::terms(&campaign(), &get(id), side).into_iter().map(|term| term.source).gather().join(", ");
    div("total").child((
        keyed(face, move |face| die(face.0 as i32, if side == Side::Dark { "dark lands" } else { "light lands" })),
        tag("b").child(move || faces::arithmetic(&campaign(), &get(id), side)),
        span("muted").child(sources),
    ))
}

/// A detail once it has landed.
fn written_detail(id: Id) -> View {
    let has_felled = move || sheet::has_felled(&campaign(), &get(id));
    let needs = move || match get(id) {
        detail if detail.get(SECRET) => "Reveal…",
        detail if detail.get(LATER) && detail.get(ASKS) => "Answer…",
        detail if detail.get(LATER) => "Name…",
        _ => "Edit…",
    };
    div("card written").child((
        paragraph(move || story::detail(&campaign(), &get(id))),
        when(has_felled, move || warning(move || story::fall(&get(get(id).owner())))),
        when(move || has_felled() && get(get(id).owner()).is(Kind::Character), move || fates_button(get(id).owner())),
        absorbers(id),
        button(move || needs().to_owned(), move || details::edit_detail(id)).class("chip add"),
    ))
}
