//! Setting up a throw: whom, with what, and the chance.

use leptos::prelude::*;

use super::{
    effects::AimEffect, explore::AimTask, follow::follow, parley::AimParley, rest::AimBedRest, targets::Faces,
};
use crate::{
    campaign::{
        Field,
        kinds::{Creature, Foe, Item},
        typed::stored::Stored,
    },
    engines::e9::{
        play::{attack, careers, creature, dying, manoeuvre, resolution, throw},
        records::{Action, Throw, Weapon},
    },
    rules::{
        Word,
        e9::{Range, Role, manoeuvre::Manoeuvre},
    },
    ui::prelude::*,
};

#[component]
pub fn Aim(id: Id<Throw>) -> impl IntoView {
    let throw = use_table().get(id)?;
    Some(match throw.action() {
        Action::Attack => view! { <AimAttack id actor=throw.actor()? /> }.into_any(),
        Action::RoundEnd => view! { <Paragraph text=follow(id, dying::peril_in_words) /> }.into_any(),
        Action::Task => view! { <AimTask id task=throw.task() /> }.into_any(),
        Action::Parley => view! { <AimParley id listener=throw.listener()? /> }.into_any(),
        Action::BedRest => view! { <AimBedRest id /> }.into_any(),
        Action::Rebuke => {
            let each = use_table().memo(|campaign| ids(&creature::standing_foes(campaign)));
            view! { <Faces id label="Target" each choose=throw::toggle_target /> }.into_any()
        }
        Action::Suffer | Action::Ongoing => return None,
        _ if throw::is_an_effect(&throw) => view! { <AimEffect id /> }.into_any(),
        _ if throw::is_ability_check(&throw) => {
            view! { <Stepper id field=Throw::AMOUNT label="The GM’s number" then=resolution::amend /> }.into_any()
        }
        _ => return None,
    })
}

/// A chip that gives one part of the set-up a value.
#[component]
pub fn SetUpChip<T>(id: Id<Throw>, field: Field<Throw, T>, value: T, children: Children) -> impl IntoView
where
    T: Stored + Copy + PartialEq + Send + Sync + 'static,
{
    let table = use_table();
    let choose = move || table.play(|edit| resolution::revise(edit, id, field, value));
    view! { <Chip pressed=move || table.field(id, field) == value on_press=choose>{children()}</Chip> }
}

#[component]
fn AimAttack(id: Id<Throw>, actor: Id<Creature>) -> impl IntoView {
    let table = use_table();
    let is_foe = table.get(actor).is_some_and(|one| one.is::<Foe>());
    let weapons = move || table.read(|campaign| ids(&attack::weapons(campaign, actor)));
    let unarmed = move || view! { <SetUpChip id field=Throw::TOOL value=None>"Other 1d6"</SetUpChip> };
    let band = move |band: Range| view! { <SetUpChip id field=Throw::BAND value=band>{band.label()}</SetUpChip> };
    let manoeuvre =
        move |value: Manoeuvre| view! { <SetUpChip id field=Throw::MANOEUVRE value>{value.label()}</SetUpChip> };
    let is_shot = follow(id, attack::is_shot);
    let is_paired = follow(id, |campaign, throw| attack::off_hand(campaign, throw).is_some());
    let could_pair = follow(id, |campaign, throw| !attack::off_hands(campaign, throw).is_empty());
    view! {
        <Targets id actor is_foe />
        <ChipGroup label="With">
            <Records each=weapons let:weapon>
                <SetUpChip id field=Throw::TOOL value=Some(weapon.into())>
                    {follow(weapon, attack::weapon_in_words)}
                </SetUpChip>
            </Records>
            {(!is_foe).then(unarmed)}
        </ChipGroup>
        <Show when=is_paired>
            <SecondWeapon id />
        </Show>
        <Show when=is_shot>
            <ChipGroup label="Range">{Range::SCALE.map(band)}</ChipGroup>
        </Show>
        <Circumstances id actor is_foe />
        <Fold title="Throw, charge, grab or use two weapons">
            <div class="stack">
                <Show when=move || !is_shot()>
                    <ChipGroup label="To">
                        <Each each=follow(id, manoeuvre::on_offer) children=manoeuvre />
                    </ChipGroup>
                </Show>
                <div class="chips">
                    <Toggle id field=Throw::HURLED label="Thrown or shot" then=resolution::amend />
                </div>
                <Show when=move || !is_paired() && could_pair()>
                    <SecondWeapon id />
                </Show>
                <div class="fields">
                    <Stepper id field=Throw::AMOUNT label="Paces charged" then=resolution::amend />
                    <Stepper id field=Throw::PACES label="Paces away" then=|edit, id| resolution::adjust(edit, id, |edit| manoeuvre::measure(edit, id)) />
                </div>
            </div>
        </Fold>
        <Paragraph text=follow(id, attack::objection) class="warning" />
    }
}

#[component]
fn Targets(id: Id<Throw>, actor: Id<Creature>, is_foe: bool) -> impl IntoView {
    let table = use_table();
    view! {
        <ChipGroup label="Target" class="targets">
            <Records each=move || table.read(|campaign| ids(&attack::targets(campaign, actor))) let:to>
                <SetUpChip id field=Throw::TARGET value=Some(to) attr:data-health=follow(to, creature::hit_points_in_words)>
                    <Portrait of=to />
                    {move || table.title(to)}
                </SetUpChip>
            </Records>
            <SetUpChip id field=Throw::TARGET value=None>{if is_foe { "Spread out" } else { "No target" }}</SetUpChip>
        </ChipGroup>
    }
}

#[component]
fn SecondWeapon(id: Id<Throw>) -> impl IntoView {
    let table = use_table();
    let is_chosen = move |item: Id<Item>| table.field(id, Throw::OFF_HAND) == Some(item);
    let toggle = move |item: Id<Item>| {
        let off_hand = (!is_chosen(item)).then_some(item);
        table.play(|edit| resolution::revise(edit, id, Throw::OFF_HAND, off_hand));
    };
    let words = |item: Id<Item>| follow(Id::<Weapon>::from(item), attack::weapon_in_words);
    view! {
        <ChipGroup label="Second weapon">
            <Records each=follow(id, |campaign, throw| ids(&attack::off_hands(campaign, throw))) let:item>
                <Chip pressed=move || is_chosen(item) on_press=move || toggle(item)>{words(item)}</Chip>
            </Records>
        </ChipGroup>
    }
}

/// The choices that only some attackers have.
#[component]
fn Circumstances(id: Id<Throw>, actor: Id<Creature>, is_foe: bool) -> impl IntoView {
    let table = use_table();
    let is_expert = table.get(actor).is_some_and(|one| careers::has_role(&one, Role::Expert));
    let meets_defender = is_foe && table.read(attack::has_defender);
    let is_group = table.read(|campaign| creature::members(campaign, actor).len() > 1);
    let toggle = |field: Field<Throw, bool>, label| view! { <Toggle id field label then=resolution::amend /> };
    let attackers = || view! { <Stepper id field=Throw::ATTACKERS label="Attackers" then=resolution::amend /> };
    view! {
        <div class="chips">
            {is_expert.then(|| toggle(Throw::SNEAK, "Sneak attack on the unaware"))}
            {meets_defender.then(|| toggle(Throw::DEFENDED, "Beside a Defender"))}
            {is_group.then(attackers)}
        </div>
    }
}
