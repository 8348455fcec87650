//! A detail that is owed, and the ways to fill it.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};

use super::{landing::Landing, tip::Tip};
use crate::{
    browser::{focus, page},
    campaign::{
        kinds::{Detail, Progress, Written},
        scene,
    },
    engines::indie_hack::{
        play::{advice, challenge, lessons::Moment, owed, settle, suggestions, uses},
        terms::{Purpose, Voice, Writer},
    },
    rules::{
        Word,
        indie_hack::{Attribute, Grade, Side},
    },
    ui::{
        prelude::*,
        widgets::text_box::{fits, on_enter},
    },
};

/// Opens a new detail from the GM on a character, foe or item. Closed unused, it is dropped.
pub fn take_detail(on: impl Into<Id<Any>>) {
    let table = use_table();
    let detail = table.play(|edit| settle::grant_by_hand(edit, on));
    open_until_written(detail, move || {
        on_cleanup(move || table.play(|edit| settle::drop_unused(edit, detail)));
        view! { <OwedDetail detail /> }
    });
}

/// Shows one owed detail in a dialog, until it is written.
pub fn open_owed(detail: Id<Detail>) {
    open_until_written(detail, move || view! { <OwedDetail detail /> });
}

fn open_until_written(detail: Id<Detail>, body: impl Into<ViewFn>) {
    let table = use_table();
    let is_owed = move || table.field(detail, Detail::PROGRESS) == Progress::Owed;
    use_dialogs().open_while("A detail", is_owed, body);
}

fn box_for(detail: Id<Detail>) -> Option<Element> {
    page::find(&format!("[data-owed='{detail}'] input"))
}

/// Text past the limit is only in its box, which writing the detail would take away.
fn typed_for(detail: Id<Detail>) -> String {
    box_for(detail).map(|input| input.unchecked_into::<HtmlInputElement>().value()).unwrap_or_default()
}

#[component]
pub fn OwedDetail(detail: Id<Detail>) -> impl IntoView {
    let (table, notices, is_new_here) = (use_table(), use_notices(), use_panel().is_new_here());
    let heading = Memo::new(move |_| table.read_with(detail, owed::heading));
    let is_typed = table.memo(move |campaign| !campaign.read(detail, Detail::NAME).trim().is_empty());
    let confirm = move || {
        if fits(notices, &typed_for(detail), Detail::NAME.shape()) {
            table.play(|edit| owed::confirm(edit, detail));
        }
    };
    view! {
        <div class="card owed" data-owed=detail.to_string() role="group" aria-label=heading>
            <div class="card-head">
                <Subheading text=heading />
                <RuleLink topic="details" />
            </div>
            <p class="muted">{move || table.read_with(detail, advice::on_detail)}</p>
            {is_new_here.then(|| view! { <p class="muted">"Say what changes: tap a phrase, or write your own."</p> })}
            <Landing detail />
            <div class="chips offers">
                <Uses detail likely=true />
                <Suggested written=detail />
            </div>
            <div class="row">
                <Editable
                    id=detail
                    field=Detail::NAME
                    label="Write the detail"
                    class="boxed"
                    placeholder="Or in your own words"
                    attr:data-lead=""
                    on:keydown=on_enter(confirm)
                />
                <button class=move || if is_typed.get() { "primary" } else { "add" } on:click=move |_| confirm()>
                    {move || if is_typed.get() { "Add" } else { "Name later" }}
                </button>
            </div>
            <Tip moment=Moment::Writing(detail) />
            <Fold title="Bounce, soften or drop">
                <Writers detail />
                <Alternatives detail />
            </Fold>
        </div>
    }
}

