//! One place, to read or edit without going there.

use leptos::prelude::*;

use super::{
    editor::PlaceEditor,
    living::{GmText, Living},
};
use crate::{
    browser::device::dice,
    campaign::{
        adventure::{lurkers, places},
        kinds::{Picture, Place, Way},
        loot, prep,
        wording::{joined, when},
    },
    ui::{pictures::handouts::HandoutList, prelude::*},
};

pub fn open(place: Id<Place>) {
    open_as(place, false);
}

pub fn edit(place: Id<Place>) {
    open_as(place, true);
}

pub fn go(place: Id<Place>) {
    let (table, dialogs, router) = (use_table(), use_dialogs(), use_router());
    table.load_past();
    table.play(|edit| places::go(edit, place, &mut dice()));
    dialogs.close_all();
    router.go(Route::Scene);
}

fn open_as(place: Id<Place>, starts_edited: bool) {
    let table = use_table();
    let title = move || table.read(|campaign| places::label(campaign, place));
    use_dialogs().open_about(place, title, move || view! { <PlacePage place starts_edited /> });
}

#[component]
pub fn PlacePage(place: Id<Place>, starts_edited: bool) -> impl IntoView {
    let (table, seat) = (use_table(), use_seat());
    let is_edited = RwSignal::new(starts_edited);
    let is_elsewhere = move || table.read(places::here).is_none_or(|here| here.id() != place);
    view! {
        <Show when=move || seat.leads()>
            <div class="buttons">
                <Show when=is_elsewhere>
                    <button class="primary" on:click=move |_| go(place)>"Go here"</button>
                </Show>
                <Show when=move || table.read(Campaign::is_gms)>
                    <button on:click=move |_| is_edited.set(!is_edited.get())>{move || if is_edited.get() { "Read" } else { "Edit" }}</button>
                </Show>
                <Hint text=table.derive(move |campaign| places::visit_in_words(campaign, place)) />
            </div>
        </Show>
        <Show when=move || is_edited.get() && table.read(Campaign::is_gms) fallback=move || view! { <Reading place /> }>
            <PlaceEditor place />
        </Show>
    }
}

#[component]
fn Reading(place: Id<Place>) -> impl IntoView {
    let table = use_table();
    let region = untrack(|| table.field(place, Place::OWNER));
    let has_text = move || table.read(|campaign| prep::has_written_note(campaign, place));
    let line =
        |caption: &str, words: Vec<String>| when(!words.is_empty(), &format!("{caption}: {}.", joined(&words, "; ")));
    let foes = table.derive(move |campaign| {
        line("Waiting", lurkers::waiting(campaign, place).iter().map(lurkers::label).collect())
    });
    let finds = table.derive(move |campaign| {
        let words = |item| joined(&[loot::wording::label(item), loot::wording::worth(item)], ", ");
        line("Lying here", loot::lying(campaign, place.any()).iter().map(words).collect())
    });
    view! {
        <Living text=move || table.field(place, Place::ALOUD) region=Some(region) place=Some(place) attr:data-aloud="" />
        <Show when=has_text>
            <div class="card secret">
                <GmText owner=place.any() region />
            </div>
        </Show>
        <Hint text=foes />
        <Hint text=finds />
        <HandoutList pictures=table.memo(move |campaign| ids(&campaign.owned::<Picture>(place))) />
        <div class="line">
            <Each each=move || table.read(|campaign| places::exits(campaign, place)) let:exit>
                <button class="words plain" class:secret=move || table.field(exit.way, Any::SECRET) on:click=move |_| open(exit.to)>
                    {table.derive(move |campaign| joined(&[campaign.read(exit.way, Way::NAME), places::label(campaign, exit.to)], " to "))}
                </button>
            </Each>
        </div>
    }
}
