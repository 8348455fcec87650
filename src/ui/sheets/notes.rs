//! Notes that no players' copy holds.

use leptos::prelude::*;

use crate::{
    campaign::{kinds::Note, people, prep},
    ui::{context::veil::use_veil, prelude::*, widgets::composer::has_draft},
};

const NEW_NOTE: &str = "Private note for the GM";

/// Names someone on whom a private note was typed and not added, since no file holds it.
pub fn unadded(campaign: &Campaign) -> Option<String> {
    let one = people::everyone(campaign).into_iter().find(|one| has_draft(one.id().any(), NEW_NOTE))?;
    Some(format!("A private note on {} was typed and not added. Add it, or it stays on this device.", one.title()))
}

#[component]
pub fn PrivateNotes(#[prop(into)] owner: Id<Any>) -> impl IntoView {
    let (table, veil) = (use_table(), use_veil());
    let add = move |words: String| _ = table.play(|edit| prep::private_note(edit, owner, &words));
    view! {
        <Records each=move || table.read(|campaign| ids(&campaign.owned::<Note>(owner))) let:note>
            <div class="row secret">
                <Editable id=note field=Note::TEXT label="Private note" />
                <RemoveButton id=note />
            </div>
        </Records>
        <Show when=move || !veil.is_drawn()>
            <Composer label=NEW_NOTE about=owner on_add=add note=true />
        </Show>
    }
}
