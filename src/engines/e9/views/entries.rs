//! Lists of origins, classes, feats, spells, items and monsters, wherever they are kept.

use leptos::prelude::*;

use super::{buttons::Listed, editors, effects::Usable, follow::follow};
use crate::{
    campaign::{
        Kind,
        kinds::{Character, Creature, Item},
    },
    engines::e9::play::{entry, gear},
    store::schema::KindSpec,
    ui::{loot::money::Money, prelude::*},
};

/// The entries of a kind that `owner` has, each of which opens its editor.
#[component]
pub fn EntryList(#[prop(into)] owner: Id<Any>, kind: &'static KindSpec) -> impl IntoView {
    let table = use_table();
    view! {
        <div class="listing">
            <Records each=move || table.read(|campaign| ids(&entry::list(campaign, owner, kind))) let:id>
                <Listed
                    of=id.any()
                    label=follow(id, |_, it| entry::label(it))
                    about=follow(id, entry::about)
                    on_press=move || editors::open(id)
                />
            </Records>
        </div>
    }
}

/// The items of a character or a class, and two ways to add one.
#[component]
pub fn Items(#[prop(into)] owner: Id<Any>) -> impl IntoView {
    let table = use_table();
    let stock = table.derive(|campaign| {
        gear::stock(campaign).iter().map(|item| (item.id(), gear::in_stock_words(campaign, item))).collect()
    });
    let take = move |item: Id<Item>| table.play(|edit| entry::take(edit, item, owner));
    let add = move |name: String| _ = table.play(|edit| gear::add(edit, owner, &name));
    view! {
        <div class="stack">
            <EntryList owner kind=Item::SPEC />
            <div class="line">
                <Picker label="Add gear" prompt="Add gear…" options=stock on_pick=take />
                <Composer label="New item" about=owner on_add=add />
            </div>
        </div>
    }
}

/// The card of all that a character carries.
#[component]
pub fn Gear(character: Id<Character>) -> impl IntoView {
    let load = follow(Id::<Creature>::from(character), gear::load_in_words);
    view! {
        <Card title="Gear" rule="gear">
            <Items owner=character />
            <div class="chips"><Usable of=character /></div>
            <Money character />
            <Hint text=load />
        </Card>
    }
}
