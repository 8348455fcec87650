//! One creature's damage, healing and conditions.

use leptos::prelude::*;

use super::{checks::Checks, follow::follow, marks::Conditions, thrower::use_thrower};
use crate::{
    campaign::{
        count::Scale,
        kinds::{Creature, Item},
    },
    engines::e9::{
        play::{check::Check, creature, gear, health, throw, wording, wounds},
        records::Action,
    },
    rules::e9::Feat,
    ui::{details::Details, prelude::*},
};

/// Amounts up to this have a chip of their own.
const LARGEST_QUICK_AMOUNT: i32 = 12;

pub fn open(id: Id<Creature>) {
    use_dialogs().open_record(id, move || view! { <Care id /> });
}

#[component]
fn Care(id: Id<Creature>) -> impl IntoView {
    let table = use_table();
    let has_trance = table.read(|campaign| creature::feats(campaign, id).contains(&Feat::BattleTrance));
    let trance = || view! { <div class="chips"><Toggle id field=Creature::TRANCE label="In a battle-trance" /></div> };
    let remove = move |_| table.play(|edit| creature::remove_member(edit, id));
    let is_counted = follow(id, creature::is_counted_aloud);
    let health = follow(id, |campaign, one| match creature::is_counted_aloud(campaign, one) {
        true => wording::health_now(campaign, one.id()),
        false => format!("{} is {}.", one.title(), creature::harm_in_words(one)),
    });
    let is_in_group = follow(id, |campaign, one| creature::kin(campaign, one) != *one);
    view! {
        <div class="stack">
            <div class="card-head">
                <Portrait of=id />
                <Paragraph text=health class="count" />
                <RuleLink topic="dying" />
            </div>
            <Healers patient=id action=Action::Steady label="Steadied by" />
            <HarmOrHeal id />
            <Healers patient=id action=Action::FirstAid label="First aid from" />
            <Conditions id />
            <Show when=is_counted>
                <Choice id field=Creature::STANCE label="This round" />
            </Show>
            {has_trance.then(trance)}
            <Hint text=follow(id, creature::advice) />
            <Show when=is_counted>
                <Fold title="Set the numbers by hand">
                    <NumbersByHand id />
                </Fold>
                <Show when=is_in_group fallback=move || view! { <Details owner=id label="New detail" /> }>
                    <Checks of=id checks=Check::saves() with_chance=true />
                    <Editable id field=Creature::NAME label="Name" captioned=true />
                    <div class="buttons">
                        <button class="quiet" on:click=remove>"Remove from the group"</button>
                    </div>
                </Show>
            </Show>
        </div>
    }
}

#[component]
fn HarmOrHeal(id: Id<Creature>) -> impl IntoView {
    let (table, dialogs, thrower, amount) = (use_table(), use_dialogs(), use_thrower(), RwSignal::new(1));
    let quick = move |number: i32| {
        view! { <Chip pressed=move || amount.get() == number on_press=move || amount.set(number)>{number}</Chip> }
    };
    let set_amount = move |number| amount.set(number);
    let harm = move |meets_armour| thrower.start(|edit| wounds::open_harm(edit, id, amount.get(), meets_armour));
    let heal = move |_| {
        table.play(|edit| wounds::heal(edit, id, amount.get()));
        dialogs.close();
    };
    let save = move |action| thrower.start(|edit| throw::open(edit, action, id));
    let has_armour = follow(id, |campaign, one| creature::defence(campaign, one).armour > 0);
    view! {
        <div class="faces">{(1..=LARGEST_QUICK_AMOUNT).map(quick).collect_view()}</div>
        <Counter label="Amount" scale=Scale::Amount value=amount on_change=set_amount attr:data-lead="" />
        <div class="buttons">
            <button class="primary" on:click=move |_| harm(false)>"Take damage"</button>
            <Show when=has_armour>
                <button on:click=move |_| harm(true)>"Take it, less armour"</button>
            </Show>
            <Show when=follow(id, creature::is_counted_aloud)>
                <button on:click=heal>"Heal"</button>
            </Show>
            <button class="add" on:click=move |_| save(Action::Critical)>"Save against a critical hit"</button>
            <Show when=follow(id, |_, one| creature::is_dying(one))>
                <button class="add" on:click=move |_| save(Action::RoundEnd)>"Save against dying"</button>
            </Show>
        </div>
    }
}

#[component]
fn NumbersByHand(id: Id<Creature>) -> impl IntoView {
    let worn = follow(id, |campaign, one| gear::worn(campaign, one.id()).map(|armour| armour.id()));
    let is_own = follow(id, creature::is_sundered_itself);
    view! {
        <div class="stack">
            <div class="fields">
                <Stepper id field=Creature::HP label="HP" first=health::settle_falls />
                <Stepper id field=Creature::MAX_HP label="Maximum HP" />
                <Show when=is_own>
                    <Stepper id field=Creature::SUNDERED label="Armour sundered" />
                </Show>
                <Records each=move || worn().filter(|_| !is_own()) let:armour>
                    <Stepper id=armour field=Item::SUNDERED label="Armour sundered" />
                </Records>
            </div>
            <div class="chips">
                <Toggle id field=Creature::DEAD label="Dead" />
                <Toggle id field=Creature::AIDED label="Has had first aid" />
            </div>
        </div>
    }
}

/// Those who could give one sort of care, while it is what the patient needs.
#[component]
fn Healers(patient: Id<Creature>, action: Action, label: &'static str) -> impl IntoView {
    let (table, thrower) = (use_table(), use_thrower());
    let able = move || table.read(|campaign| ids(&creature::able(campaign)));
    let tend = move |healer: Id<Creature>| thrower.start(|edit| throw::open_at(edit, action, healer, patient));
    view! {
        <Show when=follow(patient, move |_, one| wounds::care_for(one) == Some(action))>
            <ChipGroup label>
                <Records each=able let:healer>
                    <button class="chip use" on:click=move |_| tend(healer)><Portrait of=healer /> {move || table.title(healer)}</button>
                </Records>
            </ChipGroup>
        </Show>
    }
}
