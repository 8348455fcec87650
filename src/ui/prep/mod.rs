//! The GM's page for preparing an evening.

mod plans;
mod questions;
pub mod scenes;

use leptos::prelude::*;

use super::{context::veil::use_veil, prelude::*, tv::SecretsSwitch, widgets::printout::PrintoutPage};
use crate::campaign::prep;

#[component]
pub fn PrepPage() -> impl IntoView {
    let (table, engine, veil) = (use_table(), use_engine(), use_veil());
    view! {
        <Show when=move || !veil.is_drawn() fallback=Hidden>
            <div class="page columns">
                {engine.prep()}
                <Card title="Last evening’s scene details">
                    <PrintoutPage printout=table.derive(prep::last_details) />
                </Card>
                <questions::QuestionsCard />
                <plans::PlansCard />
                <scenes::ScenesCard />
            </div>
        </Show>
    }
}

#[component]
fn Hidden() -> impl IntoView {
    view! {
        <div class="banner">
            <p>"This page is the GM’s, and secrets are hidden on this device."</p>
            <SecretsSwitch />
        </div>
    }
}
