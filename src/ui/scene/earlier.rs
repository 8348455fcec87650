//! The last few things that happened in this scene. A phone shows only the last.

use leptos::prelude::*;

use crate::{
    campaign::{journal, kinds::Written},
    ui::{journal::entry::JournalEntry, prelude::*},
};

const MOST: usize = 4;

#[component]
pub fn Earlier(#[prop(into)] is_wide: Signal<bool>) -> impl IntoView {
    let panel = use_panel();
    let shown = Memo::new(move |_| panel.shown::<Any>());
    let entries = use_table().memo(move |campaign| {
        let shown = shown.get();
        let newest_first = journal::entries(campaign, campaign.scene()).into_iter().rev();
        let news = newest_first.filter(|entry| Some(entry.id()) != shown && !entry.is::<Written>());
        news.take(if is_wide.get() { MOST } else { 1 }).map(|entry| entry.id()).collect::<Vec<_>>()
    });
    view! {
        <Show when=move || !entries.read().is_empty()>
            <section class="earlier" aria-label="Earlier">
                <h2 class="label">"Earlier"</h2>
                <ol class="entries">
                    <Records each=move || entries.get() let:entry>
                        <JournalEntry entry />
                    </Records>
                </ol>
            </section>
        </Show>
    }
}
