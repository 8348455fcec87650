//! A throw that waits for its dice, from the app or from the table.

use leptos::prelude::*;

use super::{aim::Aim, follow::follow};
use crate::{
    browser::device::dice,
    campaign::{
        glance::{FallenDie, logged_dice},
        kinds::Foe,
    },
    engines::e9::{
        play::{outlook, resolution, tray, wording},
        records::{Action, Sides, Throw},
    },
    ui::{prelude::*, widgets::fallen_dice::FallenDice},
};

/// The most faces that are offered as buttons. A larger die's face is typed.
const LARGEST_DIE: u32 = 20;

#[component]
pub fn Cup(id: Id<Throw>) -> impl IntoView {
    let (table, panel, real_dice) = (use_table(), use_panel(), use_switches().real_dice);
    let has_faces = move || !table.field(id, Throw::FACES).is_empty();
    let is_monsters = follow(id, |campaign, throw| campaign.get_as::<Foe>(throw.actor()).is_some());
    let roll = move |_| {
        // Leaving the monsters' dice, or the last few, to the app is no change of habit.
        if !has_faces() && !is_monsters() && table.field(id, Throw::WANTED).is_some() {
            real_dice.set(false);
        }
        table.play(|edit| resolution::roll(edit, id, &mut dice()));
        panel.focus();
    };
    let wanted = move || table.field(id, Throw::WANTED).filter(|_| real_dice.is_on());
    let outlook = follow(id, outlook::of);
    // Each die of a spread attack has its own target, and is asked for with its own difficulty.
    let is_spread = move || is_monsters() && wanted().is_some() && table.field(id, Throw::TARGET).is_none();
    let outlook = Memo::new(move |_| if is_spread() { String::new() } else { outlook() });
    let topic = match table.field(id, Throw::ACTION) {
        Action::Attack => "combat",
        Action::Cast | Action::Use | Action::Trap | Action::Apply | Action::Suffer => "effects",
        Action::Task => "tasks",
        Action::Parley => "talk",
        Action::Rebuke => "priests",
        Action::BedRest => "rest",
        _ => "throws",
    };
    let has_dice = move || table.field(id, Throw::WANTED).is_some() || table.field(id, Throw::ACTION) != Action::Apply;
    view! {
        <div class="setting">
            <div class="stack set-up">
                <Show when=has_faces fallback=move || view! { <Aim id /> }>
                    <Entered id />
                </Show>
            </div>
            <div class="stack under-thumb">
                <Show when=move || !outlook.read().is_empty()>
                    <div class="card-head">
                        <Paragraph text=outlook class="muted" />
                        <RuleLink topic />
                    </div>
                </Show>
                <Each each=wanted let(Sides(sides))>
                    <FacePad id sides />
                </Each>
                <div class="buttons">
                    <button class="primary wide" data-lead="" aria-keyshortcuts="r" on:click=roll>
                        {move || if has_dice() { "Roll" } else { "Apply" }}
                    </button>
                    <Show when=has_dice>
                        <button class="add" aria-keyshortcuts="e" on:click=move |_| real_dice.flip()>
                            {move || if real_dice.is_on() { "Use the app’s dice" } else { "Enter real dice" }}
                        </button>
                    </Show>
                </div>
            </div>
        </div>
    }
}

/// The real dice that have been entered so far.
#[component]
fn Entered(id: Id<Throw>) -> impl IntoView {
    let table = use_table();
    view! {
        <div class="chips">
            <Each each=move || [table.field(id, Throw::FACES)] let:faces>
                <FallenDice dice=logged_dice(&faces) />
            </Each>
            <button class="quiet" on:click=move |_| table.play(|edit| resolution::take_back(edit, id))>
                "Take back a die"
            </button>
        </div>
    }
}

/// The faces of the real die that is wanted. Each die is an undo step of its own.
#[component]
fn FacePad(id: Id<Throw>, sides: u32) -> impl IntoView {
    let (table, panel, notices) = (use_table(), use_panel(), use_notices());
    let button = move |face: u32| {
        let enter = move |_| {
            table.play(|edit| resolution::enter(edit, id, face));
            panel.focus();
        };
        let name = format!("d{sides} shows {face}");
        let dice = vec![FallenDie { sides, face, is_dark: false, is_dropped: false }];
        view! {
            <button class="face" aria-keyshortcuts=face.to_string() aria-label=name on:click=enter>
                <FallenDice dice />
            </button>
        }
    };
    let asking = follow(id, wording::asking);
    Effect::new(move || notices.announce(asking()));
    view! {
        <div class="stack">
            <Paragraph text=asking class="count" />
            <Show when=move || sides <= LARGEST_DIE fallback=move || view! { <FaceBox id sides /> }>
                <div class="faces">{(1..=sides).map(button).collect_view()}</div>
            </Show>
        </div>
    }
}

/// Leaving the box enters the die too, so that Roll does not throw it again.
#[component]
fn FaceBox(id: Id<Throw>, sides: u32) -> impl IntoView {
    let (table, notices, typed) = (use_table(), use_notices(), RwSignal::new(String::new()));
    let enter = move || match tray::read_face(&typed.get(), sides) {
        Ok(face) => {
            notices.clear_alert();
            typed.set(String::new());
            table.play(|edit| resolution::enter(edit, id, face));
        }
        Err(_) if typed.read().is_empty() => {}
        Err(fault) => notices.alert(fault),
    };
    view! {
        <Draft label="What the die shows" text=typed on_enter=enter on:change=move |_| enter() />
        <button on:click=move |_| enter()>"Enter the die"</button>
    }
}
