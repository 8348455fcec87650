//! What every box for text does: it follows its value without fighting the typist, knows Enter, and has a limit.

use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, KeyboardEvent};

use crate::{browser::focus, store::schema::Shape, ui::context::notices::Notices};

/// A reference for an `<input>`, which then shows `value`.
pub fn input_showing(value: Signal<String>) -> NodeRef<html::Input> {
    let input = NodeRef::<html::Input>::new();
    Effect::new(move || {
        if let Some(input) = input.get() {
            show(&input, &value.read());
        }
    });
    input
}

/// A reference for a `<textarea>`, which then shows `value`.
pub fn area_showing(value: Signal<String>) -> NodeRef<html::Textarea> {
    let area = NodeRef::<html::Textarea>::new();
    Effect::new(move || {
        if let Some(area) = area.get() {
            show(&area, &value.read());
        }
    });
    area
}

/// `prop:value` would set the same text, which breaks an input method, and would move the caret for other text.
fn show(control: &Element, value: &str) {
    // An input and a textarea answer to the same calls.
    let input = control.unchecked_ref::<HtmlInputElement>();
    if input.value() != value {
        let caret = input.selection_start().ok().flatten().filter(|_| focus::current().as_ref() == Some(control));
        input.set_value(value);
        if let Some(caret) = caret {
            _ = input.set_selection_range(caret, caret);
        }
    }
}

/// A `keydown` listener that acts on an Enter that is not meant for an input method.
pub fn on_enter(act: impl Fn()) -> impl Fn(KeyboardEvent) {
    move |event| {
        // Safari ends a composition before it sends the key, which it marks with this code.
        if event.key() == "Enter" && !event.is_composing() && event.key_code() != 229 && !event.repeat() {
            event.prevent_default();
            act();
        }
    }
}

/// Whether `text` is within its limit. If not, it says so; the text stays in its box.
pub fn fits(notices: Notices, text: &str, shape: Shape) -> bool {
    let (length, limit) = (text.chars().count(), shape.longest());
    if length > limit {
        notices.alert(format!(
            "This has {length} characters, and the limit is {limit}. \
             It is still in its box: shorten it, and it will be saved."
        ));
    }
    length <= limit
}
