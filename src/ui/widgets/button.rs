use leptos::prelude::*;

use super::{
    flow::text,
    props::{Press, Test, Words},
};
use crate::{
    campaign::{Edit, Field, Id},
    ui::table::{get, tap},
};

#[component]
pub fn Button(
    #[prop(into)] label: Words,
    #[prop(into)] press: Press,
    /// `primary`, `quiet`, `chip` and so on.
    #[prop(optional, into)]
    class: Words,
    /// What a screen reader says, if the label alone is not enough.
    #[prop(optional, into)]
    name: Option<Words>,
    #[prop(optional, into)] pressed: Option<Test>,
    #[prop(optional, into)] disabled: Option<Test>,
    /// Shown after the label.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let mut button = view! {
        <button type="button" on:click=move |_| press.run()>
            {text(label)}
            {children.map(|children| children())}
        </button>
    }
    .into_inner();
    // Attributes are added only when wanted, since each live one costs an effect.
    let live = |words: Words| move || words.get();
    button = match class {
        Words::Fixed(class) => button.class(class),
        class => button.class(live(class)),
    };
    if let Some(name) = name {
        button = button.attr("aria-label", live(name));
    }
    if let Some(pressed) = pressed {
        button = button.attr("aria-pressed", live(Words::from(move || pressed.get().to_string())));
    }
    if let Some(disabled) = disabled {
        button = button.attr("disabled", move || disabled.get());
    }
    button
}

/// A chip that sets and clears a record's flag.
#[component]
pub fn Toggle(
    id: Id,
    field: Field<bool>,
    #[prop(into)] label: Words,
    /// What else follows from the change.
    #[prop(optional)]
    then: Option<fn(&mut Edit, Id)>,
) -> impl IntoView {
    let toggle = tap(move |edit| {
        edit.toggle(id, field);
        then.map(|then| then(edit, id))
    });
    view! { <Button class="chip toggle" label pressed=move || get(id).get(field) press=toggle /> }
}
