//! The save that a text calls for: who makes it.

use leptos::prelude::*;

use crate::{
    campaign::{call, kinds::Character},
    ui::prelude::*,
};

/// Where the words name none of the game's saves, the GM chooses among all its rolls.
pub fn ask(words: &str, sentence: &str) {
    let (engine, dialogs, words, sentence) = (use_engine(), use_dialogs(), words.to_owned(), sentence.to_owned());
    match use_table().read(|campaign| engine.save_title(campaign, &words)) {
        Some(title) => dialogs.open(title.clone(), move || {
            view! { <WhoSaves title=title.clone() words=words.clone() sentence=sentence.clone() /> }
        }),
        None => dialogs.open("Call for a roll", move || engine.call_form()),
    }
}

#[component]
fn WhoSaves(title: String, words: String, sentence: String) -> impl IntoView {
    let (table, engine, live, dialogs) = (use_table(), use_engine(), use_live(), use_dialogs());
    let (panel, router, named) = (use_panel(), use_router(), StoredValue::new((title, words, sentence)));
    let save = move |who: Vec<Id<Character>>| {
        let ((title, words, sentence), is_live) = (named.get_value(), live.is_hosting());
        let open = |edit: &mut Edit, one| {
            let roll = engine.open_save(edit, one, &words);
            if !is_live {
                engine.roll_for_the_table(edit, roll);
            }
            roll
        };
        dialogs.close_all();
        router.go(Route::Scene);
        match who[..] {
            _ if engine.spring(&sentence, &who) => {}
            [one] if !is_live => panel.show(table.play(|edit| open(edit, one))),
            _ => table.play(|edit| call::make(edit, &title, &who, open)),
        }
    };
    view! {
        <ChipGroup label="Who saves?">
            <button class="chip" data-lead="" on:click=move |_| save(table.read(call::standing))>"Everyone"</button>
            <Records each=move || table.read(call::standing) let:one>
                <button class="chip" on:click=move |_| save(vec![one])><Portrait of=one /> {move || table.title(one)}</button>
            </Records>
        </ChipGroup>
    }
}
