//! The journal: the story by evening and scene.

pub mod entry;
pub mod evenings;
pub mod note;
mod search;
mod story;

use leptos::prelude::*;

use self::{
    search::{Matches, SearchBox},
    story::Story,
};
use super::{exchange::saver::use_saver, prelude::*};
use crate::{
    browser::page,
    campaign::{evening, file::document::file_name, kinds::Root, story::markdown},
};

#[component]
pub fn JournalScreen() -> impl IntoView {
    let (table, seat, query) = (use_table(), use_seat(), RwSignal::new(String::new()));
    let export = move |_| {
        table.load_past();
        let name = file_name(&format!("{} journal", table.title(Root::ID)), "md");
        let journal = table.read(|campaign| markdown::journal(campaign, page::date));
        let (notices, lacks_secrets) = (use_notices(), table.read(markdown::leaves_out_secrets));
        use_saver().text(&name, "text/markdown", &journal, move || {
            if lacks_secrets {
                notices.toast("The file leaves out the secret entries.");
            }
        });
    };
    view! {
        <div class="page journal">
            <div class="journal-tools">
                <SearchBox query />
                <button on:click=export>"Export Markdown"</button>
                <Show when=move || seat.runs_the_table() && table.read(evening::is_under_way)>
                    <button on:click=|_| evenings::end()>"End the evening"</button>
                </Show>
            </div>
            <Show when=move || !query.read().trim().is_empty() fallback=Story>
                <Matches query />
            </Show>
        </div>
    }
}
