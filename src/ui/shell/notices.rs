//! Alerts that stay until dismissed, toasts that pass, and announcements for screen readers.

use crate::{
    browser::page,
    ui::{prelude::*, watch::Global},
};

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

#[component]
pub fn Notices() -> impl IntoView {
    view! {
        <div class="notices">
            <When is=|| !ALERT.with(Global::get).is_empty()>
                <div class="banner alarm" role="alert">
                    <Hint class="" text=|| ALERT.with(Global::get) />
                    <Button label="Dismiss" press=|| alert("") />
                </div>
            </When>
            <p class="toast" aria-hidden="true">{text(|| TOAST.with(Global::get))}</p>
        </div>
    }
}

#[component]
pub fn Announcer() -> impl IntoView {
    // Spoken words are soon cleared, so that no one reading down the page meets them again.
    Effect::new(|| {
        let words = SPOKEN.with(Global::get);
        let clear = move || {
            SPOKEN.with(|spoken| (!words.is_empty() && spoken.get() == words).then(|| spoken.set(String::new())))
        };
        page::after(TOAST_MS, Box::new(move || clear().unwrap_or_default()));
    });
    view! { <div class="spoken" role="log" aria-live="polite">{text(|| SPOKEN.with(Global::get))}</div> }
}
