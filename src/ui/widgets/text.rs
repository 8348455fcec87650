//! Sentences that may hold names in any script. Each takes no room while it is empty.

use leptos::prelude::*;

use crate::campaign::wording::isolated;

#[component]
pub fn Paragraph(#[prop(into)] text: Signal<String>, #[prop(optional)] class: Option<&'static str>) -> impl IntoView {
    view! { <p class=class>{move || isolated(text.get())}</p> }
}

#[component]
pub fn Hint(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <Paragraph text class="muted" /> }
}

/// A small heading inside a card or dialog.
#[component]
pub fn Subheading(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <h3 class="label">{move || isolated(text.get())}</h3> }
}
