//! Notes that no players' copy holds.

use leptos::prelude::*;

use crate::{
    campaign::{kinds::Note, prep},
    ui::{context::veil::use_veil, prelude::*},
};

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
            <Composer label="Private note for the GM" about=owner on_add=add note=true />
        </Show>
    }
}
