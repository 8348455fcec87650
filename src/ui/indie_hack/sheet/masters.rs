//! A character's Masters, their orders, and the count toward overthrowing them.

use crate::{
    play::indie_hack::{challenge, foes, masters, suggestions},
    ui::{details::details_of, indie_hack::terms::*},
};

pub fn masters_card(id: Id) -> View {
    let oaths = move || masters::oaths(&campaign(), id);
    let count = move || {
        let count = masters::count(&campaign(), id);
        let Overthrow { positives, negatives, evil_deeds, wounds } = count;
        let verdict = if count.is_allowed() { "an overthrow can be tried" } else { "not enough for an overthrow" };
        format!(
            "{positives} positive against {} ({negatives} negative, {evil_deeds} evil, {wounds} toward Fallen): \
             {verdict}.",
            count.against()
        )
    };
    ruled_card(|| words::masters(&campaign()), "masters").child((
        each(oaths, oath_editor),
        when(move || oaths().is_empty(), move || swear_chips(id)),
        when(
            move || !oaths().is_empty(),
            move || {
                (
                    paragraph(count).class("count"),
                    div("buttons").child(
                        button(
                            "Overthrow",
                            panel::opens(move |edit| challenge::open(edit, id, Purpose::Overthrow, Attribute::Tough)),
                        )
                        .class(either(
                            move || masters::count(&campaign(), id).is_allowed(),
                            "primary",
                            "",
                        )),
                    ),
                    fold("Swear to another", move || swear_chips(id)),
                )
            },
        ),
    ))
}

/// Masters to swear to: those of the others, suggested ones, or any by name.
pub fn swear_chips(id: Id) -> View {
    let known = move |master| button(title(master), tap(move |edit| masters::swear(edit, id, master))).class("chip");
    let names = move || {
        let known = masters::served_by_others(&campaign(), Id::NONE);
        suggestions::offer(&campaign(), Occasion::Master, "", id, &known.iter().map(|one| one.text(NAME)).gather())
    };
    let new = move |name: String| {
        button(name.clone(), tap(move |edit| masters::swear_to_new(edit, id, &name))).class("chip offer")
    };
    div("chips").child((
        each(move || masters::served_by_others(&campaign(), id), known),
        each_text(names, new),
        composer(
            || format!("New {}", words::masters(&campaign())),
            id,
            move |edit, name| masters::swear_to_new(edit, id, name),
        ),
    ))
}

/// The name and details of the Masters of an oath.
pub fn master_editor(oath: Id) -> View {
    let master = get(oath).get(TO);
    together((
        div("row").child((
            editable("name", master, NAME, || format!("Name of {}", words::masters(&campaign()))),
            button("Release", tap(move |edit| detail::cross_out(edit, oath))).class("quiet"),
        )),
        details_of(master, "Goal, motive or method"),
    ))
}

pub fn oath_editor(id: Id) -> View {
    let is_called = move || get(id).get(CALLED);
    let order = |id| {
        tag("li").class("order").child((
            editable("", id, NAME, "Order"),
            flag(id, EVIL, "Evil"),
            flag(id, DONE, "Done"),
            cross(id),
        ))
    };
    together((
        master_editor(id),
        tag("ul").class("rows").child(each(move || campaign().owned(id, Kind::Order), order)),
        div("chips").child((
            add_named(Kind::Order, id, "New order"),
            composer("Evil deed", id, move |edit, name| masters::add_evil_deed(edit, id, name)),
        )),
        warning(either(is_called, "Called to account. Help will come hard until an atonement.", "")),
        div("buttons").child(button(
            either(is_called, "Atone", "Call to account"),
            tap(move |edit| masters::toggle_called(edit, id)),
        )),
    ))
}

/// What a notable can become.
pub fn person_tools(id: Id) -> View {
    let servants = || options("Becomes Master of…", &campaign().all(Kind::Character));
    let swear = move |character: Id| {
        play(&mut |edit| masters::swear(edit, character, id));
        toast(&format!("{} is sworn to {}.", get(character).title(), get(id).title()));
    };
    together((
        flag(id, ALLY, "Ally"),
        button("Becomes a foe", tap(move |edit| foes::become_foe(edit, id)).then(|| route::go("scene"))),
        when(|| !campaign().pack().get(NO_MASTERS), move || picker("Becomes Master of", servants, swear)),
    ))
}
