//! The hacks and players' copies that the GM has published beside the site.

pub mod about;
mod published;

use std::sync::Arc;

use leptos::prelude::*;
pub use published::start;
use published::{File, use_published};

use super::{exchange::import::receive, prelude::*};
use crate::{browser::preferences, campaign::file::hosted::Offer, store::id::RawId};

/// The copy that the player chose not to be told of again.
const DECLINED: &str = "declined-copy";

#[component]
pub fn OffersCard() -> impl IntoView {
    let published = use_published();
    view! {
        <Show when=move || !published.files().is_empty()>
            <Card title="From your GM">
                <For each=move || published.files() key=|file| file.id let:file>
                    <OfferRow file />
                </For>
            </Card>
        </Show>
    }
}

#[component]
fn OfferRow(file: Arc<File>) -> impl IntoView {
    let (published, id) = (use_published(), file.id);
    let Offer { title, about, .. } = match file.offer.clone() {
        Ok(offer) => offer,
        Err(problem) => return view! { <Paragraph text=problem class="warning" /> }.into_any(),
    };
    let about = move || if published.newer() == Some(id) { "Newer than your copy".to_owned() } else { about.clone() };
    view! {
        <button class="listed" on:click=move |_| receive(&file.bytes)>
            {title}
            <span class="muted">{about}</span>
        </button>
    }
    .into_any()
}

#[component]
pub fn NewerCopy() -> impl IntoView {
    let published = use_published();
    let declined = RwSignal::new(RawId::parse(&preferences::get(DECLINED)));
    let preview = move |_| {
        if let Some(file) = published.newer().and_then(|id| published.find(id)) {
            receive(&file.bytes);
        }
    };
    let decline = move |_| {
        if let Some(id) = published.newer() {
            preferences::set(DECLINED, &id.to_string());
            declined.set(Some(id));
        }
    };
    view! {
        <Show when=move || published.newer().is_some_and(|id| Some(id) != declined.get())>
            <div class="banner">
                <p>"Your GM has published a newer copy of this campaign. Merging it keeps your own changes."</p>
                <button class="primary" on:click=preview>"See what is new"</button>
                <button class="quiet" on:click=decline>"Not now"</button>
            </div>
        </Show>
    }
}
