//! The ways into the GM's pages.

use crate::ui::{hack::export_hack, prelude::*, tv::veil};

pub fn workshop_card() -> View {
    let link = |href: &'static str, label: &'static str, about: &'static str| {
        let target = if href == "#/table" { "_blank" } else { "_self" };
        link(label, href).class("button listed").attr("target", target).child(span("muted").child(about))
    };
    card("Workshop").child((
        link("#/more/prep", "Prepare an evening", "Plans, questions and secret scenes"),
        link("#/more/hack", "Edit the hack", "Your own words, classes, items and foes"),
        link("#/table", "Table view", "A second window for a TV, with no secrets"),
        link("#/more/print", "Print", "Sheets, blank sheets, the web and recaps"),
        div("buttons").child((veil::secrets_switch(), export_hack())),
    ))
}
