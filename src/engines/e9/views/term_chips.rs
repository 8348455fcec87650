//! Chips for sets of terms.

use leptos::prelude::*;

use crate::{
    campaign::{Field, RecordType},
    engines::e9::terms::{self, Terms},
    rules::Word,
    ui::prelude::*,
};

/// Chips for a field that holds several.
#[component]
pub fn TermChips<K: RecordType, W: Word>(
    #[prop(into)] id: Id<K>,
    field: Field<K, Terms<W>>,
    label: &'static str,
) -> impl IntoView {
    let table = use_table();
    let chip = move |&term: &W| {
        let toggle = move || table.play(|edit| terms::toggle(edit, id, field, term));
        view! { <Chip pressed=move || table.field(id, field).contains(term) on_press=toggle>{term.label()}</Chip> }
    };
    view! { <ChipGroup label>{W::ALL.iter().map(chip).collect_view()}</ChipGroup> }
}

/// Chips for one of a set of terms that is no field of its own.
#[component]
pub fn WordChips<W: Word>(
    label: &'static str,
    options: Vec<W>,
    #[prop(into)] value: Signal<W>,
    #[prop(into)] on_choose: Callback<W>,
) -> impl IntoView {
    let chip = move |word: W| {
        view! { <Chip pressed=move || value.get() == word on_press=move || on_choose.run(word)>{word.label()}</Chip> }
    };
    view! { <ChipGroup label>{options.into_iter().map(chip).collect_view()}</ChipGroup> }
}
