//! The address's fragment, which is the route, and the history entry that lets Back close things.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

/// What follows `#/`.
pub fn route() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches(['#', '/']).to_owned()
}

/// Changes the route without a `popstate` event, in a new history entry or in place of this one.
pub fn set_route(route: &str, replace: bool) {
    let (Ok(history), address) = (window().history(), format!("#/{route}")) else { return };
    let change = if replace { web_sys::History::replace_state_with_url } else { web_sys::History::push_state_with_url };
    let _ = change(&history, &JsValue::NULL, "", Some(&address));
}

/// Whether this history entry is a spare one, there for Back to use up.
pub fn is_spare() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state == "spare")
}

pub fn add_spare() {
    if !is_spare() {
        let _ = window().history().and_then(|history| history.push_state(&"spare".into(), ""));
    }
}

pub fn back() {
    let _ = window().history().and_then(|history| history.back());
}

/// The site's own address, with no route or query.
pub fn site() -> String {
    window().location().href().unwrap_or_default().split(['#', '?']).next().unwrap_or_default().to_owned()
}
