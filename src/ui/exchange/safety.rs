//! Exports, and all that tells a player how safe the campaign is on this device.

use super::{download, recovery};
use crate::{
    browser::{device::Browser, preferences, share::Outcome, space},
    campaign::{
        CampaignFile, dump,
        storage::{Device, Refusal, Slot},
    },
    ui::{prelude::*, shelf, table, watch::Global},
};

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// With less room than this left, which is many evenings' worth, More warns.
const HEADROOM: usize = space::QUOTA / 5;

thread_local! {
    /// The last export made by this tab, which a full store cannot note.
    static EXPORTED: Global<(Id, u64)> = Global::default();
}

pub fn export() {
    export_slot(table::slot());
}

pub fn export_slot(slot: Slot) {
    let file = CampaignFile::whole(&shelf::read(slot));
    if download(file.name(), &file.to_json()) {
        preferences::set(&format!("exported:{}", slot.0), &Browser.now().to_string());
        EXPORTED.with(|exported| exported.set((slot.0, Browser.now())));
    }
}

/// Saves the pieces that are damaged or newer than this release, just as they are.
pub fn download_unreadable() {
    let mut json = String::new();
    table::with_session(&mut |session| json = dump::write(&Browser, session.unreadable()));
    download("unread data", &json);
}

fn last_export() -> String {
    let (slot, (exported, time)) = (table::slot().0, EXPORTED.with(Global::get));
    let time = if exported == slot { Some(time) } else { preferences::get(&format!("exported:{slot}")).parse().ok() };
    match time.map(|time| Browser.now().saturating_sub(time) / DAY_MS) {
        None => "Never exported from this device.".to_owned(),
        Some(0) => "Last exported less than a day ago.".to_owned(),
        Some(1) => "Last exported a day ago.".to_owned(),
        Some(days) => format!("Last exported {days} days ago."),
    }
}

pub fn safekeeping() -> View {
    card("Safekeeping").child((
        div("buttons").child((button("Export campaign", export).class("primary"), hint(last_export))),
        space_used(),
        safari_note(),
        when(|| table::status().unreadable != 0, move || button("Download what cannot be read", download_unreadable)),
        recovery(),
    ))
}

fn space_used() -> View {
    let used = space::used();
    let percent = used.div_ceil(space::QUOTA / 100).min(100);
    // A large probe is a large write, and no quota is so small that it is needed sooner.
    let caution = match space::room_for(if used > HEADROOM { HEADROOM } else { 1 }) {
        Ok(()) => "",
        Err(Refusal::Full) => "Storage is nearly full. Export campaigns that you have finished, then delete them.",
        Err(Refusal::Blocked) => {
            "This browser blocks storage. Allow site data for this address, or export before you leave."
        }
    };
    let (is_evictable, was_refused) = (RwSignal::new(false), RwSignal::new(false));
    space::check_persistence(Box::new(move |answer| _ = is_evictable.try_set(answer != Outcome::Done)));
    let ask = move || {
        space::ask_to_persist(Box::new(move |answer| {
            is_evictable.try_set(answer != Outcome::Done);
            was_refused.try_set(true);
        }));
    };
    let promise = move || {
        match (is_evictable.get(), was_refused.get()) {
            (false, _) => "This browser has agreed to keep Tallow’s data until you clear it.",
            (true, false) => "This browser may clear Tallow’s data if the disk runs low.",
            (true, true) => {
                "The browser said no. Installing Tallow often changes its mind; until then, keep an export."
            }
        }
        .to_owned()
    };
    together((
        warning(caution),
        fold(format!("Storage used: {} KB of about 5 MB", used.div_ceil(1024)), move || {
            (
                div("fullness")
                    .attr("role", "img")
                    .name(format!("{percent}% full"))
                    .attr("style", format!("--full:{percent}%")),
                hint(promise),
                when(move || is_evictable.get(), move || button("Ask it to keep the data", ask)),
            )
        }),
    ))
}

/// Shown only in the browsers that it concerns.
pub fn safari_note() -> View {
    let note = "Safari, and every browser on an iPhone or iPad, erases a site’s data after 7 days of browsing without \
        a visit. Tallow is spared once you add it to the Home Screen or Dock. That app starts empty, so export first, \
        and import there.";
    warning(if space::evicts_unvisited() { note } else { "" })
}

/// Asks for an export at the end of an evening.
pub fn export_reminder() -> View {
    together((
        div("banner reminder").child((
            paragraph(|| format!("Keep this evening safe outside the browser. {}", last_export())),
            button("Export a copy", export).class("primary"),
        )),
        safari_note(),
    ))
}
