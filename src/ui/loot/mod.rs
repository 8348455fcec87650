//! Loot on the scene, and an item's count and worth.

pub mod money;

use leptos::prelude::*;

use super::prelude::*;
use crate::{
    browser::{focus, page},
    campaign::{
        kinds::{Item, Purse, Root},
        loot::{self, wording},
        scene,
    },
};

/// What lies where the party is.
#[component]
pub fn Finds() -> impl IntoView {
    let (table, seat) = (use_table(), use_seat());
    let items = table.memo(move |campaign| ids(&loot::lying(campaign, loot::floor(campaign))));
    let notices = use_notices();
    let point_out = move |now: &Vec<Id<Item>>, before: Option<&Vec<Id<Item>>>, _| {
        if !seat.runs_the_table() && before.is_some_and(|before| now.len() > before.len()) {
            notices.toast("There is something to be taken.");
        }
    };
    Effect::watch(move || items.get(), point_out, false);
    view! {
        <Show when=move || !items.read().is_empty()>
            <section class="finds" aria-label="Finds">
                <Fold
                    title=move || format!("{}: {}", if seat.runs_the_table() { "To be found" } else { "To be taken" }, items.read().len())
                    starts_open=page::is_wide() || !untrack(|| seat.runs_the_table())
                >
                    <Records each=move || items.get() let:item>
                        <Find item />
                    </Records>
                </Fold>
            </section>
        </Show>
    }
}

#[component]
fn Find(item: Id<Item>) -> impl IntoView {
    let (table, seat) = (use_table(), use_seat());
    let label = table.memo(move |campaign| campaign.get(item).map(|item| wording::label(&item)).unwrap_or_default());
    let takers = move || if seat.runs_the_table() { ids(&table.read(scene::party)) } else { seat.own() };
    // The row goes, and the focus must not fall on a button that reveals the next.
    let dispose = move |how: &dyn Fn(&mut Edit)| {
        page::find(".finds summary").iter().for_each(focus::put);
        table.play(how);
    };
    let take = move |taker: Id<Purse>| dispose(&|edit| loot::take(edit, item, taker));
    let is_secret = move || table.field(item, Any::SECRET);
    view! {
        <div class="find" role="group" aria-label=label>
            <p class:hidden-find=is_secret>
                <span dir="auto">{label}</span>
                " "
                <small>{move || table.read_with(item, |_, item| wording::worth(item))}</small>
            </p>
            <Show when=is_secret>
                <button class="add" aria-label="Show the players" on:click=move |_| dispose(&|edit| _ = loot::find(edit, item))>"Show"</button>
            </Show>
            <div class="takers">
                <Show when=move || table.field(item, Item::MONEY) && seat.leads()>
                    <button on:click=move |_| dispose(&|edit| loot::split(edit, item))>"Split"</button>
                </Show>
                <Records each=takers let:one>
                    <button class="portrait-button" aria-label=move || format!("{} takes it", table.title(one)) title=move || format!("{} takes it", table.title(one)) on:click=move |_| take(one.into())>
                        <Portrait of=one />
                    </button>
                </Records>
                <button class="add" aria-label="To the party’s purse" on:click=move |_| take(Root::ID.into())>"Purse"</button>
            </div>
        </div>
    }
}

/// An item's count and worth.
#[component]
pub fn Amounts(item: Id<Item>) -> impl IntoView {
    let table = use_table();
    view! {
        <div class="fields">
            <Counter
                label="Count"
                value=move || table.read_with(item, |_, item| loot::count(item))
                on_change=move |to| table.play(|edit| loot::recount(edit, item, to))
            />
            <Show when=move || !table.field(item, Item::MONEY)>
                <Stepper id=item field=Item::WORTH label="Worth of one" />
            </Show>
        </div>
    }
}
