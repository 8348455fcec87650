//! Rounds, turns, torches and rest.

use leptos::prelude::*;

use super::{buttons::ActionButton, follow::follow, levels, thrower::use_thrower};
use crate::{
    campaign::kinds::{Character, Event, Root},
    engines::e9::{
        play::{advancement, creature, dying, exploration, rest, throw, wording},
        records::{Action, Light},
    },
    ui::prelude::*,
};

#[component]
pub fn NextRound() -> impl IntoView {
    let thrower = use_thrower();
    view! { <button aria-keyshortcuts="n" on:click=move |_| thrower.start(dying::next_round)>"Next round"</button> }
}

#[component]
pub fn Clock() -> impl IntoView {
    let (table, dialogs, notices) = (use_table(), use_dialogs(), use_notices());
    let burning = table.memo(|campaign| ids(&exploration::burning(campaign)));
    let next_turn = move |_| match table.play(exploration::next_turn) {
        None => notices.announce(table.read(exploration::clock)),
        event => notices.toast(table.read(|campaign| wording::event(campaign, event))),
    };
    let rest = move |_| dialogs.open("Rest", || view! { <Rest /> });
    let awards = move |_| dialogs.open("Experience", || view! { <Awards /> });
    view! {
        <div class="clock">
            <Card title="Time and light" rule="exploration">
                <div class="chips">
                    <Hint text=table.derive(exploration::clock) />
                    <Records each=move || burning.get() let:id>
                        <Torch id />
                    </Records>
                    <Show when=move || burning.read().is_empty()>
                        <p class="warning">"No torch is lit"</p>
                    </Show>
                </div>
                <div class="even">
                    <button aria-keyshortcuts="t" on:click=next_turn>"Next turn"</button>
                    <PartyThrow action=Action::Torch label="New torch" />
                    <Show when=move || !table.read(Campaign::is_players_copy)>
                        <PartyThrow action=Action::Encounter label="Encounter die" />
                    </Show>
                    <button on:click=rest>"Rest"</button>
                    <button aria-label="Award experience (XP)" on:click=awards>"XP"</button>
                </div>
            </Card>
        </div>
    }
}

/// A button for a throw that is no one's in particular.
#[component]
fn PartyThrow(action: Action, label: &'static str) -> impl IntoView {
    let thrower = use_thrower();
    view! { <button on:click=move |_| thrower.start(|edit| throw::open(edit, action, None))>{label}</button> }
}

#[component]
fn Torch(id: Id<Light>) -> impl IntoView {
    let (table, dialogs) = (use_table(), use_dialogs());
    let editor = move || {
        view! {
            <div class="stack">
                <Editable id field=Light::NAME label="Name" captioned=true />
                <Stepper id field=Light::LASTS label="Turns in all" />
                <RemoveButton id label="Put it out" />
            </div>
        }
    };
    view! {
        <button class="chip torch" on:click=move |_| dialogs.open_record(id, editor)>
            {move || table.title(id)}
            <Pips filled=follow(id, exploration::turns_left) size=move || table.field(id, Light::LASTS) />
        </button>
    }
}

#[component]
fn Awards() -> impl IntoView {
    let (table, notices, thrower) = (use_table(), use_notices(), use_thrower());
    let party = move || ids(&table.read(creature::adventurers));
    let award = move |to: Option<Id<Character>>| {
        table.play(|edit| advancement::award(edit, to));
        notices.toast("1 experience awarded");
    };
    view! {
        <div class="stack">
            <div class="card-head">
                <ChipGroup label="Award 1 experience to">
                    <button class="chip" on:click=move |_| award(None)>"Everyone"</button>
                    <Records each=party let:id>
                        <button class="chip" on:click=move |_| award(Some(id))>{move || table.title(id)}</button>
                    </Records>
                </ChipGroup>
                <RuleLink topic="levels" />
            </div>
            <Records each=party let:id>
                <div class="card-head">
                    <Hint text=follow(id, |_, one| format!("{}: {}", one.title(), advancement::progress(one))) />
                    <Show when=follow(id, |_, one| advancement::is_due(one))>
                        <ActionButton
                            of=id
                            class="chip urgent"
                            label="Level up"
                            on_press=move || levels::level_up(thrower, id)
                        />
                    </Show>
                </div>
            </Records>
        </div>
    }
}

#[component]
fn Rest() -> impl IntoView {
    let (table, dialogs, notices, panel) = (use_table(), use_dialogs(), use_notices(), use_panel());
    let pass = move |time: fn(&mut Edit) -> Id<Event>| {
        let event = table.play(time);
        notices.toast(table.read(|campaign| wording::event(campaign, event)));
        dialogs.close();
        panel.close();
    };
    view! {
        <div class="stack">
            <Show when=move || table.read(creature::party).iter().any(creature::is_dying)>
                <p class="warning">"Someone is dying, and must be steadied or save each round."</p>
            </Show>
            <PartyThrow action=Action::Rest label="Rest for a turn" />
            <PartyThrow action=Action::Sleep label="Sleep for the night" />
            <button on:click=move |_| pass(rest::prepare_magic)>"Prepare magic at dawn or dusk"</button>
            <button on:click=move |_| pass(rest::at_an_inn)>"Rest at an inn until well"</button>
            <p class="muted">"Only the inn mends the injured. For first aid, tap a character’s hit points."</p>
            <Fold title="Set the clock">
                <Stepper id=Root::ID field=Root::TURN label="Turns passed" />
            </Fold>
        </div>
    }
}
