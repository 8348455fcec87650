//! Handing the campaign, a players' copy or a character to someone else.

use leptos::{prelude::*, task::spawn_local};
use web_sys::{FocusEvent, HtmlInputElement};

use super::{
    exports::use_exports,
    import::{ImportButton, PasteButton},
    qr::{self, Qr},
};
use crate::{
    browser::{
        address,
        share::{self, Outcome},
    },
    campaign::{
        file::{
            arrival::LINK_MARK,
            document::file_name,
            share::{Portion, portions},
        },
        kinds::Character,
    },
    store::slot::Slot,
    ui::{context::notices::Notices, prelude::*},
};

/// Chat apps often cut or refuse a longer message.
const SAFE_LINK: usize = 4000;

/// Browsers begin to refuse addresses at about this length.
const LONGEST_LINK: usize = 1_000_000;

#[component]
pub fn ShareCard() -> impl IntoView {
    let (table, exports) = (use_table(), use_exports());
    let save = move |_| {
        if let Some(slot) = table.slot() {
            exports.save(slot, Portion::Players);
        }
    };
    view! {
        <Card title="Share">
            <Hint text="A players’ copy leaves out the GM’s secrets. What comes back from any phone merges into yours." />
            <div class="ways">
                <button on:click=save>"Players' copy"</button>
                <button on:click=|_| open(None)>"Send…"</button>
                <ImportButton />
                <PasteButton />
            </div>
            <Show when=|| address::site().starts_with("http")>
                <Fold title="Tallow on another phone">
                    <Qr link=address::site() label="QR code of this site’s address" />
                    <Paragraph text=address::site() class="muted address" />
                </Fold>
            </Show>
        </Card>
    }
}

/// Opens the dialog for sharing, with a character chosen or else the players' copy.
pub fn open(character: Option<Id<Character>>) {
    let first = character.map_or(Portion::Players, Portion::Character);
    if let Some(campaign) = use_table().slot() {
        use_dialogs().open("Share", move || view! { <Sharing campaign first /> });
    }
}

#[component]
fn Sharing(campaign: Slot, first: Portion) -> impl IntoView {
    let (options, chosen) = (use_table().derive(portions), RwSignal::new(first));
    view! {
        <Select label="What to share" options value=chosen on_choose=move |portion| chosen.set(portion) class="field" />
        <For each=move || [chosen.get()] key=|portion| *portion let:portion>
            <AsFile campaign portion />
            <AsLink campaign portion />
        </For>
    }
}

#[component]
fn AsFile(campaign: Slot, portion: Portion) -> impl IntoView {
    let (exports, has_sheet) = (use_exports(), share::has_sheet());
    let (about, class) = match portion {
        Portion::Whole => ("This holds every secret. It is for your other devices, or the next GM.", "warning"),
        Portion::Players => ("All that the players may know, with none of the GM’s secrets.", "muted"),
        Portion::Character(_) => {
            ("The sheet, with its people and Masters. It can update this campaign elsewhere, or join another.", "muted")
        }
    };
    let send = move |_| {
        let file = exports.cut(campaign, portion);
        let sending = share::send_file(&file_name(&file.title(), "txt"), &file.to_json());
        spawn_local(async move {
            if sending.await == Outcome::Refused {
                exports.save(campaign, portion);
            }
        });
    };
    let download_class = if has_sheet { "wide" } else { "primary wide" };
    view! {
        <Paragraph text=about class />
        <div class="buttons">
            {has_sheet.then(|| view! { <button class="primary wide" on:click=send>"Send the file"</button> })}
            <button class=download_class on:click=move |_| exports.save(campaign, portion)>"Download the file"</button>
        </div>
    }
}

#[component]
fn AsLink(campaign: Slot, portion: Portion) -> impl IntoView {
    let link = format!("{}{LINK_MARK}{}", address::site(), use_exports().cut(campaign, portion).to_packed());
    match link.len() {
        ..=LONGEST_LINK => view! { <Link link /> }.into_any(),
        _ => view! { <Hint text="This is too large for a link." /> }.into_any(),
    }
}

#[component]
fn Link(link: String) -> impl IntoView {
    let advice = match link.len() {
        ..=qr::LONGEST => "",
        length if length <= SAFE_LINK => "This link is too long for a QR code.",
        _ => "This link is too long for a QR code, and for some chat apps. The file is surer.",
    };
    let (notices, link) = (use_notices(), StoredValue::new(link));
    let send = move |_| spawn_local(tell(notices, share::send_link(&link.read_value()), "Link sent."));
    let copy = move |_| spawn_local(tell(notices, share::copy(&link.read_value()), "Link copied."));
    let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <div class="buttons">
            {share::has_sheet().then(|| view! { <button class="wide" on:click=send>"Send the link"</button> })}
            <button class="wide" on:click=copy>"Copy the link"</button>
        </div>
        <Qr link=link.get_value() label="QR code of the link" />
        <label class="editable boxed">
            <input class="data" type="text" readonly aria-label="Link" value=link.get_value() on:focus=select />
        </label>
        <Hint text=advice />
    }
}

/// Says how handing a link over ended.
async fn tell(notices: Notices, outcome: impl Future<Output = Outcome>, done: &'static str) {
    match outcome.await {
        Outcome::Done => notices.toast(done),
        Outcome::Cancelled => {}
        Outcome::Refused => {
            notices.alert("This browser would not take the link. Select it in its box, and copy it from there.")
        }
    }
}
