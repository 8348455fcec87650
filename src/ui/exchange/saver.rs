//! Saving a file on this device, and saying so if it cannot be done.

use std::sync::Arc;

use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

use crate::{
    browser::{files, share::Outcome},
    ui::context::{
        dialogs::{Dialogs, use_dialogs},
        notices::{Notices, use_notices},
    },
};

pub const JSON: &str = "application/json";

const REFUSED: &str = "This browser would not save the file. Nothing was lost: try again, or share a link from More.";

type OnSaved = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone, Copy)]
pub struct Saver {
    dialogs: Dialogs,
    notices: Notices,
}

pub fn use_saver() -> Saver {
    Saver { dialogs: use_dialogs(), notices: use_notices() }
}

impl Saver {
    /// As [`Self::file`], for a file of text.
    pub fn text(self, name: &str, media_type: &str, text: &str, on_saved: impl Fn() + Send + Sync + 'static) {
        match files::of_text(name, media_type, text) {
            Ok(file) => self.file(file, on_saved),
            Err(_) => self.notices.alert(REFUSED),
        }
    }

    /// Runs `on_saved` once the browser has taken the file, and never if the player backs out.
    pub fn file(self, file: File, on_saved: impl Fn() + Send + Sync + 'static) {
        self.attempt(file, Arc::new(on_saved), files::saves_by_sheet());
    }

    fn attempt(self, file: File, on_saved: OnSaved, may_ask_again: bool) {
        let saving = files::save(&file);
        spawn_local(async move {
            match saving.await {
                Outcome::Done => on_saved(),
                Outcome::Cancelled => {}
                Outcome::Refused if may_ask_again => self.ask_for_a_tap(file, on_saved),
                Outcome::Refused => self.notices.alert(REFUSED),
            }
        });
    }

    /// The share sheet opens only just after a tap, and a large file can take longer than that to make.
    fn ask_for_a_tap(self, file: File, on_saved: OnSaved) {
        let name = file.name();
        let save = move |_| {
            self.dialogs.close();
            self.attempt(file.clone(), on_saved.clone(), false);
        };
        self.dialogs.open("The file is ready", move || {
            view! {
                <p>{name.clone()}</p>
                <button class="primary" on:click=save.clone()>"Save the file"</button>
            }
        });
    }
}
