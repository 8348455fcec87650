//! The first screen.

pub mod campaigns;
mod new_campaign;

use leptos::prelude::*;

use super::{
    context::library::use_library,
    engine::{Engine, use_engines},
    exchange::{
        import::{ImportButton, PasteButton},
        safety::SafariNote,
    },
    hosted::OffersCard,
    prelude::*,
};
use crate::{browser::device, campaign::start};

#[component]
pub fn WelcomeScreen() -> impl IntoView {
    let engines = use_engines();
    let names: Vec<&str> = engines.iter().map(|engine| engine.full_name()).collect();
    view! {
        <main class="welcome">
            <div class="hero">
                <span class="candle" aria-hidden="true"></span>
                <h1>"Tallow"</h1>
                <p class="lede">
                    "Character sheets, dice and a web of relationships for " {names.join(" and ")}
                    ", at the table and with no network."
                </p>
            </div>
            <OffersCard />
            <div class="choices">
                {engines.iter().map(|&engine| view! { <TrySample engine /> }).collect_view()}
                <button on:click=|_| new_campaign::open()>"New campaign"</button>
                <ImportButton />
                <PasteButton />
            </div>
            <campaigns::CampaignsCard />
            <SafariNote />
            <div class="credits">
                {engines.iter().map(|engine| view! { <Hint text=engine.credit() /> }).collect_view()}
            </div>
        </main>
    }
}

#[component]
fn TrySample(engine: &'static dyn Engine) -> impl IntoView {
    let (table, library, router, notices) = (use_table(), use_library(), use_router(), use_notices());
    let open = move |_| match start::sample(table.games(), engine, device::fresh()) {
        Ok(records) => {
            library.create(&records);
            router.go(Route::Scene);
        }
        Err(problem) => notices.alert(problem.to_string()),
    };
    let label = format!("Try the {} sample", engine.name().trim_start_matches("The "));
    view! { <button class="primary" on:click=open>{label}</button> }
}
