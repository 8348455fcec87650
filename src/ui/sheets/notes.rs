//! Notes that the table does not see: the GM's, and a player's own.

use leptos::prelude::*;

use crate::{
    campaign::{
        kinds::{Character, Note},
        people, prep,
    },
    ui::{
        context::veil::use_veil,
        prelude::*,
        widgets::{composer::has_draft, secret_toggle::use_can_add_secrets},
    },
};

const NEW_NOTE: &str = "Private note for the GM";
const NEW_OWN_NOTE: &str = "Note of my own";

/// Names someone on whom a private note was typed and not added, since no file holds it.
pub fn unadded(campaign: &Campaign) -> Option<String> {
    let is_waiting = |id: Id<Any>| [NEW_NOTE, NEW_OWN_NOTE].iter().any(|label| has_draft(id, label));
    let one = people::everyone(campaign).into_iter().find(|one| is_waiting(one.id().any()))?;
    Some(format!("A private note on {} was typed and not added. Add it, or it stays on this device.", one.title()))
}

#[component]
pub fn PrivateNotes(#[prop(into)] owner: Id<Any>) -> impl IntoView {
    let (table, can_add) = (use_table(), use_can_add_secrets());
    let add = move |words: String| _ = table.play(|edit| prep::private_note(edit, owner, &words));
    view! {
        <Notes owner />
        <Show when=can_add>
            <Composer label=NEW_NOTE about=owner on_add=add note=true />
        </Show>
    }
}

#[component]
pub fn OwnNotes(character: Id<Character>) -> impl IntoView {
    let (table, veil) = (use_table(), use_veil());
    let add = move |words: String| _ = table.play(|edit| prep::own_note(edit, character, &words));
    view! {
        <Notes owner=character.any() />
        <Show when=move || !veil.is_drawn()>
            <Composer label=NEW_OWN_NOTE about=character on_add=add note=true />
        </Show>
        <p class="muted">"Your backup keeps these. The GM can read them once you send it; the other players cannot."</p>
    }
}

#[component]
fn Notes(owner: Id<Any>) -> impl IntoView {
    let table = use_table();
    view! {
        <Records each=move || table.read(|campaign| ids(&campaign.owned::<Note>(owner))) let:note>
            <div class="row secret">
                <Editable id=note field=Note::TEXT label="Private note" />
                <RemoveButton id=note />
            </div>
        </Records>
    }
}
