//! The dock, which stays under the thumb: the difficulty of the next throw, and the throw being made.

use leptos::prelude::*;

use super::{cup::Cup, follow::follow, result::ThrowResult, thrower::use_thrower};
use crate::{
    campaign::wording::isolated,
    engines::e9::{
        play::{dying, effect, throw, wording},
        records::Throw,
    },
    rules::{Word, e9::Difficulty},
    ui::{prelude::*, scene::panel::CloseRoll, tables::tray::TrayButton},
};

#[component]
pub fn Dock() -> impl IntoView {
    let (table, panel, live) = (use_table(), use_panel(), use_live());
    let shown = table.memo(move |campaign| {
        let throw = campaign.get(panel.shown::<Throw>())?;
        (!dying::is_lapsed(campaign, &throw)).then(|| throw.id())
    });
    // When a throw is undone, the one that it interrupted comes back.
    Effect::new(move |before: Option<Option<Id<Throw>>>| {
        let now = shown.get();
        if let (Some(before), None) = (before.flatten(), now) {
            let awaited =
                untrack(|| table.read(|campaign| dying::awaited(campaign).filter(|_| !campaign.is_live(before))));
            awaited.into_iter().for_each(|throw| panel.reopen(Some(throw.any())));
        }
        now
    });
    let owed = move || {
        let shown = shown.get();
        // A guest is cued to their save against an effect, and the GM may throw it for them.
        let is_ours = |owed: &Throw| match owed.due() {
            true => !live.is_a_guest(),
            false => live.hands().is_none_or(|hands| hands.hold(owed.actor().map(Id::cast))),
        };
        let mut owed = table.read(dying::owed_saves);
        owed.retain(|owed| Some(owed.id()) != shown && is_ours(owed));
        ids(&owed)
    };
    view! {
        <div class="dock">
            <Records each=owed let:id>
                <button class="chip urgent" on:click=move |_| panel.put(id)>{follow(id, wording::owed)}</button>
            </Records>
            <Records each=move || shown.get() let:id>
                <ShownThrow id />
            </Records>
            <Calls />
        </div>
    }
}

#[component]
fn Calls() -> impl IntoView {
    let thrower = use_thrower();
    let called = Memo::new(move |_| thrower.current_call());
    let chip = move |call: Difficulty| {
        view! { <Chip pressed=move || called.get() == call on_press=move || thrower.call(call)>{call.label()}</Chip> }
    };
    view! {
        <div class="calls" role="group" aria-label="Difficulty">
            {Difficulty::SCALE.map(chip)}
            <TrayButton />
        </div>
    }
}

#[component]
pub fn RealDice() -> impl IntoView {
    let real_dice = use_switches().real_dice;
    view! {
        <div class="chips">
            <Chip class="chip toggle" pressed=move || real_dice.is_on() on_press=move || real_dice.flip()>"I throw real dice"</Chip>
        </div>
        <p class="muted">"With real dice, every throw asks for their faces, one tap a die."</p>
    }
}

#[component]
fn ShownThrow(id: Id<Throw>) -> impl IntoView {
    let table = use_table();
    let is_done = move || table.field(id, Throw::DONE);
    let is_owed = follow(id, |_, throw| throw::is_owed(throw));
    let abandon = move || table.play(|edit| throw::abandon(edit, id));
    view! {
        <div class="throw" class:done=is_done tabindex="0" role="group" aria-label="This throw">
            <div class="throw-head">
                <Records each=move || table.field(id, Throw::ACTOR) let:of>
                    <Portrait of />
                </Records>
                <h2>{follow(id, |campaign, throw| isolated(wording::title(campaign, throw)))}</h2>
                <Show when=move || !is_done()>
                    <CloseRoll on_close=abandon>
                        {move || if is_owed() { "Close" } else { "Cancel" }}
                    </CloseRoll>
                </Show>
                <Show when=follow(id, |_, throw| effect::total(throw).is_some())>
                    <Apply id />
                </Show>
                <Show when=is_done>
                    <CloseRoll on_close=abandon attr:data-lead="">"Done"</CloseRoll>
                </Show>
            </div>
            <Show when=is_done fallback=move || view! { <Cup id /> }>
                <ThrowResult id />
            </Show>
        </div>
    }
}

/// Gives a finished throw's number to anyone. Where it has landed already, a bare "Apply" would pass for confirming that.
#[component]
fn Apply(id: Id<Throw>) -> impl IntoView {
    let (thrower, has_landed) = (use_thrower(), follow(id, |_, throw| effect::has_landed(throw)));
    view! {
        <button
            class="quiet apply"
            class:again=has_landed
            aria-label=move || (!has_landed()).then_some("Apply this roll")
            on:click=move |_| thrower.start(|edit| effect::open_apply(edit, id))
        >
            {move || if has_landed() { "Apply to another" } else { "Apply" }}
        </button>
    }
}
