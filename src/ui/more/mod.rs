//! The campaign itself, its files, and the rules.

pub mod awake;
mod workshop;

use leptos::prelude::*;

use super::{
    exchange::{safety::SafekeepingCard, share::ShareCard},
    hack::HackPage,
    hosted::{OffersCard, about::About},
    key_list,
    live::card::LiveCard,
    prelude::*,
    print::PrintPage,
    reference::ReferenceCard,
    seat,
    welcome::campaigns,
    widgets::{back_link::BackLink, gms_only::GmsOnly},
};
use crate::campaign::kinds::Root;

#[component]
pub fn MoreScreen() -> impl IntoView {
    let router = use_router();
    view! {
        <Show when=move || router.route() == Route::More fallback=BackLink><Menu /></Show>
        <Show when=move || router.route() == Route::Hack><GmsOnly><HackPage /></GmsOnly></Show>
        <Show when=move || matches!(router.route(), Route::Print(_))><PrintPage /></Show>
    }
}

#[component]
fn Menu() -> impl IntoView {
    let (table, router) = (use_table(), use_router());
    let delete = move |_| {
        if let Some(slot) = table.slot() {
            campaigns::ask_to_delete(slot);
        }
    };
    view! {
        <div class="page columns">
            <LiveCard />
            <ShareCard />
            <SafekeepingCard />
            <OffersCard />
            <workshop::WorkshopCard />
            <Card title="Campaign">
                <Editable id=Root::ID field=Root::NAME label="Campaign name" class="title" />
                <div class="menu">
                    <button on:click=|_| seat::open()>"Change seat"</button>
                    <button on:click=move |_| router.go(Route::Welcome)>"Switch campaign"</button>
                    <button on:click=|_| key_list::open()>"Keys"</button>
                    <button class="danger" on:click=delete>"Delete campaign"</button>
                </div>
                <div class="chips">
                    <awake::KeepAwake />
                </div>
            </Card>
            <ReferenceCard />
            <Card title="About Tallow"><About /></Card>
        </div>
    }
}