/// Names that write a detail or relationship in one tap.
#[component]
pub fn Suggested(#[prop(into)] written: Id<Written>) -> impl IntoView {
    let table = use_table();
    // A slip of the thumb must not replace what has been typed.
    let is_typed = table.memo(move |campaign| {
        campaign.get_as(written).is_some_and(|detail| owed::is_owed(&detail) && !detail.name().trim().is_empty())
    });
    let offer = move |name: String| {
        let label = name.clone();
        let accept = move |_| table.play(|edit| suggestions::accept(edit, written, &name));
        view! { <button class="chip offer" disabled=is_typed on:click=accept>{label}</button> }
    };
    let names = move || table.read(|campaign| suggestions::for_detail(campaign, written));
    view! { <Each each=names children=offer /> }
}

/// Either the likely ways to spend a detail, or the rest.
#[component]
fn Uses(detail: Id<Detail>, likely: bool) -> impl IntoView {
    let table = use_table();
    let offers = move || {
        let offers = table.read(|campaign| uses::offers(campaign, detail));
        offers.into_iter().filter(move |offer| offer.is_likely == likely)
    };
    let chip = move |offer: uses::Use| {
        let label = offer.label.clone();
        let spend = move |_| table.play(|edit| uses::spend(edit, detail, &offer));
        view! { <button class="chip use" on:click=spend>{label}</button> }
    };
    view! { <Each each=offers children=chip /> }
}

#[component]
fn Writers(detail: Id<Detail>) -> impl IntoView {
    let table = use_table();
    let writers = move || {
        let party = ids(&table.read(scene::party)).into_iter().map(Writer::Character);
        party.chain(Voice::ALL.iter().copied().map(Writer::Voice))
    };
    view! {
        <ChipGroup label="Bounce to">
            <Each each=writers let:writer>
                <Chip
                    pressed=move || table.field(detail, Detail::WRITER) == writer
                    on_press=move || table.set(detail, Detail::WRITER, writer)
                >
                    {move || table.read(|campaign| owed::writer_name(campaign, writer))}
                </Chip>
            </Each>
        </ChipGroup>
    }
}

#[component]
fn Alternatives(detail: Id<Detail>) -> impl IntoView {
    let (table, panel, notices) = (use_table(), use_panel(), use_notices());
    let is_earmarked = table.derive(move |campaign| campaign.read(detail, Any::SECRET));
    let reserve = move || {
        let typed = typed_for(detail);
        if is_earmarked.get() {
            table.play(|edit| owed::earmark(edit, detail, false));
        } else if typed.trim().is_empty() {
            table.play(|edit| owed::earmark(edit, detail, true));
            box_for(detail).inspect(focus::put);
        } else if fits(notices, &typed, Detail::NAME.shape()) {
            table.play(|edit| owed::reserve(edit, detail));
        }
    };
    let granted = table.field(detail, Detail::GRANTED);
    let grades = Grade::ALL.iter().filter(move |grade| granted.may_become(**grade)).map(move |&grade| {
        view! {
            <Chip
                pressed=move || table.field(detail, Detail::GRADE) == grade
                on_press=move || table.play(|edit| owed::set_grade(edit, detail, grade))
            >
                {grade.label()}
            </Chip>
        }
    });
    let run =
        move |runner| panel.show(table.play(|edit| challenge::open(edit, runner, Purpose::Run, Attribute::Precise)));
    view! {
        <ChipGroup label="Make it">{grades.collect_view()}</ChipGroup>
        <div class="chips">
            <Uses detail likely=false />
        </div>
        <div class="buttons">
            <Records each=move || table.read(|campaign| uses::burdened_runner(campaign, detail)) let:runner>
                <button on:click=move |_| run(runner)>"Test to run"</button>
            </Records>
            <Show when=move || table.read(Campaign::is_gms) && table.field(detail, Detail::SIDE) == Side::Light>
                <Chip class="chip toggle" pressed=is_earmarked on_press=reserve>"Hold in reserve"</Chip>
            </Show>
            <button class="quiet" on:click=move |_| table.play(|edit| settle::waive(edit, detail))>"Drop it"</button>
        </div>
    }
}
