//! The ways in: a chosen file, pasted text, and a link that was followed.

use super::preview;
use crate::{
    browser::{address, files},
    campaign::{
        CampaignFile, Problem,
        arrival::{self, Arrival},
        dump::Rescued,
        merge::preview::contents,
    },
    play::start,
    ui::{prelude::*, table},
};

/// Previews a campaign file, link or download of stored data, or offers a pack file as a new campaign.
pub fn receive(bytes: &[u8]) {
    let (stamp, seed) = table::fresh();
    let arrival = match arrival::read(bytes, stamp.time) {
        Ok(arrival) => arrival,
        Err(problem) => return refuse(&problem),
    };
    alert("");
    dialog::close_all();
    match arrival {
        Arrival::File(file) => preview::open(file, String::new()),
        Arrival::Pack(pack) => {
            let records = start::campaign(&pack.0.get(NAME), &pack, stamp, seed);
            let about = format!("A hack for {}. Opening it starts a campaign by its rules.", pack.engine().label());
            preview::open(CampaignFile::whole(&Campaign::from_records(&records)), about);
        }
        Arrival::Stored(rescued) => offer_rescued(rescued),
    }
}

fn refuse(problem: &Problem) {
    alert(&format!("{problem} Nothing was changed."));
}

fn offer_rescued(Rescued { mut campaigns, unreadable }: Rescued) {
    let about = |file: &CampaignFile| {
        let lost = match unreadable {
            0 => String::new(),
            _ => format!(" Pieces of the file that cannot be read: {unreadable}. Keep it."),
        };
        format!("Stored data of {}, with {}.{lost}", file.engine.label(), contents(file))
    };
    if campaigns.len() == 1 {
        let about = about(&campaigns[0]);
        return preview::open(campaigns.remove(0), about);
    }
    let choices: Vec<(String, CampaignFile)> = campaigns.into_iter().map(|file| (about(&file), file)).collect();
    dialog::open("Stored campaigns", move || {
        let row = |(about, file): (String, CampaignFile)| {
            let (label, summary) = (file.name().to_owned(), contents(&file));
            view! {
                <Button class="campaign" label press=move || preview::open(file.clone(), about.clone())>
                    <Hint text=summary />
                </Button>
            }
            .into_any()
        };
        view! {
            <Hint text="Choose one. For the next, import the same file again." />
            {choices.iter().cloned().map(row).collect_view()}
        }
    });
}

/// Previews each link that the address brings, and takes its data out of the history.
pub fn follow_links() {
    Effect::new(|| {
        if route::part(0) == "open" {
            let link = format!("#/{}", address::route());
            untrack(|| {
                route::replace("scene");
                receive(link.as_bytes());
            });
        }
    });
}

#[component]
pub fn Import() -> impl IntoView {
    let choose = |event: web_sys::Event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        wasm_bindgen_futures::spawn_local(async move {
            let read = files::read(file).await;
            // Or choosing the same file again would be no change.
            input.set_value("");
            match read {
                Ok(bytes) => receive(&bytes),
                Err(problem) => refuse(&problem),
            }
        });
    };
    view! { <label class="file">"Import a file" <input type="file" aria-label="Campaign file" on:change=choose /></label> }
}

#[component]
pub fn Paste() -> impl IntoView {
    let form = || {
        let pasted = RwSignal::new(String::new());
        let read = move || match pasted.get() {
            pasted if pasted.trim().is_empty() => alert("Paste a link, or the text of a file, into the box first."),
            pasted => receive(pasted.as_bytes()),
        };
        view! {
            <label class="editable boxed captioned">
                <span class="caption">"A link, or the text of a file"</span>
                <textarea
                    class="data"
                    rows="5"
                    spellcheck="false"
                    data-draft=""
                    on:input=move |event| pasted.set(event_target_value(&event))
                ></textarea>
            </label>
            <Button class="primary" label="Read it" press=read />
        }
    };
    view! { <Button label="Paste a link" press=move || dialog::open("Paste", form) /> }
}
