//! Dialogs, one above another. Escape, Back or a tap outside closes the top one.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, MouseEvent};

use crate::ui::{prelude::*, shell::notices::notices, view::props::Later, watch::Global};

#[derive(Clone)]
struct Open {
    id: Id,
    title: Words,
    lasts: Test,
    body: Later,
}

thread_local! {
    static OPEN: Global<Vec<Open>> = Global::default();
    static OPENED: std::cell::Cell<u64> = const { std::cell::Cell::new(0) };
}

pub fn open<V: Children>(title: impl Into<Words>, body: impl Fn() -> V + Send + Sync + 'static) {
    open_while(title, true, body);
}

/// Opens a dialog that closes by itself once `lasts` is false.
pub fn open_while<V: Children>(
    title: impl Into<Words>,
    lasts: impl Into<Test>,
    body: impl Fn() -> V + Send + Sync + 'static,
) {
    push(title.into(), lasts.into(), Later::of(body));
}

/// Opens a view of a record, which closes by itself if the record goes.
pub fn open_about(id: Id, title: impl Into<Words>, body: fn(Id) -> View) {
    fn open(id: Id, title: Words, body: fn(Id) -> View) {
        open_while(title, move || campaign().is_live(id), move || body(id));
    }
    open(id, title.into(), body);
}

/// Like [`open_about`], under the record's own title.
pub fn open_record(id: Id, body: fn(Id) -> View) {
    open_about(id, title(id), body);
}

fn push(title: Words, lasts: Test, body: Later) {
    OPENED.set(OPENED.get() + 1);
    let mut open = all();
    open.push(Open { id: Id(OPENED.get()), title, lasts, body });
    OPEN.with(|shown| shown.set(open));
    route::catch_back();
}

pub fn is_open() -> bool {
    !OPEN.with(Global::get).is_empty()
}

/// The element of the dialog that is in front.
pub fn top() -> Option<web_sys::Element> {
    element(all().last()?.id).map(Into::into)
}

/// Returns whether there was one to close.
pub fn close_top() -> bool {
    all().last().map(|top| remove(top.id)).is_some()
}

pub fn close() {
    close_top();
}

pub fn close_all() {
    while close_top() {}
}

fn all() -> Vec<Open> {
    untrack(|| OPEN.with(Global::get))
}

/// Closes a dialog and those above it, which may lean on its state.
fn remove(id: Id) {
    let mut open = all();
    let Some(place) = open.iter().position(|dialog| dialog.id == id) else { return };
    for dialog in open.drain(place..).rev() {
        // Closing the element, rather than only dropping it, gives the focus back to what opened it.
        element(dialog.id).inspect(|element| element.close());
    }
    if !open.is_empty() {
        route::catch_back();
    }
    OPEN.with(|shown| shown.set(open));
}

fn element(id: Id) -> Option<HtmlDialogElement> {
    page::find(&format!("#dialog-{}", id.0)).map(JsCast::unchecked_into)
}

pub fn dialogs() -> View {
    let ids = || OPEN.with(Global::get).iter().map(|dialog| dialog.id).gather();
    each_id(ids, |id| all().into_iter().find(|open| open.id == id).map(dialog))
}

fn dialog(Open { id, title, lasts, body }: Open) -> View {
    effect(move || match element(id) {
        _ if !lasts.get() => remove(id),
        Some(element) if !element.open() && all().iter().any(|dialog| dialog.id == id) => {
            _ = element.show_modal();
            focus::lead(&element).inspect(focus::put);
        }
        _ => {}
    });
    let outside = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            remove(id);
        }
    };
    let heading = || format!("dialog-title-{}", id.0);
    let head = div("dialog-head").child((
        tag("h2").attr("id", heading()).attr("tabindex", "-1").attr("autofocus", "").child(title),
        button("Close", move || remove(id)).class("quiet"),
    ));
    let is_top = move || OPEN.with(Global::get).last().is_some_and(|top| top.id == id);
    tag("dialog")
        .attr("id", format!("dialog-{}", id.0))
        .attr("aria-labelledby", heading())
        .on(ev::close, move |_| remove(id))
        .on(ev::mousedown, outside)
        .child(div("dialog-paper").child((head, body.build(), when(is_top, notices))))
}
