//! Weapons, armour and supplies.

use super::{
    cards::{capacity_pips, take_detail},
    terms::*,
};
use crate::{
    play::indie_hack::{creation, sheet},
    ui::{details::detail_chip, sheets::frame::give_list},
};

pub fn item_chip(id: Id) -> View {
    let is_out = move || sheet::is_out(&campaign(), id);
    let label = move || match get(id) {
        item if is_out() => format!("{}: {}", item.title(), sheet::capacity_name(&item)),
        item if item.get(STOWED) => format!("{} (stowed)", item.title()),
        item => item.title(),
    };
    button(label, move || edit_item(id)).class(either(is_out, "chip negative", "chip")).child(capacity_pips(id))
}

/// What a character or foe carries, and the ways to add to it.
pub fn item_list(holder: Id) -> View {
    let stock = || options("Add from the pack…", &campaign().owned(Id::PACK, Kind::Item));
    let take = move |item: Id| play(&mut |edit| _ = creation::take(edit, holder, item));
    let make = move |edit: &mut Edit, name: &str| {
        let item = edit.create_named(Kind::Item, holder, name);
        edit.set(item, CAPACITY, 3);
    };
    together((
        div("chips").child(each(move || campaign().owned(holder, Kind::Item), item_chip)),
        div("chips").child((picker("Add from the pack", stock, take), composer("New item", holder, make))),
    ))
}

pub fn edit_item(id: Id) {
    dialog::open_record(id, item_editor);
}

fn item_editor(id: Id) -> View {
    let is_carried = get(get(id).owner()).is(Kind::Character);
    together((
        div("chips").child((super::cards::meter(id), each(move || detail::shown(&campaign(), id), detail_chip))),
        div("buttons").child((
            button("Add a detail", move || take_detail(id)),
            button("Mend", tap(move |edit| sheet::mend(edit, id)))
                .disabled(move || sheet::harms(&campaign(), id).is_empty()),
            give_list(id),
        )),
        when(is_carried, move || {
            div("chips").child((
                chip(
                    "Proficient",
                    move || sheet::is_proficient(&campaign(), &get(id)),
                    tap(move |edit| sheet::toggle_proficiency(edit, id)),
                )
                .class("chip toggle"),
                flag(id, STOWED, "Stowed"),
            ))
        }),
        item_fields(id),
        div("buttons").child(remover(id, "Remove item")),
    ))
}

/// All that makes an item what it is, on a sheet or in a pack.
pub fn item_fields(id: Id) -> View {
    together((
        editable("boxed captioned", id, NAME, "Name"),
        editable("", id, TEXT, "About it"),
        choice(id, GEAR, "Sort"),
        when(
            move || get(id).get(GEAR) == Gear::Weapon,
            move || {
                (
                    choice(id, WEAPON, "Weapon"),
                    choice(id, RANGE, "Range"),
                    choice(id, DEADLY, "Deadly"),
                    div("chips").child(flag(id, ONE_HANDED, "Two-handed, but can be fired in one")),
                )
            },
        ),
        when(move || get(id).get(GEAR) == Gear::Armour, move || div("chips").child(flag(id, VEST, "Cancels Deadly"))),
        div("fields").child((
            stepper(id, CAPACITY, "Capacity"),
            editable("captioned", id, SPENT, "When it is reached").placeholder("Broken"),
            editable("captioned", id, NEEDS, "Proficiency needed").placeholder("None"),
            editable("captioned", id, TAGS, "Tags, for suggestions").placeholder("blade, point, blunt"),
        )),
    ))
}
