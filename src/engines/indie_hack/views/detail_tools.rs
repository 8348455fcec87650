//! What the rules can do with a detail or relationship that is already written.

use leptos::prelude::*;

use super::{bonds::BondChoices, landing::Landing, owed::Suggested};
use crate::{
    campaign::kinds::{Detail, Form, Person, Progress, Written},
    engines::indie_hack::play::{exploit, owed, rest, story},
    ui::prelude::*,
};

#[component]
pub fn DetailTools(written: Id<Written>) -> impl IntoView {
    let table = use_table();
    let record = table.read(|campaign| campaign.get_as::<Detail>(written));
    let detail = record.as_ref().map(Detail::id);
    // Scars, relationships and Masters' details are first written by the app, so other words are worth offering.
    let wants_words = record.is_none_or(|detail| {
        let is_motive = table.read(|campaign| campaign.get_as::<Person>(detail.owner()).is_some());
        detail.name().is_empty() || detail.form() == Form::Scar || is_motive
    });
    let is_secret = move || table.field(written, Any::SECRET);
    view! {
        {wants_words.then(|| view! { <div class="chips"><Suggested written /></div> })}
        {detail.map(|detail| view! { <AnswerAndLanding detail /> <BondChoices detail /> })}
        <Hint text=move || table.read(|campaign| story::origin(campaign, written)) />
        <div class="buttons">
            {detail.map(|detail| view! { <DoneButton detail /> })}
            <Show when=move || table.field(written, Written::CROSSED).is_none() && !is_secret()>
                <ExploitButton written />
            </Show>
            {detail.map(|detail| view! { <HealAndReveal detail /> })}
            <Show when=move || table.read(Campaign::is_gms) && (detail.is_none() || !is_secret())>
                <Toggle id=written field=Any::SECRET label="Secret" then=owed::follow_secrecy />
            </Show>
        </div>
    }
}

#[component]
fn AnswerAndLanding(detail: Id<Detail>) -> impl IntoView {
    let table = use_table();
    view! {
        <Show when=move || table.field(detail, Detail::FORM) == Form::Question>
            <Editable id=detail field=Detail::TEXT label="The GM’s answer" class="boxed" captioned=true />
        </Show>
        <Show when=move || table.field(detail, Detail::FORM) != Form::Scar>
            <Landing detail />
        </Show>
    }
}

#[component]
fn DoneButton(detail: Id<Detail>) -> impl IntoView {
    let (table, dialogs) = (use_table(), use_dialogs());
    let confirm = move |_| {
        table.play(|edit| owed::confirm(edit, detail));
        dialogs.close();
    };
    view! {
        <Show when=move || table.field(detail, Detail::PROGRESS) == Progress::Later>
            <button class="primary" on:click=confirm>"Done"</button>
        </Show>
    }
}

#[component]
fn HealAndReveal(detail: Id<Detail>) -> impl IntoView {
    let (table, dialogs) = (use_table(), use_dialogs());
    let heal = move |_| {
        table.play(|edit| rest::heal(edit, detail));
        dialogs.close();
    };
    let reveal = move |_| {
        table.play(|edit| owed::reveal(edit, detail));
        dialogs.close();
    };
    view! {
        <Show when=move || table.read_with(detail, rest::can_heal)>
            <button on:click=heal>"Heal to a scar"</button>
        </Show>
        <Show when=move || table.read(Campaign::is_gms) && table.field(detail, Any::SECRET)>
            <button class="primary" on:click=reveal>"Reveal"</button>
        </Show>
    }
}

#[component]
pub fn ExploitButton(#[prop(into)] written: Id<Written>) -> impl IntoView {
    let (table, panel) = (use_table(), use_panel());
    let is_spent = move || table.read(|campaign| exploit::is_spent(campaign, written, None));
    let press = move |_| {
        if is_spent() {
            table.play(|edit| exploit::unmark(edit, written));
        } else if let Some(roll) = table.play(|edit| exploit::from_its_place(edit, written)) {
            panel.show(roll);
        }
    };
    view! { <button on:click=press>{move || if is_spent() { "Exploited: rub out" } else { "Exploit" }}</button> }
}
