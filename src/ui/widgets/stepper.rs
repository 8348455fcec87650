//! Numbers that are stepped or typed. What is typed counts on Enter, or on leaving the box.

use leptos::{html, prelude::*};
use web_sys::HtmlInputElement;

use super::text_box::on_enter;
use crate::{
    campaign::{
        Edit, Field, Id, RecordType,
        count::{self, Entry, Scale},
    },
    rules::dice,
    ui::context::{notices::use_notices, table::use_table, typing::use_typing},
};

/// A record's number.
#[component]
pub fn Stepper<K: RecordType>(
    #[prop(into)] id: Id<K>,
    field: Field<K, i32>,
    #[prop(into)] label: Signal<String>,
    /// Shows a plus sign, and goes below zero.
    #[prop(optional)]
    signed: bool,
    /// What must be done before the number changes.
    #[prop(optional)]
    first: Option<fn(&mut Edit, Id<K>)>,
    /// What else follows from the change.
    #[prop(optional)]
    then: Option<fn(&mut Edit, Id<K>)>,
) -> impl IntoView {
    let (table, scale) = (use_table(), if signed { Scale::Score } else { Scale::Count });
    let enter = move |entry: Entry| {
        table.play(|edit| {
            if let Some(first) = first {
                first(edit, id);
            }
            count::enter(edit, id, field, entry, scale);
            if let Some(then) = then {
                then(edit, id);
            }
        });
    };
    view! { <NumberField label scale value=move || table.field(id, field) on_entry=enter /> }
}

/// Any number.
#[component]
pub fn Counter(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<i32>,
    #[prop(into)] on_change: Callback<i32>,
    #[prop(optional)] scale: Scale,
) -> impl IntoView {
    let enter = move |entry: Entry| on_change.run(entry.applied_to(value.get_untracked(), scale));
    view! { <NumberField label scale value on_entry=enter /> }
}

#[component]
fn NumberField(
    label: Signal<String>,
    scale: Scale,
    #[prop(into)] value: Signal<i32>,
    #[prop(into)] on_entry: Callback<Entry>,
) -> impl IntoView {
    let (typing, notices, input) = (use_typing(), use_notices(), NodeRef::<html::Input>::new());
    let value = Memo::new(move |_| value.get());
    // The number may move while someone types `24+10`, which still means ten more.
    let shown = StoredValue::new(0);
    let refusal = StoredValue::new(String::new());
    let written = move |number: i32| if scale == Scale::Score { dice::signed(number) } else { number.to_string() };
    let show = move |input: &HtmlInputElement| {
        shown.set_value(value.get_untracked());
        input.set_value(&written(shown.get_value()));
    };
    let typed = typing.defer(move || {
        let Some(input) = input.get() else { return };
        notices.withdraw(&refusal.read_value());
        match Entry::read(&input.value(), shown.get_value(), scale) {
            Ok(entry) => entry.into_iter().for_each(|entry| on_entry.run(entry)),
            Err(unread) => {
                refusal.set_value(format!("{unread} {} is still {}.", label.read(), written(value.get())));
                notices.alert(refusal.get_value());
            }
        }
        show(&input);
    });
    Effect::new(move || {
        value.track();
        if let Some(input) = input.get().filter(|_| !typed.is_waiting()) {
            show(&input);
        }
    });
    let step = move |by: i32| {
        typing.settle();
        on_entry.run(Entry::Move(by));
    };
    let select = move || _ = input.try_get().flatten().inspect(|input| input.select());
    let enter = move || {
        typing.settle();
        select();
    };
    view! {
        <div class="stepper">
            <span class="caption">{label}</span>
            <button aria-label=move || format!("Lower {}", label.read()) on:click=move |_| step(-1)>"−"</button>
            // An iPhone's keypads for numbers have no minus, so this asks for the whole keyboard.
            <input
                node_ref=input
                type="text"
                autocomplete="off"
                spellcheck="false"
                enterkeyhint="done"
                aria-label=label
                on:focus=move |_| select()
                on:input=move |_| typed.hold()
                on:keydown=on_enter(enter)
                on:blur=move |_| typing.settle()
            />
            <button aria-label=move || format!("Raise {}", label.read()) on:click=move |_| step(1)>"+"</button>
        </div>
    }
}
