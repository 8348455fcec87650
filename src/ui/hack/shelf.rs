//! One list of a hack, whose entries open in a dialog.

use crate::{
    campaign::pack::BUNDLED,
    ui::{prelude::*, table},
};

/// `make` makes an entry of a name in the pack.
pub fn shelf_card(
    kind: Kind,
    title: impl Into<Words>,
    make: fn(&mut Edit, Kind, &str) -> Id,
    editor: fn(Id) -> View,
    about: &'static str,
) -> View {
    let open = move |id: Id| dialog::open_record(id, editor);
    let label = move |id: Id| match get(id) {
        list if kind == Kind::Suggestion => format!("{}: {}", list.get(indie_hack::OCCASION).label(), list.title()),
        entry => entry.title(),
    };
    let entry = move |id| button(move || label(id), move || open(id)).class("chip");
    let open_newest = move || campaign().latest(kind, OWNER, Id::PACK, 1).iter().for_each(|newest| open(newest.id));
    let entries = move || campaign().owned(Id::PACK, kind);
    let lenders = || {
        let lenders = BUNDLED.iter().zip(1..).filter(|(pack, _)| pack.engine == campaign().engine());
        [(Id::NONE, "Borrow from…".to_owned())]
            .into_iter()
            .chain(lenders.map(|(pack, number)| (Id(number), pack.name.to_owned())))
            .gather()
    };
    let borrow = move |number: Id| {
        if let Some(Ok(pack)) = BUNDLED.get((number.0 as usize).wrapping_sub(1)).map(|pack| pack.read()) {
            table::play(&mut |edit| pack.lend(edit, Some(kind)));
        }
    };
    card(title).child((
        hint(about),
        open_fold(
            move || format!("In the hack: {}", entries().len()),
            entries().len() <= 24,
            move || div("chips").child(each(entries, entry)),
        ),
        div("chips").child((
            composer_then(
                format!("New {}", kind.label()),
                Id::PACK,
                move |edit, name| make(edit, kind, name),
                open_newest,
            ),
            picker(format!("Borrow {} from", kind.plural()), lenders, borrow),
        )),
    ))
}

/// Entries that are no more than their names.
pub fn name_list(owner: Id, kind: Kind, label: &'static str) -> View {
    let row = move |id| {
        tag("li").class("row").child((editable("", id, NAME, format!("Words of {}", kind.label())), cross(id)))
    };
    together((tag("ul").child(each(move || campaign().owned(owner, kind), row)), add_named(kind, owner, label)))
}
