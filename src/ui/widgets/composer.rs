//! A box that adds something on Enter. What is half typed in it survives a reload.

use std::marker::PhantomData;

use leptos::{either::Either, prelude::*};
use web_sys::KeyboardEvent;

use super::{
    drafts::{draft_key, keep, recall, use_draft, use_switched_draft},
    text_box::{area_showing, fits, input_showing, on_enter},
};
use crate::{
    campaign::{Any, Id, Kind, Named, RecordType},
    store::{
        id::{RawId, hash},
        schema::Shape,
    },
    ui::context::{notices::use_notices, table::use_table},
};

/// About as many bytes as one line of the box shows.
const ONE_LINE: usize = 40;

#[component]
pub fn Composer(
    #[prop(into)] label: Signal<String>,
    /// The record that it adds to, which tells its draft from others.
    #[prop(optional_no_strip, into)]
    about: Option<Id<Any>>,
    /// What tells its draft from others about that record, if its label may change.
    #[prop(optional)]
    draft: Option<&'static str>,
    /// Is given the words, trimmed.
    #[prop(into)]
    on_add: Callback<String>,
    /// Takes a note rather than a name. Line breaks that are pasted, or typed with Shift, are kept.
    #[prop(optional)]
    note: bool,
    /// The switch beside it that makes what is added secret, which is then kept with its draft.
    #[prop(optional)]
    secret: Option<RwSignal<bool>>,
    #[prop(optional)] placeholder: Option<&'static str>,
) -> impl IntoView {
    let notices = use_notices();
    let purpose = draft.map_or_else(|| label.get_untracked(), str::to_owned);
    let name = draft_name(about, &purpose);
    let typed = secret.map_or_else(|| use_draft(&name), |secret| use_switched_draft(&name, secret));
    let add = move || {
        let words = typed.get_untracked();
        if !words.trim().is_empty() && fits(notices, &words, if note { Shape::Prose } else { Shape::Line }) {
            typed.set(String::new());
            on_add.run(words.trim().to_owned());
        }
    };
    let placeholder = move || placeholder.map_or_else(|| format!("+ {}", label.read()), str::to_owned);
    let control = if note {
        let rows = move || typed.with(|typed| if typed.len() > ONE_LINE || typed.contains('\n') { 5 } else { 1 });
        let press = move |event: KeyboardEvent| {
            if !event.shift_key() {
                on_enter(add)(event);
            }
        };
        Either::Left(view! { <textarea node_ref=area_showing(typed.into()) rows=rows on:keydown=press /> })
    } else {
        let input = input_showing(typed.into());
        Either::Right(view! { <input node_ref=input type="text" autocomplete="off" on:keydown=on_enter(add) /> })
    };
    let shared =
        view! { <{..} dir="auto" enterkeyhint="done" data-draft="" aria-label=label placeholder=placeholder /> };
    view! {
        <div class="composer" on:input=move |event| typed.set(event_target_value(&event))>
            {control.add_any_attr(shared)}
            <button on:click=move |_| add()>"Add"</button>
        </div>
    }
}

/// Whether words wait in the box that has this label and is about this record.
pub fn has_draft(about: Id<Any>, label: &str) -> bool {
    !draft(about, label).trim().is_empty()
}

/// The words that wait in such a box.
pub fn draft(about: Id<Any>, label: &str) -> String {
    recall(&draft_key(use_table(), &draft_name(Some(about), label)))
}

/// Forgets the words of such a box, which is about to close.
pub fn drop_draft(about: Id<Any>, label: &str) {
    keep(&draft_key(use_table(), &draft_name(Some(about), label)), "");
}

fn draft_name(about: Option<Id<Any>>, purpose: &str) -> String {
    about.map_or(RawId(0), Id::raw).derive(hash(purpose)).to_string()
}

/// A box that gives `owner` a new `K` of the name typed.
#[component]
pub fn AddNamed<K>(
    #[prop(into)] owner: Id<K::Owner>,
    label: &'static str,
    #[prop(optional)] _kind: PhantomData<K>,
) -> impl IntoView
where
    K: Kind<Owner: RecordType> + Named,
{
    let table = use_table();
    let add = move |name: String| _ = table.play(|edit| edit.create_named_in::<K>(owner, &name));
    view! { <Composer label about=owner.any() on_add=add /> }
}
