//! The site's own files, which `public/site.js` reads and packs.

use wasm_bindgen::prelude::*;
use web_sys::File;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = tallowPack)]
    async fn pack(name: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = tallowLicences)]
    async fn read_licences() -> Result<JsValue, JsValue>;
}

/// `tallow.zip` or `tallow.html`, made of the release that is running.
pub async fn package(name: &str) -> Option<File> {
    pack(name).await.ok().map(JsCast::unchecked_into)
}

/// The licences of Tallow and of all that it holds.
pub async fn licences() -> Option<String> {
    read_licences().await.ok()?.as_string()
}
