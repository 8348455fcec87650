//! The choice to keep this device's screen awake.

use leptos::{ev, prelude::*, task::spawn_local};

use crate::{
    browser::wake,
    campaign::seat::Seat,
    ui::{context::switch::Switch, prelude::*},
};

#[derive(Clone, Copy)]
struct Awake {
    chosen: Switch,
    /// A live table needs its host awake, and the table view is never touched.
    is_needed: Memo<bool>,
    is_refused: RwSignal<bool>,
}

impl Awake {
    /// Takes or drops the lock, and returns whether that worked.
    async fn renew(self) -> bool {
        let worked = wake::hold(untrack(|| self.chosen.is_on() || self.is_needed.get())).await;
        self.is_refused.set(!worked);
        worked
    }
}

/// Honours the choice now, and each time that the page comes back into view.
pub fn start() {
    let (chosen, live, seat) = (use_switches().stay_awake, use_live(), use_seat());
    let is_needed = Memo::new(move |_| live.is_hosting() || seat.get() == Seat::Watcher);
    let awake = Awake { chosen, is_needed, is_refused: RwSignal::new(false) };
    provide_context(awake);
    let renew = move || spawn_local(async move { _ = awake.renew().await });
    Effect::watch(move || is_needed.get(), move |_, _, _| renew(), true);
    window_event_listener(ev::visibilitychange, move |_| renew());
    // WebKit refuses a page's first lock until it has been tapped.
    window_event_listener(ev::click, move |_| {
        if awake.is_refused.get_untracked() {
            renew();
        }
    });
}

#[component]
pub fn KeepAwake() -> impl IntoView {
    let (awake, notices) = (expect_context::<Awake>(), use_notices());
    let is_on = move || awake.chosen.is_on() && !awake.is_refused.get();
    let toggle = move || {
        awake.chosen.set(!is_on());
        spawn_local(async move {
            if !awake.renew().await {
                awake.chosen.set(false);
                notices.alert("This device will not stay awake just now. A battery saver is the usual cause.");
            }
        });
    };
    view! {
        <Show when=wake::is_possible>
            <Chip class="chip toggle" pressed=is_on on_press=toggle>"Keep the screen awake"</Chip>
        </Show>
    }
}
