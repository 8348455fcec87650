//! How full the browser's storage is, and whether the browser will keep it.

use leptos::{prelude::*, task::spawn_local};

use crate::{browser::space, store::device::Refusal, ui::prelude::*};

/// With less room than this left, which is many evenings' worth, More warns.
const HEADROOM: usize = space::QUOTA / 5;

/// What the browser has said about keeping the data when the disk runs low.
#[derive(Clone, Copy, PartialEq)]
enum Persistence {
    Granted,
    Unasked,
    Refused,
}

#[component]
pub fn SpaceUsed() -> impl IntoView {
    let used = space::used();
    let percent = used.div_ceil(space::QUOTA / 100).min(100);
    // A large probe is a large write, and no quota is so small that it is needed sooner.
    let caution = match space::room_for(if used > HEADROOM { HEADROOM } else { 1 }) {
        Ok(()) => "",
        Err(Refusal::Full) => "Storage is nearly full. Export campaigns that you have finished, then delete them.",
        Err(Refusal::Blocked) => {
            "This browser blocks storage. Allow site data for this address, or export before you leave."
        }
    };
    let persistence = RwSignal::new(Persistence::Granted);
    spawn_local(async move {
        if !space::is_persistent().await {
            persistence.try_set(Persistence::Unasked);
        }
    });
    view! {
        <Paragraph text=caution class="warning" />
        <Fold title=format!("Storage used: {} KB of about 5 MB", used.div_ceil(1024))>
            <div class="fullness" role="img" aria-label=format!("{percent}% full") style=format!("--full:{percent}%") />
            <Keeping persistence />
        </Fold>
    }
}

#[component]
fn Keeping(persistence: RwSignal<Persistence>) -> impl IntoView {
    let promise = move || {
        let words = match persistence.get() {
            Persistence::Granted => "This browser has agreed to keep Tallow’s data until you clear it.",
            Persistence::Unasked => "This browser may clear Tallow’s data if the disk runs low.",
            Persistence::Refused => {
                "The browser said no. Installing Tallow often changes its mind; until then, keep an export."
            }
        };
        words.to_owned()
    };
    let ask = move |_| {
        spawn_local(async move {
            let answer = if space::ask_to_persist().await { Persistence::Granted } else { Persistence::Refused };
            persistence.try_set(answer);
        });
    };
    view! {
        <Hint text=promise />
        <Show when=move || persistence.get() != Persistence::Granted>
            <button on:click=ask>"Ask it to keep the data"</button>
        </Show>
    }
}

/// A warning, if so many more characters cannot be stored.
#[component]
pub fn RoomWarning(characters: usize) -> impl IntoView {
    let refusal = space::room_for(characters).err().filter(|_| characters > 0);
    let words = refusal.map(|refusal| match refusal {
        Refusal::Full => {
            "This will not fit in this browser’s storage. It can be played, but is not stored \
             until you delete another campaign. Keep the file."
        }
        Refusal::Blocked => "This browser blocks storage, so this lasts only while the tab is open. Keep the file.",
    });
    words.map(|words| view! { <p class="warning" role="alert">{words}</p> })
}
