//! A character's sheet, edited in place. A retainer's is short.

use leptos::prelude::*;

use super::{
    checks::Checks,
    creation::{Creation, TalentSpread},
    editors::{AbilityFields, ClassTraitFields},
    entries::{EntryList, Gear},
    follow::follow,
    followers::{Retinue, Service},
    levels::Experience,
    pack_editor::AttackProgression,
    rows::Actions,
    spells::Spells,
    thrower::use_thrower,
};
use crate::{
    campaign::{
        Kind,
        kinds::{Character, Creature},
        people,
    },
    engines::e9::{
        play::{
            careers,
            check::{self, Check},
            creation, creature,
            derived::Derived,
        },
        records::{Feat, OriginTraits},
    },
    rules::e9::Role,
    ui::{
        prelude::*,
        scene::panel::DicePanel,
        sheets::frame::{SheetFoot, SheetPaper},
    },
};

#[component]
pub fn Sheet(character: Id<Character>) -> impl IntoView {
    let table = use_table();
    // A result from the scene would only cover the sheet.
    if use_thrower().shown().is_some_and(|throw| throw.done()) {
        use_panel().close();
    }
    let is_made = move || !table.field(character, Character::UNFINISHED);
    view! {
        <div class="sheet">
            <Show when=is_made fallback=move || view! { <Creation character /> }>
                <FinishedSheet character />
            </Show>
            <DicePanel />
        </div>
    }
}

#[component]
fn FinishedSheet(character: Id<Character>) -> impl IntoView {
    let (table, id) = (use_table(), Id::<Creature>::from(character));
    let is = move |role: Role| table.get(character).is_some_and(|one| careers::with_role(&one, role).is_some());
    let is_full = move || !table.field(character, Character::RETAINER);
    view! {
        <SheetPaper character beside=move || view! { <Actions character /> }>
            <div class="columns">
                <Card title="Abilities">
                    <Hint text=follow(character, creature::summary) />
                    <Paragraph text=follow(id, creature::state) class="warning" />
                    <Paragraph text=follow(character, creation::objection) class="warning" />
                    <FramedChecks character checks=Check::abilities() />
                    <FramedChecks character checks=vec![Check::Melee, Check::Ranged] />
                </Card>
                <Card title="Saves" rule="throws">
                    <FramedChecks character checks=Check::saves() />
                </Card>
                <Show when=is_full>
                    <Card title="Talents" rule="talents">
                        <FramedChecks character checks=Check::talents() />
                        <Paragraph text=follow(id, check::talent_notes) class="muted pasted" />
                    </Card>
                </Show>
                <Show when=move || is(Role::Fighter) && is_full()>
                    <Card title="Feats" rule="fighters">
                        <EntryList owner=character kind=Feat::SPEC />
                        <AddNamed<Feat> owner=character label="New feat" />
                    </Card>
                </Show>
                <Show when=move || is(Role::MagicUser)>
                    <Card title="Spells" rule="magic">
                        <Spells character />
                    </Card>
                </Show>
                <Gear character />
                <Retinue character />
                <Show when=is_full fallback=move || view! { <Card title="Service" rule="followers"><Service of=character.into() /></Card> }>
                    <Experience character />
                </Show>
                <SheetFoot character />
                <SetByHand character />
            </div>
        </SheetPaper>
    }
}

#[component]
fn FramedChecks(character: Id<Character>, checks: Vec<Check>) -> impl IntoView {
    view! { <div class="checks-frame"><Checks of=character checks with_chance=true /></div> }
}

#[component]
fn SetByHand(character: Id<Character>) -> impl IntoView {
    let (table, seat) = (use_table(), use_seat());
    view! {
        <Card title="Set by hand">
            <div class="chips">
                <Toggle id=character field=Character::RETAINER label="Retainer" />
                <Toggle id=character field=OriginTraits::SMALL label="Small" />
            </div>
            <Fold title="Level and abilities">
                <div class="stack">
                    <Stepper id=character field=Creature::LEVEL label="Level" />
                    <Show when=move || !table.field(character, Character::SECOND_CLASS).is_empty()>
                        <Stepper id=character field=Character::SECOND_LEVEL label="Level in the second class" />
                    </Show>
                    <Editable id=character field=Character::ORIGIN label="Origin" captioned=true />
                    <AbilityFields id=character />
                </div>
            </Fold>
            <Fold title="Thresholds, armour and slots">
                <Overrides character />
            </Fold>
            <Fold title=table.derive(|campaign| format!("{} and training", people::class_word(campaign)))>
                <div class="stack">
                    <ClassTraitFields id=character />
                    <Editable
                        id=character
                        field=Character::TYPED_TRAINING
                        label="Talents trained, once for each time"
                        captioned=true
                    />
                    <TalentSpread character />
                </div>
            </Fold>
            <Show when=move || seat.runs_the_table()>
                <Fold title="The campaign’s attack rule">
                    <AttackProgression />
                </Fold>
            </Show>
        </Card>
    }
}

/// A stepper for each derived number.
#[component]
fn Overrides(character: Id<Character>) -> impl IntoView {
    let table = use_table();
    let counter = move |number: Derived| {
        let label = follow(character, move |_, one| number.label(one));
        let value = follow(character, move |campaign, one| number.value(campaign, one));
        let set = move |to: i32| {
            table.type_in(character.into(), Creature::ADJUSTMENTS, |edit| number.set(edit, character, to))
        };
        view! { <Counter label value on_change=set /> }
    };
    let numbers = table.get(character).iter().flat_map(Derived::of).map(counter).collect_view();
    view! {
        <div class="stack">
            <div class="fields">{numbers}</div>
            <button on:click=move |_| table.set(character, Creature::ADJUSTMENTS, "")>
                "Back to the rules’ numbers"
            </button>
        </div>
    }
}
