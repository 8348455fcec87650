//! Chips for a field that holds several of a set of terms.

use super::terms::*;

pub fn some_of<W: Word>(id: Id, field: Field<String>, label: &'static str) -> View {
    term_chips(id, field, label, W::KEYS, W::LABELS)
}

fn term_chips(
    id: Id,
    field: Field<String>,
    label: &'static str,
    keys: &'static [&str],
    labels: &'static [&str],
) -> View {
    let term = |(&key, &label): (&&'static str, &&'static str)| {
        chip(label, move || lists::has(&get(id), field, key), tap(move |edit| lists::toggle(edit, id, field, key)))
    };
    group(label).child(keys.iter().zip(labels).map(term))
}
