//! The web of relationships as a picture, with every line of it listed below.

use leptos::prelude::*;

use crate::{
    campaign::{
        kinds::Root,
        web::{graph::Filter, picture},
    },
    ui::{prelude::*, web::drawing::Drawing, widgets::printout::PrintoutPage},
};

#[component]
pub fn PrintedWeb() -> impl IntoView {
    let (table, drawing) = (use_table(), Drawing::new(Filter::default()));
    let source = move || format!("data:image/svg+xml,{}", js_sys::encode_uri_component(&drawing.svg()));
    view! {
        <div class="paper">
            <h2>{move || table.title(Root::ID)}</h2>
            <img src=source alt="The web of relationships, which is listed below" />
            <PrintoutPage printout=table.derive(|campaign| picture::legend(campaign, Filter::default())) />
        </div>
    }
}
