//! The scene in large type, for a second window or a TV. It hears the first window through storage.

use leptos::{ev, prelude::*};

use super::{
    context::{library::use_library, veil::use_veil},
    details,
    journal::entry::JournalEntry,
    prelude::*,
    web::{drawing::Drawing, graph::Graph},
};
use crate::campaign::{
    detail, journal,
    kinds::{Creature, Root},
    scene,
};

#[component]
pub fn TvScreen() -> impl IntoView {
    let (table, library, engine) = (use_table(), use_library(), use_engine());
    use_veil().set_on_tv(true);
    let follow = window_event_listener(ev::storage, move |_| library.follow_last_opened());
    on_cleanup(move || follow.remove());
    let drawing = Drawing::around_the_party();
    let place = move || table.read(|campaign| campaign.get(campaign.scene())).map(|scene| scene.id());
    let last_roll = move || table.read(journal::last_roll).map(|roll| roll.id());
    view! {
        <main class="tv">
            <div class="tv-head">
                <h1 dir="auto">{move || table.title(place().map_or(Root::ID.any(), Id::any))}</h1>
                <a class="button quiet" href=Route::More.href()>"Leave"</a>
            </div>
            <section class="stack" aria-label="Party">
                <Records each=move || ids(&table.read(scene::party)) let:creature>
                    <Figure creature />
                </Records>
            </section>
            <section class="stack" aria-label="Scene">
                <Records each=place let:owner>
                    <Marks owner />
                </Records>
                <Records each=move || ids(&table.read(scene::foes)) let:creature>
                    <Figure creature />
                </Records>
            </section>
            <section class="stack tv-side" aria-label="Last roll and web">
                <Records each=last_roll let:roll>
                    <Card title="Last roll">
                        {engine.dice_at_a_glance(roll)}
                        <ol>
                            <JournalEntry entry=roll />
                        </ol>
                    </Card>
                </Records>
                <div class="card graph-card" inert>
                    <Graph drawing />
                </div>
            </section>
        </main>
    }
}

#[component]
fn Figure(#[prop(into)] creature: Id<Creature>) -> impl IntoView {
    let table = use_table();
    let name = move || table.title(creature);
    view! {
        <article class="card" aria-label=name>
            <div class="card-head">
                <h2 dir="auto">{name}</h2>
                {use_engine().health_at_a_glance(creature)}
            </div>
            <Marks owner=creature />
        </article>
    }
}

/// The details of `owner`, to be read and not tapped.
#[component]
fn Marks(#[prop(into)] owner: Id<Any>) -> impl IntoView {
    let table = use_table();
    view! {
        <div class="chips">
            <Records each=move || table.read(|campaign| ids(&detail::shown(campaign, owner))) let:detail>
                <span class=move || table.read(|campaign| details::look(campaign, detail))>
                    {move || table.read(|campaign| details::label(campaign, detail))}
                </span>
            </Records>
        </div>
    }
}

/// Hides the GM's secrets on every screen of this device.
#[component]
pub fn SecretsSwitch() -> impl IntoView {
    let veil = use_veil();
    view! {
        <Chip class="chip toggle" pressed=move || veil.is_drawn() on_press=move || veil.flip()>"Hide secrets"</Chip>
    }
}
