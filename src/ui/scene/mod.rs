//! The scene: the party, the place, its foes, the graph and the roll.

pub mod panel;

use super::{details::Details, engine::views, prelude::*, web::TableGraph};
use crate::{browser::page, play::scene};

/// The width from which the party, scene, graph and roll share one screen.
pub const WIDE: &str = "(min-width: 64em)";

#[component]
pub fn Scene() -> impl IntoView {
    // The graph is laid out after the first paint, which does not have to wait for it.
    let is_wide = RwSignal::new(false);
    request_animation_frame(move || page::after(0, Box::new(move || _ = is_wide.try_set(page::matches(WIDE)))));
    let resize = window_event_listener_untyped("resize", move |_| is_wide.set(page::matches(WIDE)));
    on_cleanup(move || resize.remove());
    view! {
        <div class="scene">
            <panel::Panel />
            <section class="place stack" aria-label="Scene">
                {keyed(|| campaign().scene(), |scene| view! { <Place scene /> })}
                <When is=move || is_wide.get()>
                    <TableGraph />
                </When>
            </section>
            <Party />
            <panel::Earlier />
        </div>
    }
}

#[component]
fn Place(scene: Id) -> impl IntoView {
    let regions = || options("No region", &campaign().all(Kind::Region));
    view! {
        <div class="scene-head">
            <Editable class="title" id=scene field=NAME label="Scene title" />
            <div class="buttons">
                <Button label="Add foes" press=move || add_foes(scene) />
                {(views().scene_tools)()}
                <Button label="New scene" press=tap(scene::begin).then(|| page::focus_soon("#place")) />
            </div>
        </div>
        <section class="card" id="place" tabindex="-1">
            <div class="card-head">
                <h2 class="label">"Scene details"</h2>
                <When is=|| !campaign().recent(Kind::Region, 1).is_empty()>
                    <Select
                        class="bare region"
                        label="Region"
                        options=regions
                        value=move || get(scene).get(REGION)
                        choose=move |region| play(&mut |edit| edit.set(scene, REGION, region))
                    />
                </When>
            </div>
            <Details owner=scene label="New scene detail" />
        </section>
        {(views().foes)()}
        <super::prep::scenes::PlayPrepared />
    }
}

pub fn add_foes(scene: Id) {
    dialog::open_about(scene, "Foes", move || (views().add_foes)(scene));
}

#[component]
fn Party() -> impl IntoView {
    let absent = || campaign().flagged(Kind::Character, ABSENT);
    let rejoin = |id| {
        view! {
            <Button
                class="chip"
                label=move || format!("{} rejoins", get(id).title())
                press=tap(move |edit| edit.set(id, ABSENT, false))
            />
        }
    };
    view! {
        <section class="party stack" aria-label="Party">
            <h2 class="label" tabindex="-1">
                "Party"
            </h2>
            <When is=|| !panel::has_been_used() && !scene::party(&campaign()).is_empty()>
                <Hint class="muted first-roll" text="To roll, tap a button under a character’s name." />
            </When>
            {each(|| scene::party(&campaign()), views().party_card)}
            <When is=|| scene::party(&campaign()).is_empty()>
                <div class="card">
                    <Hint text="No one is here yet. Make a character, and their dice will be a tap away." />
                    {(views().new_character)()}
                </div>
            </When>
            <When is=move || !absent().is_empty()>
                <Fold title=move || format!("Sitting out: {}", absent().len())>
                    <div class="chips">{each(absent, rejoin)}</div>
                </Fold>
            </When>
        </section>
    }
}
