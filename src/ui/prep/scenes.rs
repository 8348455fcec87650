//! Scenes, people and foes prepared ahead, which are secret until they are played.

use leptos::prelude::*;

use crate::{
    campaign::{
        kinds::{Foe, Presence, Root, Scene},
        prep, presence, scene,
    },
    ui::{
        details::DetailChips,
        prelude::*,
        scene::{foes, people},
        sheets::{notes::PrivateNotes, world::edit_person},
        widgets::select::options,
    },
};

#[component]
pub fn ScenesCard() -> impl IntoView {
    let table = use_table();
    let add = move |name: String| _ = table.play(|edit| prep::make_secret::<Scene>(edit, &name));
    view! {
        <Card title="Prepared scenes">
            <p class="muted">"A scene, its details, people and foes stay secret until you play it."</p>
            <Records each=move || table.read(|campaign| ids(&prep::prepared(campaign))) let:scene>
                <PreparedScene scene />
            </Records>
            <Composer label="Prepare a scene" about=Root::ID.any() on_add=add />
        </Card>
    }
}

#[component]
fn PreparedScene(scene: Id<Scene>) -> impl IntoView {
    let (table, router) = (use_table(), use_router());
    let add_detail = move |words: String| table.play(|edit| prep::add_detail(edit, scene, &words));
    let play = move |_| {
        table.play(|edit| scene::enter(edit, scene));
        router.go(Route::Scene);
    };
    view! {
        <article class="stack prepared" aria-label=move || table.title(scene)>
            <div class="row">
                <Editable id=scene field=Scene::NAME label="Scene title" class="name" />
                <RemoveButton id=scene />
            </div>
            <div class="line">
                <DetailChips owner=scene />
                <Composer label="Prepare a detail" about=scene.any() on_add=add_detail />
            </div>
            <Records each=move || table.read(|campaign| ids(&presence::staying(campaign, scene))) let:id>
                <PreparedPerson id />
            </Records>
            <Records each=move || table.read(|campaign| ids(&campaign.owned::<Foe>(scene))) let:foe>
                <PreparedFoe foe />
            </Records>
            <PrivateNotes owner=scene />
            <div class="buttons">
                <button class="add" on:click=move |_| people::add(scene)>"Prepare people"</button>
                <button class="add" on:click=move |_| foes::add(scene)>"Prepare foes"</button>
                <button on:click=play>"Play this scene"</button>
            </div>
        </article>
    }
}

/// Someone who is hidden stays so when their scene is played.
#[component]
fn PreparedPerson(id: Id<Presence>) -> impl IntoView {
    let table = use_table();
    let (person, scene) = (table.field(id, Presence::TO), table.field(id, Presence::OWNER));
    view! {
        <div class="row prepared-foe" role="group" aria-label=move || table.title(person)>
            <Portrait of=person />
            <span dir="auto">{move || table.title(person)}</span>
            <Toggle id field=Any::SECRET label="Hidden" />
            <button class="quiet" on:click=move |_| edit_person(person)>"Edit"</button>
            <button
                class="quiet icon"
                aria-label=move || format!("Leave out {}", table.title(person))
                on:click=move |_| table.play(|edit| presence::send_off(edit, person, scene))
            >
                "×"
            </button>
        </div>
    }
}

/// A foe that is hidden stays so when its scene is played.
#[component]
fn PreparedFoe(foe: Id<Foe>) -> impl IntoView {
    let (table, engine) = (use_table(), use_engine());
    view! {
        <div class="row prepared-foe" role="group" aria-label=move || table.title(foe)>
            <Portrait of=foe />
            <span dir="auto">{move || table.title(foe)}</span>
            <Toggle id=foe field=Any::SECRET label="Hidden" />
            <button class="quiet" on:click=move |_| engine.edit_foe(foe)>"Edit"</button>
            <RemoveButton id=foe />
        </div>
    }
}

/// Brings on a prepared scene from the scene being played. Its list is closed, so it gives no title away.
#[component]
pub fn PlayPrepared() -> impl IntoView {
    let table = use_table();
    let prepared = table.derive(|campaign| options(&prep::prepared(campaign)));
    let play = move |scene: Id<Scene>| table.play(|edit| scene::enter(edit, scene));
    view! {
        <Show when=move || !prepared.read().is_empty()>
            <Picker label="Play a prepared scene" prompt="Play a prepared scene…" options=prepared on_pick=play />
        </Show>
    }
}
