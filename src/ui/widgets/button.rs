//! Buttons, and links that look like them.

use crate::ui::prelude::*;

/// Its class may be `primary`, `quiet`, `chip` and so on.
pub fn button(label: impl Into<Words>, press: impl Into<Press>) -> View {
    fn view(label: Words, press: Press) -> View {
        tag("button").on(ev::click, move |_| press.run()).child(label)
    }
    view(label.into(), press.into())
}

/// A small button that shows whether it is chosen.
pub fn chip(label: impl Into<Words>, pressed: impl Into<Test>, press: impl Into<Press>) -> View {
    fn view(label: Words, pressed: Test, press: Press) -> View {
        button(label, press).class("chip").pressed(pressed)
    }
    view(label.into(), pressed.into(), press.into())
}

/// A wide button with a line of small print.
pub fn listed(label: impl Into<Words>, about: impl Into<Words>, press: impl Into<Press>) -> View {
    fn view(label: Words, about: Words, press: Press) -> View {
        button(label, press).class("listed").child(span("muted").child(about))
    }
    view(label.into(), about.into(), press.into())
}

pub fn link(label: impl Into<Words>, address: impl Into<Words>) -> View {
    fn view(label: Words, address: Words) -> View {
        tag("a").attr("href", address).child(label)
    }
    view(label.into(), address.into())
}

/// A chip that sets and clears a record's flag.
pub fn flag(id: Id, field: Field<bool>, label: &'static str) -> View {
    flag_then(id, field, label, |_, _| {})
}

/// A [`flag`] from whose change something else follows.
pub fn flag_then(id: Id, field: Field<bool>, label: &'static str, then: fn(&mut Edit, Id)) -> View {
    let toggle = tap(move |edit| {
        edit.toggle(id, field);
        then(edit, id);
    });
    chip(label, move || get(id).get(field), toggle).class("chip toggle")
}

/// A chip that puts an id into a set, or takes it out.
pub fn tick(label: impl Into<Words>, ticked: RwSignal<Vec<Id>>, id: Id) -> View {
    let is_ticked = move || ticked.get().contains(&id);
    let toggle = move || {
        let mut ids = ticked.get();
        ids.keep(|one| *one != id);
        ids.extend((!is_ticked()).then_some(id));
        ticked.set(ids);
    };
    chip(label, is_ticked, toggle).class("chip toggle")
}

/// A button that removes a record. Undo brings it back.
pub fn remover(id: Id, label: &'static str) -> View {
    button(label, tap(move |edit| edit.remove(id))).class("quiet")
}

/// A [`remover`] that is only a small cross.
pub fn cross(id: Id) -> View {
    remover(id, "×").class("quiet icon").name(move || format!("Remove {}", get(id).title()))
}
