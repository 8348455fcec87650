//! Small choices that belong to this device or this tab, and to no campaign.

use gloo_storage::{LocalStorage, SessionStorage, Storage};
use leptos::prelude::window;
use serde_json::Value;

use super::{device::Browser, local::local_storage};
use crate::store::{device::Device, slot::PREFIX};

fn key(name: &str) -> String {
    format!("{PREFIX}preference:{name}")
}

/// Empty if it was never set.
pub fn get(name: &str) -> String {
    // gloo-storage throws when storage is blocked.
    local_storage().and_then(|_| LocalStorage::get(key(name)).ok()).unwrap_or_default()
}

/// Returns whether it was stored. If not, the choice lasts until the page closes.
pub fn set(name: &str, value: &str) -> bool {
    if local_storage().is_none() {
        return false;
    }
    match value {
        _ if get(name) == value => {}
        "" => Browser.revoke(&key(name)),
        _ => return Browser.set(&key(name), &Value::from(value).to_string()).is_ok(),
    }
    true
}

/// Whether a key of storage holds a preference.
pub fn is_one(stored_key: &str) -> bool {
    stored_key.starts_with(&key(""))
}

/// What this tab alone has noted, which outlasts a reload. Empty if it was never set.
pub fn get_for_tab(name: &str) -> String {
    has_tab_storage().then(|| SessionStorage::get(key(name)).ok()).flatten().unwrap_or_default()
}

/// Returns whether it was stored.
pub fn set_for_tab(name: &str, value: &str) -> bool {
    has_tab_storage() && SessionStorage::set(key(name), value).is_ok()
}

fn has_tab_storage() -> bool {
    window().session_storage().is_ok_and(|storage| storage.is_some())
}
