//! Campaigns out to files, and in from them.

use super::{prelude::*, table};
use crate::{
    browser::files,
    campaign::{CampaignFile, Session, file::file_name, pack, text},
    play::start,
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
            match files::read(file).await {
                Ok(bytes) => receive(&bytes),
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

/// Previews a campaign file, or offers a pack file as a new campaign.
pub fn receive(bytes: &[u8]) {
    let (stamp, seed) = table::fresh();
    let read = text::decode(bytes).and_then(|text| text::parse(&text)).and_then(|document| {
        if document["format"] == pack::FORMAT {
            let pack = pack::Pack::from_json(document)?;
            let records = start::campaign(&pack.0.get(NAME), &pack, stamp, seed);
            return Ok(CampaignFile::whole(&Campaign::from_records(&records)));
        }
        CampaignFile::from_json(document, stamp.time)
    });
    match read {
        Ok(file) => preview(file),
        Err(problem) => alert(&format!("{problem} Nothing was changed.")),
    }
}

/// Asks for an export at the end of an evening.
#[component]
pub fn ExportReminder() -> impl IntoView {
    view! { <Button class="primary" label="Export a copy" press=export /> }
}

fn preview(file: CampaignFile) {
    alert("");
    dialog::open(file.name().to_owned(), move || {
        let (records, is_ours) = (file.records.clone(), file.id == get(Id::ROOT).get(CAMPAIGN));
        let open = move || {
            match is_ours {
                true => table::with_session(&mut |session| _ = session.merge(&records)),
                false => table::create(&records),
            }
            route::go("scene");
        };
        view! { <Button class="primary" label=if is_ours { "Merge" } else { "Open" } press=open /> }
    });
}
