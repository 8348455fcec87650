//! The campaign itself, its files, and the rules.

pub mod awake;
mod workshop;

use leptos::prelude::*;

use super::{
    exchange::{safety::SafekeepingCard, share::ShareCard},
    hack::HackPage,
    hosted::OffersCard,
    key_list,
    prelude::*,
    prep::PrepPage,
    print::PrintPage,
    reference::ReferenceCard,
    welcome::campaigns,
};
use crate::campaign::kinds::Root;

#[component]
pub fn MoreScreen() -> impl IntoView {
    let router = use_router();
    view! {
        <Show when=move || router.route() == Route::More fallback=BackToMenu><Menu /></Show>
        <Show when=move || router.route() == Route::Hack><HackPage /></Show>
        <Show when=move || router.route() == Route::Prep><PrepPage /></Show>
        <Show when=move || matches!(router.route(), Route::Print(_))><PrintPage /></Show>
    }
}

#[component]
fn BackToMenu() -> impl IntoView {
    view! { <a class="button quiet back" href=Route::More.href()>"‹ Back"</a> }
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
            <Card title="Campaign">
                <Editable id=Root::ID field=Root::NAME label="Campaign name" class="name" />
                <div class="buttons">
                    <awake::KeepAwake />
                    <button on:click=|_| key_list::open()>"Keys"</button>
                    <button on:click=move |_| router.go(Route::Welcome)>"Switch campaign"</button>
                    <button class="danger" on:click=delete>"Delete campaign"</button>
                </div>
            </Card>
            <ShareCard />
            <SafekeepingCard />
            <OffersCard />
            <workshop::WorkshopCard />
            <ReferenceCard />
        </div>
    }
}
