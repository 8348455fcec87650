//! The keys for undo and redo.

use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, KeyboardEvent};

use crate::{browser::page, ui::table};

pub fn listen() {
    page::on("keydown", |event| {
        let Ok(event) = event.dyn_into::<KeyboardEvent>() else { return };
        // Text that is not yet in the campaign has only the browser's own undo.
        let draft = page::focused().filter(|element| element.has_attribute("data-draft"));
        let is_drafting = draft.is_some_and(|draft| !draft.unchecked_ref::<HtmlInputElement>().value().is_empty());
        if !(event.ctrl_key() || event.meta_key()) || event.alt_key() || event.is_composing() || is_drafting {
            return;
        }
        match (event.key().as_str(), event.shift_key()) {
            ("z" | "Z", false) => table::undo(),
            ("z" | "Z", true) | ("y" | "Y", false) => table::redo(),
            _ => return,
        }
        event.prevent_default();
    });
}
