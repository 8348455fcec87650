//! The scene: the place, its foes, the party, and what is under the thumb.

mod earlier;
pub mod foes;
mod mine;
pub mod panel;
mod party;
pub mod people;
mod place;
pub mod reopen;
pub mod row;

use std::time::Duration;

use leptos::{ev, prelude::*};

use super::{
    live::call::Answers,
    loot::Finds,
    places::{atlas::Atlas, here::Surroundings},
    prelude::*,
    web::SceneWeb,
};
use crate::{
    browser::page,
    campaign::{
        adventure::places,
        kinds::{Draw, Scene},
        scene,
    },
};

/// Long enough for a tap that has taken the focus to land.
const A_TAP: Duration = Duration::from_millis(300);

#[component]
pub fn SceneScreen() -> impl IntoView {
    let (table, engine, seat, panel) = (use_table(), use_engine(), use_seat(), use_panel());
    row::provide_context();
    // What only a wide screen shows is drawn after the first paint, which does not have to wait for it.
    let is_wide = RwSignal::new(false);
    request_animation_frame(move || set_timeout(move || _ = is_wide.try_set(page::is_wide()), Duration::ZERO));
    let resize = window_event_listener(ev::resize, move |_| is_wide.set(page::is_wide()));
    on_cleanup(move || resize.remove());
    let is_rolling = Memo::new(move |_| panel.shown::<Any>().is_some());
    // The GM's new scene waits for a player who is writing on this one.
    let (live, look_again) = (use_live(), Trigger::new());
    let place = Memo::new(move |was: Option<&Id<Scene>>| {
        look_again.track();
        let is_written_on = || page::find(".place .composer:focus-within > :not(button, :placeholder-shown)").is_some();
        let now = table.read(Campaign::scene);
        was.copied().filter(|was| *was != now && untrack(|| live.is_a_guest()) && is_written_on()).unwrap_or(now)
    });
    let catch_up = move || {
        if place.try_get_untracked() != Some(untrack(|| table.read(Campaign::scene))) {
            set_timeout(move || look_again.notify(), A_TAP);
        }
    };
    let is_staged = Memo::new(move |_| engine.has_large_rolls() && is_rolling.get() && panel.shown::<Draw>().is_none());
    let is_mapped = table.memo(move |campaign| is_wide.get() && places::here(campaign).is_some());
    let awaits_party =
        table.memo(|campaign| scene::party(campaign).is_empty() && places::region_at_hand(campaign).is_some());
    view! {
        <div class="scene" class:rolling=is_rolling class:staged=is_staged class:mapped=is_mapped class:awaiting-party=awaits_party>
            <Show when=move || is_mapped.get()>
                <section class="atlas" aria-label="Map and places">
                    <h2 class="label">"Places"</h2>
                    <Atlas />
                </section>
            </Show>
            <section class="place" aria-label="Scene" on:focusout=move |_| catch_up() on:keyup=move |_| catch_up() on:click=move |_| catch_up()>
                <Each each=move || [seat.runs_the_table()] children=move |is_driven| engine.clock(is_driven) />
                <Records each=move || [place.get()] let:scene>
                    <place::Place scene />
                </Records>
                <Surroundings />
                <Show when=move || is_wide.get() && !is_mapped.get()>
                    <SceneWeb />
                </Show>
            </section>
            <div class="cast">
                // A player's own character and dice cover the foot of a phone.
                <Show when=move || !seat.runs_the_table()><Finds /></Show>
                <people::People />
                <foes::Foes />
                <party::Party />
                <Show when=move || seat.runs_the_table()><Finds /></Show>
            </div>
            <div class="side">
                <earlier::Earlier is_wide />
                <div class="thumb">
                    <Answers />
                    <mine::Mine />
                    <panel::DicePanel />
                </div>
            </div>
        </div>
    }
}
