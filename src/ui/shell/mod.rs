//! The frame around every screen.

mod header;
mod keys;
pub mod notices;
mod storage_alerts;

use super::{
    journal::Journal, more::More, prelude::*, scene::Scene, sheets::Sheets, table, web::WebScreen, welcome::Welcome,
};
use crate::{browser::page, campaign::id::hash};

#[component]
pub fn Shell() -> impl IntoView {
    keys::listen();
    super::exchange::follow_links();
    let is_playing = || table::slot().0.is_some() && route::part(0) != "welcome";
    Effect::new(move || {
        page::set_title(&if is_playing() {
            format!("{} · Tallow", get(Id::ROOT).title())
        } else {
            "Tallow".to_owned()
        })
    });
    view! {
        <When is=move || !is_playing()>
            <Welcome />
        </When>
        {keyed(move || if is_playing() { table::slot().0 } else { Id::NONE }, |_| view! { <TableOrTv /> })}
        <When is=|| !dialog::is_open()>
            <notices::Notices />
        </When>
        <notices::Announcer />
        <dialog::Dialogs />
    }
}

#[component]
fn TableOrTv() -> impl IntoView {
    super::tv::veil::apply();
    view! {
        <When is=|| route::part(0) == "table">
            <super::tv::TableView />
        </When>
        <When is=|| route::part(0) != "table">
            <Table />
        </When>
    }
}

#[component]
fn Table() -> impl IntoView {
    super::scene::panel::reopen();
    let screen = |_| match route::part(0).as_str() {
        "sheets" => view! { <Sheets /> }.into_any(),
        "web" => view! { <WebScreen /> }.into_any(),
        "journal" => view! { <Journal /> }.into_any(),
        "more" => view! { <More /> }.into_any(),
        _ => view! { <Scene /> }.into_any(),
    };
    view! {
        <div class="table">
            <header::Header />
            <main>
                <storage_alerts::StorageAlerts />
                <super::hosted::NewerCopy />
                <super::journal::evenings::BetweenEvenings />
                {keyed(|| Id(hash(&header::screen())), screen)}
            </main>
        </div>
    }
}
