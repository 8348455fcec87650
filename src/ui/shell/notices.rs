//! Alerts that stay until dismissed, toasts that pass, and announcements for screen readers.

use crate::ui::{prelude::*, watch::Global};

const TOAST_MS: i32 = 3000;

thread_local! {
    static ALERT: Global<String> = Global::default();
    static TOAST: Global<String> = Global::default();
    static SPOKEN: Global<String> = Global::default();
}

/// Says what went wrong, that nothing was lost, and what to do. No words clear the last alert.
pub fn alert(words: &str) {
    ALERT.with(|alert| alert.set(words.to_owned()));
}

pub fn announce(words: &str) {
    SPOKEN.with(|spoken| spoken.set(words.to_owned()));
}

pub fn toast(words: &str) {
    announce(words);
    let words = words.to_owned();
    TOAST.with(|toast| toast.set(words.clone()));
    let clear = move || TOAST.with(|toast| (toast.get() == words).then(|| toast.set(String::new())));
    page::after(TOAST_MS, Box::new(move || clear().unwrap_or_default()));
}

pub fn notices() -> View {
    div("notices").child((
        when(
            || !ALERT.with(Global::get).is_empty(),
            move || alarm(|| ALERT.with(Global::get)).child(button("Dismiss", || alert(""))),
        ),
        tag("p").class("toast").attr("aria-hidden", "true").child(|| TOAST.with(Global::get)),
    ))
}

pub fn announcer() -> View {
    // Spoken words are soon cleared, so that no one reading down the page meets them again.
    effect(|| {
        let words = SPOKEN.with(Global::get);
        let clear = move || {
            SPOKEN.with(|spoken| (!words.is_empty() && spoken.get() == words).then(|| spoken.set(String::new())))
        };
        page::after(TOAST_MS, Box::new(move || clear().unwrap_or_default()));
    });
    div("spoken").attr("role", "log").attr("aria-live", "polite").child(|| SPOKEN.with(Global::get))
}

/// A banner that says what has gone wrong.
pub fn alarm(words: impl Into<Words>) -> View {
    div("banner alarm").attr("role", "alert").child(paragraph(words))
}
