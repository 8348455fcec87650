//! Files in and out.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{File, FilePropertyBag};

use super::share::{Outcome, settle};
use crate::store::{problem::Problem, text::LARGEST_FILE};

#[wasm_bindgen]
extern "C" {
    /// Whether files are saved through the share sheet, as in an installed iPhone app, and not downloaded.
    #[wasm_bindgen(js_name = tallowSavesBySheet)]
    pub fn saves_by_sheet() -> bool;

    #[wasm_bindgen(catch, js_name = tallowSave)]
    fn hand_over(file: &File) -> Result<Promise, JsValue>;
}

pub fn of_text(name: &str, media_type: &str, text: &str) -> Result<File, JsValue> {
    let options = FilePropertyBag::new();
    options.set_type(media_type);
    File::new_with_str_sequence_and_options(&Array::of1(&text.into()), name, &options)
}

/// Hands the browser a file to save. It asks at once, since the share sheet opens only during a tap.
pub fn save(file: &File) -> impl Future<Output = Outcome> + use<> {
    settle(hand_over(file))
}

/// A chosen file's bytes. One that is too large is refused unread.
pub async fn read(file: File) -> Result<Vec<u8>, Problem> {
    if file.size() > LARGEST_FILE as f64 {
        return Err(Problem::TooLarge);
    }
    let buffer = wasm_bindgen_futures::JsFuture::from(file.array_buffer()).await.map_err(|_| Problem::Damaged)?;
    Ok(js_sys::Uint8Array::new(&buffer).to_vec())
}
