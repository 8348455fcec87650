//! How much storage is left, and how long the browser will keep it.

use js_sys::{JsString, Object, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;

use super::{
    local::{Local, local_storage},
    page,
    share::{Outcome, settle},
};
use crate::store::device::{Device, Refusal};

/// The characters that Chromium, Firefox and WebKit allow one origin.
pub const QUOTA: usize = 5_242_880;

const PROBE: &str = "tallow:probe";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persisted() -> Result<Promise, JsValue>;
}

/// The characters stored by every site on this origin, since they share the quota.
pub fn used() -> usize {
    let Some(storage) = local_storage() else { return 0 };
    let length =
        |texts: js_sys::Array| texts.iter().map(|text| text.unchecked_into::<JsString>().length()).sum::<u32>();
    let storage = storage.unchecked_ref::<Object>();
    (length(Object::keys(storage)) + length(Object::values(storage))) as usize
}

/// Finds out whether so many more characters fit by trying, since no browser tells its quota.
pub fn room_for(characters: usize) -> Result<(), Refusal> {
    let outcome = Local.set(PROBE, &"x".repeat(characters));
    Local.remove(PROBE);
    outcome
}

/// Asks the browser not to evict this site's data when the disk runs low.
pub async fn ask_to_persist() -> bool {
    settle(persist()).await == Outcome::Done
}

pub async fn is_persistent() -> bool {
    settle(persisted()).await == Outcome::Done
}

/// Whether this is Safari's engine outside a home-screen app, where unvisited sites lose their data.
pub fn evicts_unvisited() -> bool {
    let navigator = window().navigator();
    let agent = navigator.user_agent().unwrap_or_default();
    let is_installed = page::matches("(display-mode: standalone)")
        || Reflect::get(&navigator, &"standalone".into()).is_ok_and(|answer| answer.is_truthy());
    agent.contains("like Gecko") && agent.contains("Mac OS X") && !agent.contains("Chrome/") && !is_installed
}
