//! What the rules can do with a detail or relationship that is already written.

use super::{
    owed::{landing, suggested},
    terms::*,
};
use crate::play::indie_hack::{exploit, owed, rest, story};

pub fn detail_tools(id: Id) -> View {
    let is_detail = get(id).is(Kind::Detail);
    let is_wound =
        move || get(id).get(HARM) == Harm::Damage && !get(id).is_crossed() && get(get(id).owner()).is(Kind::Character);
    // Scars, relationships and Masters' details are first written by the app, so other words are worth offering.
    let wants_words =
        get(id).text(NAME).is_empty() || get(id).get(SCAR) || !is_detail || get(get(id).owner()).is(Kind::Person);
    let is_in_reserve = move || get(id).get(SECRET);
    together((
        when(wants_words, move || div("chips").child(suggested(id))),
        when(move || get(id).get(ASKS), move || editable("boxed captioned", id, TEXT, "The GM’s answer")),
        when(move || is_detail && !get(id).get(SCAR), move || landing(id)),
        hint(move || story::origin(&campaign(), &get(id))),
        div("buttons").child((
            when(
                move || get(id).get(LATER),
                move || button("Done", tap(move |edit| owed::confirm(edit, id)).then(dialog::close)).class("primary"),
            ),
            when(move || !get(id).is_crossed() && !is_in_reserve(), move || exploit_button(id)),
            when(is_wound, move || button("Heal to a scar", tap(move |edit| rest::heal(edit, id)).then(dialog::close))),
            when(
                move || is_detail && is_in_reserve(),
                move || button("Reveal", tap(move |edit| owed::reveal(edit, id)).then(dialog::close)).class("primary"),
            ),
            when(move || !is_detail || !is_in_reserve(), move || flag(id, SECRET, "Secret")),
        )),
    ))
}

pub fn exploit_button(id: Id) -> View {
    let is_spent = move || exploit::is_spent(&campaign(), id, Id::NONE);
    let press = move || {
        let press = if is_spent() {
            tap(move |edit| exploit::unmark(edit, id))
        } else {
            panel::opens(move |edit| exploit::from_its_place(edit, id))
        };
        press.run();
    };
    button(either(is_spent, "Exploited: rub out", "Exploit"), press)
}
