//! A character in the scene.

use leptos::prelude::*;

use super::{actions::Actions, capacity::Meter, fates::FatesButton, marks::Marks};
use crate::{
    campaign::kinds::Character,
    engines::indie_hack::{
        play::{challenge, help, sheet, turns, words},
        records::score_field,
        terms::Purpose,
    },
    rules::{Word, dice::signed, indie_hack::Attribute},
    ui::prelude::*,
};

/// Worked out once for all the cards.
#[derive(Clone, Copy)]
struct WaitedLongest(Memo<Option<Id<Character>>>);

pub fn provide_waited_longest() {
    provide_context(WaitedLongest(use_table().memo(turns::waited_longest)));
}

#[component]
pub fn PartyCard(character: Id<Character>) -> impl IntoView {
    let (table, dialogs, WaitedLongest(waited_longest)) = (use_table(), use_dialogs(), expect_context());
    let has_fallen = table.memo(move |campaign| sheet::is_out(campaign, character));
    let title = move || table.title(character);
    let more = move |_| dialogs.open_record(character, move || view! { <Actions character /> });
    view! {
        <article class="card one" class:fallen=has_fallen aria-label=title>
            <Show when=move || waited_longest.get() == Some(character)>
                <span class="ribbon">"Waited longest"</span>
            </Show>
            <div class="one-head">
                <h3 dir="auto"><a href=Route::Sheets(Some(character)).href()>{title}</a></h3>
                <span class="muted">{move || table.field(character, Character::CLASS)}</span>
                <Meter of=character />
                <button class="dots" aria-label=move || format!("More for {}", title()) on:click=more>"•••"</button>
            </div>
            <RollButtons character />
            <div class="chips">
                <Marks of=character />
                <Show when=move || table.read(|campaign| help::is_spent(campaign, character, None))>
                    <span class="chip spent">"Helped this scene"</span>
                </Show>
                <Show when=move || has_fallen.get()>
                    <FatesButton character />
                </Show>
            </div>
        </article>
    }
}

/// The buttons that open a plain challenge or an attack.
#[component]
pub fn RollButtons(character: Id<Character>) -> impl IntoView {
    let (table, panel) = (use_table(), use_panel());
    let open = move |purpose, attribute| {
        panel.show(table.play(|edit| challenge::open(edit, character, purpose, attribute)));
    };
    let plain = move |&attribute: &Attribute| {
        let score = move || table.read(|campaign| sheet::score_in_words(campaign, character, attribute));
        view! {
            <button
                aria-label=move || format!("{}: {}", table.title(character), score())
                on:click=move |_| open(Purpose::Plain, attribute)
            >
                {move || table.read(|campaign| words::attribute(campaign, attribute))}
                <b>{move || signed(table.field(character, score_field(attribute)))}</b>
            </button>
        }
    };
    view! {
        <div class="throws">
            {Attribute::ALL.iter().map(plain).collect_view()}
            <button
                class="attack"
                aria-label=move || format!("{}: Attack", table.title(character))
                on:click=move |_| open(Purpose::Attack, Attribute::Tough)
            >
                "Attack"
            </button>
        </div>
    }
}
