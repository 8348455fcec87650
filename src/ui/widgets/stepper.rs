//! Numbers that are stepped or typed.

use leptos::{html, prelude::*};
use web_sys::{FocusEvent, HtmlInputElement};

use crate::{
    campaign::{Edit, Field, Id, RecordType},
    rules::dice,
    store::schema::LARGEST_NUMBER,
    ui::context::table::use_table,
};

/// A record's number.
#[component]
pub fn Stepper<K: RecordType>(
    #[prop(into)] id: Id<K>,
    field: Field<K, i32>,
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] signed: bool,
    /// What else follows from the change.
    #[prop(optional)]
    then: Option<fn(&mut Edit, Id<K>)>,
) -> impl IntoView {
    let table = use_table();
    let set = move |number: i32| {
        table.type_in(id, field, |edit| {
            edit.set(id, field, number);
            if let Some(then) = then {
                then(edit, id);
            }
        });
    };
    view! { <Counter label signed value=move || table.field(id, field) on_change=set /> }
}

/// Any number.
#[component]
pub fn Counter(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<i32>,
    #[prop(into)] on_change: Callback<i32>,
    /// Shows a plus sign, and goes below zero.
    #[prop(optional)]
    signed: bool,
) -> impl IntoView {
    let (table, input) = (use_table(), NodeRef::<html::Input>::new());
    let value = Memo::new(move |_| value.get());
    let set = move |number: i32| on_change.run(number.clamp(if signed { -LARGEST_NUMBER } else { 0 }, LARGEST_NUMBER));
    let written = move |number: i32| if signed { dice::signed(number) } else { number.to_string() };
    let step = move |by: i32| {
        set(value.get_untracked() + by);
        table.end_typing();
    };
    Effect::new(move || {
        let number = value.get();
        if let Some(input) = input.get().filter(|input| parse(&input.value()) != Some(number)) {
            input.set_value(&written(number));
        }
    });
    let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    let leave = move |event: FocusEvent| {
        table.end_typing();
        // A box loses the focus as it is taken from the page, when its value is gone.
        if let Some(number) = value.try_get_untracked() {
            event_target::<HtmlInputElement>(&event).set_value(&written(number));
        }
    };
    view! {
        <div class="stepper">
            <span class="caption">{label}</span>
            <button aria-label=move || format!("Lower {}", label.read()) on:click=move |_| step(-1)>"−"</button>
            <input
                node_ref=input
                type="text"
                inputmode=if signed { "text" } else { "numeric" }
                autocomplete="off"
                aria-label=label
                on:focus=select
                on:input=move |event| parse(&event_target_value(&event)).into_iter().for_each(set)
                on:blur=leave
            />
            <button aria-label=move || format!("Raise {}", label.read()) on:click=move |_| step(1)>"+"</button>
        </div>
    }
}

fn parse(typed: &str) -> Option<i32> {
    typed.trim().replace('−', "-").parse().ok()
}
