//! Sheets, the web and recaps, laid out for paper.

mod web;

use leptos::prelude::*;

use super::{prelude::*, route::Printable, widgets::printout::PrintoutPage};
use crate::campaign::{
    evening,
    kinds::{Character, Evening},
    printout::Printout,
    story::recap,
};

#[component]
pub fn PrintPage() -> impl IntoView {
    let (table, router) = (use_table(), use_router());
    table.load_past();
    let chosen = Memo::new(move |_| match router.route() {
        Route::Print(printable) => printable,
        _ => Printable::default(),
    });
    let choose = move |printable: Printable| router.replace(Route::Print(printable));
    view! {
        <div class="page pages">
            <div class="chips unprinted">
                <Select label="What to print" options=table.derive(printables) value=chosen on_choose=choose />
                <button class="primary" on:click=|_| _ = window().print()>"Print"</button>
                <p class="muted">"Fits A4 and Letter. Secrets are left out."</p>
            </div>
            {move || match chosen.get() {
                Printable::EverySheet => view! { <EverySheet /> }.into_any(),
                Printable::Web => view! { <web::PrintedWeb /> }.into_any(),
                Printable::BlankSheet => view! { <Page of=None /> }.into_any(),
                Printable::Record(id) => view! { <Page of=Some(id) /> }.into_any(),
            }}
        </div>
    }
}

fn printables(campaign: &Campaign) -> Vec<(Printable, String)> {
    let fixed = [
        (Printable::EverySheet, "Every character’s sheet"),
        (Printable::BlankSheet, "A blank sheet"),
        (Printable::Web, "The web of relationships"),
    ];
    let sheet = |one: Character| (Printable::Record(one.id().any()), format!("Sheet: {}", one.title()));
    let recap =
        |one: Evening| (Printable::Record(one.id().any()), format!("Recap of {}", evening::title(campaign, one.id())));
    let fixed = fixed.into_iter().map(|(printable, name)| (printable, name.to_owned()));
    let sheets = campaign.all().into_iter().map(sheet);
    fixed.chain(sheets).chain(campaign.all().into_iter().rev().map(recap)).collect()
}

#[component]
fn EverySheet() -> impl IntoView {
    let table = use_table();
    view! {
        <Records each=move || table.read(|campaign| ids(&campaign.all::<Character>())) let:character>
            <Page of=Some(character.any()) />
        </Records>
    }
}

/// An evening's recap, a character's sheet, or else a blank sheet.
#[component]
fn Page(of: Option<Id<Any>>) -> impl IntoView {
    let printout = use_table().derive(move |campaign| -> Printout {
        let record = campaign.get(of);
        match record.as_ref().and_then(Any::as_a::<Evening>) {
            Some(evening) => recap::of(campaign, evening.id()),
            None => campaign.game().printed_sheet(campaign, record.and_then(|record| record.as_a()).as_ref()),
        }
    });
    view! { <PrintoutPage printout /> }
}
