//! What the scene shows of the place that the party is in.

use leptos::prelude::*;

use super::{
    atlas,
    living::{GmText, Living},
    page,
};
use crate::{
    browser::{device::dice, focus, page as window},
    campaign::{
        adventure::{
            lurkers,
            places::{self, Exit},
        },
        kinds::{Note, Picture, Place, Way},
        scene,
        tables::{self, Source},
    },
    ui::{
        pictures::handouts::{HandoutList, OnShow},
        prelude::*,
        tables::roll,
    },
};

#[component]
pub fn Surroundings() -> impl IntoView {
    let table = use_table();
    let here = table.memo(|campaign| places::here(campaign).map(|place| place.id()));
    let has_places = table.memo(|campaign| places::region_at_hand(campaign).is_some());
    view! {
        <OnShow />
        <Show when=move || has_places.get()>
            <WaysOut here />
        </Show>
        <Records each=move || here.get() let:place>
            <Pinned place />
        </Records>
    }
}

#[component]
fn WaysOut(here: Memo<Option<Id<Place>>>) -> impl IntoView {
    let (table, seat) = (use_table(), use_seat());
    let leads = Memo::new(move |_| seat.leads());
    let exits =
        table.memo(move |campaign| here.get().filter(|_| leads.get()).map(|place| places::exits(campaign, place)));
    let next = table.memo(move |campaign| places::next_unjoined(campaign).filter(|_| leads.get()));
    let wanderers = table.memo(move |campaign| tables::wanderers(campaign).filter(|_| leads.get()));
    view! {
        <div class="ways" role="group" aria-label="Ways out">
            <Each each=move || exits.get().unwrap_or_default() let:exit>
                <WayOut exit />
            </Each>
            <Records each=move || table.read(places::last_left).filter(|_| leads.get()) let:place>
                <button class="way" on:click=move |_| page::go(place)>
                    {table.derive(move |campaign| format!("Back to {}", places::label(campaign, place)))}
                </button>
            </Records>
            <Records each=move || next.get() let:place>
                <button class="way" on:click=move |_| page::go(place)>
                    {table.derive(move |campaign| format!("On to {}", places::label(campaign, place)))}
                    " "
                    <small>"Next in the key"</small>
                </button>
            </Records>
            <button class="add to-atlas" on:click=|_| atlas::open()>"Places"</button>
            <Records each=move || wanderers.get() let:id>
                <button class="add" aria-label=move || format!("Roll {}", table.title(id)) on:click=move |_| roll(Source::Own(id))>
                    <Icon emblem="perspective-dice-six-faces-five" />
                    {move || table.title(id)}
                </button>
            </Records>
        </div>
    }
}

#[component]
fn WayOut(exit: Exit) -> impl IntoView {
    let table = use_table();
    let go = move |_| {
        table.load_past();
        table.play(|edit| places::go_through(edit, exit, &mut dice()));
        focus::enter_soon("#place");
    };
    let is_secret = move || table.field(exit.way, Any::SECRET);
    view! {
        <button class="way" class:secret=is_secret on:click=go>
            <span class="spoken">"Go to "</span>
            <span dir="auto">{table.derive(move |campaign| places::label(campaign, exit.to))}</span>
            " "
            <small dir="auto">{move || table.field(exit.way, Way::NAME)}</small>
            {move || is_secret().then(|| view! { <span class="spoken">", secret"</span> })}
        </button>
    }
}

/// The words to read aloud, and the GM's text. A phone can fold them away for a fight.
#[component]
fn Pinned(place: Id<Place>) -> impl IntoView {
    let (table, seat) = (use_table(), use_seat());
    let region = untrack(|| table.field(place, Place::OWNER));
    let has_text = table.memo(move |campaign| !campaign.latest(Note::OWNER, place.any(), 1).is_empty());
    let waiting = table.memo(move |campaign| ids(&lurkers::waiting(campaign, place)));
    let handouts = table.memo(move |campaign| ids(&campaign.owned::<Picture>(place)));
    let is_under_way = table.memo(scene::is_under_way);
    let bring = move |lurker| table.play(|edit| lurkers::bring_on(edit, lurker, &mut dice()));
    let title = move || if has_text.get() { "The GM’s text" } else { "About this place" };
    view! {
        <Show when=move || has_text.get() || !table.field(place, Place::ALOUD).is_empty() || !handouts.read().is_empty()>
            <Fold title starts_open=untrack(|| seat.runs_the_table()) || window::is_wide()>
                <div class="pinned" class:brief=is_under_way tabindex="0" role="group" aria-label=title>
                    <Living text=move || table.field(place, Place::ALOUD) region=Some(region) place=Some(place) attr:data-aloud="" />
                    <Show when=move || has_text.get()>
                        <div class="card secret">
                            <span class="spoken">"Only you see this."</span>
                            <GmText owner=place.any() region />
                            <div class="line">
                                <Records each=move || waiting.get() let:lurker>
                                    <button class="add" on:click=move |_| bring(lurker)>
                                        {move || format!("Bring on {}", table.read_with(lurker, |_, it| lurkers::label(it)))}
                                    </button>
                                </Records>
                                <button class="add" on:click=move |_| page::edit(place)>"Edit this place"</button>
                            </div>
                        </div>
                    </Show>
                    <HandoutList pictures=handouts />
                </div>
            </Fold>
        </Show>
    }
}
