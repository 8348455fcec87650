//! localStorage as it is, the clock and randomness.

use leptos::prelude::window;
use rand::{Rng, rand_core::UnwrapErr, rngs::SysRng};
use wasm_bindgen::JsCast;
use web_sys::Storage;

use crate::store::{
    device::{Device, Refusal},
    slot::PREFIX,
};

pub struct Local;

/// `None` when the browser blocks storage.
pub fn local_storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

impl Device for Local {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = local_storage() else { return Vec::new() };
        // One snapshot, since numbering the keys one by one goes wrong when another tab writes.
        let keys = js_sys::Object::keys(storage.unchecked_ref::<js_sys::Object>());
        keys.iter().filter_map(|key| key.as_string()).filter(|key| key.starts_with(PREFIX)).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        local_storage()?.get_item(key).ok().flatten()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refusal> {
        local_storage().ok_or(Refusal::Blocked)?.set_item(key, value).map_err(|error| {
            let name = js_sys::Reflect::get(&error, &"name".into()).ok().and_then(|name| name.as_string());
            if name.as_deref() == Some("SecurityError") { Refusal::Blocked } else { Refusal::Full }
        })
    }

    fn remove(&self, key: &str) {
        // A key that cannot be removed holds only cells that are stored elsewhere too.
        let _ = local_storage().map(|storage| storage.remove_item(key));
    }

    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn random(&self) -> u64 {
        UnwrapErr(SysRng).next_u64()
    }
}
