//! Characters to play at once.

use leptos::prelude::*;

use crate::{
    browser::device,
    campaign::{
        kinds::{Class, Pack},
        scene,
    },
    engines::indie_hack::play::ready_made,
    ui::{prelude::*, sheets},
};

#[component]
pub fn ReadyMadeButton() -> impl IntoView {
    let (table, dialogs) = (use_table(), use_dialogs());
    view! {
        <Show when=move || table.read(|campaign| !campaign.latest(Class::OWNER, Pack::ID, 1).is_empty())>
            <button on:click=move |_| dialogs.open("Ready-made characters", Classes)>"Ready-made"</button>
        </Show>
    }
}

#[component]
fn Classes() -> impl IntoView {
    let (table, seat, dialogs) = (use_table(), use_seat(), use_dialogs());
    let make = move |class| {
        let character = table.play(|edit| ready_made::make(edit, class, &mut device::dice()));
        if !seat.runs_the_table() {
            dialogs.close_all();
            sheets::open_new(character);
        }
    };
    view! {
        <p class="muted">"Tap one for each player. The scores are as shown. The rest is left to chance, and can be changed on the sheet."</p>
        <div class="listing">
            <Records each=move || table.read(|campaign| ids(&campaign.owned::<Class>(Pack::ID))) let:class>
                <button class="listed" on:click=move |_| make(class)>
                    <Portrait of=class />
                    {move || table.title(class)}
                    <span class="muted">{move || table.read(|campaign| ready_made::in_words(campaign, class))}</span>
                </button>
            </Records>
        </div>
        <div class="chips sticky">
            <span class="caption">"In the party"</span>
            <Records each=move || ids(&table.read(scene::party)) let:character>
                <button class="chip" on:click=move |_| sheets::open(character)><Portrait of=character /> {move || table.title(character)}</button>
            </Records>
        </div>
    }
}
