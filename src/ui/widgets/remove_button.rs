//! A button that removes a record. Undo brings it back.

use leptos::prelude::*;

use crate::{
    campaign::{Any, Id},
    ui::context::table::use_table,
};

/// With no label, it is a small cross.
#[component]
pub fn RemoveButton(#[prop(into)] id: Id<Any>, #[prop(optional)] label: Option<&'static str>) -> impl IntoView {
    let table = use_table();
    view! {
        <button
            class=if label.is_some() { "quiet" } else { "quiet icon" }
            aria-label=move || label.is_none().then(|| format!("Remove {}", table.title(id)))
            on:click=move |_| table.play(|edit| edit.remove(id))
        >
            {label.unwrap_or("×")}
        </button>
    }
}
