//! A roll's result, and the details that it owes.

use leptos::prelude::*;

use super::{
    aim::{MannerChips, Modifiers},
    cup::PickADie,
    exploits::ExploitsCard,
};
use crate::{
    campaign::{
        kinds::{Character, Detail, Form, Progress, Relationship},
        story::narration,
    },
    engines::indie_hack::{
        play::{cues, dice, falls, glance, lessons::Moment, owed, settle, story, sums, uses, words},
        records::Roll,
        terms::Purpose,
        views::{
            bonds::LikelyBond, counted_die::CountedDie, fates::FatesButton, landing::Absorbers, owed::OwedDetail,
            tip::Tip,
        },
    },
    rules::{Word, indie_hack::Side},
    ui::{details, live::elsewhere::UnlessElsewhere, prelude::*, widgets::fallen_dice::FallenDice},
};

#[component]
pub fn Settled(roll: Id<Roll>) -> impl IntoView {
    let (table, panel, live) = (use_table(), use_panel(), use_live());
    let is_elsewhere = move |detail: Id<Detail>| {
        live.hands()
            .is_some_and(|hands| !table.read_with(detail, |campaign, detail| cues::writes(campaign, &hands, detail)))
    };
    let is_any_left = move || {
        table
            .read(|campaign| owed::of_roll(campaign, roll))
            .iter()
            .any(|it| owed::is_owed(it) && !is_elsewhere(it.id()))
    };
    view! {
        <ResultCard roll />
        <Records each=move || table.read(|campaign| ids(&owed::of_roll(campaign, roll))) let:detail>
            <Show
                when=move || table.field(detail, Detail::PROGRESS) == Progress::Owed
                fallback=move || view! { <WrittenDetail detail /> }
            >
                <UnlessElsewhere
                    is_elsewhere=Signal::derive(move || is_elsewhere(detail))
                    watching=move || view! { <BeingWritten detail /> }
                    label="Write it here"
                >
                    <OwedDetail detail />
                </UnlessElsewhere>
            </Show>
        </Records>
        <Show when=move || table.read_with(roll, settle::is_any_withheld)>
            <p class="epigraph">"The GM holds something back, for later."</p>
        </Show>
        <Show when=move || !is_any_left()>
            <button class="primary" data-lead="" on:click=move |_| panel.dismiss()>"Next roll"</button>
        </Show>
        <Afterthoughts roll />
    }
}

#[component]
fn ResultCard(roll: Id<Roll>) -> impl IntoView {
    let (table, notices) = (use_table(), use_notices());
    let outcome = Memo::new(move |_| table.read_with(roll, |campaign, roll| dice::outcome(campaign, roll).to_string()));
    Effect::new(move || notices.announce(outcome.get()));
    let relationships = move || table.read(|campaign| ids(&campaign.linked(Relationship::ROLL, roll)));
    let run = move |way| table.play(|edit| uses::finish_run(edit, roll, way));
    let has_overthrown = |campaign: &Campaign, roll: &Roll| {
        roll.purpose() == Purpose::Overthrow && dice::outcome(campaign, roll).is_success()
    };
    view! {
        <section class="card result">
            <div class="dice">
                <Total roll side=Side::Dark />
                <span class="against">"against"</span>
                <Total roll side=Side::Light />
            </div>
            <h2>{outcome}</h2>
            <Paragraph text=move || table.read_with(roll, story::meaning) />
            <Records each=relationships let:id>
                <Hint text=move || table.read_with(id.any(), narration::sentence) />
            </Records>
            <Show when=move || table.get(roll).is_some_and(|roll| uses::can_finish_run(&roll))>
                <div class="buttons">
                    <button on:click=move |_| run(-1)>"Run toward it"</button>
                    <button on:click=move |_| run(1)>"Run away"</button>
                </div>
            </Show>
            <Show when=move || table.read_with(roll, has_overthrown)>
                <a class="button" href=move || Route::Sheets(Some(table.field(roll, Roll::ACTOR))).href()>
                    {move || format!("Name new {}", table.read(words::masters))}
                </a>
            </Show>
        </section>
    }
}

