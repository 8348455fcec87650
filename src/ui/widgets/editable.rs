//! A record's text, edited in place and saved at each keystroke.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};

use crate::{
    campaign::field::Shape,
    ui::{
        prelude::*,
        table::{end_typing, type_in},
    },
};

/// Its class may be `title`, `name` or `boxed`; `captioned` shows the label. A note grows with its text.
pub fn editable(class: &'static str, id: Id, field: Field<String>, label: impl Into<Words>) -> View {
    field_box(class, id, field, label.into())
}

fn field_box(class: &'static str, id: Id, field: Field<String>, label: Words) -> View {
    let (shape, is_captioned) = (field.0.shape, class.contains("captioned"));
    let value = Memo::new(move |_| get(id).get(field));
    let value = Words::from(move || value.get());
    let save = move |event| {
        let typed = event_target_value(&event);
        if fits(&typed, shape) {
            type_in((id, field.name()), &mut |edit| edit.write(id, field, &typed));
        }
    };
    let control = match shape {
        Shape::Prose => {
            let area = showing(tag("textarea").attr("rows", "1"), value.clone()).name(label.clone());
            span("grows").attr("data-text", value).child(area)
        }
        _ => text_box(value).name(label.clone()).on_enter(end_typing),
    };
    let frame = tag("label").class(format!("editable {class}")).on(ev::input, save).on(ev::focusout, |_| end_typing());
    match is_captioned {
        true => frame.child((span("caption").child(label), control)),
        false => frame.child(control.placeholder(label)),
    }
}

/// A bare box for one line, which shows `value`.
pub fn text_box(value: Words) -> View {
    showing(tag("input").attr("type", "text").attr("autocomplete", "off"), value)
}

fn showing(control: View, value: Words) -> View {
    control.any_direction().with_element(move |control| show(control, &value.get()))
}

/// Setting the same text would break an input method, and setting other text would move the caret.
fn show(control: &Element, value: &str) {
    // An input and a textarea answer to the same calls.
    let input = control.unchecked_ref::<HtmlInputElement>();
    if input.value() != value {
        let caret = input.selection_start().ok().flatten().filter(|_| focus::current().as_ref() == Some(control));
        input.set_value(value);
        caret.inspect(|caret| _ = input.set_selection_range(*caret, *caret));
    }
}

/// Whether `text` is within its limit. If not, it says so; the text stays in its box.
pub fn fits(text: &str, shape: Shape) -> bool {
    let (length, limit) = (text.chars().count(), shape.longest());
    if length > limit {
        alert(&format!(
            "This has {length} characters, and the limit is {limit}. \
             It is still in its box: shorten it, and it will be saved."
        ));
    }
    length <= limit
}
