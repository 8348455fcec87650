//! A magic-user's spells: writing, preparing and casting them.

use super::{editors, terms::*};

pub fn spells(id: Id) -> View {
    let add = (editors::from_pack(id, Kind::Spell, "Learn a spell"), add_named(Kind::Spell, id, "New spell"));
    div("stack").child((
        paragraph(move || magic::pool(&campaign(), &get(id))).class("count"),
        warning(move || magic::objection(&campaign(), &get(id))),
        each(move || campaign().owned(id, Kind::Spell), spell),
        div("chips").child(add),
    ))
}

fn spell(id: Id) -> View {
    let act = move |class, label, press| super::cards::action(id, class, label, press);
    let cast = Press::from(move || {
        let mut line = String::new();
        play(&mut |edit| line = magic::cast(edit, id));
        dialog::close();
        toast(&line);
    });
    let can_cast = move || magic::fuel(&campaign(), &get(id)).is_some();
    let again =
        move || act("chip", "Prepare in the dungeon", throws(move |edit| magic::open(edit, Action::Prepare, id)));
    let buttons = (
        act("chip", "Cast", cast).class(either(can_cast, "chip use", "chip")),
        act("chip", "Prepare", tap(move |edit| magic::prepare(edit, id))),
        when(move || magic::has_room(&campaign(), &get(id)), again),
        act("chip", "Ritual", throws(move |edit| magic::open(edit, Action::Ritual, id))),
    );
    let label = move || match get(id).get(PREPARED) {
        ..=0 => get(id).title(),
        times => format!("{} · {times} prepared", get(id).title()),
    };
    let about = Words::from(move || editors::about(&get(id)));
    div("spell").child((listed(label, about, move || editors::open(id)), div("chips").child(buttons)))
}
