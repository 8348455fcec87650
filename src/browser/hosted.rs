//! The files that a GM has put in the `table` folder beside the site. The worker keeps them for use offline.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

/// A list, which is empty if it is missing or there is no network. None if the site failed to send it.
pub async fn list(name: &str) -> Option<Vec<u8>> {
    // A page opened from disk may fetch nothing.
    let is_served = window().location().protocol().is_ok_and(|protocol| protocol.starts_with("http"));
    let response = if is_served { request(name).await } else { None };
    // Some hosts answer for a missing file with 403, and some with a web page.
    let Some(response) = response.filter(|response| !matches!(response.status(), 403 | 404)) else {
        return Some(Vec::new());
    };
    let list = body(response).await?;
    let is_page = String::from_utf8_lossy(&list).trim_start_matches('\u{feff}').trim_start().starts_with('<');
    Some(if is_page { Vec::new() } else { list })
}

pub async fn fetch(name: &str) -> Option<Vec<u8>> {
    body(request(name).await?).await
}

async fn request(name: &str) -> Option<Response> {
    let mut address = "table".to_owned();
    for part in name.split('/').filter(|part| *part != "..") {
        address = format!("{address}/{}", String::from(js_sys::encode_uri_component(part)));
    }
    Some(JsFuture::from(window().fetch_with_str(&address)).await.ok()?.unchecked_into())
}

async fn body(response: Response) -> Option<Vec<u8>> {
    let buffer = JsFuture::from(response.ok().then(|| response.array_buffer())?.ok()?).await.ok()?;
    Some(js_sys::Uint8Array::new(&buffer).to_vec())
}
