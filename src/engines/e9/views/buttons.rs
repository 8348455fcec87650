//! The sorts of button that stand in many of the game's views.

use leptos::prelude::*;

use super::thrower::use_thrower;
use crate::{
    engines::e9::{play::throw, records::Action},
    ui::prelude::*,
};

/// A button whose spoken name says whose it is: `Brann: Attack`.
#[component]
pub fn ActionButton(
    #[prop(into)] of: Id<Any>,
    label: &'static str,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] class: Option<&'static str>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let table = use_table();
    let name = move || format!("{}: {label}", table.title(of));
    view! { <button class=class aria-label=name on:click=move |_| on_press.run(())>{label} {children.map(|draw| draw())}</button> }
}

/// An [`ActionButton`] under an emblem.
#[component]
pub fn EmblemButton(
    #[prop(into)] of: Id<Any>,
    label: &'static str,
    emblem: &'static str,
    #[prop(into)] on_press: Callback<()>,
    #[prop(default = "figure")] class: &'static str,
) -> impl IntoView {
    view! { <ActionButton of label class on_press><Icon emblem /></ActionButton> }
}

/// A wide button with a line of small print.
#[component]
pub fn Listed(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] about: Signal<String>,
    /// Whose portrait it shows, if they have one.
    #[prop(optional, into)]
    of: Option<Id<Any>>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button class="listed" on:click=move |_| on_press.run(())>
            {of.map(|of| view! { <Portrait of /> })}
            {label}
            <span class="muted">{about}</span>
        </button>
    }
}

/// A button for a throw that is no one's in particular.
#[component]
pub fn PartyThrow(action: Action, label: &'static str, #[prop(optional)] class: Option<&'static str>) -> impl IntoView {
    let thrower = use_thrower();
    view! { <button class=class on:click=move |_| thrower.start(|edit| throw::open(edit, action, None))>{label}</button> }
}
