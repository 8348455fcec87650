//! Campaigns out to files, and in from them.

use super::{prelude::*, table};
use crate::{
    browser::files,
    campaign::{CampaignFile, Session, file::file_name},
};

pub fn export() {
    table::with_session(&mut Session::load_all);
    let file = CampaignFile::whole(&campaign());
    files::download(&file_name(file.name(), "json"), "application/json", &file.to_json());
}

#[component]
pub fn Import() -> impl IntoView {
    let choose = |event: web_sys::Event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        input.set_value("");
        leptos::task::spawn_local(async move {
            match files::read(file).await.and_then(|bytes| CampaignFile::read(&bytes, table::fresh().0.time)) {
                Ok(file) => preview(file),
                Err(problem) => alert(&format!("{problem} Nothing was changed.")),
            }
        });
    };
    view! {
        <label class="file">
            "Import a campaign file"
            <input type="file" aria-label="Campaign file" on:change=choose />
        </label>
    }
}

fn preview(file: CampaignFile) {
    alert("");
    dialog::open(file.name().to_owned(), move || {
        let records = file.records.clone();
        let open = move || {
            table::create(&records);
            route::go("scene");
        };
        view! { <Button class="primary" label="Open" press=open /> }
    });
}
