//! Small choices that belong to this device, and to no campaign.

use gloo_storage::{LocalStorage, Storage};

use super::device::local_storage;
use crate::store::slot::PREFIX;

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
    local_storage().is_some() && {
        if value.is_empty() {
            LocalStorage::delete(key(name));
        }
        value.is_empty() || LocalStorage::set(key(name), value).is_ok()
    }
}
