//! Campaigns out to files and links, and in from them.

mod import;
mod preview;
mod qr;
mod recovery;
mod safety;
mod share;

pub use {
    import::{file_chooser, follow_links, import_button, paste_button, receive, refuse},
    recovery::recovery,
    safety::{download_unreadable, export, export_reminder, export_slot, safari_note, safekeeping},
    share::{share, sharing},
};

use super::prelude::*;
use crate::{browser::files, campaign::file::file_name};

/// Saves JSON under a name made of `title`, and returns whether the browser took it.
fn download(title: &str, json: &str) -> bool {
    let is_taken = files::download(&file_name(title, "json"), "application/json", json);
    if !is_taken {
        alert("This browser would not save the file. Nothing was lost: share a link instead, from More.");
    }
    is_taken
}
