//! A region's map and list of places, beside the scene or in a dialog.

use leptos::prelude::*;

use super::{floor_plan::FloorPlan, living::GmText, page};
use crate::{
    campaign::{
        adventure::places,
        kinds::{Map, Place, Region},
        pictures::{self, maps},
        prep,
    },
    ui::{
        pictures::{handouts::HandoutList, map::MapPicture},
        prelude::*,
        tables::TableButtons,
        widgets::{chip::aria, select::options},
    },
};

/// A longer list of places can be searched.
const FEW: usize = 15;

pub fn open() {
    use_dialogs().open("Places", || view! { <Atlas has_tools=true /> });
}

#[component]
pub fn Atlas(#[prop(optional)] has_tools: bool) -> impl IntoView {
    let (table, chosen) = (use_table(), RwSignal::new(None));
    let region = table.memo(move |campaign| {
        campaign.get(chosen.get()).map(|it: Region| it.id()).or(places::region_at_hand(campaign))
    });
    let regions = table.memo(|campaign| {
        let mut regions = campaign.all::<Region>();
        regions.retain(|region| places::has_any(campaign, region.id()));
        options(&regions)
    });
    view! {
        <Records each=move || region.get() let:region>
            <Show when=move || { has_tools && regions.read().len() > 1 }>
                <Select label="Region" options=regions.into() value=region on_choose=move |it| chosen.set(Some(it)) />
            </Show>
            <Maps region has_tools />
            <PlaceList region on_open=page::open />
            <Extras region />
        </Records>
    }
}

#[component]
fn Maps(region: Id<Region>, has_tools: bool) -> impl IntoView {
    let (table, dialogs) = (use_table(), use_dialogs());
    let maps = table.memo(move |campaign| maps::of(campaign, region, places::here(campaign).map(|it| it.id())));
    let enlarge = move |map: Id<Map>| {
        dialogs.open_record(map, move || view! { <MapPicture map on_open=page::open has_tools=true /> });
    };
    view! {
        <Records each=move || maps.read().first().copied() let:map>
            <MapPicture map on_open=page::open has_tools />
        </Records>
        <div class="line">
            <Records each=move || maps.get().into_iter().skip(usize::from(has_tools)) let:map>
                <button class="add" on:click=move |_| enlarge(map)>{move || format!("Open {}", table.title(map))}</button>
            </Records>
        </div>
        <Show when=move || maps.read().is_empty()>
            <FloorPlan region on_open=page::open />
        </Show>
    }
}

#[component]
pub fn PlaceList(
    region: Id<Region>,
    #[prop(into)] on_open: Callback<Id<Place>>,
    /// The place that is open beside the list.
    #[prop(optional, into)]
    chosen: Signal<Option<Id<Place>>>,
) -> impl IntoView {
    let (table, query) = (use_table(), RwSignal::new(String::new()));
    let is_long = table.memo(move |campaign| campaign.latest(Place::OWNER, region, FEW + 1).len() > FEW);
    let found = table.memo(move |campaign| ids(&places::matching(campaign, region, &query.read())));
    view! {
        <Show when=move || is_long.get()>
            <Draft label="Find a place" text=query />
        </Show>
        <ul class="place-list" aria-label="Places">
            <Records each=move || found.get() let:place>
                <li>
                    <button
                        class:here=move || table.read(places::here).is_some_and(|here| here.id() == place)
                        aria-current=move || aria(chosen.get() == Some(place))
                        on:click=move |_| on_open.run(place)
                    >
                        <b>{move || table.field(place, Place::KEY)}</b>
                        " "
                        <span dir="auto">{move || table.title(place)}</span>
                        " "
                        <small>{table.memo(move |campaign| places::visit_in_words(campaign, place))}</small>
                    </button>
                </li>
            </Records>
        </ul>
        <p class="muted">{move || (is_long.get() && found.read().is_empty()).then_some("No place has those words.")}</p>
    }
}

#[component]
fn Extras(region: Id<Region>) -> impl IntoView {
    let (table, dialogs) = (use_table(), use_dialogs());
    let has_text = move || table.read(|campaign| prep::has_written_note(campaign, region));
    let read = move |_| dialogs.open_record(region, move || view! { <GmText owner=region.any() region /> });
    let handouts = table.memo(move |campaign| ids(&pictures::handouts_at_hand(campaign, region)));
    view! {
        <Show when=has_text>
            <div class="line">
                <button class="add" on:click=read>"Read the introduction"</button>
            </div>
        </Show>
        <TableButtons owner=region />
        <Show when=move || !handouts.read().is_empty()>
            <Subheading text="Handouts" />
            <HandoutList pictures=handouts />
        </Show>
    }
}
