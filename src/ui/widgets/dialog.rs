//! Dialogs, one above another. Escape, Back or a tap outside closes the top one.

use leptos::prelude::*;

use super::{
    button::Button,
    flow::{When, each_id, text},
    props::{Later, Test, Words},
};
use crate::{
    campaign::Id,
    ui::{route, shell::notices::Notices, watch::Global},
};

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

pub fn open<V: IntoAny>(title: impl Into<Words>, body: impl Fn() -> V + Send + Sync + 'static) {
    open_while(title, true, body);
}

/// Opens a dialog that closes by itself once `lasts` is false.
pub fn open_while<V: IntoAny>(
    title: impl Into<Words>,
    lasts: impl Into<Test>,
    body: impl Fn() -> V + Send + Sync + 'static,
) {
    push(title.into(), lasts.into(), Later::from(move || body().into_any()));
}

/// Opens a dialog that closes by itself if the record that it is about goes.
pub fn open_about<V: IntoAny>(id: Id, title: impl Into<Words>, body: impl Fn() -> V + Send + Sync + 'static) {
    push(title.into(), lasts_with(id), Later::from(move || body().into_any()));
}

fn lasts_with(id: Id) -> Test {
    Test::from(move || crate::ui::table::campaign().is_live(id))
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
        if let Some(element) = crate::browser::page::find(&format!("#dialog-{}", dialog.id.0)) {
            wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlDialogElement>(element).close();
        }
    }
    if !open.is_empty() {
        route::catch_back();
    }
    OPEN.with(|shown| shown.set(open));
}

#[component]
pub fn Dialogs() -> impl IntoView {
    let dialog = |id| all().into_iter().find(|dialog| dialog.id == id).map(|open| view! { <Dialog open /> }.into_any());
    each_id(|| OPEN.with(Global::get).iter().map(|dialog| dialog.id).collect(), dialog)
}

#[component]
fn Dialog(open: Open) -> impl IntoView {
    let Open { id, title, lasts, body } = open;
    let element = NodeRef::<leptos::html::Dialog>::new();
    Effect::new(move || match element.get() {
        _ if !lasts.get() => remove(id),
        Some(element) if !element.open() && all().iter().any(|dialog| dialog.id == id) => _ = element.show_modal(),
        _ => {}
    });
    let outside = move |event: web_sys::MouseEvent| {
        if event.target() == event.current_target() {
            remove(id);
        }
    };
    let heading = || format!("dialog-title-{}", id.0);
    view! {
        <dialog
            id=format!("dialog-{}", id.0)
            node_ref=element
            aria-labelledby=heading()
            on:close=move |_| remove(id)
            on:mousedown=outside
        >
            <div class="dialog-paper">
                <div class="dialog-head">
                    <h2 id=heading() tabindex="-1" autofocus=true>
                        {text(title)}
                    </h2>
                    <Button class="quiet" label="Close" press=move || remove(id) />
                </div>
                {body.build()}
                <When is=move || OPEN.with(Global::get).last().is_some_and(|top| top.id == id)>
                    <Notices />
                </When>
            </div>
        </dialog>
    }
}
