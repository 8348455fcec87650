//! The ways into the GM's pages.

use leptos::prelude::*;

use crate::ui::{hack::ExportHack, prelude::*, route::Printable, tv::SecretsSwitch};

#[component]
pub fn WorkshopCard() -> impl IntoView {
    view! {
        <Card title="Workshop">
            <PageLink to=Route::Prep label="Prepare an evening" about="Plans, questions and secret scenes" />
            <PageLink to=Route::Hack label="Edit the hack" about="Your own words, classes, items and foes" />
            <PageLink to=Route::Tv label="Table view" about="A second window for a TV, with no secrets" />
            <PageLink
                to=Route::Print(Printable::EverySheet)
                label="Print"
                about="Sheets, blank sheets, the web and recaps"
            />
            <div class="buttons">
                <SecretsSwitch />
                <ExportHack />
            </div>
        </Card>
    }
}

#[component]
fn PageLink(to: Route, label: &'static str, about: &'static str) -> impl IntoView {
    view! {
        <a class="button listed" href=to.href() target=if to == Route::Tv { "_blank" } else { "_self" }>
            {label}
            <span class="muted">{about}</span>
        </a>
    }
}
