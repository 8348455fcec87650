use leptos::prelude::*;

use super::{
    button::Button,
    flow::{each_id, text},
    props::{Choose, Chosen, Options, Words},
};
use crate::{
    campaign::{
        Field, Id, Record,
        field::{word_index, word_value},
    },
    rules::Word,
    ui::table::{get, tap},
};

/// A field that holds one of a set of terms.
#[derive(Clone, Copy)]
pub struct Terms {
    name: &'static str,
    keys: &'static [&'static str],
    labels: &'static [&'static str],
}

impl<W: Word> From<Field<W>> for Terms {
    fn from(field: Field<W>) -> Self {
        Self { name: field.name(), keys: W::KEYS, labels: W::LABELS }
    }
}

/// A chip for each term that a record's field can hold.
#[component]
pub fn Choice(id: Id, #[prop(into)] field: Terms, label: &'static str) -> impl IntoView {
    let Terms { name, keys, labels } = field;
    let chip = move |(index, label): (usize, &&'static str)| {
        let pressed = move || word_index(keys, get(id).value(name)) == index;
        view! {
            <Button
                class="chip"
                label=*label
                pressed
                press=tap(move |edit| edit.set_value(id, name, word_value(keys, index)))
            />
        }
        .into_any()
    };
    view! {
        <div class="chips" role="group" aria-label=label>
            <span class="caption" aria-hidden="true">
                {label}
            </span>
            {labels.iter().enumerate().map(chip).collect_view()}
        </div>
    }
}

/// Records as the options of a [`Select`], after one that stands for none of them.
pub fn options(none: &str, records: &[Record]) -> Vec<(Id, String)> {
    let mut options = vec![(Id::NONE, none.to_owned())];
    options.extend(records.iter().map(|record| (record.id, record.title())));
    options
}

/// A drop-down list of records, or of anything else that has an id.
#[component]
pub fn Select(
    #[prop(into)] label: Words,
    #[prop(into)] options: Options,
    #[prop(into)] value: Chosen,
    #[prop(into)] choose: Choose,
    /// `bare` hides the label from the eye.
    #[prop(optional)]
    class: &'static str,
) -> impl IntoView {
    let options = Memo::new(move |_| options.get());
    let name = move |id: Id| {
        options.with(|options| options.iter().find(|option| option.0 == id).map(|option| option.1.clone()))
    };
    let chosen = value.clone();
    let option = move |id: Id| {
        let chosen = chosen.clone();
        view! {
            <option value=id.to_string() prop:selected=move || chosen.get() == id>
                {text(move || name(id).unwrap_or_default())}
            </option>
        }
    };
    // A closed list takes each key as a choice. One that acts on its choice must open instead.
    let prompting = value.clone();
    let key = move |event: web_sys::KeyboardEvent| {
        let passes =
            ["Tab", "Escape", "Enter", " "].contains(&event.key().as_str()) || event.ctrl_key() || event.meta_key();
        let moves =
            event.key().starts_with("Arrow") || ["Home", "End", "PageUp", "PageDown"].contains(&event.key().as_str());
        if !passes && !prompting.get().is_some() && (moves || event.key().chars().count() == 1) {
            event.prevent_default();
            crate::browser::page::open_list(event_target(&event));
        }
    };
    let change = move |event: web_sys::Event| {
        let select = event_target::<web_sys::HtmlSelectElement>(&event);
        choose.run(Id::parse(&select.value()).unwrap_or_default());
        // A list that acts rather than holds a choice goes back to its prompt.
        select.set_value(&value.get().to_string());
    };
    let spoken = label.clone();
    view! {
        <label class=format!("field {class}")>
            <span class="caption">{text(label)}</span>
            <select aria-label=move || spoken.get() on:change=change on:keydown=key>
                {each_id(move || options.with(|options| options.iter().map(|option| option.0).collect()), option)}
            </select>
        </label>
    }
}
