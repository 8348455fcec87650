//! What the table must know when storage fails.

use super::notices::alarm;
use crate::{
    browser::preferences,
    campaign::{
        Saving,
        storage::{Refusal, Slot},
    },
    ui::{exchange, prelude::*, shelf, table},
};

const DAMAGED: &str = "Part of this campaign is damaged, or from a newer Tallow. Nothing was lost: that part is left \
    untouched, and the rest is open. Download it to keep, and update Tallow if you can.";

pub fn storage_alerts() -> View {
    let trouble = || {
        let (cause, cure) = match table::status().saving {
            Saving::Saved => return String::new(),
            Saving::Refused(Refusal::Full) => {
                ("This browser’s storage is full", "delete another campaign to make room")
            }
            Saving::Refused(Refusal::Blocked) => ("This browser blocks storage", "allow site data for this address"),
            Saving::Deleted => ("This campaign was deleted in another tab", "keep it after all"),
        };
        format!("{cause}. Nothing is lost while the campaign stays open in this tab: export a copy, or {cure}.")
    };
    let keep = || table::create(&table::whole().records().cloned().gather());
    // Damage is there for good, so its alert can be put away until there is more.
    let (key, unreadable) = (|| format!("unreadable:{}", table::slot().0), || table::status().unreadable.to_string());
    let known = RwSignal::new(preferences::get(&key()));
    let hide = move || {
        preferences::set(&key(), &unreadable());
        known.set(unreadable());
    };
    let left_behind = |slot| {
        let words = move || {
            let name = shelf::root(Slot(slot)).title();
            format!("{name} has changes that storage refused. Nothing is lost while this tab stays open.")
        };
        alarm(words).child(button("Export it", move || exchange::export_slot(Slot(slot))))
    };
    together((
        when(
            || table::status().saving != Saving::Saved,
            move || {
                alarm(trouble).child((
                    button("Export a copy", exchange::export),
                    when(|| table::status().saving == Saving::Deleted, move || button("Keep it", keep)),
                ))
            },
        ),
        each_id(|| shelf::unsaved().iter().map(|slot| slot.0).gather(), left_behind),
        when(
            move || table::status().unreadable != 0 && unreadable() != known.get(),
            move || {
                alarm(DAMAGED).child((
                    button("Download the unread part", exchange::download_unreadable),
                    button("Hide this", hide).class("quiet"),
                ))
            },
        ),
    ))
}
