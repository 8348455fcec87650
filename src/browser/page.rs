//! The window, its events and timers.

use std::pin::Pin;

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, Window};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = tallowCrashed)]
    fn crashed(message: &str);

    type List;

    #[wasm_bindgen(method, catch, js_name = showPicker)]
    fn show_picker(list: &List) -> Result<(), JsValue>;
}

/// Makes a panic show the rescue page, which needs no wasm.
pub fn rescue_panics() {
    std::panic::set_hook(Box::new(|panic| crashed(&panic.to_string())));
}

pub fn window() -> Window {
    web_sys::window().expect_throw("Tallow runs in a window")
}

pub fn find(selector: &str) -> Option<Element> {
    window().document()?.query_selector(selector).ok()?
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub fn set_title(title: &str) {
    window().document().inspect(|document| document.set_title(title));
}

/// Listens for as long as the page is open.
pub fn on(event: &str, listener: fn(Event)) {
    let listener = Closure::<dyn Fn(Event)>::new(listener).into_js_value();
    let _ = window().add_event_listener_with_callback(event, listener.unchecked_ref());
}

pub fn after(milliseconds: i32, task: Box<dyn FnOnce()>) {
    let task = Closure::once_into_js(task);
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(task.unchecked_ref(), milliseconds);
}

/// Opens a drop-down list. Where a script may not, Space and Enter still do.
pub fn open_list(select: Element) {
    let _ = select.unchecked_into::<List>().show_picker();
}

pub fn matches(media_query: &str) -> bool {
    window().match_media(media_query).ok().flatten().is_some_and(|list| list.matches())
}

/// A day, as the reader's own language writes it.
pub fn date(milliseconds: i64) -> String {
    let date = js_sys::Date::new(&(milliseconds as f64).into());
    let style = js_sys::JSON::parse(r#"{"dateStyle":"medium"}"#).unwrap_or_default();
    let language = window().navigator().language().filter(|language| !language.contains(['@', '_', '.']));
    date.to_locale_date_string(language.as_deref().unwrap_or("en"), &style).into()
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    // Boxed, so that the executor is compiled once.
    wasm_bindgen_futures::spawn_local(Box::pin(task) as Pin<Box<dyn Future<Output = ()>>>);
}

/// The browser knows every alphabet's capitals, which spares the app their tables.
pub fn lower_case(text: &str) -> String {
    js_sys::JsString::from(text).to_lower_case().into()
}
