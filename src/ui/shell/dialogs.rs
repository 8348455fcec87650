//! Dialogs, one above another. Escape, Back or a tap outside closes the top one.

use leptos::{html, prelude::*};
use web_sys::{Event, MouseEvent};

use super::{
    notices::NoticeBoard,
    taps::{TapCover, use_taps},
};
use crate::{
    browser::focus,
    ui::context::dialogs::{Dialog, element_id, use_dialogs},
};

#[component]
pub fn DialogStack() -> impl IntoView {
    let dialogs = use_dialogs();
    view! {
        <For each=move || dialogs.stack() key=|dialog| dialog.number let:dialog>
            <Modal dialog />
        </For>
    }
}

#[component]
fn Modal(dialog: Dialog) -> impl IntoView {
    let Dialog { number, title, lasts, body } = dialog;
    let (dialogs, element) = (use_dialogs(), NodeRef::<html::Dialog>::new());
    let close = move || dialogs.close_from(number);
    let is_wanted = move || untrack(|| dialogs.stack()).iter().any(|dialog| dialog.number == number);
    Effect::new(move || match element.get() {
        _ if !lasts.get() => close(),
        Some(element) if !element.open() && is_wanted() => {
            _ = element.show_modal();
            if let Some(lead) = focus::lead(&element) {
                focus::put(&lead);
            }
        }
        _ => {}
    });
    let taps = use_taps();
    let close_if_outside = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            taps.cover(&event);
            close();
        }
    };
    // The `close` event comes late, after a quick key. A file input's `cancel` bubbles up to here too.
    let cancel = move |event: Event| {
        if event.target() == event.current_target() {
            close();
        }
    };
    let heading = format!("dialog-title-{number}");
    view! {
        <dialog
            node_ref=element
            id=element_id(number)
            aria-labelledby=heading.clone()
            on:cancel=cancel
            on:close=move |_| close()
            on:mousedown=close_if_outside
        >
            <div class="dialog-paper">
                <div class="dialog-head">
                    <h2 id=heading.clone() tabindex="-1" autofocus>{move || title.get()}</h2>
                    <button class="quiet" on:click=move |_| close()>"Close"</button>
                </div>
                {body.run()}
                <Show when=move || dialogs.top() == Some(number)>
                    <NoticeBoard />
                </Show>
            </div>
            <TapCover />
        </dialog>
    }
}
