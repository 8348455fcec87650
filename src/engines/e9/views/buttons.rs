//! Two sorts of button that stand on many of the game's cards.

use leptos::prelude::*;

use crate::ui::prelude::*;

/// A button whose spoken name says whose it is: `Brann: Attack`.
#[component]
pub fn ActionButton(
    #[prop(into)] of: Id<Any>,
    label: &'static str,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] class: Option<&'static str>,
) -> impl IntoView {
    let table = use_table();
    let name = move || format!("{}: {label}", table.title(of));
    view! { <button class=class aria-label=name on:click=move |_| on_press.run(())>{label}</button> }
}

/// A wide button with a line of small print.
#[component]
pub fn Listed(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] about: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button class="listed" on:click=move |_| on_press.run(())>
            {label}
            <span class="muted">{about}</span>
        </button>
    }
}
