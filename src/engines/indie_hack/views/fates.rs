//! A fallen character's meeting with the Fates.

use leptos::prelude::*;

use crate::{
    campaign::{detail, kinds::Character},
    engines::indie_hack::play::{rest, sheet, words},
    store::schema::Shape,
    ui::{
        prelude::*,
        widgets::{composer, text_box::fits},
    },
};

const PRICE: &str = "The price, as a detail";

#[component]
pub fn FatesButton(character: Id<Character>) -> impl IntoView {
    let (table, dialogs) = (use_table(), use_dialogs());
    let open = move |_| {
        let title = format!("{} faces {}", table.title(character), table.read(words::fates));
        dialogs.open_about(character, title, move || view! { <Meeting character /> });
    };
    view! { <button class="chip urgent" on:click=open>{move || format!("Face {}", table.read(words::fates))}</button> }
}

#[component]
fn Meeting(character: Id<Character>) -> impl IntoView {
    let (table, dialogs, notices) = (use_table(), use_dialogs(), use_notices());
    let bargain = move |price: String| table.play(|edit| rest::face_fates(edit, character, &price));
    let rise = move |wound| {
        // This dialog is not offered again, so a price that is typed and not added is written now.
        let price = composer::draft(character.any(), PRICE);
        if fits(notices, &price, Shape::Line) {
            table.play(|edit| rest::rise(edit, character, wound, &price));
            composer::drop_draft(character.any(), PRICE);
            dialogs.close();
        }
    };
    view! {
        <p>"Falling is not dying. Play the meeting: what is asked, what is offered, and what it costs to go back?"</p>
        <Composer label=PRICE about=character on_add=bargain />
        <p class="muted">"If the table agrees that they rise, turn a wound into a scar."</p>
        <div class="chips">
            <Records each=move || table.read(|campaign| ids(&sheet::harms(campaign, character))) let:wound>
                <button class="chip" on:click=move |_| rise(wound)>
                    {move || table.read_with(wound, |_, wound| format!("Scar {}", detail::words(wound)))}
                </button>
            </Records>
        </div>
    }
}
