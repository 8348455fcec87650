//! Exporting a campaign, and when each was last saved whole.

use std::collections::HashMap;

use leptos::{prelude::*, task::spawn_local};

use super::saver::{JSON, Saver, use_saver};
use crate::{
    browser::{
        device::Browser,
        files, preferences,
        share::{self, Outcome},
    },
    campaign::{
        Campaign, CampaignFile,
        file::{document::file_name, share::Portion},
        pictures::album,
    },
    store::{device::Device, slot::Slot},
    ui::context::{
        gallery::{Gallery, use_gallery},
        library::{Library, use_library},
        notices::{Notices, use_notices},
        seat::{Seating, use_seat},
        table::{Table, use_table},
    },
};

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

pub const LACKS_PICTURES: &str = "Some pictures are not on this device, so the file lacks them. All else is in it.";

#[derive(Clone, Copy)]
pub struct Exports {
    library: Library,
    notices: Notices,
    table: Table,
    gallery: Gallery,
    saver: Saver,
    seat: Seating,
    /// The times of this tab's exports, which a full store cannot note.
    made_here: RwSignal<HashMap<Slot, u64>>,
}

pub fn provide() {
    let (library, notices, table, gallery) = (use_library(), use_notices(), use_table(), use_gallery());
    provide_context(Exports {
        library,
        notices,
        table,
        gallery,
        saver: use_saver(),
        seat: use_seat(),
        made_here: RwSignal::default(),
    });
}

pub fn use_exports() -> Exports {
    expect_context()
}

impl Exports {
    pub fn cut(self, slot: Slot, portion: Portion) -> CampaignFile {
        self.library.read_whole(slot, |session| portion.cut(session))
    }

    /// Hands `then` some of a campaign with its pictures: at once, unless some must be fetched.
    fn with_file(self, slot: Slot, portion: Portion, then: impl FnOnce(CampaignFile) + 'static) {
        let file = self.cut(slot, portion).illustrated(&self.table.album());
        if !file.lacks_pictures() {
            return then(file);
        }
        spawn_local(async move {
            self.gallery.fetch(slot, album::named_by(&file.records)).await;
            let file = file.illustrated(&self.table.album());
            if file.lacks_pictures() {
                self.notices.alert(LACKS_PICTURES);
            }
            then(file);
        });
    }

    /// Downloads some of a campaign. Only the whole counts as an export, and only once the browser has taken it.
    pub fn save(self, slot: Slot, portion: Portion) {
        self.with_file(slot, portion, move |file| self.save_file(slot, portion, &file));
    }

    fn name(self, slot: Slot, file: &CampaignFile, extension: &str) -> String {
        let seat = self.seat.in_campaign(slot);
        let names = |campaign: Campaign| seat.own(&campaign).into_iter().map(|one| campaign.title(one)).collect();
        // A campaign that is not open is read afresh for this, and only a player's seat has characters.
        let senders: Vec<String> = match seat.is_a_players() {
            true => self.library.read_whole(slot, |session| names(session.campaign())),
            false => Vec::new(),
        };
        file_name(&file.title(&senders), extension)
    }

    fn save_file(self, slot: Slot, portion: Portion, file: &CampaignFile) {
        let name = self.name(slot, file, "json");
        let news = format!("{} {name}", if files::saves_by_sheet() { "Exported" } else { "Downloading" });
        self.saver.text(&name, JSON, &file.to_json(), move || {
            self.notices.toast(news.clone());
            if portion == Portion::Whole {
                let now = Browser.now();
                preferences::set(&preference(slot), &now.to_string());
                self.made_here.write().insert(slot, now);
            }
        });
    }

    /// Hands some of a campaign to the phone's share sheet, or downloads it where there is none.
    pub fn send(self, slot: Slot, portion: Portion) {
        if !share::has_sheet() {
            return self.save(slot, portion);
        }
        self.with_file(slot, portion, move |file| {
            // As plain text, since Chrome shares no JSON files.
            let Ok(text) = files::of_text(&self.name(slot, &file, "txt"), "text/plain", &file.to_json()) else {
                return self.save_file(slot, portion, &file);
            };
            let sending = share::send_file(&text);
            spawn_local(async move {
                if sending.await == Outcome::Refused {
                    self.save_file(slot, portion, &file);
                }
            });
        });
    }

    /// Whole days since the last export from this device, if there was one.
    pub fn days_since(self, slot: Slot) -> Option<u64> {
        let noted = preferences::get(&preference(slot)).parse().ok();
        let last = self.made_here.read().get(&slot).copied().max(noted)?;
        Some(Browser.now().saturating_sub(last) / DAY_MS)
    }
}

fn preference(slot: Slot) -> String {
    format!("exported:{slot}")
}
