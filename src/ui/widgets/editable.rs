//! Boxes for text: a record's, which is saved at each keystroke, and text that no record holds yet.

use leptos::{either::Either, prelude::*};

use super::text_box::{self, area_showing, fits, input_showing};
use crate::{
    campaign::{Field, Id, RecordType},
    store::schema::Shape,
    ui::context::{notices::use_notices, table::use_table},
};

/// A record's text, edited in place. A note grows with its text.
#[component]
pub fn Editable<K: RecordType>(
    #[prop(into)] id: Id<K>,
    field: Field<K, String>,
    #[prop(into)] label: Signal<String>,
    /// `title`, `name`, `boxed` or `question`.
    #[prop(optional)]
    class: &'static str,
    /// Shows the label above the box, rather than in it while it is empty.
    #[prop(optional)]
    captioned: bool,
    #[prop(optional)] placeholder: Option<&'static str>,
) -> impl IntoView {
    let table = use_table();
    let value = table.memo(move |campaign| campaign.read(id, field));
    let save = move |typed: String| table.type_in(id, field, |edit| edit.set(id, field, typed));
    view! { <TextField value on_input=save shape=field.shape() label class captioned placeholder /> }
}

#[component]
fn TextField(
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_input: Callback<String>,
    shape: Shape,
    label: Signal<String>,
    class: &'static str,
    captioned: bool,
    placeholder: Option<&'static str>,
) -> impl IntoView {
    let (table, notices) = (use_table(), use_notices());
    let save = move |event| {
        let typed = event_target_value(&event);
        if fits(notices, &typed, shape) {
            on_input.run(typed);
        }
    };
    let placeholder = move || placeholder.map(str::to_owned).or_else(|| (!captioned).then(|| label.get()));
    let control = match shape {
        Shape::Prose => Either::Left(view! {
            <span class="grows" data-text=value>
                <textarea node_ref=area_showing(value) rows="1" dir="auto" aria-label=label placeholder=placeholder />
            </span>
        }),
        _ => Either::Right(view! {
            <input
                node_ref=input_showing(value)
                type="text"
                autocomplete="off"
                dir="auto"
                aria-label=label
                placeholder=placeholder
                on:keydown=text_box::on_enter(move || table.end_typing())
            />
        }),
    };
    view! {
        <label class=format!("editable {class}") class:captioned=captioned on:input=save on:focusout=move |_| table.end_typing()>
            {captioned.then(|| view! { <span class="caption">{label}</span> })}
            {control}
        </label>
    }
}

/// A box for a line that no record holds yet.
#[component]
pub fn Draft(
    label: &'static str,
    text: RwSignal<String>,
    #[prop(optional)] placeholder: Option<&'static str>,
    #[prop(optional, into)] on_enter: Option<Callback<()>>,
) -> impl IntoView {
    let enter = move |event| {
        if let Some(on_enter) = on_enter {
            text_box::on_enter(move || on_enter.run(()))(event);
        }
    };
    view! {
        <label class="editable boxed captioned">
            <span class="caption">{label}</span>
            <input
                node_ref=input_showing(text.into())
                type="text"
                autocomplete="off"
                dir="auto"
                data-draft=""
                placeholder=placeholder
                on:input=move |event| text.set(event_target_value(&event))
                on:keydown=enter
            />
        </label>
    }
}
