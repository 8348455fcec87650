//! Chips for a field that holds several of a set of terms.

use leptos::prelude::*;

use crate::{
    campaign::{Field, RecordType},
    engines::e9::terms::{self, Terms},
    rules::Word,
    ui::prelude::*,
};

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
