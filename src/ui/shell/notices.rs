//! Where alerts, toasts and announcements appear.

use leptos::prelude::*;

use crate::ui::{prelude::*, widgets::alarm::Alarm};

/// It stands in the page, or in the dialog that is in front.
#[component]
pub fn NoticeBoard() -> impl IntoView {
    let notices = use_notices();
    view! {
        <div class="notices">
            <Show when=move || !notices.current_alert().is_empty()>
                <Alarm text=move || notices.current_alert()>
                    <button on:click=move |_| notices.clear_alert()>"Dismiss"</button>
                </Alarm>
            </Show>
            <p class="toast" aria-hidden="true">{move || notices.current_toast()}</p>
        </div>
    }
}

#[component]
pub fn Announcer() -> impl IntoView {
    let notices = use_notices();
    view! { <div class="spoken" role="log" aria-live="polite">{move || notices.current_announcement()}</div> }
}
