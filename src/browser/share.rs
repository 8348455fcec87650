//! The phone's share sheet, and the clipboard. Each call asks at once, since browsers allow it only during a tap.

use js_sys::{Array, Object, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

// Browsers that lack these throw, which `catch` turns into an error.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(data: &Object) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

/// How handing something over ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Done,
    Cancelled,
    Refused,
}

pub fn has_sheet() -> bool {
    Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
}

pub fn send_file(file: &File) -> impl Future<Output = Outcome> + use<> {
    settle(send("files", &Array::of1(file)))
}

pub fn send_link(link: &str) -> impl Future<Output = Outcome> + use<> {
    settle(send("url", &link.into()))
}

pub fn copy(text: &str) -> impl Future<Output = Outcome> + use<> {
    settle(write_text(text))
}

fn send(name: &str, value: &JsValue) -> Result<Promise, JsValue> {
    let data = Object::new();
    Reflect::set(&data, &name.into(), value)?;
    share(&data)
}

/// Waits for a promise. One that gives `false` counts as refused.
pub(super) async fn settle(promise: Result<Promise, JsValue>) -> Outcome {
    let Ok(promise) = promise else { return Outcome::Refused };
    match JsFuture::from(promise).await {
        Ok(answer) if answer != JsValue::FALSE => Outcome::Done,
        Err(error) if Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError") => Outcome::Cancelled,
        _ => Outcome::Refused,
    }
}
