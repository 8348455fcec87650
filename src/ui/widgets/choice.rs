//! Chips for a field that holds one of a set of terms.

use crate::{
    campaign::field::{word_index, word_value},
    ui::prelude::*,
};

pub fn choice<W: Word>(id: Id, field: Field<W>, label: &'static str) -> View {
    terms(id, field.name(), label, W::KEYS, W::LABELS)
}

fn terms(id: Id, field: &'static str, label: &'static str, keys: &'static [&str], labels: &'static [&str]) -> View {
    let term = move |(index, label): (usize, &&'static str)| {
        let pressed = move || word_index(keys, get(id).value(field)) == index;
        chip(*label, pressed, tap(move |edit| edit.set_value(id, field, word_value(keys, index))))
    };
    group(label).child(labels.iter().enumerate().map(term))
}

/// A view for each term of a set.
pub fn each_word<W: Word>(view: impl Fn(W) -> View) -> View {
    W::ALL.iter().copied().map(view).collect()
}
