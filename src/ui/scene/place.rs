//! The scene's title and details, and the ways to another scene.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusEvent, HtmlInputElement};

use super::{
    foes::{AddFoes, Survivors},
    people::AddPeople,
    reopen::GoBack,
};
use crate::{
    browser::focus,
    campaign::{
        kinds::{Region, Scene},
        scene,
    },
    ui::{
        details::Details,
        journal::note,
        prelude::*,
        prep::scenes::PlayPrepared,
        tables::tray::TrayButton,
        widgets::select::{options, or_none},
    },
};

#[component]
pub fn Place(scene: Id<Scene>) -> impl IntoView {
    let (table, seat, dialogs, live) = (use_table(), use_seat(), use_dialogs(), use_live());
    // A title that the app gave is there to be typed over.
    let select_number = move |event: FocusEvent| {
        if table.get(scene).is_some_and(|scene| scene::is_untitled(&scene)) {
            event_target::<Element>(&event).dyn_ref().inspect(|input: &&HtmlInputElement| input.select());
        }
    };
    let region = move || table.get(table.field(scene, Scene::REGION)).map(|region| region.title());
    let key = table.memo(move |campaign| campaign.get(campaign.read(scene, Scene::PLACE)).map(|place| place.key()));
    let title = move || view! { <h2 class="title" dir="auto">{move || table.title(scene)}</h2> };
    let is_a_players = table.memo(move |campaign| campaign.get(scene).is_some_and(|scene| scene.is_a_players()));
    let can_name = move || seat.runs_the_table() || (is_a_players.get() && !live.is_a_guest());
    let more = move |_| {
        let lasts = move || table.read(Campaign::scene) == scene;
        match seat.runs_the_table() {
            true => dialogs.open_while("This scene", lasts, move || view! { <RegionList scene /> <GoBack /> }),
            false => dialogs.open_while("Keep up with the table", move || lasts() && !live.is_a_guest(), KeepUp),
        }
    };
    view! {
        <div class="scene-head" id="place" tabindex="-1">
            <div class="eyebrow">
                <p class="label">{region}</p>
                {(!use_engine().docks_the_tray()).then(TrayButton)}
                <button class="add" on:click=|_| note::write()>"Note"</button>
                <Show when=move || seat.runs_the_table()>
                    <NewScene />
                </Show>
                <Show when=move || !live.is_a_guest()>
                    <button class="glyph dots" aria-label="More for this scene" on:click=more />
                </Show>
            </div>
            {move || key.get().map(|key| view! { <b class="place-key">{key}</b> })}
            <Show when=can_name fallback=title>
                <Editable id=scene field=Scene::NAME label="Scene title" class="title" on:focusin=select_number />
            </Show>
            <Details owner=scene label="New scene detail" attr:aria-keyshortcuts="d" />
            <PlayPrepared />
        </div>
    }
}

#[component]
fn NewScene() -> impl IntoView {
    let table = use_table();
    let begin = move |_| {
        table.play(scene::begin);
        focus::enter_soon(if focus::is_keyboard() { "#place input" } else { "#place" });
    };
    view! { <button class="add" on:click=begin>"New scene"</button> }
}

/// What a player needs of the GM's controls while their phone hears nothing from the GM's.
#[component]
fn KeepUp() -> impl IntoView {
    let dialogs = use_dialogs();
    // It is a menu, so it closes with the dialog that it leads to.
    let own = untrack(|| dialogs.top());
    Effect::new(move |was_covered: Option<bool>| {
        let is_covered = dialogs.top() != own;
        if was_covered == Some(true) && !is_covered {
            dialogs.close();
        }
        is_covered
    });
    view! {
        <p>"The GM leads the scene. Until their next copy reaches this phone, you can follow them by hand."</p>
        <p class="muted">
            "A scene or foe that you add is your own, and never joins the GM’s of that name: harm to yours leaves theirs \
            unhurt. The journal keeps what you did, and the GM’s next copy moves you to their scene."
        </p>
        <div class="menu">
            <NewScene />
            <AddPeople />
            <AddFoes />
            {use_engine().party_tools()}
        </div>
        <Survivors />
        {use_engine().clock(true)}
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
            class="field"
            options=regions
            value=move || table.get(table.field(scene, Scene::REGION)).map(|region| region.id())
            on_choose=choose
        />
        <p class="muted">"Regions are kept under Sheets, with their people."</p>
    }
}
