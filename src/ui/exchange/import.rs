//! The ways in: a chosen file, pasted text, and a link that was followed.

use std::sync::Arc;

use leptos::prelude::*;

use super::{adventure, preview};
use crate::{
    browser::{device, page},
    campaign::{
        file::{
            arrival::{self, Arrival},
            foreign,
            import::{self, Proposal},
        },
        live::invitation,
    },
    ui::{
        prelude::*,
        widgets::{file_chooser::FileChooser, text_box::area_showing},
    },
};

/// Previews a campaign file, adventure, link or download of stored data, or offers a pack file as a new campaign.
pub fn receive(bytes: &[u8]) {
    let (games, dialogs, notices) = (use_table().games(), use_dialogs(), use_notices());
    let (stamp, seed) = device::fresh();
    let arrival = match arrival::read(games, bytes, stamp.time) {
        Ok(arrival) => arrival,
        Err(problem) => {
            return foreign::advice_on_import(bytes, &problem)
                .map_or_else(|| notices.refuse(&problem), |it| notices.alert(it));
        }
    };
    notices.clear_alert();
    dialogs.close_all();
    if let Arrival::Adventure(file) = arrival {
        return adventure::offer(file);
    }
    let proposals: Vec<_> = import::proposals(games, arrival, (stamp, seed)).into_iter().map(Arc::new).collect();
    match &proposals[..] {
        [only] => preview::open(only.clone()),
        _ => dialogs.open("Stored campaigns", move || view! { <StoredCampaigns proposals=proposals.clone() /> }),
    }
}

/// Previews each link that the address brings, and takes its data out of the history.
pub(super) fn follow_links() {
    let router = use_router();
    Effect::new(move || {
        if let link @ Route::Open(_) = router.route() {
            untrack(|| {
                router.replace(Route::Scene);
                receive(link.href().as_bytes());
            });
        }
    });
}

#[component]
fn StoredCampaigns(proposals: Vec<Arc<Proposal>>) -> impl IntoView {
    let games = use_table().games();
    let row = |proposal: Arc<Proposal>| {
        let (listing, contents) = (proposal.listing(games), proposal.contents.clone());
        let (name, about) = (proposal.file.name().to_owned(), listing.about(|time| page::moment(time, true)));
        view! {
            <button class="campaign" on:click=move |_| preview::open(proposal.clone())>
                {name}
                <Hint text=about />
                <Hint text=contents />
            </button>
        }
    };
    view! {
        <Hint text="Choose one. For the next, import the same file again." />
        {proposals.into_iter().map(row).collect_view()}
    }
}

#[component]
pub fn ImportButton() -> impl IntoView {
    view! { <FileChooser label="Import a file" name="Campaign file" on_read=receive /> }
}

#[component]
pub fn PasteButton() -> impl IntoView {
    view! { <button on:click=|_| ask_for_paste()>"Paste a link"</button> }
}

pub fn ask_for_paste() {
    use_dialogs().open("Paste", PasteForm);
}

#[component]
fn PasteForm() -> impl IntoView {
    let (notices, router, pasted) = (use_notices(), use_router(), use_draft("pasted-link"));
    let read = move |_| match pasted.get() {
        text if text.trim().is_empty() => notices.alert("Paste a link, or the text of a file, into the box first."),
        text => {
            // A campaign's notes may hold an invitation too.
            match text.split_once(invitation::LINK_MARK).filter(|_| !text.contains('{')) {
                Some((_, code)) => router.go(Route::Join(format!("/{}", code.trim()))),
                None => receive(text.as_bytes()),
            }
            // What was refused stays in the box.
            if notices.current_alert().is_empty() {
                pasted.set(String::new());
            }
        }
    };
    view! {
        <label class="editable boxed captioned" data-lead="">
            <span class="caption">"A link, or the text of a file"</span>
            <textarea
                node_ref=area_showing(pasted.into())
                class="data"
                rows="5"
                spellcheck="false"
                data-draft=""
                on:input=move |event| pasted.set(event_target_value(&event))
            />
        </label>
        <button class="primary" on:click=read>"Read it"</button>
    }
}
