//! The scene's title, details and foes.

use leptos::prelude::*;
use web_sys::{FocusEvent, HtmlInputElement};

use super::foes;
use crate::{
    browser::focus,
    campaign::{
        kinds::{Region, Scene},
        scene,
    },
    ui::{
        details::Details,
        prelude::*,
        widgets::select::{options, or_none},
    },
};

#[component]
pub fn Place(scene: Id<Scene>) -> impl IntoView {
    let (table, engine) = (use_table(), use_engine());
    // A title that the app gave is there to be typed over.
    let select_number = move |event: FocusEvent| {
        if table.get(scene).is_some_and(|scene| scene::is_untitled(&scene)) {
            event_target::<HtmlInputElement>(&event).select();
        }
    };
    let begin = move |_| {
        table.play(scene::begin);
        focus::enter_soon(if focus::is_keyboard() { "#place input" } else { "#place" });
    };
    view! {
        <div class="scene-head">
            <Editable id=scene field=Scene::NAME label="Scene title" class="title" on:focusin=select_number />
            <div class="buttons">
                <button aria-keyshortcuts="f" on:click=move |_| foes::add(scene)>"Add foes"</button>
                {engine.scene_tools()}
                <button on:click=begin>"New scene"</button>
            </div>
        </div>
        <section class="card" id="place" tabindex="-1">
            <div class="card-head">
                <h2 class="label">"Scene details"</h2>
                <Show when=move || table.read(|campaign| !campaign.recent::<Region>(1).is_empty())>
                    <RegionList scene />
                </Show>
            </div>
            <Details owner=scene label="New scene detail" attr:aria-keyshortcuts="d" />
        </section>
        {engine.foes()}
    }
}

#[component]
fn RegionList(scene: Id<Scene>) -> impl IntoView {
    let table = use_table();
    let choose = move |region: Option<Id<Region>>| table.set(scene, Scene::REGION, region);
    let regions = table.derive(|campaign| or_none("No region", options(&campaign.all::<Region>())));
    view! {
        <Select
            label="Region"
            class="field bare region"
            options=regions
            value=move || table.get(table.field(scene, Scene::REGION)).map(|region| region.id())
            on_choose=choose
        />
    }
}
