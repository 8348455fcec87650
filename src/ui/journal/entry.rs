//! A roll with all that came of it, or any other line of the journal.

use leptos::prelude::*;

use crate::{campaign::story::narration, store::schema::Category, ui::prelude::*};

#[component]
pub fn JournalEntry(entry: Id<Any>) -> impl IntoView {
    let table = use_table();
    let is_roll = table.get(entry).is_some_and(|entry| entry.kind().category == Category::Roll);
    let told = move |tell: fn(&Campaign, &Any) -> String| {
        table.derive(move |campaign| campaign.get(entry).map(|entry| tell(campaign, &entry)).unwrap_or_default())
    };
    view! {
        <li class="entry" class:roll=is_roll && use_engine().has_large_rolls()>
            <Paragraph text=told(narration::sentence) />
            <Paragraph
                class="muted consequences"
                text=told(|campaign, entry| narration::consequences(campaign, entry).join("\n"))
            />
        </li>
    }
}
