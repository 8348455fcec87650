//! A box that adds something on Enter. What is half typed in it survives a reload.

use super::editable::{fits, text_box};
use crate::{
    browser::preferences,
    campaign::{field::Shape, id::hash},
    ui::{prelude::*, table::slot, view::props::Add},
};

/// A box for a name. `about` is the record that it adds to, which tells its draft from others.
pub fn composer<T>(
    label: impl Into<Words>,
    about: Id,
    add: impl Fn(&mut Edit, &str) -> T + Send + Sync + 'static,
) -> View {
    fn view(label: Words, about: Id, add: Add) -> View {
        composed(label, about, Shape::Line, add, None)
    }
    view(label.into(), about, Add::of(add))
}

/// A [`composer`] that does something more once it has added.
pub fn composer_then<T>(
    label: impl Into<Words>,
    about: Id,
    add: impl Fn(&mut Edit, &str) -> T + Send + Sync + 'static,
    then: impl Into<Press>,
) -> View {
    composed(label.into(), about, Shape::Line, Add::of(add), Some(then.into()))
}

/// A [`composer`] that takes a note rather than a name.
pub fn note_composer<T>(
    label: impl Into<Words>,
    about: Id,
    add: impl Fn(&mut Edit, &str) -> T + Send + Sync + 'static,
) -> View {
    composed(label.into(), about, Shape::Prose, Add::of(add), None)
}

/// A box that adds a named record to `owner`.
pub fn add_named(kind: Kind, owner: Id, label: &'static str) -> View {
    composer(label, owner, move |edit, name| edit.create_named(kind, owner, name))
}

fn composed(label: Words, about: Id, shape: Shape, add: Add, then: Option<Press>) -> View {
    let key = Words::from(format!("draft:{}:{}", slot().0, about.derive(hash(&label.get()))));
    let typed = RwSignal::new(preferences::get(&key.get()));
    let keep = move |words: String| {
        preferences::set(&key.get(), &words);
        typed.set(words);
    };
    let clear = keep.clone();
    let submit = Press::from(move || {
        let words = typed.get();
        if !words.trim().is_empty() && fits(&words, shape) {
            clear(String::new());
            play(&mut |edit| add.run(edit, words.trim()));
            then.as_ref().inspect(|then| then.run());
        }
    });
    let input = text_box(Words::from(move || typed.get()))
        .attr("enterkeyhint", "done")
        .attr("data-draft", "")
        .name(label.clone())
        .placeholder(move || format!("+ {}", label.get()))
        .on(ev::input, move |event| keep(event_target_value(&event)))
        .on_enter(submit.clone());
    div("composer").child((input, button("Add", submit)))
}
