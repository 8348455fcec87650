//! The parts of a sheet that both engines have.

use crate::{
    play::people,
    ui::{prelude::*, relationships::relationships_of},
};

/// The name and class.
pub fn identity(id: Id) -> View {
    div("identity")
        .child((editable("title", id, NAME, "Name"), editable("", id, CLASS, || people::class_word(&campaign()))))
}

/// Relationships, notes, and what can be done with the sheet as a whole.
pub fn backing(id: Id) -> View {
    together((
        card("Relationships").child(relationships_of(id)),
        card("Notes")
            .child((editable("", id, TEXT, "Notes").placeholder("Looks, history, debts, anything"), private_notes(id))),
        card("This sheet").child(div("buttons").child((
            flag(id, ABSENT, "Sits out"),
            button("Share character…", move || crate::ui::exchange::share(id)),
            remover(id, "Remove character"),
        ))),
    ))
}

/// Notes that no players' copy holds.
pub fn private_notes(owner: Id) -> View {
    let add = move |edit: &mut Edit, words: &str| {
        let note = edit.create(Kind::Note, owner);
        edit.write(note, TEXT, words);
        edit.set(note, SECRET, true);
    };
    let note = |id| div("row secret").child((editable("", id, TEXT, "Private note"), cross(id)));
    together((
        each(move || campaign().owned(owner, Kind::Note), note),
        when(|| !crate::ui::tv::veil::is_on(), move || note_composer("Private note for the GM", owner, add)),
    ))
}

/// A list of the others in the party, to hand an item to.
pub fn give_list(item: Id) -> View {
    let takers = move || {
        let mut others = campaign().all(Kind::Character);
        others.keep(|one| one.id != get(item).owner());
        options("Give to…", &others)
    };
    let give = move |to: Id| {
        play(&mut |edit| people::give(edit, item, to));
        dialog::close();
    };
    picker("Give to", takers, give)
}
