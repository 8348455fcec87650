//! The campaigns kept on this device.

use crate::{
    browser::device::Browser,
    campaign::{Session, storage::Slot},
    ui::{exchange, prelude::*, shelf, table},
};

pub fn campaigns_card() -> View {
    let slots = Memo::new(|_| shelf::slots().into_iter().map(|slot| slot.0).gather());
    when(
        move || !slots.get().is_empty(),
        move || card("On this device").child(each_id(move || slots.get(), |id| row(Slot(id)))),
    )
}

fn row(slot: Slot) -> View {
    let about = move || {
        let root = shelf::root(slot);
        let engine = if root.kind().is_some() { root.get(ENGINE).label() } else { "Damaged, or from a newer Tallow" };
        format!("{engine}{}", if shelf::unsaved().contains(&slot) { " · only in this tab" } else { "" })
    };
    let name = Memo::new(move |_| name(slot));
    let open = move || {
        table::open(slot);
        route::go("scene");
    };
    div("row shelved").child((
        button(move || name.get(), open).class("campaign").child(span("muted").child(about)),
        button("×", move || ask_about(slot)).class("quiet icon").name(move || format!("Delete {}", name.get())),
    ))
}

fn name(slot: Slot) -> String {
    Some(shelf::root(slot))
        .filter(|root| root.kind().is_some())
        .map_or("Unread campaign".to_owned(), |root| root.title())
}

/// Offers an export, then deletes the open campaign.
pub fn ask_to_delete() {
    ask_about(table::slot());
}

fn ask_about(slot: Slot) {
    dialog::open(format!("Delete {}?", name(slot)), move || {
        together((
            paragraph(
                "This removes it from this device, and cannot be undone. An exported file can always be opened again.",
            ),
            div("buttons").child((
                button("Export first", move || exchange::export_slot(slot)).class("primary"),
                button("Delete", move || delete(slot)).class("danger"),
            )),
        ))
    });
}

fn delete(slot: Slot) {
    // A campaign that storage never took needs no tombstone.
    if slot.delete(&Browser).is_err() && !slot.keys(&Browser).is_empty() {
        return alert("This browser blocks storage, so nothing was deleted.");
    }
    if slot == table::slot() {
        table::close();
    }
    drop(shelf::take(slot));
    // The room that this made may be what the others were waiting for.
    table::with_session(&mut Session::save);
    shelf::save();
    shelf::changed();
    route::go("welcome");
}
