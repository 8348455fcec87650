//! The ways to rest.

use leptos::prelude::*;

use super::{buttons::PartyThrow, targets::Faces, thrower::use_thrower, travel::Watch};
use crate::{
    campaign::kinds::{Event, Root},
    engines::e9::{
        play::{bed_rest, check::Check, creature, resolution, rest, wording},
        records::{Action, Throw},
    },
    rules::e9::Talent,
    ui::prelude::*,
};

#[component]
pub fn Rest() -> impl IntoView {
    let (table, dialogs, notices, panel) = (use_table(), use_dialogs(), use_notices(), use_panel());
    let (thrower, seat) = (use_thrower(), use_seat());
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
            <div class="menu">
                <PartyThrow action=Action::Rest label="Rest for a turn" />
                <PartyThrow action=Action::Sleep label="Sleep for the night" />
                <button on:click=move |_| pass(rest::prepare_magic)>"Prepare magic at dawn or dusk"</button>
                <button on:click=move |_| pass(rest::at_an_inn)>"Rest at an inn until well"</button>
                <button on:click=move |_| thrower.start(bed_rest::open)>"Count the days of bed rest"</button>
            </div>
            <p class="muted">"Only the inn or bed rest mends the injured. For first aid, tap a character’s hit points."</p>
            <Show when=move || seat.runs_the_table()>
                <div class="chips">
                    <Toggle id=Root::ID field=Root::UNSAFE_CAMP label="Unsafe: throw the encounter die" />
                    <Toggle id=Root::ID field=Root::DRY label="No clean water" />
                    <RuleLink topic="rest" />
                </div>
                <Show when=move || table.field(Root::ID, Root::UNSAFE_CAMP)>
                    <Watch />
                </Show>
            </Show>
            <Fold title="Set the clock">
                <Stepper id=Root::ID field=Root::TURN label="Turns passed" />
                <Stepper id=Root::ID field=Root::DAYS label="Nights passed" />
            </Fold>
        </div>
    }
}

#[component]
pub fn AimBedRest(id: Id<Throw>) -> impl IntoView {
    let table = use_table();
    let set_days = move |days: i32| {
        table.play(|edit| resolution::revise(edit, id, Throw::AMOUNT, days.clamp(1, bed_rest::MOST_DAYS)));
    };
    view! {
        <Counter label="Days at most" value=move || table.field(id, Throw::AMOUNT) on_change=set_days />
        <p class="muted">"Nursed by"</p>
        <Faces
            id
            label="Nurse"
            each=table.memo(|campaign| ids(&creature::party(campaign)))
            choose=bed_rest::choose_nurse
            check=Check::Talent(Talent::Medicine)
        />
    }
}
