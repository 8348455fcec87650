//! The dialog that sets out on a shift of travel.

use leptos::prelude::*;

use super::{term_chips::WordChips, thrower::use_thrower};
use crate::{
    campaign::{
        Field,
        kinds::{Creature, Root},
    },
    engines::e9::{
        play::{creature, throw, travel},
        records::{Action, Peril},
    },
    rules::e9::Difficulty,
    ui::prelude::*,
};

pub fn open() {
    use_dialogs().open("Travel", Travel);
}

#[component]
fn Travel() -> impl IntoView {
    let (table, id) = (use_table(), Root::ID);
    view! {
        <div class="stack">
            <div class="card-head">
                <Paragraph text=table.derive(travel::progress) class="count" />
                <RuleLink topic="travel" />
            </div>
            <Choice id field=Root::PACE label="Pace" />
            <div class="chips">
                <Toggle id field=Root::ROAD label="On a road" />
                <Toggle id field=Root::ROUGH label="Difficult ground" />
            </div>
            <Show when=move || table.field(id, Root::ROUGH)>
                <WordChips
                    label="Going"
                    options=vec![Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]
                    value=move || table.field(id, Root::GOING)
                    on_choose=move |going: Difficulty| table.set(id, Root::GOING, going)
                />
            </Show>
            <WordChips
                label="Country"
                options=Peril::SCALE.to_vec()
                value=move || table.field(id, Root::PERIL)
                on_choose=move |peril: Peril| table.set(id, Root::PERIL, peril)
            />
            <Show when=move || !table.field(id, Root::ROAD)>
                <Duty label="Navigator" field=Root::NAVIGATOR holder=table.derive(travel::navigator) />
            </Show>
            <Watch />
            <Paragraph text=table.derive(travel::objection) class="warning" />
            <SetOut class="primary" attr:data-lead="" />
            <Fold title="Set the journey">
                <div class="fields">
                    <Stepper id field=Root::LEAGUES label="Leagues so far" />
                    <Stepper id field=Root::HOURS label="Hours today" />
                    <Stepper id field=Root::STRAIN label="Strain" />
                </div>
            </Fold>
        </div>
    }
}

#[component]
pub fn SetOut(class: &'static str) -> impl IntoView {
    let (table, thrower) = (use_table(), use_thrower());
    view! {
        <button class=class on:click=move |_| thrower.start(|edit| throw::open(edit, Action::Travel, None))>
            {move || table.read(travel::next_in_words)}
        </button>
    }
}

#[component]
pub fn Watch() -> impl IntoView {
    let holder = use_table().derive(|campaign| travel::watcher(campaign).map(|one| one.id()));
    view! { <Duty label="On watch" field=Root::WATCHER holder /> }
}

/// Who has a duty. A second tap relieves them of it.
#[component]
fn Duty(
    label: &'static str,
    field: Field<Root, Option<Id<Creature>>>,
    holder: Signal<Option<Id<Creature>>>,
) -> impl IntoView {
    let table = use_table();
    let choose = move |one| table.set(Root::ID, field, Some(one).filter(|_| holder.get() != Some(one)));
    view! {
        <ChipGroup label>
            <Records each=move || ids(&table.read(creature::party)) let:one>
                <Chip pressed=move || holder.get() == Some(one) on_press=move || choose(one)>
                    <Portrait of=one />
                    {move || table.title(one)}
                </Chip>
            </Records>
        </ChipGroup>
    }
}
