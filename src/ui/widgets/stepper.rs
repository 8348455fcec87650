//! Numbers that are stepped or typed.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::pips::count;
use crate::{
    campaign::field::LARGEST_NUMBER,
    ui::{
        prelude::*,
        table::{end_typing, type_in},
        view::props::{Number, SetNumber},
    },
};

/// Whether a number shows a plus sign and goes below zero.
#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Unsigned,
    Signed,
}

/// A record's number, from zero up.
pub fn stepper(id: Id, field: Field<i32>, label: &'static str) -> View {
    stepper_then(id, field, label.into(), Sign::Unsigned, |_, _| {})
}

/// A record's bonus or penalty.
pub fn modifier(id: Id, field: Field<i32>, label: impl Into<Words>) -> View {
    stepper_then(id, field, label.into(), Sign::Signed, |_, _| {})
}

/// A record's number, from whose change something else follows.
pub fn stepper_then(id: Id, field: Field<i32>, label: Words, sign: Sign, then: fn(&mut Edit, Id)) -> View {
    let set = move |number: i32| {
        type_in((id, field.name()), &mut |edit| {
            edit.set(id, field, number);
            then(edit, id);
        });
    };
    number(label, sign, Number::from(move || get(id).get(field)), set.into())
}

/// Any number, from zero up.
pub fn counter(label: impl Into<Words>, value: impl Into<Number>, set: impl Fn(i32) + Send + Sync + 'static) -> View {
    number(label.into(), Sign::Unsigned, value.into(), set.into())
}

fn number(label: Words, sign: Sign, value: Number, set: SetNumber) -> View {
    let (value, is_signed) = (count(value), sign == Sign::Signed);
    let set = move |number: i32| set.run(number.clamp(if is_signed { -LARGEST_NUMBER } else { 0 }, LARGEST_NUMBER));
    let shown = move |number: i32| if is_signed { signed(number) } else { number.to_string() };
    let read = |typed: String| typed.trim().replace('−', "-").parse::<i32>().ok();
    let step = |mark: &'static str, verb: &'static str, by: i32| {
        let (set, label) = (set.clone(), label.clone());
        let press = move || {
            set(value.get() + by);
            end_typing();
        };
        button(mark, press).name(move || format!("{verb} {}", label.get()))
    };
    let (lower, raise) = (step("−", "Lower", -1), step("+", "Raise", 1));
    let show = move |input: &web_sys::Element| {
        let (input, number) = (input.unchecked_ref::<HtmlInputElement>(), value.get());
        if read(input.value()) != Some(number) {
            input.set_value(&shown(number));
        }
    };
    let leave = move |event: web_sys::FocusEvent| {
        end_typing();
        value.try_get().inspect(|number| event_target::<HtmlInputElement>(&event).set_value(&shown(*number)));
    };
    let input = tag("input")
        .attr("type", "text")
        .attr("inputmode", if is_signed { "text" } else { "numeric" })
        .attr("autocomplete", "off")
        .name(label.clone())
        .with_element(show)
        .on(ev::focus, |event| event_target::<HtmlInputElement>(&event).select())
        .on(ev::input, move |event| read(event_target_value(&event)).map(&set).unwrap_or_default())
        .on(ev::blur, leave);
    div("stepper").child((span("caption").child(label), lower, input, raise))
}
