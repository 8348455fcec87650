use leptos::prelude::*;

use super::{
    button::Button,
    editable::{fits, is_enter, show},
    props::{Add, Press, Words},
};
use crate::{
    browser::preferences,
    campaign::{Id, field::Shape, id::hash},
    ui::table::{play, slot},
};

/// A box that adds something on Enter. What is half typed in it survives a reload.
#[component]
pub fn Composer(
    #[prop(into)] label: Words,
    /// The record that it adds to, which tells its draft from others.
    about: Id,
    #[prop(into)] add: Add,
    #[prop(optional, into)] then: Option<Press>,
    /// Takes a note rather than a name.
    #[prop(optional)]
    long: bool,
) -> impl IntoView {
    let draft_key = StoredValue::new(format!("draft:{}:{}", slot().0, about.derive(hash(&label.get()))));
    let draft = RwSignal::new(preferences::get(&draft_key.get_value()));
    let keep = move |typed: String| {
        preferences::set(&draft_key.get_value(), &typed);
        draft.set(typed);
    };
    let input = NodeRef::<leptos::html::Input>::new();
    Effect::new(move |_| input.get().map(|input| show(&input, &draft.get())));
    let submit = Press::from(move || {
        let typed = draft.get();
        if !typed.trim().is_empty() && fits(&typed, if long { Shape::Prose } else { Shape::Line }) {
            keep(String::new());
            input.get().inspect(|input| input.set_value(""));
            play(&mut |edit| add.run(edit, typed.trim()));
            then.as_ref().inspect(|then| then.run());
        }
    });
    let (enter, spoken) = (submit.clone(), label.clone());
    view! {
        <div class="composer">
            <input
                type="text"
                dir="auto"
                autocomplete="off"
                enterkeyhint="done"
                data-draft=""
                node_ref=input
                aria-label=move || spoken.get()
                placeholder=move || format!("+ {}", label.get())
                on:input=move |event| keep(event_target_value(&event))
                on:keydown=move |event| {
                    if is_enter(&event) {
                        event.prevent_default();
                        enter.run();
                    }
                }
            />
            <Button label="Add" press=submit />
        </div>
    }
}
