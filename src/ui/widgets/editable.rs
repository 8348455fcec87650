use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use super::{
    flow::text,
    props::{Press, Words},
};
use crate::{
    browser::page,
    campaign::{Field, Id, field::Shape},
    ui::{
        shell::notices::alert,
        table::{end_typing, get, type_in},
    },
};

/// Whether `text` is within its limit. If not, it says so; the text stays in its box.
pub fn fits(text: &str, shape: Shape) -> bool {
    let (length, limit) = (text.chars().count(), shape.longest());
    if length > limit {
        alert(&format!(
            "This has {length} characters, and the limit is {limit}. It is still in its box: shorten it, and it will be saved."
        ));
    }
    length <= limit
}

/// Whether a key press is an Enter that is not meant for an input method.
pub fn is_enter(event: &KeyboardEvent) -> bool {
    event.key() == "Enter" && !event.is_composing() && event.key_code() != 229
}

/// Shows `value` in a box. Setting the same text would break an input method, and setting other text would move the caret.
pub fn show(input: &HtmlInputElement, value: &str) {
    if input.value() != value {
        let caret = input.selection_start().ok().flatten().filter(|_| page::focused().as_ref() == Some(input.as_ref()));
        input.set_value(value);
        caret.inspect(|caret| _ = input.set_selection_range(*caret, *caret));
    }
}

/// A record's text, edited in place and saved at each keystroke. A note grows with its text.
#[component]
pub fn Editable(
    id: Id,
    field: Field<String>,
    #[prop(into)] label: Words,
    /// `title`, `name`, `boxed`; `captioned` shows the label.
    #[prop(optional)]
    class: &'static str,
    #[prop(optional, into)] placeholder: Option<Words>,
    /// What Enter does in a single line.
    #[prop(optional, into)]
    enter: Option<Press>,
) -> impl IntoView {
    let shape = field.0.shape;
    let value = Memo::new(move |_| get(id).get(field));
    let frame = NodeRef::<leptos::html::Label>::new();
    Effect::new(move || {
        // An input and a textarea answer to the same calls.
        let input = frame.get().and_then(|frame| frame.query_selector("input, textarea").ok()?);
        value.with(|value| input.map(|input| show(input.unchecked_ref(), value)));
    });
    let input = move |event: Event| {
        let typed = event_target_value(&event);
        if fits(&typed, shape) {
            type_in((id, field.name()), &mut |edit| edit.write(id, field, &typed));
        }
    };
    let key = move |event: KeyboardEvent| {
        if shape == Shape::Line && is_enter(&event) && fits(&event_target_value(&event), shape) {
            end_typing();
            enter.as_ref().inspect(|enter| enter.run());
        }
    };
    let (spoken, placeholder) = (
        label.clone(),
        placeholder.unwrap_or_else(|| if class.contains("captioned") { Words::default() } else { label.clone() }),
    );
    let (spoken, placeholder) = (move || spoken.get(), move || placeholder.get());
    let control = match shape {
        Shape::Prose => view! {
            <span class="grows" data-text=move || value.get()>
                <textarea rows="1" dir="auto" aria-label=spoken placeholder=placeholder></textarea>
            </span>
        }
        .into_any(),
        _ => view! { <input type="text" dir="auto" autocomplete="off" aria-label=spoken placeholder=placeholder /> }
            .into_any(),
    };
    view! {
        <label
            class=format!("editable {class}")
            node_ref=frame
            on:input=input
            on:keydown=key
            on:focusout=|_| end_typing()
        >
            {class.contains("captioned").then(|| view! { <span class="caption">{text(label)}</span> }.into_any())}
            {control}
        </label>
    }
}
