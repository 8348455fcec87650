use leptos::prelude::*;

use super::{
    flow::{When, text},
    props::{Later, Words},
};
use crate::ui::reference::RuleLink;

/// A sheet of paper under a small heading.
#[component]
pub fn Card(
    #[prop(into)] title: Words,
    /// The topic in the rules reference that explains it.
    #[prop(optional)]
    rule: Option<&'static str>,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <section class=format!("card {class}")>
            <div class="card-head">
                <h2 class="label">{text(title)}</h2>
                {rule.map(|topic| view! { <RuleLink topic /> }.into_any())}
            </div>
            {children()}
        </section>
    }
}

/// A line of text that takes no room while it is empty.
#[component]
pub fn Hint(#[prop(into)] text: Words, #[prop(default = "muted")] class: &'static str) -> impl IntoView {
    view! { <p class=class>{super::flow::text(text)}</p> }
}

/// Something folded away, and not even built, until it is asked for.
#[component]
pub fn Fold(#[prop(into)] title: Words, #[prop(optional)] open: bool, children: Later) -> impl IntoView {
    let is_open = RwSignal::new(open);
    let toggle = move |event: web_sys::Event| {
        is_open.try_set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    };
    view! {
        <details class="fold" open=open on:toggle=toggle>
            <summary>{text(title)}</summary>
            <When is=move || is_open.get()>
                <div class="stack">{children.build()}</div>
            </When>
        </details>
    }
}
