//! What the villains are up to.

use crate::{play::prep, ui::prelude::*};

pub fn plans_card() -> View {
    card("Villains’ plans").child((
        hint("Before each evening, move each plan on a step, and show the players what it changed."),
        each(|| campaign().all(Kind::Plan), plan_card),
        composer("New plan", Id::ROOT, |edit, name| prep::make_secret(edit, Kind::Plan, name)),
    ))
}

fn plan_card(id: Id) -> View {
    let step = |id| tag("li").class("row").child((editable("", id, NAME, "Step"), flag(id, DONE, "Done"), cross(id)));
    let next = move || prep::next_step(&campaign(), id);
    tag("article").class("stack prepared").name(title(id)).child((
        div("row").child((editable("name", id, NAME, "Plan"), cross(id))),
        tag("ol").child(each(move || campaign().owned(id, Kind::Step), step)),
        add_named(Kind::Step, id, "New step"),
        when(
            move || next().exists(),
            move || button(move || format!("Advance: {}", next().title()), tap(move |edit| prep::advance(edit, id))),
        ),
    ))
}
