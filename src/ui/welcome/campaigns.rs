//! The campaigns kept on this device.

use leptos::prelude::*;

use crate::{
    campaign::{Kind, kinds::Root},
    store::slot::Slot,
    ui::{context::library::use_library, exchange::safety, prelude::*},
};

#[component]
pub fn CampaignsCard() -> impl IntoView {
    let library = use_library();
    let slots = Memo::new(move |_| library.slots());
    view! {
        <Show when=move || !slots.read().is_empty()>
            <Card title="On this device">
                <For each=move || slots.get() key=|slot| *slot let:slot>
                    <CampaignRow campaign=slot />
                </For>
            </Card>
        </Show>
    }
}

#[component]
fn CampaignRow(campaign: Slot) -> impl IntoView {
    let (games, library, router) = (use_table().games(), use_library(), use_router());
    let name = move || name(&library.root(campaign));
    let about = move || {
        let root = library.root(campaign);
        let game =
            if is_readable(&root) { games.named(&root.engine()).name() } else { "Damaged, or from a newer Tallow" };
        format!("{game}{}", if library.unsaved().contains(&campaign) { " · only in this tab" } else { "" })
    };
    let open = move |_| {
        library.open(campaign);
        router.go(Route::Scene);
    };
    view! {
        <div class="row shelved">
            <button class="campaign" on:click=open>{name} <span class="muted">{about}</span></button>
            <button class="quiet icon" aria-label=move || format!("Delete {}", name()) on:click=move |_| ask_to_delete(campaign)>
                "×"
            </button>
        </div>
    }
}

fn is_readable(root: &Root) -> bool {
    Root::is_kind_of(root.untyped())
}

fn name(root: &Root) -> String {
    if is_readable(root) { root.title() } else { "Unread campaign".to_owned() }
}

/// Offers an export, then deletes a campaign.
pub fn ask_to_delete(slot: Slot) {
    let title = format!("Delete {}?", name(&use_library().root(slot)));
    use_dialogs().open(title, move || view! { <ConfirmDelete campaign=slot /> });
}

#[component]
fn ConfirmDelete(campaign: Slot) -> impl IntoView {
    let (library, router, notices) = (use_library(), use_router(), use_notices());
    let delete = move |_| match library.delete(campaign) {
        Ok(()) => router.go(Route::Welcome),
        Err(_) => notices.alert("This browser blocks storage, so nothing was deleted."),
    };
    view! {
        <p>"This removes it from this device, and cannot be undone. An exported file can always be opened again."</p>
        <div class="buttons">
            <button class="primary" on:click=move |_| safety::export_slot(campaign)>"Export first"</button>
            <button class="danger" on:click=delete>"Delete"</button>
        </div>
    }
}
