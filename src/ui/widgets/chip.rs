//! Small buttons that show whether they are chosen.

use leptos::prelude::*;

use super::card::ChipGroup;
use crate::{
    campaign::{Edit, Field, Id, RecordType},
    rules::Word,
    ui::context::table::use_table,
};

#[component]
pub fn Chip(
    #[prop(into)] pressed: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
    /// `chip toggle` for one that stands alone, rather than among others to choose from.
    #[prop(default = "chip")]
    class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <button class=class aria-pressed=move || aria(pressed.get()) on:click=move |_| on_press.run(())>
            {children()}
        </button>
    }
}

/// The value of `aria-pressed`.
pub fn aria(is_pressed: bool) -> &'static str {
    if is_pressed { "true" } else { "false" }
}

/// A chip that sets and clears a record's flag.
#[component]
pub fn Toggle<K: RecordType>(
    #[prop(into)] id: Id<K>,
    field: Field<K, bool>,
    label: &'static str,
    /// What else follows from the change.
    #[prop(optional)]
    then: Option<fn(&mut Edit, Id<K>)>,
) -> impl IntoView {
    let table = use_table();
    let toggle = move || {
        table.play(|edit| {
            edit.toggle(id, field);
            if let Some(then) = then {
                then(edit, id);
            }
        });
    };
    view! { <Chip class="chip toggle" pressed=move || table.field(id, field) on_press=toggle>{label}</Chip> }
}

/// A chip that puts something into a set, or takes it out.
#[component]
pub fn Tick<T>(ticked: RwSignal<Vec<T>>, item: T, children: Children) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let toggle = move || {
        let mut ticked = ticked.write();
        if ticked.contains(&item) { ticked.retain(|one| *one != item) } else { ticked.push(item) }
    };
    let pressed = move || ticked.read().contains(&item);
    view! { <Chip class="chip toggle" pressed on_press=toggle>{children()}</Chip> }
}

/// Chips for a field that holds one of a set of terms.
#[component]
pub fn Choice<K: RecordType, W: Word>(
    #[prop(into)] id: Id<K>,
    field: Field<K, W>,
    label: &'static str,
    /// What else follows from the change.
    #[prop(optional)]
    then: Option<fn(&mut Edit, Id<K>)>,
) -> impl IntoView {
    let table = use_table();
    let choose = move |term: W| {
        table.play(|edit| {
            edit.set(id, field, term);
            if let Some(then) = then {
                then(edit, id);
            }
        });
    };
    let chip = move |&term: &W| {
        view! {
            <Chip pressed=move || table.field(id, field) == term on_press=move || choose(term)>
                {term.label()}
            </Chip>
        }
    };
    view! { <ChipGroup label>{W::ALL.iter().map(chip).collect_view()}</ChipGroup> }
}
