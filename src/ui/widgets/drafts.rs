//! Text that no record holds yet. It outlives its box, and the page.

use std::{cell::RefCell, collections::HashMap};

use leptos::prelude::*;

use crate::{
    browser::preferences,
    ui::context::{
        seat::use_seat,
        table::{Table, use_table},
        veil::use_veil,
    },
};

/// The most bytes that a draft may take from the campaigns' room.
const LARGEST_STORED: usize = 250_000;

/// What the text of a draft with a switch is stored behind. They are one value, so storage cannot take half of it.
const SECRET: &str = "secret:";
const OPEN: &str = "open:";

thread_local! {
    /// Drafts that are too large for storage, or that it refused. They last until the page closes.
    static UNSTORED: RefCell<HashMap<String, String>> = RefCell::default();
}

/// Text for a box, which comes back wherever `name` is next asked for in this campaign. Empty it once it is used.
pub fn use_draft(name: &str) -> RwSignal<String> {
    let key = draft_key(use_table(), name);
    let draft = RwSignal::new(recall(&key));
    // An ordinary effect would never see the last change before a dialog closed.
    let mut is_changed = false;
    ImmediateEffect::new_mut_scoped(move || {
        let text = draft.read();
        if std::mem::replace(&mut is_changed, true) {
            keep(&key, &text);
        }
    });
    draft
}

/// As [`use_draft`], for a box with a switch that makes its words secret. Words that were left secret come back with
/// the switch on, and only in the seat where they were typed.
pub fn use_switched_draft(name: &str, is_secret: RwSignal<bool>) -> RwSignal<String> {
    let key = draft_key(use_table(), &format!("{name}:{}", untrack(typist)));
    // An earlier release kept the words alone, for every seat.
    let plain_key = draft_key(use_table(), name);
    let stored = match recall(&plain_key) {
        words if words.is_empty() => recall(&key),
        words => {
            keep(&plain_key, "");
            format!("{OPEN}{words}")
        }
    };
    if stored.starts_with(SECRET) {
        is_secret.set(true);
    }
    let draft = RwSignal::new(stored.split_once(':').map(|(_, text)| text.to_owned()).unwrap_or_default());
    ImmediateEffect::new_scoped(move || match (draft.read().as_str(), is_secret.get()) {
        ("", _) => keep(&key, ""),
        (text, is_secret) => keep(&key, &format!("{}{text}", if is_secret { SECRET } else { OPEN })),
    });
    draft
}

/// Tells apart those who share this device and may not read each other's secrets.
fn typist() -> String {
    let seat = use_seat();
    match seat.own().first() {
        _ if use_veil().is_drawn() => "table".to_owned(),
        _ if seat.runs_the_table() => "gm".to_owned(),
        own => own.map(ToString::to_string).unwrap_or_default(),
    }
}

/// The preference that holds something half done in the open campaign. It goes when the campaign is deleted.
pub fn draft_key(table: Table, name: &str) -> String {
    let slot = untrack(|| table.slot()).map(|slot| slot.to_string()).unwrap_or_default();
    format!("draft:{slot}:{name}")
}

pub fn recall(key: &str) -> String {
    UNSTORED.with_borrow(|unstored| unstored.get(key).cloned()).unwrap_or_else(|| preferences::get(key))
}

pub fn keep(key: &str, text: &str) {
    if text.len() <= LARGEST_STORED && preferences::set(key, text) {
        UNSTORED.with_borrow_mut(|unstored| unstored.remove(key));
    } else {
        preferences::set(key, "");
        UNSTORED.with_borrow_mut(|unstored| unstored.insert(key.to_owned(), text.to_owned()));
    }
}
