//! Boxes for text that no record holds yet.

use super::editable::text_box;
use crate::ui::prelude::*;

pub fn draft(label: &'static str, words: RwSignal<String>) -> View {
    let input = text_box(Words::from(move || words.get())).on(ev::input, move |event| {
        words.set(event_target_value(&event));
    });
    captioned(label, input)
}

/// Frames a box under its label.
pub fn captioned(label: &'static str, input: View) -> View {
    tag("label").class("editable boxed captioned").child((span("caption").child(label), input.attr("data-draft", "")))
}
