//! Rolling, entering real dice, and picking among Dark Dice.

use leptos::prelude::*;

use super::odds::Chances;
use crate::{
    browser::{device, page},
    campaign::wording::when,
    engines::indie_hack::{
        play::{
            dice::{self, Stage},
            help, story, sums,
        },
        records::{DieHolder, Help, Roll},
        terms::Face,
    },
    rules::{Word, dice::signed, indie_hack::Side},
    ui::{prelude::*, widgets::chip::aria},
};

/// Plays a change to a roll's dice, and brings the result into view once the last has fallen.
fn play_dice(roll: Id<Roll>, change: impl FnOnce(&mut Edit)) {
    let table = use_table();
    table.play(change);
    if table.read(|campaign| dice::stage(campaign, roll)) != Stage::Setting {
        page::scroll_to_top();
        use_panel().focus();
    }
}

#[component]
pub fn Cup(roll: Id<Roll>) -> impl IntoView {
    let (table, real_dice) = (use_table(), use_switches().real_dice);
    let explained = use_panel().is_new_here().then(|| table.read_with(roll, story::dice_explained));
    let throw = move |_| {
        real_dice.set(false);
        play_dice(roll, |edit| dice::throw(edit, roll, &mut device::dice()));
    };
    // The die of an ally on another phone is always a real one.
    let entered_helps = move || {
        let helps = table.read(|campaign| campaign.owned::<Help>(roll)).into_iter();
        let helps = helps.filter(|help| real_dice.is_on() || help.source().is_none());
        helps.map(|help| (help.id(), help.side())).collect::<Vec<_>>()
    };
    view! {
        <div class="cup stack" class:real=move || real_dice.is_on()>
            <Show when=move || real_dice.is_on() fallback=move || view! { <Unrolled roll /> }>
                <Pad roll die=dice::Die::Held(roll.into()) side=Side::Dark name="Dark" />
                <Pad roll die=dice::Die::Light(roll) side=Side::Light name="Light" />
            </Show>
            <Each each=entered_helps let((help, side))>
                <Pad
                    roll
                    die=dice::Die::Held(help.into())
                    side
                    name=move || format!("{}’s die", table.read(|campaign| help::name(campaign, help)))
                />
            </Each>
            <Chances roll />
            <div class="buttons">
                <button
                    class=move || if real_dice.is_on() { "wide" } else { "primary wide" }
                    data-lead=""
                    aria-keyshortcuts="r"
                    on:click=throw
                >
                    "Roll"
                </button>
                <button
                    class="add"
                    aria-pressed=move || aria(real_dice.is_on())
                    aria-keyshortcuts="e"
                    on:click=move |_| real_dice.set(true)
                >
                    "Enter real dice"
                </button>
            </div>
            {explained.map(|text| view! { <Paragraph text class="muted explained" /> })}
        </div>
    }
}

/// The two dice before they fall, each with what is added to it.
#[component]
fn Unrolled(roll: Id<Roll>) -> impl IntoView {
    let table = use_table();
    let die = move |side: Side| {
        let added = move || table.read_with(roll, |campaign, roll| sums::modifier(campaign, roll, side));
        view! {
            <div class="total">
                <span class=format!("die unrolled {}", side.key())>{move || signed(added())}</span>
                <span class="muted">{side.label()}</span>
            </div>
        }
    };
    view! {
        <div class="dice">
            {die(Side::Dark)}
            <span class="against">"against"</span>
            {die(Side::Light)}
        </div>
    }
}

/// The six faces of one real die.
#[component]
pub fn Pad(roll: Id<Roll>, die: dice::Die, side: Side, #[prop(into)] name: Signal<String>) -> impl IntoView {
    let entered = use_table().memo(move |campaign| die.face(campaign));
    let button = move |face: Face| {
        view! {
            <button
                class="face"
                data-once=""
                aria-keyshortcuts=move || when(entered.get().is_none(), &face.number().to_string())
                aria-label=move || format!("{} {}", name.read(), face.number())
                aria-pressed=move || aria(entered.get() == Some(face))
                on:click=move |_| play_dice(roll, |edit| dice::enter(edit, roll, die, face))
            >
                <Die face=face.into() class=side.key() />
            </button>
        }
    };
    view! {
        <div class="pad">
            <span class="caption">{name}</span>
            {Face::ALL.map(button)}
        </div>
    }
}

/// Each Dark Die, with the result and the relationships that picking it would bring.
#[component]
pub fn PickADie(roll: Id<Roll>) -> impl IntoView {
    let table = use_table();
    let light = move || table.read_with(roll, |campaign, roll| dice::unbroken(campaign, roll, Side::Light));
    view! {
        <Card title=move || format!("Pick a Dark Die against the Light {}", light()) rule="help">
            <Records each=move || table.read(|campaign| ids(&dice::dark(campaign, roll))) let:holder>
                <DarkDie roll holder />
            </Records>
        </Card>
    }
}

#[component]
fn DarkDie(roll: Id<Roll>, holder: Id<DieHolder>) -> impl IntoView {
    let table = use_table();
    let face = table.field(holder, DieHolder::FACE);
    let small_print = move || {
        let sum = table.read_with(roll, |campaign, roll| dice::arithmetic_with(campaign, roll, Side::Dark, face));
        [vec![sum], table.read(|campaign| help::foresee(campaign, roll, holder))].concat().join(" · ")
    };
    let label = move || {
        table.read_with(roll, |campaign, roll| {
            let outcome = dice::outcome_with(campaign, roll, face);
            format!("{}’s {}: {outcome}", help::name(campaign, holder), dice::worth(face))
        })
    };
    view! {
        <button
            class="listed pick"
            data-lead=""
            aria-pressed=move || aria(table.field(roll, Roll::CHOSEN) == Some(holder))
            on:click=move |_| play_dice(roll, |edit| dice::choose(edit, roll, holder))
        >
            {label}
            {face.map(|face| view! { <Die face=face.into() class="dark" /> })}
            <span class="muted">{small_print}</span>
        </button>
    }
}
