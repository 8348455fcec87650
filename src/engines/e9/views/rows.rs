//! A character's row in the scene, and the parts that a foe's row and a sheet share with it.

use leptos::prelude::*;

use super::{
    buttons::{ActionButton, EmblemButton},
    care,
    checks::Checks,
    effects::Usable,
    follow::follow,
    followers::{AtHeel, Service},
    levels,
    spells::{self, Spells},
    thrower::use_thrower,
};
use crate::{
    campaign::kinds::{Character, Creature},
    engines::e9::play::{advancement, attack, careers, check::Check, creature, reloading, round},
    rules::e9::{Role, Stance},
    ui::{details::DetailChips, prelude::*, scene::row::CreatureRow, widgets::chip::aria},
};

#[component]
pub fn PartyRow(character: Id<Character>) -> impl IntoView {
    let (table, id) = (use_table(), Id::<Creature>::from(character));
    let is_made = move || !table.field(character, Character::UNFINISHED);
    let is_dead = move || table.field(character, Creature::DEAD);
    let checks = move || {
        view! {
            <Show when=move || is_made() && !is_dead()>
                <div class="checks-frame">
                    <Checks of=character checks=Check::saves() />
                    <Show when=move || !table.field(character, Character::RETAINER)>
                        <Checks of=character checks=Check::talents() />
                    </Show>
                </div>
            </Show>
        }
    };
    let more = move || {
        view! {
            <Show when=move || table.field(character, Character::RETAINER) && !is_dead()>
                <Service of=character.into() />
            </Show>
            <div class="line">
                <Usable of=id />
                <AtHeel character />
                <ActedToggle of=id />
                <a class="button add" href=Route::Sheets(Some(character)).href()>"Sheet"</a>
                <Hint text=follow(character, creature::summary) />
            </div>
        }
    };
    view! {
        <CreatureRow
            of=character
            status=move || view! { <span>{follow(character, round::status)}</span> }
            is_down=is_dead
            has_acted=follow(id, round::has_acted)
            marks=move || view! { <Show when=is_made><Marks character /></Show> }
            at_hand=checks
            more
        >
            <Show when=is_made>
                <Actions character />
            </Show>
        </CreatureRow>
    }
}

#[component]
pub fn ActedToggle(of: Id<Creature>) -> impl IntoView {
    let table = use_table();
    let toggle = move || table.play(|edit| round::toggle_acted(edit, of));
    view! { <Chip class="chip toggle" pressed=follow(of, round::has_acted) on_press=toggle>"Has acted"</Chip> }
}

/// What is unusual about a character, and what they are owed.
#[component]
fn Marks(character: Id<Character>) -> impl IntoView {
    let (table, thrower, id) = (use_table(), use_thrower(), Id::<Creature>::from(character));
    let state = follow(id, creature::state);
    let is_due = follow(character, |_, one| advancement::is_due(one) && !one.get(Creature::DEAD));
    view! {
        <Show when=move || !state().is_empty()>
            <Paragraph text=state class="warning" class:well=follow(id, creature::is_well) />
        </Show>
        <Show when=follow(id, |_, one| creature::is_dying(one))>
            <ActionButton of=id class="chip urgent" label="Steady" on_press=move || care::open(id) />
        </Show>
        <Records each=move || table.field(id, Creature::DECLARED) let:spell>
            <button class="chip use" on:click=move |_| spells::cast(spell)>{move || format!("Cast {}", table.title(spell))}</button>
        </Records>
        <Show when=move || table.read(|campaign| !reloading::unloaded(campaign, id).is_empty())>
            <ActionButton of=id class="chip" label="Reload" on_press=move || table.play(|edit| reloading::reload(edit, id)) />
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
    }
}

#[component]
pub fn AttackButton(#[prop(into)] of: Id<Creature>) -> impl IntoView {
    let thrower = use_thrower();
    let attack = move || thrower.start(|edit| attack::open(edit, of, None));
    view! { <EmblemButton of class="figure attack" emblem="crossed-swords" label="Attack" on_press=attack /> }
}

#[component]
pub fn Actions(character: Id<Character>) -> impl IntoView {
    let (table, dialogs) = (use_table(), use_dialogs());
    let is = move |role: Role| follow(character, move |_, one| careers::with_role(one, role).is_some());
    let cast = move || dialogs.open_record(character, move || view! { <Spells character is_at_hand=true /> });
    view! {
        <div class="actions">
            <HitPoints of=character />
            <Show when=move || !table.field(character, Creature::DEAD)>
                <Show when=is(Role::Fighter)>
                    <EmblemButton
                        of=character
                        emblem="checked-shield"
                        label="Guard"
                        on_press=move || table.play(|edit| creature::toggle_guard(edit, character.into()))
                        attr:aria-pressed=move || aria(table.field(character, Creature::STANCE) == Stance::Guarding)
                    />
                </Show>
                <Show when=is(Role::MagicUser)>
                    <EmblemButton of=character emblem="flame" label="Cast" on_press=cast />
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
    let is_counted = follow(of, creature::is_counted_aloud);
    let numbers = move || {
        view! {
            <b>{move || table.field(of, Creature::HP)}</b>
            {move || format!("/{}", table.field(of, Creature::MAX_HP))}
            <span class="bar" style=follow(of, |_, one| format!("--left:{}%", creature::percent_left(one))) />
        }
    };
    let words = follow(of, creature::hit_points_in_words);
    view! {
        <button
            class="hp"
            class:injured=follow(of, |_, one| creature::health(one).is_injured())
            class:spent=follow(of, |_, one| creature::is_down(one))
            aria-label=move || format!("{}: {}", table.title(of), words())
            on:click=move |_| care::open(of)
        >
            <Show when=is_counted fallback=move || view! { <span class="harm">{words}</span> }>{numbers}</Show>
        </button>
    }
}
