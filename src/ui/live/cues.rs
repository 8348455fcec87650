//! What the table brings to this device's notice, over whatever screen it shows.

use std::{collections::HashSet, time::Duration};

use leptos::prelude::*;

use super::{door::Requests, doubles::Doubles, join};
use crate::{
    browser::focus,
    campaign::{
        cue::{Cue, Urge},
        live::{
            advice::{self, Tone},
            guest::Standing,
            message::Parting,
        },
        story::chapter,
    },
    ui::{
        context::live::State,
        prelude::*,
        widgets::{fallen_dice::FallenDice, passage::Words},
    },
};

const LANDING_SHOWS: Duration = Duration::from_secs(6);

/// The header's Rejoin and More go on saying that the table has ended.
const ENDING_SHOWS: Duration = Duration::from_secs(10);

/// More than these would hide the scene.
const MOST: usize = 2;

#[component]
pub fn Cues() -> impl IntoView {
    let (live, table, panel, router) = (use_live(), use_table(), use_panel(), use_router());
    let all = table
        .memo(move |campaign| live.hands().map(|hands| campaign.game().cues(campaign, &hands)).unwrap_or_default());
    let is_busy = Memo::new(move |_| {
        let shown = panel.shown::<Any>().filter(|_| router.route() == Route::Scene);
        all.read().iter().any(|cue| cue.urge != Urge::Offer && Some(cue.about) == shown)
    });
    open_what_is_due(all, is_busy);
    let (dismissed, dismissed_trouble) = (RwSignal::new(HashSet::new()), trouble_that_is_dismissed());
    let shown = move || {
        let is_at_scene = router.route() == Route::Scene;
        let in_panel = panel.shown::<Any>().filter(|_| is_at_scene);
        let is_news = |cue: &Cue| Some(cue.about) != in_panel && !dismissed.read().contains(&cue.key());
        let is_timely = |cue: &Cue| match cue.urge {
            Urge::Roll => true,
            Urge::Write => !is_busy.get(),
            Urge::Offer => !is_busy.get() && is_at_scene,
        };
        all.get().into_iter().rev().filter(|cue| is_timely(cue) && is_news(cue)).take(MOST).collect::<Vec<_>>()
    };
    view! {
        <div class="cues unprinted">
            <Show when=move || router.route() != Route::More>
                <Requests />
                <Trouble dismissed=dismissed_trouble />
            </Show>
            <Doubles />
            <Each each=shown let:cue>
                <CueRow cue dismissed />
            </Each>
        </div>
        <Landing />
    }
}

/// Puts a roll that waits for this device into the panel, once, unless that would interrupt something.
fn open_what_is_due(all: Memo<Vec<Cue>>, is_busy: Memo<bool>) {
    let (panel, router, dialogs) = (use_panel(), use_router(), use_dialogs());
    let seen = StoredValue::new(HashSet::new());
    Effect::new(move || {
        let due: Vec<Cue> = all.get().into_iter().filter(|cue| cue.urge != Urge::Offer && cue.is_a_roll).collect();
        let shown = panel.shown::<Any>();
        let is_unseen = |cue: &&Cue| seen.write_value().insert(cue.key());
        let unseen: Vec<&Cue> = due.iter().filter(is_unseen).collect();
        let is_free =
            untrack(|| !is_busy.get() && router.route() == Route::Scene && !dialogs.is_open()) && !focus::is_typing();
        if let Some(cue) = unseen.last().filter(|cue| is_free && Some(cue.about) != shown) {
            untrack(|| panel.show(cue.about));
        }
    });
}

