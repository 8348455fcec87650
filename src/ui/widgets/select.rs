//! Drop-down lists of records, or of anything else that has an id.

use wasm_bindgen::JsCast;
use web_sys::{HtmlOptionElement, HtmlSelectElement, KeyboardEvent};

use crate::ui::{
    prelude::*,
    view::props::{Choose, Chosen, Options},
};

/// Records as the options of a list, after one that stands for none of them.
pub fn options(none: &str, records: &[Record]) -> Vec<(Id, String)> {
    let mut options = vec![(Id::NONE, none.to_owned())];
    options.extend(records.iter().map(|record| (record.id, record.title())));
    options
}

/// A list that holds a choice. Its label is only spoken, unless its class is set to `field`.
pub fn select(
    label: impl Into<Words>,
    options: impl Fn() -> Vec<(Id, String)> + Send + Sync + 'static,
    value: impl Fn() -> Id + Send + Sync + 'static,
    choose: impl Fn(Id) + Send + Sync + 'static,
) -> View {
    list(label.into(), options.into(), value.into(), choose.into())
}

/// A list that acts on what is picked, and goes back to the prompt that is its first option.
pub fn picker(
    label: impl Into<Words>,
    options: impl Fn() -> Vec<(Id, String)> + Send + Sync + 'static,
    pick: impl Fn(Id) + Send + Sync + 'static,
) -> View {
    fn view(label: Words, options: Options, pick: Choose) -> View {
        let choose = move |id: Id| {
            if id.is_some() {
                pick.run(id);
            }
        };
        list(label, options, Chosen::from(|| Id::NONE), choose.into())
    }
    view(label.into(), options.into(), pick.into())
}

fn list(label: Words, options: Options, value: Chosen, choose: Choose) -> View {
    let options = Memo::new(move |_| options.get());
    let ids = move || options.with(|options| options.iter().map(|option| option.0).gather());
    let name = move |id| options.with(|all| all.iter().find(|option| option.0 == id).map(|option| option.1.clone()));
    let (chosen, prompting) = (value.clone(), value.clone());
    let option = move |id: Id| {
        let chosen = chosen.clone();
        tag("option")
            .attr("value", id.to_string())
            .with_element(move |option| option.unchecked_ref::<HtmlOptionElement>().set_selected(chosen.get() == id))
            .child(move || name(id).unwrap_or_default())
    };
    // A closed list takes each key as a choice. One that acts on its choice must open instead.
    let key = move |event: KeyboardEvent| {
        if !prompting.get().is_some() && is_choosing(&event) {
            event.prevent_default();
            page::open_list(event_target(&event));
        }
    };
    let change = move |event| {
        let select = event_target::<HtmlSelectElement>(&event);
        choose.run(Id::parse(&select.value()).unwrap_or_default());
        select.set_value(&value.get().to_string());
    };
    tag("label").class("field bare").child((
        span("caption").child(label.clone()),
        tag("select").name(label).on(ev::change, change).on(ev::keydown, key).child(each_id(ids, option)),
    ))
}

fn is_choosing(event: &KeyboardEvent) -> bool {
    let key = event.key();
    let moves = key.starts_with("Arrow") || ["Home", "End", "PageUp", "PageDown"].contains(&key.as_str());
    let is_letter = key != " " && key.chars().count() == 1;
    (moves || is_letter) && !event.ctrl_key() && !event.meta_key()
}
