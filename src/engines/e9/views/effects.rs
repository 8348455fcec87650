//! Setting up an effect, and the buttons that start one.

use leptos::prelude::*;

use super::{
    aim::SetUpChip, effect_editor::EffectEditor, follow::follow, targets::Faces, term_chips::WordChips,
    thrower::use_thrower,
};
use crate::{
    campaign::{kinds::Creature, wording::capital},
    engines::e9::{
        play::{effect, entry, resolution, throw},
        records::{Action, Entry, Throw},
    },
    rules::{
        Word,
        e9::effect::{Aim, Deed, Effect, Portion},
    },
    ui::prelude::*,
};

#[component]
pub fn AimEffect(id: Id<Throw>) -> impl IntoView {
    let table = use_table();
    let effect = table.memo(move |campaign| campaign.read(id, Throw::EFFECT).unwrap_or_default());
    let sides = follow(id, effect::candidates);
    let (likely, others) = (Memo::new(move |_| sides()[0].clone()), Memo::new(move |_| sides()[1].clone()));
    let opened = untrack(|| effect.get());
    let is_applied = table.field(id, Throw::ACTION) == Action::Apply;
    let change = move |changed: Effect| table.play(|edit| resolution::revise(edit, id, Throw::EFFECT, Some(changed)));
    let other_side = move || view! { <Faces id label="Other targets" each=others choose=effect::choose /> };
    view! {
        <Show when=move || effect.get().has_targets()>
            <Faces id label="Target" each=likely choose=effect::choose>
                <Show when=move || matches!(effect.get().aim, Aim::Several | Aim::All) && !likely.read().is_empty()>
                    <AllOrNone id side=likely />
                </Show>
            </Faces>
            {is_applied.then(other_side)}
        </Show>
        {(is_applied && !opened.is_idle()).then(|| view! { <Applying id /> })}
        <Circumstances id />
        <Fold title=if is_applied { "Its effect" } else { "Other targets, or another effect" } starts_open=opened.is_idle()>
            {(!is_applied).then(other_side)}
            <EffectEditor effect on_change=change is_aimed=true />
            {(!is_applied).then(|| view! { <Portions id /> })}
        </Fold>
        <Paragraph text=follow(id, effect::wording::objection) class="warning" />
    }
}

#[component]
fn AllOrNone(id: Id<Throw>, side: Memo<Vec<Id<Creature>>>) -> impl IntoView {
    let table = use_table();
    let has_all = move || side.read().iter().all(|one| table.field(id, Throw::TARGETS).contains(one));
    let choose = move |_| {
        let targets = if has_all() { Vec::new() } else { side.get() };
        table.play(|edit| resolution::adjust(edit, id, |edit| throw::aim_at(edit, id, targets)));
    };
    view! { <button class="chip" on:click=choose>{move || if has_all() { "None" } else { "All" }}</button> }
}

#[component]
fn Portions(id: Id<Throw>) -> impl IntoView {
    let chip = move |&value: &Portion| view! { <SetUpChip id field=Throw::PORTION value>{value.label()}</SetUpChip> };
    view! {
        <ChipGroup label="Amount">
            {Portion::ALL.iter().map(chip).collect_view()}
            <Toggle id field=Throw::ARMOURED label="Less armour" then=resolution::amend />
        </ChipGroup>
    }
}

/// How a roll that has been made is to count.
#[component]
fn Applying(id: Id<Throw>) -> impl IntoView {
    let table = use_table();
    let effect = move || table.field(id, Throw::EFFECT).unwrap_or_default();
    let choose = move |deed| {
        let changed = Effect { deed, ..effect() };
        table.play(|edit| resolution::revise(edit, id, Throw::EFFECT, Some(changed)));
    };
    view! {
        <WordChips label="As" options=vec![Deed::Harm, Deed::Heal] value=move || effect().deed on_choose=choose />
        <Portions id />
    }
}

/// The choices that only some effects have.
#[component]
fn Circumstances(id: Id<Throw>) -> impl IntoView {
    let (table, thrower) = (use_table(), use_thrower());
    let set_paces = move |paces: i32| table.play(|edit| resolution::revise(edit, id, Throw::PACES, paces.max(1)));
    let is_left = move || !table.field(id, Throw::OWING).is_empty();
    let leave = move || {
        let played = if is_left() { Vec::new() } else { thrower.played() };
        table.play(|edit| resolution::adjust(edit, id, |edit| effect::leave_saves_to(edit, id, &played)));
    };
    let can_be_left = move || table.get(id).is_some_and(|throw| effect::has_saves_for(&throw, &thrower.played()));
    view! {
        <div class="chips">
            <Show when=can_be_left>
                <Chip class="chip toggle" pressed=is_left on_press=leave>"Players throw their own saves"</Chip>
            </Show>
            <Show when=follow(id, effect::can_be_sworn)>
                <Toggle id field=Throw::SWORN label="Held by a sworn oath" then=resolution::amend />
            </Show>
            <Show when=follow(id, effect::can_be_dodged)>
                <Counter label="Paces to get clear" value=follow(id, |_, throw| effect::blast_paces(throw)) on_change=set_paces />
            </Show>
        </div>
    }
}

/// A button for each of a monster's specials, or for each thing that a character can use.
#[component]
pub fn Usable(#[prop(into)] of: Id<Creature>) -> impl IntoView {
    let (table, thrower) = (use_table(), use_thrower());
    let usable = table.memo(move |campaign| ids(&effect::source::usable(campaign, of)));
    view! {
        <Records each=move || usable.get() let:source>
            <button
                class="chip use"
                aria-label=move || format!("{}: Use {}", table.title(of), table.title(source))
                on:click=move |_| thrower.start(|edit| effect::open(edit, source))
            >
                {follow(source.cast::<Entry>(), |_, it| capital(&entry::label(it)))}
            </button>
        </Records>
    }
}
