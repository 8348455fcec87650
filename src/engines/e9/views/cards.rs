//! A character's card in the scene, and the parts that a foe's card and a sheet share with it.

use leptos::prelude::*;

use super::{
    buttons::ActionButton, care, checks::Checks, follow::follow, levels, spells::Spells, thrower::use_thrower,
};
use crate::{
    campaign::{
        kinds::{Character, Creature},
        wording::when,
    },
    engines::e9::{
        play::{advancement, attack, check::Check, creature},
        records::ClassTraits,
    },
    rules::e9::{Role, Stance},
    ui::{details::DetailChips, prelude::*, widgets::chip::aria},
};

#[component]
pub fn PartyCard(character: Id<Character>) -> impl IntoView {
    let table = use_table();
    let is_made = move || !table.field(character, Character::UNFINISHED);
    view! {
        <CreatureCard of=character>
            <div class="creature-head">
                <div class="who">
                    <h3 dir="auto">
                        <a href=Route::Sheets(Some(character)).href()>{move || table.title(character)}</a>
                    </h3>
                    <span class="muted">{follow(character, |_, one| creature::rank(one))}</span>
                </div>
                <Show when=is_made>
                    <Actions character />
                </Show>
            </div>
            <Show when=is_made>
                <div class="stack">
                    <Marks character />
                    <Show when=move || !table.field(character, Creature::DEAD)>
                        <div class="checks-frame">
                            <Checks of=character checks=Check::saves() />
                            <Show when=move || !table.field(character, Character::RETAINER)>
                                <Checks of=character checks=Check::talents() />
                            </Show>
                        </div>
                    </Show>
                </div>
            </Show>
        </CreatureCard>
    }
}

/// What is unusual about a character, and what they are owed.
#[component]
fn Marks(character: Id<Character>) -> impl IntoView {
    let (thrower, id) = (use_thrower(), Id::<Creature>::from(character));
    let state = follow(id, |_, one| creature::state(one));
    let is_due = follow(character, |_, one| advancement::is_due(one) && !one.get(Creature::DEAD));
    view! {
        <div class="chips marks">
            <Show when=move || !state().is_empty()>
                <Paragraph text=state class="warning" />
            </Show>
            <Show when=follow(id, |_, one| creature::is_dying(one))>
                <ActionButton of=id class="chip urgent" label="Steady" on_press=move || care::open(id) />
            </Show>
            <DetailChips owner=character />
            <Show when=is_due>
                <button class="chip urgent" on:click=move |_| levels::level_up(thrower, character)>"Level up"</button>
            </Show>
            <Show when=follow(character, advancement::has_choices)>
                <button class="chip urgent" on:click=move |_| levels::open_choices(character)>
                    "Choose what this level brings"
                </button>
            </Show>
        </div>
    }
}

/// The card of a character or foe.
#[component]
pub fn CreatureCard(#[prop(into)] of: Id<Creature>, children: Children) -> impl IntoView {
    let table = use_table();
    let class = move || {
        let fallen = when(table.read(|campaign| creature::is_out_of_the_fight(campaign, of)), " fallen");
        format!("card one creature{fallen}{}", when(table.field(of, Any::SECRET), " secret"))
    };
    view! { <article class=class aria-label=move || table.title(of)>{children()}</article> }
}

#[component]
pub fn AttackButton(#[prop(into)] of: Id<Creature>) -> impl IntoView {
    let thrower = use_thrower();
    let attack = move || thrower.start(|edit| attack::open(edit, of, None));
    view! { <ActionButton of class="attack" label="Attack" on_press=attack /> }
}

#[component]
pub fn Actions(character: Id<Character>) -> impl IntoView {
    let (table, dialogs) = (use_table(), use_dialogs());
    let is = move |role: Role| move || table.field(character, ClassTraits::ROLE) == role;
    let cast = move || dialogs.open_record(character, move || view! { <Spells character /> });
    view! {
        <div class="actions">
            <HitPoints of=character />
            <Show when=move || !table.field(character, Creature::DEAD)>
                <Show when=is(Role::Fighter)>
                    <button
                        aria-label=move || format!("{}: Guard", table.title(character))
                        aria-pressed=move || aria(table.field(character, Creature::STANCE) == Stance::Guarding)
                        on:click=move |_| table.play(|edit| creature::toggle_guard(edit, character.into()))
                    >
                        "Guard"
                    </button>
                </Show>
                <Show when=is(Role::MagicUser)>
                    <ActionButton of=character label="Cast" on_press=cast />
                </Show>
                <AttackButton of=character />
            </Show>
        </div>
    }
}

/// A creature's hit points over a bar. It opens damage, healing and conditions.
#[component]
pub fn HitPoints(#[prop(into)] of: Id<Creature>) -> impl IntoView {
    let table = use_table();
    let label = follow(of, |_, one| format!("{}/{}", one.hp(), one.max_hp()));
    view! {
        <button
            class="hp"
            class:injured=follow(of, |_, one| creature::health(one).is_injured())
            aria-label=move || format!("{}: {} HP", table.title(of), label())
            on:click=move |_| care::open(of)
        >
            {label}
            <span class="bar" style=follow(of, |_, one| format!("width: {}%", creature::percent_left(one))) />
        </button>
    }
}
