//! Cards, folds and groups: what other views stand in.

use leptos::prelude::*;

use super::rule_link::RuleLink;

/// A sheet of paper under a small heading.
#[component]
pub fn Card(
    #[prop(into)] title: Signal<String>,
    /// The topic of the rules reference that explains it.
    #[prop(optional)]
    rule: Option<&'static str>,
    #[prop(default = "card")] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <section class=class>
            <div class="card-head">
                <h2 class="label">{title}</h2>
                {rule.map(|topic| view! { <RuleLink topic /> })}
            </div>
            {children()}
        </section>
    }
}

/// A row of chips under a caption.
#[component]
pub fn ChipGroup(
    #[prop(into)] label: Signal<String>,
    #[prop(default = "chips")] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <div class=class role="group" aria-label=label>
            <span class="caption" aria-hidden="true">{label}</span>
            {children()}
        </div>
    }
}

/// Something folded away, and not even built, until it is asked for.
#[component]
pub fn Fold(
    #[prop(into)] title: Signal<String>,
    #[prop(optional)] starts_open: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let is_open = RwSignal::new(starts_open);
    let toggle = move |event| _ = is_open.try_set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    view! {
        <details class="fold" open=starts_open on:toggle=toggle>
            <summary>{title}</summary>
            <Show when=move || is_open.get()>
                <div class="stack">{children()}</div>
            </Show>
        </details>
    }
}
