//! Boxes for text: a record's, which is saved as it is typed, and text that no record holds yet.

use leptos::{either::Either, prelude::*};
use web_sys::HtmlInputElement;

use super::{
    drafts::{self, draft_key},
    text_box::{self, area_showing, fits, input_showing},
};
use crate::{
    campaign::{Edit, Field, Id, RecordType},
    store::schema::Shape,
    ui::context::{notices::use_notices, table::use_table, typing::use_typing},
};

/// Past this many bytes, measuring and saving a note at each key would hold up the typist.
const LONG: usize = 3000;

/// A record's text, edited in place. A note grows with its text, and a long one scrolls.
#[component]
pub fn Editable<K: RecordType>(
    #[prop(into)] id: Id<K>,
    field: Field<K, String>,
    #[prop(into)] label: Signal<String>,
    /// Such as `title`, `name` or `boxed`.
    #[prop(optional)]
    class: &'static str,
    /// Shows the label above the box, rather than in it while it is empty.
    #[prop(optional)]
    captioned: bool,
    #[prop(optional)] placeholder: Option<&'static str>,
    /// Sets the field, where more must follow from that.
    #[prop(optional)]
    write: Option<fn(&mut Edit, Id<K>, String)>,
) -> impl IntoView {
    let (table, notices) = (use_table(), use_notices());
    let saved = table.memo(move |campaign| campaign.read(id, field));
    // Text past the limit is a draft, which stands in the box until it is shortened or the record's own text changes.
    let key = StoredValue::new(draft_key(table, &format!("{id}:{}", field.name())));
    let excess = RwSignal::new(drafts::recall(&key.read_value()));
    let set_excess = move |text: String| {
        if *excess.read_untracked() != text {
            drafts::keep(&key.read_value(), &text);
            excess.set(text);
        }
    };
    Effect::watch(move || saved.with(|_| ()), move |_, _, _| set_excess(String::new()), false);
    let is_over = Signal::derive(move || !excess.read().is_empty());
    let value = Signal::derive(move || if is_over.get() { excess.get() } else { saved.get() });
    let save = move |typed: String| {
        if fits(notices, &typed, field.shape()) {
            table.type_in(id, field, |edit| match write {
                Some(write) => write(edit, id, typed),
                None => edit.set(id, field, typed),
            });
            // Unless it is read now, an undo that follows at once looks like no change, and leaves the box as it is.
            saved.with_untracked(|_| ());
            set_excess(String::new());
        } else {
            set_excess(typed);
        }
    };
    view! { <TextField value on_input=save shape=field.shape() is_over label class captioned placeholder /> }
}

#[component]
fn TextField(
    value: Signal<String>,
    #[prop(into)] on_input: Callback<String>,
    shape: Shape,
    is_over: Signal<bool>,
    label: Signal<String>,
    class: &'static str,
    captioned: bool,
    placeholder: Option<&'static str>,
) -> impl IntoView {
    let (table, typing) = (use_table(), use_typing());
    let is_long = Memo::new(move |_| value.read().len() > LONG);
    // An input and a textarea answer to the same calls.
    let typed_in = StoredValue::new_local(None::<HtmlInputElement>);
    let save = move || typed_in.get_value().into_iter().for_each(|control| on_input.run(control.value()));
    let keys = typing.defer(save);
    let input = move |event| {
        typed_in.set_value(Some(event_target(&event)));
        if is_long.get() { keys.hold_briefly() } else { save() }
    };
    let leave = move || {
        typing.settle();
        table.end_typing();
    };
    let placeholder = move || placeholder.map(str::to_owned).or_else(|| (!captioned).then(|| label.get()));
    let control = match shape {
        Shape::Prose => Either::Left(view! {
            <span class="grows" class:long=is_long data-text=move || (!is_long.get()).then(|| value.get())>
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
                on:keydown=text_box::on_enter(leave)
            />
        }),
    };
    view! {
        <label class=format!("editable {class}") class:captioned=captioned on:input=input on:focusout=move |_| leave()>
            {captioned.then(|| view! { <span class="caption">{label}</span> })}
            {control}
            {move || is_over.get().then(|| view! { <span class="warning">"Too long, and not saved."</span> })}
        </label>
    }
}

/// A box for a line that no record holds yet. With `text` from `use_draft`, the line outlives the box.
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
