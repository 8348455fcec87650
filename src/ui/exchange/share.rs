//! Handing the campaign, a players' copy or a character to someone else.

use super::{download, export, import_button, paste_button, qr};
use crate::{
    browser::{
        address,
        share::{self, Outcome},
    },
    campaign::{
        CampaignFile,
        arrival::LINK_MARK,
        file::{Part, file_name},
    },
    ui::{prelude::*, table},
};

/// These stand among the characters' ids for the other things that can be shared.
const WHOLE: Id = Id::ROOT;
const PLAYERS: Id = Id::PACK;

/// Chat apps often cut or refuse a longer message.
const SAFE_LINK: usize = 4000;

/// Browsers begin to refuse addresses at about this length.
const LONGEST_LINK: usize = 1_000_000;

pub fn sharing() -> View {
    card("Share").child((
        hint("A players’ copy leaves out the GM’s secrets. What comes back from any phone merges into yours."),
        div("ways").child((
            button("Players' copy", || save(PLAYERS)),
            button("Send…", || share(PLAYERS)),
            import_button(),
            paste_button(),
        )),
        when(address::site().starts_with("http"), move || {
            fold("Tallow on another phone", move || {
                (
                    qr::code(&address::site(), "QR code of this site’s address"),
                    paragraph(address::site()).class("muted address"),
                )
            })
        }),
    ))
}

/// The file, and a title for it.
fn cut(what: Id) -> (CampaignFile, String) {
    let campaign = table::whole();
    let file = match what {
        WHOLE => CampaignFile::whole(&campaign),
        PLAYERS => CampaignFile::players(&campaign),
        character => CampaignFile::character(&campaign, character),
    };
    let title = format!("{}{}", if file.part == Part::Players { "players " } else { "" }, file.name());
    (file, title)
}

fn save(what: Id) {
    if what == WHOLE {
        return export();
    }
    let (file, title) = cut(what);
    download(&title, &file.to_json());
}

/// Opens the dialog for sharing, with a character or the players' copy chosen.
pub fn share(first: Id) {
    dialog::open("Share", move || {
        let what = RwSignal::new(first);
        let options = || {
            let mut options = vec![(PLAYERS, "The campaign, for players".to_owned())];
            let characters = campaign().all(Kind::Character).into_iter().filter(|one| !one.get(SECRET));
            options.extend(characters.map(|one| (one.id, one.title())));
            options.push((WHOLE, "Everything, with the GM’s secrets".to_owned()));
            options
        };
        together((
            select("What to share", options, move || what.get(), move |id| what.set(id)).class("field"),
            keyed(move || what.get(), ways),
        ))
    });
}

fn ways(what: Id) -> View {
    let link = format!("{}{LINK_MARK}{}", address::site(), cut(what).0.to_packed());
    let about = match what {
        WHOLE => "This holds every secret. It is for your other devices, or the next GM.",
        PLAYERS => "All that the players may know, with none of the GM’s secrets.",
        _ => "The sheet, with its people and Masters. It can update this campaign elsewhere, or join another.",
    };
    let send_file = move || {
        let (file, title) = cut(what);
        let fall_back = move |outcome| {
            if outcome == Outcome::Refused {
                save(what);
            }
        };
        share::send_file(&file_name(&title, "txt"), &file.to_json(), Box::new(fall_back));
    };
    together((
        paragraph(about).class(if what == WHOLE { "warning" } else { "muted" }),
        div("buttons").child((
            share::has_sheet().then(|| button("Send the file", send_file).class("primary wide")),
            button("Download the file", move || save(what)).class(if share::has_sheet() {
                "wide"
            } else {
                "primary wide"
            }),
        )),
        match link.len() {
            ..=LONGEST_LINK => as_link(link),
            _ => hint("This is too large for a link."),
        },
    ))
}

fn as_link(link: String) -> View {
    let advice = match link.len() {
        ..=qr::LONGEST => "",
        length if length <= SAFE_LINK => "This link is too long for a QR code.",
        _ => "This link is too long for a QR code, and for some chat apps. The file is surer.",
    };
    let (copied, sent) = (link.clone(), link.clone());
    let told = |done: &'static str| {
        Box::new(move |outcome| match outcome {
            Outcome::Done => toast(done),
            Outcome::Cancelled => {}
            Outcome::Refused => {
                alert("This browser would not take the link. Select it in its box, and copy it from there.")
            }
        })
    };
    let select = |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    together((
        div("buttons").child((
            share::has_sheet()
                .then(|| button("Send the link", move || share::send_link(&sent, told("Link sent."))).class("wide")),
            button("Copy the link", move || share::copy(&copied, told("Link copied."))).class("wide"),
        )),
        qr::code(&link, "QR code of the link"),
        tag("label").class("editable boxed").child(
            tag("input")
                .class("data")
                .attr("type", "text")
                .attr("readonly", "")
                .name("Link")
                .attr("value", link)
                .on(ev::focus, select),
        ),
        hint(advice),
    ))
}