#[component]
fn CueRow(cue: Cue, dismissed: RwSignal<HashSet<(Id<Any>, Urge)>>) -> impl IntoView {
    let (engine, key) = (use_engine(), cue.key());
    use_notices().announce(cue.words.clone());
    let label = match cue.urge {
        Urge::Roll => "Open",
        Urge::Write => "Write",
        Urge::Offer => "Look",
    };
    view! {
        <div class="cue" role="group" aria-label=cue.words.clone()>
            {cue.face.map(|of| view! { <Portrait of /> })}
            <div class="cue-words">
                <Paragraph text=cue.words.clone() />
            </div>
            {(cue.urge == Urge::Offer).then(|| engine.offers(cue.about))}
            <button class:primary=cue.urge != Urge::Offer on:click=move |_| engine.take_cue(cue.about)>{label}</button>
            <button class="quiet icon" aria-label="Not now" on:click=move |_| _ = dismissed.write().insert(key)>"×"</button>
        </div>
    }
}

/// The words of a [`Trouble`] that are not to be shown again until the next sitting. An ordinary ending passes by itself.
fn trouble_that_is_dismissed() -> RwSignal<String> {
    let (live, dismissed) = (use_live(), RwSignal::new(String::new()));
    let has_ended = Memo::new(move |_| *live.state.read() == State::Parted(Parting::Ended));
    let is_off = Memo::new(move |_| live.state.read().is_off());
    Effect::new(move || {
        if has_ended.get() {
            let pass = move || {
                if has_ended.try_get_untracked() == Some(true) {
                    dismissed.set(advice::parting(Parting::Ended));
                }
            };
            set_timeout(pass, ENDING_SHOWS);
        } else if !is_off.get() {
            dismissed.set(String::new());
        }
    });
    dismissed
}

/// A failure that will not pass by itself, or why the table has ended.
#[component]
fn Trouble(dismissed: RwSignal<String>) -> impl IntoView {
    let live = use_live();
    let words = Memo::new(move |_| match &*live.state.read() {
        State::Parted(why) => advice::parting(*why),
        state => state.advice().filter(|it| it.tone != Tone::Passing).map(|it| it.detail).unwrap_or_default(),
    });
    let needs_a_scan = move || match &*live.state.read() {
        State::Visiting { outlook, .. } => outlook.standing == Standing::Calling && outlook.other_protocol.is_none(),
        _ => false,
    };
    view! {
        <Show when=move || !words.read().is_empty() && words.get() != dismissed.get()>
            <div class="cue" role="group" aria-label="The live table">
                <p class="cue-words" aria-live="polite">{words}</p>
                <Show when=needs_a_scan>
                    <button on:click=|_| join::open_scanner()>"Scan again"</button>
                </Show>
                <button class="quiet icon" aria-label="Dismiss" on:click=move |_| dismissed.set(words.get())>"×"</button>
            </div>
        </Show>
    }
}

/// Another's roll, for a moment, over the campaign's name.
#[component]
fn Landing() -> impl IntoView {
    let (live, table, panel, router) = (use_live(), use_table(), use_panel(), use_router());
    let is_in_panel = move |roll| panel.shown::<Any>() == Some(roll) && router.route() == Route::Scene;
    let landed = move |roll: Id<Any>| {
        let pass = move || live.landed.maybe_update(|landed| landed.take_if(|it| *it == roll).is_some());
        set_timeout(pass, LANDING_SHOWS);
        let told = |campaign: &Campaign, roll: &Any| {
            campaign.game().landing(campaign, roll).zip(Some(chapter::story(campaign, roll)))
        };
        let (landing, story) = untrack(|| table.read_with(roll, told).filter(|_| !is_in_panel(roll)))?;
        use_notices().announce(format!("{} {story}", landing.verdict));
        Some(view! {
            <div class="landed unprinted" aria-hidden="true">
                {story.about.map(|of| view! { <Portrait of /> })}
                <FallenDice dice=landing.dice.into_iter().take(3).collect() />
                <p>
                    <b>{landing.verdict}</b>
                    <span><Words passage=story.clone() /></span>
                </p>
            </div>
        })
    };
    view! { <Records each=move || live.landed.get() children=landed /> }
}
