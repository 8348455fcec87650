//! Handing the campaign, a players' copy or a character to someone else.

use super::{Import, Paste, download, export, qr};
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

#[component]
pub fn Sharing() -> impl IntoView {
    view! {
        <Card title="Share">
            <Hint text="A players’ copy leaves out the GM’s secrets. What comes back from any phone merges into yours." />
            <div class="ways">
                <Button label="Players' copy" press=|| save(PLAYERS) />
                <Button label="Send…" press=|| share(PLAYERS) />
                <Import />
                <Paste />
            </div>
            <When is=address::site().starts_with("http")>
                <Fold title="Tallow on another phone">
                    {qr::code(&address::site(), "QR code of this site’s address")}
                    <Hint class="muted address" text=address::site() />
                </Fold>
            </When>
        </Card>
    }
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
        view! {
            <Select label="What to share" options value=move || what.get() choose=move |id| what.set(id) />
            {keyed(move || what.get(), ways)}
        }
    });
}

fn ways(what: Id) -> AnyView {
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
    view! {
        <Hint class=if what == WHOLE { "warning" } else { "muted" } text=about />
        <div class="buttons">
            {share::has_sheet()
                .then(|| view! { <Button class="primary wide" label="Send the file" press=send_file /> }.into_any())}
            <Button
                class=if share::has_sheet() { "wide" } else { "primary wide" }
                label="Download the file"
                press=move || save(what)
            />
        </div>
        {match link.len() {
            ..=LONGEST_LINK => as_link(link),
            _ => view! { <Hint text="This is too large for a link." /> }.into_any(),
        }}
    }
    .into_any()
}

fn as_link(link: String) -> AnyView {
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
    view! {
        <div class="buttons">
            {share::has_sheet()
                .then(|| {
                    view! {
                        <Button
                            class="wide"
                            label="Send the link"
                            press=move || share::send_link(&sent, told("Link sent."))
                        />
                    }
                        .into_any()
                })}
            <Button class="wide" label="Copy the link" press=move || share::copy(&copied, told("Link copied.")) />
        </div>
        {qr::code(&link, "QR code of the link")}
        <label class="editable boxed">
            <input class="data" type="text" readonly aria-label="Link" value=link on:focus=select />
        </label>
        <Hint text=advice />
    }
    .into_any()
}
