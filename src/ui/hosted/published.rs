//! Fetching what is published, and finding out whether it holds news for the open campaign.

use std::{sync::Arc, time::Duration};

use leptos::{ev, prelude::*, task::spawn_local};

use crate::{
    browser::{device::Browser, hosted},
    campaign::{
        file::hosted::{Offer, has_news, names, read},
        games::Games,
    },
    store::{
        device::Device,
        id::{RawId, hash},
    },
    ui::{context::table::Table, prelude::*},
};

/// The least time between two looks at the site.
const REST_MS: u64 = 60_000;

/// Comparing loads the whole past, so the first screen goes before it.
const BEFORE_COMPARING: Duration = Duration::from_millis(300);

const UNSENT: &str = "The site failed to send table/index.txt, so no file is offered. Reload to try again.";

pub struct File {
    /// A hash of its name and contents.
    pub id: RawId,
    pub bytes: Vec<u8>,
    /// What it offers, or why it cannot be used.
    pub offer: Result<Offer, String>,
}

#[derive(Clone, Copy)]
pub struct Published {
    table: Table,
    files: RwSignal<Vec<Arc<File>>>,
    newer: RwSignal<Option<RawId>>,
    last_look: StoredValue<u64>,
}

pub fn use_published() -> Published {
    expect_context()
}

/// Looks at the site now, and again when the player comes back to the page.
pub fn start() {
    let (table, dialogs) = (use_table(), use_dialogs());
    let published =
        Published { table, files: RwSignal::default(), newer: RwSignal::default(), last_look: StoredValue::new(0) };
    provide_context(published);
    published.look();
    window_event_listener(ev::online, move |_| published.look());
    window_event_listener(ev::visibilitychange, move |_| {
        if Browser.now().saturating_sub(published.last_look.get_value()) > REST_MS {
            published.look();
        }
    });
    Effect::new(move || {
        table.slot();
        published.files.track();
        published.newer.set(None);
        set_timeout(move || published.compare(), BEFORE_COMPARING);
    });
    // A merge ends by closing its dialog.
    Effect::new(move || {
        if !dialogs.is_open() && published.newer.get_untracked().is_some() {
            set_timeout(move || published.compare(), Duration::ZERO);
        }
    });
}

impl Published {
    pub fn files(self) -> Vec<Arc<File>> {
        self.files.get()
    }

    /// The file that would bring the open campaign something new.
    pub fn newer(self) -> Option<RawId> {
        self.newer.get()
    }

    pub fn find(self, id: RawId) -> Option<Arc<File>> {
        self.files.read_untracked().iter().find(|file| file.id == id).cloned()
    }

    fn look(self) {
        self.last_look.set_value(Browser.now());
        spawn_local(async move {
            let mut files: Vec<Arc<File>> = Vec::new();
            let list = hosted::list("index.txt").await.ok_or_else(|| UNSENT.to_owned());
            let names = list.and_then(|list| names(&list)).unwrap_or_else(|fault| {
                files.push(Arc::new(File { id: RawId(hash(&fault)), bytes: Vec::new(), offer: Err(fault) }));
                Vec::new()
            });
            for name in names {
                let file = self.fetch(&name).await;
                // The index may list a name twice.
                if files.iter().all(|other| other.id != file.id) {
                    files.push(file);
                }
            }
            let is_same = self.files.read_untracked().iter().map(|file| file.id).eq(files.iter().map(|file| file.id));
            if !is_same {
                self.files.set(files);
            }
        });
    }

    /// A file that has not changed is not parsed again.
    async fn fetch(self, name: &str) -> Arc<File> {
        let bytes = hosted::fetch(name).await;
        let id = RawId(hash(name)).derive(hash(&String::from_utf8_lossy(bytes.as_deref().unwrap_or_default())));
        self.find(id).unwrap_or_else(|| {
            let offer = offer(self.table.games(), name, bytes.as_deref());
            Arc::new(File { id, bytes: bytes.unwrap_or_default(), offer })
        })
    }

    fn compare(self) {
        let ours = untrack(|| self.table.read(|campaign| campaign.root().campaign()));
        let mut copies = self.files.get_untracked();
        copies.retain(|file| ours.is_some() && file.offer.as_ref().is_ok_and(|offer| offer.campaign == ours));
        if !copies.is_empty() {
            self.table.load_past();
        }
        let newer = self.table.with_session(|session| copies.iter().find(|file| has_news(&file.bytes, session)));
        self.newer.set(newer.flatten().map(|file| file.id));
    }
}

fn offer(games: &'static Games, name: &str, bytes: Option<&[u8]>) -> Result<Offer, String> {
    let bytes = bytes.ok_or_else(|| format!("{name} is listed in table/index.txt, but could not be fetched."))?;
    let offer = read(games, bytes).map_err(|problem| format!("{name}: {problem}"))?;
    if offer.exposes_secrets {
        return Err(format!(
            "{name} is a whole campaign with the GM’s secrets, so it is not offered. GM: anyone can download it. \
             Take it off the site, and publish a Players' copy instead."
        ));
    }
    Ok(if offer.title.is_empty() { Offer { title: name.to_owned(), ..offer } } else { offer })
}