/// One side's die, its sum, and where each term came from.
#[component]
fn Total(roll: Id<Roll>, side: Side) -> impl IntoView {
    let table = use_table();
    let sources = move || {
        let terms = table.read_with(roll, |campaign, roll| sums::terms(campaign, roll, side));
        terms.into_iter().map(|term| term.source).collect::<Vec<_>>().join(", ")
    };
    let dropped = Memo::new(move |_| table.read_with(roll, |campaign, roll| glance::dropped(campaign, roll, side)));
    view! {
        <div class="total">
            <div class="thrown">
                <CountedDie roll side lands=true />
                {move || view! { <FallenDice dice=dropped.get() /> }}
            </div>
            <b>{move || table.read_with(roll, |campaign, roll| dice::arithmetic(campaign, roll, side))}</b>
            <span class="muted">{sources}</span>
        </div>
    }
}

/// A detail that is owed on another device, and its words so far.
#[component]
fn BeingWritten(detail: Id<Detail>) -> impl IntoView {
    let table = use_table();
    view! {
        <Tip moment=Moment::Watching(detail) />
        <div class="being-written">
            <Subheading text=move || table.read_with(detail, owed::heading) />
            <Paragraph class="epigraph" text=move || format!("{}…", table.field(detail, Detail::NAME)) />
        </div>
    }
}

/// A detail once it has landed.
#[component]
fn WrittenDetail(detail: Id<Detail>) -> impl IntoView {
    let table = use_table();
    let has_felled = Memo::new(move |_| table.read_with(detail, falls::keeps_down));
    let character = move || {
        table.read_with(detail, |campaign, detail| campaign.get_as::<Character>(detail.owner()).map(|it| it.id()))
    };
    let next_step = |detail: Detail| match (detail.progress(), detail.form()) {
        _ if detail.secret() => "Reveal…",
        (Progress::Later, Form::Question) => "Answer…",
        (Progress::Later, _) => "Name…",
        _ => "Edit…",
    };
    view! {
        <div class="written">
            <Records each=move || table.read_with(detail, owed::holder).map(|holder| holder.id()) let:of>
                <Portrait of />
            </Records>
            <Paragraph text=move || table.read_with(detail, owed::sentence) />
            <Show when=move || has_felled.get()>
                <Paragraph class="warning" text=move || table.read_with(detail, falls::in_words) />
                <Records each=character let:character>
                    <FatesButton character />
                </Records>
            </Show>
            <Absorbers detail />
            <LikelyBond detail />
            <button class="add" on:click=move |_| details::edit(detail)>
                {move || table.get(detail).map(next_step)}
            </button>
        </div>
        <Tip moment=Moment::Written(detail) />
    }
}

/// What can still be done to a roll whose dice have fallen.
#[component]
fn Afterthoughts(roll: Id<Roll>) -> impl IntoView {
    let table = use_table();
    let can_change = table.memo(move |campaign| settle::can_change(campaign, roll));
    let title =
        move || if can_change.get() { "Exploit, or change the sums" } else { "Add a detail by hand" }.to_owned();
    let another = move |&side: &Side| {
        let grant = move |_| table.play(|edit| settle::grant_another(edit, roll, side));
        view! { <button on:click=grant>{format!("Another for {}", side.label())}</button> }
    };
    view! {
        <Fold title>
            <Show when=move || can_change.get()>
                <ExploitsCard roll />
                <MannerChips roll />
                <Modifiers roll />
                <Show when=move || table.read(|campaign| dice::dark(campaign, roll).len() != 1)>
                    <PickADie roll />
                </Show>
            </Show>
            <div class="buttons">{Side::ALL.iter().map(another).collect_view()}</div>
        </Fold>
    }
}
