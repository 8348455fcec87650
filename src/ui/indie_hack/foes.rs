//! Foes in the scene, and adding them.

use super::{
    cards::{marks, meter, take_detail},
    items::item_list,
    sheet::talents::talent_list,
    terms::*,
};
use crate::{
    play::{
        indie_hack::{challenge, distance, foes, sheet},
        scene,
    },
    ui::sheets::frame::private_notes,
};

pub fn foe_cards() -> View {
    let survivors = || foes::survivors(&campaign());
    let survivor = |id| {
        button(move || format!("Bring {}", get(id).title()), tap(move |edit| scene::bring_foe(edit, id)))
            .class("chip add")
    };
    together((
        each(|| scene::foes(&campaign()), foe_card),
        when(
            move || !survivors().is_empty() && !challenge::latest(&campaign()).exists(),
            move || {
                div("chips")
                    .child((span("caption").child("Still standing from the last scene"), each(survivors, survivor)))
            },
        ),
    ))
}

fn foe_card(id: Id) -> View {
    let has_fallen = move || sheet::is_out(&campaign(), id);
    let class = move || {
        format!(
            "card one{}{}",
            if has_fallen() { " fallen" } else { "" },
            if get(id).get(SECRET) { " secret" } else { "" }
        )
    };
    let about = move || {
        if has_fallen() {
            "Has fallen".to_owned()
        } else {
            format!("CL {} · {}", get(id).get(CL), distance::summary(&campaign(), id))
        }
    };
    let moves = move || if has_fallen() { Vec::new() } else { campaign().owned(id, Kind::Move) };
    let threat = |threat| button(title(threat), move || threaten(threat)).class("chip move");
    tag("article").class(class).name(title(id)).child((
        div("one-head").child((
            tag("h3").any_direction().child(title(id)),
            span("muted").child(about),
            meter(id),
            button("•••", move || edit_foe(id)).class("dots").name(move || format!("Edit {}", get(id).title())),
        )),
        div("chips").child((
            when(
                move || get(id).get(SECRET),
                move || button("Hidden: reveal", tap(move |edit| edit.set(id, SECRET, false))).class("chip urgent"),
            ),
            marks(id),
            each(moves, threat),
        )),
    ))
}

fn threaten(threat: Id) {
    let title = move || format!("{}: {}", get(get(threat).owner()).title(), get(threat).title());
    dialog::open_about(threat, title, threat_choices);
}

/// Asks whom a foe's move threatens, and opens a save for each.
fn threat_choices(threat: Id) -> View {
    let threatened = RwSignal::new(Vec::<Id>::new());
    let victim = move |id| button(title(id), panel::opens(move |edit| challenge::open_saves(edit, &[id], threat)));
    let several = move |id| tick(title(id), threatened, id);
    let standing = || scene::party(&campaign()).into_iter().filter(|one| !sheet::is_out(&campaign(), one.id)).gather();
    together((
        paragraph(move || get(threat).get(TEXT)),
        hint(move || format!("Who must save with {}?", words::attribute(&campaign(), get(threat).get(ATTRIBUTE)))),
        div("buttons").child(each(standing, victim)),
        fold("Several at once", move || {
            (
                div("chips").child(each(standing, several)),
                button(
                    "Open their saves",
                    panel::opens(move |edit| challenge::open_saves(edit, &threatened.get(), threat)),
                )
                .class("primary")
                .disabled(move || threatened.get().is_empty()),
            )
        }),
    ))
}

pub fn edit_foe(id: Id) {
    dialog::open_record(id, foe_editor);
}

pub fn foe_editor(id: Id) -> View {
    let is_in_play = get(id).owner() == campaign().scene();
    let gap = move |character| {
        let step = move |far: Distance| {
            let pressed = move || distance::between(&campaign(), character, id) == far;
            chip(far.label(), pressed, tap(move |edit| distance::set(edit, character, id, far)))
        };
        group(title(character)).child(each_word(step))
    };
    together((
        editable("boxed", id, NAME, "Name"),
        editable("", id, TEXT, "About it"),
        div("fields").child((modifier(id, CL, "CL"), stepper(id, CAPACITY, "Fallen at"))),
        choice(id, DISTANCE, "Starts at"),
        when(is_in_play, move || {
            (
                fold("Distance from each character", move || each(|| scene::party(&campaign()), gap)),
                div("chips").child((marks(id), button("Add a detail", move || take_detail(id)).class("chip add"))),
            )
        }),
        subheading("Weapons and armour"),
        item_list(id),
        subheading("Moves"),
        talent_list(id, Kind::Move, "New move"),
        editable("captioned", id, TAGS, "Its body, for suggestions").placeholder("flesh, bone, spirit, stone or swarm"),
        private_notes(id),
        div("buttons").child((flag(id, SECRET, "Hidden from the players"), remover(id, "Remove foe"))),
    ))
}

pub fn add_foes(scene: Id) -> View {
    let is_hidden = RwSignal::new(false);
    let added = move |edit: &mut Edit, foe: Id| edit.set(foe, SECRET, is_hidden.get());
    let template = move |id| {
        let add = tap(move |edit| {
            let foe = scene::add_foe(edit, id, scene);
            added(edit, foe);
        });
        listed(
            title(id),
            move || format!("CL {} · Fallen at {}. {}", get(id).get(CL), get(id).get(CAPACITY), get(id).text(TEXT)),
            add,
        )
    };
    let make = move |edit: &mut Edit, name: &str| {
        let foe = foes::new_foe(edit, scene, name);
        added(edit, foe);
    };
    let here = |id| button(title(id), move || edit_foe(id)).class("chip");
    together((
        div("chips").child((
            composer("New foe", scene, make),
            chip("Add hidden", move || is_hidden.get(), move || is_hidden.set(!is_hidden.get())).class("chip toggle"),
        )),
        div("listing").child(each(|| campaign().owned(Id::PACK, Kind::Foe), template)),
        // Below the list, which would otherwise move under the thumb as this grows.
        div("chips sticky")
            .child((span("caption").child("In the scene"), each(move || campaign().owned(scene, Kind::Foe), here))),
    ))
}
