//! A roll with all that came of it, or any other line of the journal.

use leptos::prelude::*;

use crate::{
    campaign::{kinds::Evening, story::narration},
    ui::prelude::*,
};

#[component]
pub fn JournalEntry(
    entry: Id<Any>,
    /// The evening under which it is told. If that has ended, the entry reads as it did then.
    #[prop(optional_no_strip)]
    evening: Option<Id<Evening>>,
) -> impl IntoView {
    let told = use_table().memo(move |campaign| narration::tell(campaign, evening, entry).unwrap_or_default());
    let has_large_rolls = use_engine().has_large_rolls();
    view! {
        <li
            class="entry"
            class:roll=move || has_large_rolls && told.read().is_roll
            class:secret=move || told.read().is_secret
        >
            <Paragraph text=move || told.read().sentence.clone() />
            <Paragraph class="muted consequences" text=move || told.read().consequences.join("\n") />
        </li>
    }
}
