//! Alerts that stay until dismissed, toasts that pass, and announcements for screen readers.

use std::time::Duration;

use leptos::prelude::*;

use crate::store::problem::Problem;

const PASSES_AFTER: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Default)]
pub struct Notices {
    alert: RwSignal<String>,
    toast: RwSignal<String>,
    spoken: RwSignal<String>,
}

pub fn use_notices() -> Notices {
    expect_context()
}

impl Notices {
    /// Says what went wrong, that nothing was lost, and what to do.
    pub fn alert(self, words: impl Into<String>) {
        self.alert.set(words.into());
    }

    /// Says why something could not be read.
    pub fn refuse(self, problem: &Problem) {
        self.alert(format!("{problem} Nothing was changed."));
    }

    pub fn clear_alert(self) {
        self.alert("");
    }

    /// Clears the alert if it is still this one.
    pub fn withdraw(self, words: &str) {
        if !words.is_empty() && *self.alert.read_untracked() == words {
            self.clear_alert();
        }
    }

    pub fn toast(self, words: impl Into<String>) {
        let words = words.into();
        self.announce(words.clone());
        show_briefly(self.toast, words);
    }

    /// Spoken words are soon cleared, so that no one reading down the page meets them again.
    pub fn announce(self, words: impl Into<String>) {
        show_briefly(self.spoken, words.into());
    }

    pub fn current_alert(self) -> String {
        self.alert.get()
    }

    pub fn current_toast(self) -> String {
        self.toast.get()
    }

    pub fn current_announcement(self) -> String {
        self.spoken.get()
    }
}

fn show_briefly(shown: RwSignal<String>, words: String) {
    shown.set(words.clone());
    let clear = move || {
        if *shown.read_untracked() == words {
            shown.set(String::new());
        }
    };
    set_timeout(clear, PASSES_AFTER);
}
