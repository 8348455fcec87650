//! Drop-down lists, of values of any type.

use std::borrow::Borrow;

use leptos::prelude::*;
use web_sys::{HtmlSelectElement, KeyboardEvent};

use super::each::Each;
use crate::{
    browser::page,
    campaign::{Any, Id, RecordType, typed::kind::id_of},
};

/// What a list can offer.
pub trait Offered: Clone + Eq + Send + Sync + 'static {}

impl<T: Clone + Eq + Send + Sync + 'static> Offered for T {}

/// Records as the options of a list.
pub fn options<K: RecordType>(records: &[K]) -> Vec<(Id<K>, String)> {
    records.iter().map(|record| (id_of(record), Borrow::<Any>::borrow(record).title())).collect()
}

/// Options after one that stands for none of them.
pub fn or_none<T>(none: &str, options: Vec<(T, String)>) -> Vec<(Option<T>, String)> {
    let options = options.into_iter().map(|(value, name)| (Some(value), name));
    std::iter::once((None, none.to_owned())).chain(options).collect()
}

/// A list that holds a choice.
#[component]
pub fn Select<T: Offered>(
    #[prop(into)] label: Signal<String>,
    /// Each value once, with its name.
    options: Signal<Vec<(T, String)>>,
    #[prop(into)] value: Signal<T>,
    #[prop(into)] on_choose: Callback<T>,
    /// `field` shows the label, which is otherwise only spoken.
    #[prop(default = "field bare")]
    class: &'static str,
) -> impl IntoView {
    let options = Memo::new(move |_| options.get());
    let names = Signal::derive(move || options.read().iter().map(|(_, name)| name.clone()).collect());
    let place = Signal::derive(move || {
        let value = value.get();
        options.read().iter().position(|(option, _)| *option == value)
    });
    let choose = move |place: usize| {
        let chosen = options.read().get(place).cloned();
        if let Some((chosen, _)) = chosen {
            on_choose.run(chosen);
        }
    };
    view! { <NativeSelect label names place on_choose=choose class /> }
}

/// The browser's own list, which knows an option by its place.
#[component]
fn NativeSelect(
    label: Signal<String>,
    names: Signal<Vec<String>>,
    place: Signal<Option<usize>>,
    #[prop(into)] on_choose: Callback<usize>,
    class: &'static str,
) -> impl IntoView {
    let place = Memo::new(move |_| place.get());
    let change = move |event| {
        let select = event_target::<HtmlSelectElement>(&event);
        if let Ok(chosen) = usize::try_from(select.selected_index()) {
            on_choose.run(chosen);
        }
        // The choice may have been refused, or acted on and let go.
        select.set_selected_index(place.try_get().flatten().map_or(-1, |place| place as i32));
    };
    view! {
        <label class=class>
            <span class="caption">{label}</span>
            <select aria-label=label on:change=change>
                <Each each=move || names.get().into_iter().enumerate() let((own, name))>
                    <option prop:selected=move || place.get() == Some(own)>{name}</option>
                </Each>
            </select>
        </label>
    }
}

/// A list that acts on what is picked, and goes back to its prompt.
#[component]
pub fn Picker<T: Offered>(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] prompt: Signal<String>,
    options: Signal<Vec<(T, String)>>,
    #[prop(into)] on_pick: Callback<T>,
) -> impl IntoView {
    let options = Signal::derive(move || or_none(&prompt.get(), options.get()));
    let pick = move |picked: Option<T>| {
        if let Some(picked) = picked {
            on_pick.run(picked);
        }
    };
    let value = Signal::stored(None::<T>);
    view! { <Select label options value on_choose=pick on:keydown=open_rather_than_choose /> }
}

/// A closed list takes each key as a choice. One that acts on its choice must open instead.
fn open_rather_than_choose(event: KeyboardEvent) {
    let key = event.key();
    let moves = key.starts_with("Arrow") || ["Home", "End", "PageUp", "PageDown"].contains(&key.as_str());
    let is_letter = key != " " && key.chars().count() == 1;
    let target: web_sys::Element = event_target(&event);
    if (moves || is_letter) && !event.ctrl_key() && !event.meta_key() && target.tag_name() == "SELECT" {
        event.prevent_default();
        page::open_list(target);
    }
}
