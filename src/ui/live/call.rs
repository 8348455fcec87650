//! The GM's call for a roll from several characters, and their answers as they come.

use leptos::prelude::*;

use crate::{
    campaign::{
        call::{self, Answer},
        kinds::{Call, Character},
        scene,
    },
    ui::prelude::*,
};

/// It is there while the GM's device is live.
#[component]
pub fn CallButton() -> impl IntoView {
    let (live, dialogs, engine) = (use_live(), use_dialogs(), use_engine());
    let open = move |_| dialogs.open("Call for a roll", move || engine.call_form());
    view! {
        <Show when=move || live.is_hosting()>
            <button class="add" aria-label="Call for a roll" on:click=open>"Call"</button>
        </Show>
    }
}

/// Whom a call is for, which starts as all who are standing.
#[derive(Clone, Copy)]
pub struct Called(RwSignal<Vec<Id<Character>>>);

impl Called {
    pub fn everyone() -> Self {
        Self(RwSignal::new(untrack(|| use_table().read(call::standing))))
    }

    pub fn is_no_one(self) -> bool {
        self.0.read().is_empty()
    }

    /// Makes the call, with a roll from `open` for each.
    pub fn on(self, title: &str, open: impl FnMut(&mut Edit, Id<Character>) -> Id<Any>) {
        let called = self.0.get();
        use_table().play(|edit| call::make(edit, title, &called, open));
        use_dialogs().close_all();
    }
}

#[component]
pub fn WhoIsCalled(called: Called) -> impl IntoView {
    let table = use_table();
    view! {
        <ChipGroup label="From">
            <Records each=move || ids(&table.read(scene::party)) let:character>
                <Tick ticked=called.0 item=character>
                    <Portrait of=character />
                    {move || table.title(character)}
                </Tick>
            </Records>
        </ChipGroup>
    }
}

/// The open call, on the GM's device. It stands with the dice, and so covers none.
#[component]
pub fn Answers() -> impl IntoView {
    let (table, seat, panel, engine) = (use_table(), use_seat(), use_panel(), use_engine());
    let open =
        table.memo(move |campaign| call::open(campaign).filter(|call| seat.leads() && !call::is_past(campaign, *call)));
    if engine.has_large_rolls() {
        close_panel_at_each_call();
    }
    let is_answered = move |call| table.read(|campaign| call::is_answered(campaign, call));
    // It gives way to a roll of its own that the GM has opened, and once it is answered to any large one.
    let gives_way = move |call, roll| {
        table.read(|campaign| call::includes(campaign, call, roll)) || (engine.has_large_rolls() && is_answered(call))
    };
    let is_shown = move |call: &Id<Call>| !panel.shown().is_some_and(|roll| gives_way(*call, roll));
    view! {
        <Records each=move || open.get().filter(is_shown) let:call>
            <section class="cue answers unprinted" class:answered=move || is_answered(call) aria-label="Answers">
                <div class="card-head">
                    <h2 class="label">{move || table.title(call)}</h2>
                    <button class="quiet" on:click=move |_| table.play(|edit| call::close(edit, call))>"End the call"</button>
                </div>
                <div class="portraits" aria-live="polite">
                    <Each each=move || table.read(|campaign| call::answers(campaign, call)) let:answer>
                        <AnswerFace answer />
                    </Each>
                </div>
            </section>
        </Records>
    }
}

/// A large roll that was left open would push a new call out of sight.
fn close_panel_at_each_call() {
    let (table, seat, panel) = (use_table(), use_seat(), use_panel());
    Effect::new(move |was: Option<Option<Id<Call>>>| {
        let now = table.read(call::open).filter(|_| seat.leads());
        if now.is_some() && was.is_some_and(|was| was != now) {
            untrack(|| panel.close());
        }
        now
    });
}

#[component]
fn AnswerFace(answer: Answer) -> impl IntoView {
    let (table, panel, Answer { roll, character, verdict }) = (use_table(), use_panel(), answer);
    view! {
        <button class:awaited=verdict.is_none() on:click=move |_| panel.show(roll)>
            <Portrait of=character />
            <span dir="auto">{move || table.title(character)}</span>
            <small>{verdict.clone().unwrap_or_else(|| "Waiting".to_owned())}</small>
        </button>
    }
}
