use leptos::prelude::*;

use super::{editable::is_enter, props::Press};

/// A box for text that no record holds yet.
#[component]
pub fn Draft(
    label: &'static str,
    words: RwSignal<String>,
    #[prop(optional)] placeholder: &'static str,
    #[prop(optional, into)] enter: Option<Press>,
) -> impl IntoView {
    let key = move |event: web_sys::KeyboardEvent| {
        if let Some(enter) = enter.as_ref().filter(|_| is_enter(&event)) {
            event.prevent_default();
            enter.run();
        }
    };
    view! {
        <label class="editable boxed captioned">
            <span class="caption">{label}</span>
            <input
                type="text"
                dir="auto"
                autocomplete="off"
                data-draft=""
                placeholder=placeholder
                prop:value=move || words.get()
                on:input=move |event| words.set(event_target_value(&event))
                on:keydown=key
            />
        </label>
    }
}
