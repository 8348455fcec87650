//! Files in and out.

use std::time::Duration;

use leptos::prelude::{document, set_timeout};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

use crate::store::{problem::Problem, text::LARGEST_FILE};

/// Hands the browser a file to save. Returns whether it took it.
pub fn download(name: &str, media_type: &str, text: &str) -> bool {
    let save = || -> Result<(), JsValue> {
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        let blob = Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), &options)?;
        let address = Url::create_object_url_with_blob(&blob)?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&address);
        link.set_download(name);
        link.click();
        set_timeout(move || _ = Url::revoke_object_url(&address), Duration::from_secs(60));
        Ok(())
    };
    save().is_ok()
}

/// A chosen file's bytes. One that is too large is refused unread.
pub async fn read(file: File) -> Result<Vec<u8>, Problem> {
    if file.size() > LARGEST_FILE as f64 {
        return Err(Problem::TooLarge);
    }
    let buffer = wasm_bindgen_futures::JsFuture::from(file.array_buffer()).await.map_err(|_| Problem::Damaged)?;
    Ok(js_sys::Uint8Array::new(&buffer).to_vec())
}
