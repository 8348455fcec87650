use leptos::prelude::*;

use super::{
    button::Button,
    flow::text,
    props::{Number, SetNumber, Words},
};
use crate::{
    campaign::{Edit, Field, Id, field::LARGEST_NUMBER},
    rules::dice,
    ui::table::{end_typing, get, type_in},
};

/// A record's number, stepped or typed.
#[component]
pub fn Stepper(
    id: Id,
    field: Field<i32>,
    #[prop(into)] label: Words,
    /// Shows a plus sign, and goes below zero.
    #[prop(optional)]
    signed: bool,
    /// What else follows from the change.
    #[prop(optional)]
    then: Option<fn(&mut Edit, Id)>,
) -> impl IntoView {
    let set = move |number: i32| {
        type_in((id, field.name()), &mut |edit| {
            edit.set(id, field, number);
            then.inspect(|then| then(edit, id));
        });
    };
    view! { <Counter label signed value=move || get(id).get(field) set /> }
}

/// Any number, stepped or typed.
#[component]
pub fn Counter(
    #[prop(into)] label: Words,
    #[prop(into)] value: Number,
    #[prop(into)] set: SetNumber,
    #[prop(optional)] signed: bool,
) -> impl IntoView {
    let value = Memo::new(move |_| value.get());
    let set = StoredValue::new(set);
    let set =
        move |number: i32| set.get_value().run(number.clamp(if signed { -LARGEST_NUMBER } else { 0 }, LARGEST_NUMBER));
    let step = move |by: i32| {
        move || {
            set(value.get() + by);
            end_typing();
        }
    };
    let shown = move |number: i32| if signed { dice::signed(number) } else { number.to_string() };
    let read = |typed: String| typed.trim().replace('−', "-").parse::<i32>().ok();
    let input = NodeRef::<leptos::html::Input>::new();
    Effect::new(move || {
        let number = value.get();
        input
            .get()
            .filter(|input| read(input.value()) != Some(number))
            .inspect(|input| input.set_value(&shown(number)));
    });
    let leave = move |event: web_sys::FocusEvent| {
        end_typing();
        value.try_get().inspect(|number| event_target::<web_sys::HtmlInputElement>(&event).set_value(&shown(*number)));
    };
    let select_all = |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    let named = |verb: &'static str| {
        let label = label.clone();
        move || format!("{verb}{}", label.get())
    };
    let (lower, spoken, raise) = (named("Lower "), named(""), named("Raise "));
    view! {
        <div class="stepper">
            <span class="caption">{text(label)}</span>
            <Button label="−" name=lower press=step(-1) />
            <input
                type="text"
                inputmode=if signed { "text" } else { "numeric" }
                autocomplete="off"
                aria-label=spoken
                node_ref=input
                on:focus=select_all
                on:input=move |event| read(event_target_value(&event)).map(set).unwrap_or_default()
                on:blur=leave
            />
            <Button label="+" name=raise press=step(1) />
        </div>
    }
}
