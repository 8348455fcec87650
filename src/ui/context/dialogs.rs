//! The dialogs that are open, one above another.

use leptos::{prelude::*, text_prop::TextProp};
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::{back::Back, table::Table};
use crate::{browser::focus, campaign::Id};

/// A dialog outlives the view that opened it, so its title and body hold ids and values, never that view's signals.
#[derive(Clone, Copy)]
pub struct Dialogs {
    stack: RwSignal<Vec<Dialog>>,
    opened: StoredValue<u32>,
    table: Table,
    back: Back,
}

#[derive(Clone)]
pub struct Dialog {
    pub number: u32,
    pub title: TextProp,
    /// It closes by itself once this is false.
    pub lasts: ArcSignal<bool>,
    pub body: ViewFn,
}

pub fn use_dialogs() -> Dialogs {
    expect_context()
}

impl Dialogs {
    pub fn new(table: Table, back: Back) -> Self {
        Self { stack: RwSignal::default(), opened: StoredValue::new(0), table, back }
    }

    pub fn open(self, title: impl Into<TextProp>, body: impl Into<ViewFn>) {
        self.open_while(title, || true, body);
    }

    /// Opens a dialog that closes by itself once `lasts` is false.
    pub fn open_while(
        self,
        title: impl Into<TextProp>,
        lasts: impl Fn() -> bool + Send + Sync + 'static,
        body: impl Into<ViewFn>,
    ) {
        self.push(title.into(), ArcSignal::derive(lasts), body.into());
    }

    /// Opens a view of a record, which closes by itself if the record goes.
    pub fn open_about<K: 'static>(self, id: Id<K>, title: impl Into<TextProp>, body: impl Into<ViewFn>) {
        self.open_while(title, move || self.table.read(|campaign| campaign.is_live(id)), body);
    }

    /// As [`Self::open_about`], under the record's own title.
    pub fn open_record<K: 'static>(self, id: Id<K>, body: impl Into<ViewFn>) {
        self.open_about(id, move || self.table.title(id), body);
    }

    pub fn stack(self) -> Vec<Dialog> {
        self.stack.get()
    }

    /// The number of the dialog in front.
    pub fn top(self) -> Option<u32> {
        self.stack.read().last().map(|dialog| dialog.number)
    }

    pub fn is_open(self) -> bool {
        self.top().is_some()
    }

    /// Closes the dialog in front.
    pub fn close(self) {
        if let Some(top) = untrack(|| self.top()) {
            self.close_from(top);
        }
    }

    pub fn close_all(self) {
        while untrack(|| self.is_open()) {
            self.close();
        }
    }

    /// Closes a dialog and those above it, which may lean on its state.
    pub fn close_from(self, number: u32) {
        let Some(place) = self.stack.read_untracked().iter().position(|dialog| dialog.number == number) else { return };
        let closed = self.stack.write().split_off(place);
        // Closing the element, rather than only dropping it, gives the focus back to what opened it.
        closed.iter().rev().filter_map(|dialog| element(dialog.number)).for_each(|element| element.close());
        if place > 0 {
            self.back.catch();
        }
        focus::recover_soon();
    }

    fn push(self, title: TextProp, lasts: ArcSignal<bool>, body: ViewFn) {
        self.opened.update_value(|opened| *opened += 1);
        self.stack.write().push(Dialog { number: self.opened.get_value(), title, lasts, body });
        self.back.catch();
    }
}

pub fn element_id(number: u32) -> String {
    format!("dialog-{number}")
}

pub fn element(number: u32) -> Option<HtmlDialogElement> {
    document().get_element_by_id(&element_id(number)).map(JsCast::unchecked_into)
}
