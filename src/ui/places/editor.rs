//! Editing a place: its words, foes, finds, ways out and handouts.

use std::collections::HashSet;

use leptos::prelude::*;

use crate::{
    browser::device::dice,
    campaign::{
        adventure::{
            lurkers,
            places::{self, Exit},
        },
        kinds::{Foe, Item, Lurker, Note, Place, Way},
        loot,
        reader::Amount,
    },
    ui::{
        loot::Amounts, pictures::handouts::Handouts, prelude::*, tables::editor::WanderersChoice,
        widgets::select::options,
    },
};

#[component]
pub fn PlaceEditor(place: Id<Place>) -> impl IntoView {
    let table = use_table();
    let region = untrack(|| table.field(place, Place::OWNER));
    view! {
        <div class="stack">
            <div class="row">
                <Editable id=place field=Place::KEY label="Key" class="boxed key" captioned=true />
                <Editable id=place field=Place::NAME label="Name" class="boxed" captioned=true />
            </div>
            <Editable id=place field=Place::ALOUD label="To read aloud" class="boxed" captioned=true />
            <Records each=move || table.read(|campaign| ids(&campaign.owned::<Note>(place))) let:note>
                <Editable id=note field=Note::TEXT label="The GM’s text" class="boxed" captioned=true />
            </Records>
            <p class="muted">"Write in Markdown. Words such as 2d6, #4, 3 rats, save against a danger, and [Names] can then be tapped."</p>
            <Ways place />
            <Lurkers place />
            <Hidden place />
            <Subheading text="Handouts" />
            <Handouts owner=place.any() />
            <WanderersChoice id=place field=Place::WANDERERS region none="The region’s" />
            <div class="buttons">
                <RemoveButton id=place label="Remove this place" />
            </div>
        </div>
    }
}

#[component]
fn Ways(place: Id<Place>) -> impl IntoView {
    let table = use_table();
    let exits = table.memo(move |campaign| places::exits(campaign, place));
    let others = table.derive(move |campaign| places::unjoined_to(campaign, place));
    let connect = move |to: Id<Place>| _ = table.play(|edit| places::connect(edit, place, to, "", false));
    let row = move |Exit { way, to }| {
        let label = table.derive(move |campaign| places::label(campaign, to));
        view! {
            <div class="row wraps" role="group" aria-label=move || format!("Way to {}", label.get())>
                <b dir="auto">{label}</b>
                <Editable id=way field=Way::NAME label="What it is" placeholder="Door, stairs…" />
                <Toggle id=way field=Way::CONCEALED label="Secret" then=places::conceal />
                <RemoveButton id=way />
            </div>
        }
    };
    view! {
        <Subheading text="Ways out" />
        <Each each=move || exits.get() children=row />
        <Picker label="Add a way out" prompt="Add a way to…" options=others on_pick=connect />
    }
}

#[component]
fn Lurkers(place: Id<Place>) -> impl IntoView {
    let table = use_table();
    let known = table.derive(move |campaign| {
        let (mut foes, mut names) =
            (lurkers::bestiary(campaign, Some(campaign.read(place, Place::OWNER))), HashSet::new());
        foes.retain(|foe| names.insert(foe.name()));
        options(&foes)
    });
    let add =
        move |name: &str, source| _ = table.play(|edit| lurkers::add(edit, place, name, source, &Amount::Fixed(1)));
    let pick = move |foe: Id<Foe>| add(&table.title(foe), Some(foe));
    let row = move |lurker: Id<Lurker>| {
        let is_unread = move || table.get(lurker).is_some_and(|it| lurkers::count(&it).is_none());
        view! {
            <div class="row wraps" role="group" aria-label=move || table.title(lurker)>
                <Editable id=lurker field=Lurker::FORMULA label="How many" class="boxed key" />
                <b dir="auto">{move || table.title(lurker)}</b>
                <Toggle id=lurker field=Lurker::WAITS label="Lie in wait" />
                <Toggle id=lurker field=Lurker::DONE label="Met" />
                <RemoveButton id=lurker />
            </div>
            <p class="warning">{move || is_unread().then_some("Give a number, or dice such as 1d4. Until then, one comes.")}</p>
        }
    };
    view! {
        <Subheading text="Foes" />
        <Records each=move || table.read(|campaign| ids(&campaign.owned::<Lurker>(place))) children=row />
        <div class="line">
            <Picker label="Add a known foe" prompt="Add a known foe…" options=known on_pick=pick />
            <Composer label="Foe by name" about=place.any() on_add=move |name: String| add(&name, None) />
        </div>
    }
}

#[component]
fn Hidden(place: Id<Place>) -> impl IntoView {
    let (table, dialogs) = (use_table(), use_dialogs());
    let add = move |words: String| table.play(|edit| loot::hide_typed(edit, place.any(), &words, &mut dice()));
    let editor = move |item: Id<Item>| {
        view! {
            <Editable id=item field=Item::NAME label="Name" class="title" />
            <Editable id=item field=Item::TEXT label="Description" class="epigraph" />
            <Amounts item />
            <div class="chips"><Toggle id=item field=Item::MONEY label="It is money" /></div>
        }
    };
    view! {
        <Subheading text="To be found" />
        <Records each=move || table.read(|campaign| ids(&loot::lying(campaign, place.any()))) let:item>
            <div class="row">
                <button class="words plain" on:click=move |_| dialogs.open_record(item, move || editor(item))>
                    {move || table.read_with(item, |_, item| loot::wording::label(item))}
                </button>
                <Hint text=move || table.read_with(item, |_, item| loot::wording::worth(item)) />
                <RemoveButton id=item />
            </div>
        </Records>
        <Composer label="New find" placeholder="+ New find, such as 40 coins" about=place.any() on_add=add />
    }
}
