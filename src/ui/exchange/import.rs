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

pub fn refuse(problem: &Problem) {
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
    let choices = campaigns.into_iter().map(|file| (about(&file), file)).gather();
    dialog::open("Stored campaigns", move || {
        let row = |(about, file): (String, CampaignFile)| {
            let (label, summary) = (file.name().to_owned(), contents(&file));
            button(label, move || preview::open(file.clone(), about.clone())).class("campaign").child(hint(summary))
        };
        together((hint("Choose one. For the next, import the same file again."), choices.iter().cloned().map(row)))
    });
}

/// Previews each link that the address brings, and takes its data out of the history.
pub fn follow_links() {
    effect(|| {
        if route::part(0) == "open" {
            let link = format!("#/{}", address::route());
            untrack(|| {
                route::replace("scene");
                receive(link.as_bytes());
            });
        }
    });
}

pub fn import_button() -> View {
    file_chooser("Import a file", "Campaign file", receive)
}

/// A button that hands the bytes of a chosen file to `take`.
pub fn file_chooser(label: &'static str, name: &'static str, take: fn(&[u8])) -> View {
    let choose = move |event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        page::spawn(async move {
            let read = files::read(file).await;
            // Or choosing the same file again would be no change.
            input.set_value("");
            read.map_or_else(|problem| refuse(&problem), |bytes| take(&bytes));
        });
    };
    tag("label").class("file").child((label, tag("input").attr("type", "file").name(name).on(ev::change, choose)))
}

pub fn paste_button() -> View {
    let form = || {
        let pasted = RwSignal::new(String::new());
        let read = move || match pasted.get() {
            pasted if pasted.trim().is_empty() => alert("Paste a link, or the text of a file, into the box first."),
            pasted => receive(pasted.as_bytes()),
        };
        let area = tag("textarea").class("data").attr("rows", "5").attr("spellcheck", "false");
        together((
            captioned(
                "A link, or the text of a file",
                area.on(ev::input, move |event| pasted.set(event_target_value(&event))),
            )
            .lead(),
            button("Read it", read).class("primary"),
        ))
    };
    button("Paste a link", move || dialog::open("Paste", form))
}
