//! A stage for a second window or a TV. It hears the first window through storage.

mod figure;

use leptos::{ev, prelude::*};

use self::figure::Figure;
use super::{
    context::{library::use_library, live::Event, veil::use_veil},
    live::presence::{Presence, Rejoin},
    pictures::{handouts::Handout, map::MapPicture},
    prelude::*,
    web::{drawing::Drawing, graph::Graph},
    widgets::{fallen_dice::FallenDice, passage::Words},
};
use crate::campaign::{
    adventure::places,
    detail, evening, journal,
    kinds::Root,
    pictures::{self, maps},
    scene,
    seat::Seat,
    stage,
    story::{chapter, written},
    wording::joined,
};

/// With more foes than this, they stand in two files.
const ONE_FILE: usize = 4;
/// With more than this they stand in three, where the web was.
const TWO_FILES: usize = 8;
/// A scene with more characters of details than this has them set smaller.
const LONG_SETTING: usize = 120;

#[component]
pub fn TvScreen() -> impl IntoView {
    let (table, library) = (use_table(), use_library());
    use_veil().set_on_tv(true);
    let follow = window_event_listener(ev::storage, move |_| library.follow_last_opened());
    on_cleanup(move || follow.remove());
    let (cast, drawing) = (table.memo(stage::cast), Drawing::around_the_party());
    let party = table.memo(|campaign| ids(&scene::party(campaign)));
    let files = move || match cast.with(|cast| cast.foes.len() + cast.people.len()) {
        0 => 0,
        1..=ONE_FILE => 1,
        count if count <= TWO_FILES => 2,
        _ => 3,
    };
    let charted = table.memo(|campaign| {
        places::here(campaign).and_then(|here| maps::of(campaign, here.owner(), Some(here.id())).first().copied())
    });
    let offstage = move || Some(cast.read().offstage).filter(|more| *more > 0).map(|more| format!("and {more} more"));
    view! {
        <main class="tv" data-files=files>
            <Heading />
            <section class="tv-foes" aria-label=move || if cast.read().people.is_empty() { "Foes" } else { "People and foes" }>
                <Records each=move || cast.get().people let:creature>
                    <Figure creature />
                </Records>
                <Records each=move || cast.get().foes let:creature>
                    <Figure creature />
                </Records>
                <p class="tv-more">{offstage}</p>
            </section>
            <Records each=move || table.read(journal::last_roll).map(|roll| roll.id()) let:roll>
                <LastRoll roll />
            </Records>
            <Records each=move || table.read(pictures::on_show).map(|picture| picture.id()) let:picture>
                <div class="tv-handout"><Handout picture /></div>
            </Records>
            <Records each=move || charted.get().filter(|_| files() < 3) let:map>
                <div class="tv-web tv-map" inert><MapPicture map on_open=|_| () /></div>
            </Records>
            <Show when=move || files() < 3 && charted.get().is_none()>
                <div class="tv-web" inert>
                    <Graph drawing />
                </div>
            </Show>
            <section class="tv-party" class:tight=move || { party.read().len() > 6 } aria-label="Party">
                <Records each=move || party.get() let:creature>
                    <Figure creature />
                </Records>
            </section>
        </main>
    }
}

#[component]
fn Heading() -> impl IntoView {
    let (table, seat, live, router) = (use_table(), use_seat(), use_live(), use_router());
    let leave = move |_| {
        live.send(Event::End);
        router.go(Route::More);
        seat.take(Seat::Unchosen);
    };
    let place =
        move || table.read(|campaign| campaign.get(campaign.scene())).map_or(Root::ID.any(), |it| it.id().any());
    let setting = table.memo(|campaign| written::setting(campaign, &detail::shown(campaign, campaign.scene())));
    let engine = use_engine();
    let tonight = table.derive(move |campaign| {
        joined(&[evening::title(campaign, campaign.root().evening()), engine.time_in_words(campaign)], " · ")
    });
    let is_long = move || setting.read().to_string().chars().count() > LONG_SETTING;
    view! {
        <div class="tv-head">
            <p class="tv-caption">{tonight}</p>
            <h1 dir="auto">{move || table.title(place())}</h1>
            <p class="tv-setting" class:long=is_long>{move || view! { <Words passage=setting.get() /> }}</p>
            <div class="tv-corner">
                <Show when=move || seat.get() == Seat::Watcher fallback=|| view! { <a href=Route::More.href()>"Leave"</a> }>
                    <Presence />
                    <Rejoin />
                    <button class="quiet" on:click=leave>"Leave"</button>
                </Show>
            </div>
        </div>
    }
}

#[component]
fn LastRoll(roll: Id<Any>) -> impl IntoView {
    let table = use_table();
    let landing = table.memo(move |campaign| {
        campaign.get(roll).and_then(|roll| campaign.game().landing(campaign, &roll)).unwrap_or_default()
    });
    let story =
        table.memo(move |campaign| campaign.get(roll).map(|it| chapter::story(campaign, &it)).unwrap_or_default());
    view! {
        <section class="tv-roll" aria-label="Last roll">
            <span class="tv-caption">"Last roll"</span>
            <div class="tv-dice" class:many=move || { landing.read().dice.len() > 3 }>
                <Records each=move || story.read().about let:of>
                    <Portrait of />
                </Records>
                {move || view! { <FallenDice dice=landing.get().dice /> }}
            </div>
            <h2>{move || landing.get().verdict}</h2>
            <p>{move || view! { <Words passage=story.get() /> }}</p>
        </section>
    }
}
