//! Keeping the screen awake.

use std::cell::RefCell;

use leptos::prelude::window;
use wasm_bindgen::prelude::*;

// web-sys has these only behind its unstable flag.
#[wasm_bindgen]
extern "C" {
    type Lock;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    async fn request(kind: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    fn release(lock: &Lock);
}

thread_local! {
    static HELD: RefCell<Option<Lock>> = const { RefCell::new(None) };
}

pub fn is_possible() -> bool {
    js_sys::Reflect::has(&window().navigator(), &"wakeLock".into()).unwrap_or(false)
}

/// Takes or drops the lock, and returns whether that worked. The browser drops it whenever the page is hidden.
pub async fn hold(is_wanted: bool) -> bool {
    let lock = if is_wanted { request("screen").await.ok().map(JsCast::unchecked_into) } else { None };
    let worked = lock.is_some() == is_wanted;
    HELD.replace(lock).inspect(Lock::release);
    worked
}
