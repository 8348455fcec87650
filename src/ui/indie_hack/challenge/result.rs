//! A roll's result, and the details that it owes.

use super::{aim::Modifiers, dice::Pick, exploits::Exploits};
use crate::{
    browser::page,
    play::{
        indie_hack::{dice as faces, owed, settle, story, sums, uses},
        journal,
    },
    ui::{
        details,
        indie_hack::{
            owed::{Absorbers, OwedDetail},
            terms::*,
        },
    },
};

#[component]
pub fn Settled(id: Id) -> impl IntoView {
    let outcome = Memo::new(move |_| faces::outcome(&campaign(), &get(id)).to_string());
    Effect::new(move || announce(&outcome.get()));
    let granted = move |id| {
        view! {
            <When is=move || get(id).get(OWED)>
                <OwedDetail id />
            </When>
            <When is=move || !get(id).get(OWED)>
                <Written id />
            </When>
        }
    };
    let relationship = |id| view! { <Hint text=move || journal::sentence(&campaign(), &get(id)) /> };
    let can_run = move || get(id).get(PURPOSE) == Purpose::Run && get(id).get(TARGET).is_some() && !get(id).get(MOVED);
    let another = move |side: Side| {
        view! {
            <Button
                label=format!("Another for {}", side.label())
                press=tap(move |edit| settle::grant_another(edit, id, side))
            />
        }
        .into_any()
    };
    view! {
        <section class="card result">
            <div class="dice">
                <Total id side=Side::Dark />
                <span class="muted">"against"</span>
                <Total id side=Side::Light />
            </div>
            <h2>{text(move || outcome.get())}</h2>
            <Hint class="" text=move || story::meaning(&campaign(), &get(id)) />
            {each(move || campaign().linked(Kind::Relationship, ROLL, id), relationship)}
            <When is=can_run>
                <div class="buttons">
                    <Button label="Run toward it" press=tap(move |edit| uses::finish_run(edit, id, -1)) />
                    <Button label="Run away" press=tap(move |edit| uses::finish_run(edit, id, 1)) />
                </div>
            </When>
            <When is=move || {
                get(id).get(PURPOSE) == Purpose::Overthrow && faces::outcome(&campaign(), &get(id)).is_success()
            }>
                <a class="button" href=crate::ui::sheets::address(get(id).get(ACTOR))>
                    {format!("Name new {}", words::masters(&campaign()))}
                </a>
            </When>
        </section>
        {each(move || owed::of_roll(&campaign(), id), granted)}
        <Fold title=move || {
            if settle::can_change(&campaign(), id) { "Exploit, or change the sums" } else { "Add a detail by hand" }
                .to_owned()
        }>
            <When is=move || settle::can_change(&campaign(), id)>
                <Exploits id />
                <Modifiers id />
                <When is=move || faces::dark(&campaign(), id).len() != 1>
                    <Pick id />
                </When>
            </When>
            <div class="buttons">{each_word(another)}</div>
        </Fold>
    }
}

/// One side's die, its sum, and where each term came from.
#[component]
fn Total(id: Id, side: Side) -> impl IntoView {
    let face = move || Id(faces::face(&campaign(), &get(id), side) as u64);
    let sources = move || {
        sums::terms(&campaign(), &get(id), side).into_iter().map(|term| term.source).collect::<Vec<_>>().join(", ")
    };
    view! {
        <div class="total">
            {keyed(
                face,
                move |face| {
                    view! {
                        <Die face=face.0 as i32 class=if side == Side::Dark { "dark lands" } else { "light lands" } />
                    }
                },
            )} <b>{text(move || faces::arithmetic(&campaign(), &get(id), side))}</b>
            <span class="muted">{text(sources)}</span>
        </div>
    }
}

/// A detail once it has landed.
#[component]
fn Written(id: Id) -> impl IntoView {
    // The button that wrote it is gone, and must not take the keyboard's place with it.
    page::after(
        0,
        Box::new(|| {
            page::find("body:not(:focus-within) #panel")
                .map(|_| page::focus_soon("#panel .owed .offer, #panel .written button"))
                .unwrap_or_default()
        }),
    );
    let needs = move || match get(id) {
        detail if detail.get(SECRET) => "Reveal…",
        detail if detail.get(LATER) && detail.get(ASKS) => "Answer…",
        detail if detail.get(LATER) => "Name…",
        _ => "Edit…",
    };
    view! {
        <div class="card written">
            <Hint class="" text=move || story::detail(&campaign(), &get(id)) />
            <Absorbers id />
            <Button class="chip add" label=move || needs().to_owned() press=move || details::edit_detail(id) />
        </div>
    }
}
