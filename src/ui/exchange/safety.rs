//! Exports, and all that tells a player how safe the campaign is on this device.

use leptos::{either::Either, prelude::*};

use super::{
    exports::use_exports,
    recovery::Recovery,
    saver::{JSON, use_saver},
    share::SendToGm,
    storage::SpaceUsed,
};
use crate::{
    browser::{device::Browser, space},
    campaign::file::{document::file_name, dump, share::Portion},
    store::slot::Slot,
    ui::prelude::*,
};

const SAFARI: &str = "Safari, and every browser on an iPhone or iPad, erases a site’s data after 7 days of browsing \
    without a visit. Tallow is spared once you add it to the Home Screen or Dock. That app starts empty, so export \
    first, and import there.";

/// Downloads all of the open campaign.
pub fn export() {
    if let Some(slot) = use_table().slot() {
        export_slot(slot);
    }
}

pub fn export_slot(slot: Slot) {
    use_exports().save(slot, Portion::Whole);
}

/// Saves the pieces that are damaged or newer than this release, just as they are.
pub fn download_unreadable() {
    if let Some(json) = use_table().with_session(|session| dump::write(&Browser, session.replica.unreadable())) {
        use_saver().text(&file_name("unread data", "json"), JSON, &json, || ());
    }
}

#[component]
pub fn SafekeepingCard() -> impl IntoView {
    let table = use_table();
    view! {
        <Card title="Safekeeping">
            <div class="buttons">
                <button class:primary=move || !table.read(Campaign::is_players_copy) on:click=|_| export()>
                    "Export campaign"
                </button>
                <Hint text=last_export() />
            </div>
            <SpaceUsed />
            <SafariNote />
            <Show when=move || table.status().unreadable != 0>
                <button on:click=|_| download_unreadable()>"Download what cannot be read"</button>
            </Show>
            <Recovery />
        </Card>
    }
}

/// Empty except in the browsers that it concerns.
#[component]
pub fn SafariNote() -> impl IntoView {
    let text = if space::evicts_unvisited() { SAFARI } else { "" };
    view! { <Paragraph text class="warning" /> }
}

/// Asks for an export at the end of an evening.
#[component]
pub fn ExportReminder() -> impl IntoView {
    let (last_export, is_players_copy) = (last_export(), use_table().read(Campaign::is_players_copy));
    let reminder = match is_players_copy {
        true => Either::Left(view! {
            <p>"Give the GM all that you did this evening."</p>
            <SendToGm />
        }),
        false => Either::Right(view! {
            <Paragraph text=move || format!("Keep this evening safe outside the browser. {}", last_export.get()) />
            <button class="primary" on:click=|_| export()>"Export a copy"</button>
        }),
    };
    view! {
        <div class="banner reminder">{reminder}</div>
        <SafariNote />
    }
}

fn last_export() -> Signal<String> {
    let (table, exports) = (use_table(), use_exports());
    Signal::derive(move || match table.slot().and_then(|slot| exports.days_since(slot)) {
        None => "Never exported from this device.".to_owned(),
        Some(0) => "Last exported less than a day ago.".to_owned(),
        Some(1) => "Last exported a day ago.".to_owned(),
        Some(days) => format!("Last exported {days} days ago."),
    })
}
