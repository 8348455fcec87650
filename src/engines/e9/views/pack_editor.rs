//! E9's part of the pack editor.

use std::marker::PhantomData;

use leptos::prelude::*;

use super::{editors, entries::EntryList};
use crate::{
    campaign::{
        Kind, Named, RecordType,
        file::pack::PackFile,
        kinds::{Class, Foe, Item, Pack},
        wording::counted,
    },
    engines::e9::records::{Entry, Feat, Origin, Spell},
    rules::e9::Circle,
    store::schema::KindSpec,
    ui::{hack::lists::has_room_for, prelude::*},
};

#[component]
pub fn PackEditor() -> impl IntoView {
    view! {
        <Card title="Attacks">
            <AttackProgression />
        </Card>
        <Card title="Words">
            <Editable id=Pack::ID field=Pack::WORD_CLASS label="Word for Class" captioned=true />
        </Card>
        <PackEntries<Origin> title="Origins" new_label="New origin" />
        <PackEntries<Class> title="Classes" new_label="New class" />
        <PackEntries<Feat> title="Feats" new_label="New feat" />
        <PackEntries<Spell> title="Spells" new_label="New spell" />
        <PackEntries<Item> title="Weapons and gear" new_label="New item" />
        <PackEntries<Foe> title="Bestiary" new_label="New monster" />
    }
}

#[component]
pub fn AttackProgression() -> impl IntoView {
    view! { <Choice id=Pack::ID field=Pack::PROGRESSION label="Attack progression" /> }
}

/// The card of one of the pack's lists. A new entry opens in its editor.
#[component]
fn PackEntries<K>(
    title: &'static str,
    new_label: &'static str,
    #[prop(optional)] _kind: PhantomData<K>,
) -> impl IntoView
where
    K: Kind<Owner: RecordType> + Named,
    Id<K>: Into<Id<Entry>>,
    Id<Pack>: Into<Id<K::Owner>>,
{
    let table = use_table();
    let add = move |name: String| {
        if has_room_for(&name) {
            editors::open(table.play(|edit| edit.create_named_in::<K>(Pack::ID, &name)));
        }
    };
    view! {
        <Card title>
            <Fold title="Show all">
                <div class:unprinted=K::SPEC == Foe::SPEC>
                    <EntryList owner=Pack::ID.any() kind=K::SPEC />
                </div>
            </Fold>
            <div class="line">
                <Composer label=new_label about=Pack::ID.any() on_add=add />
                <Borrow kind=K::SPEC />
            </div>
        </Card>
    }
}

/// Adds the Handbook's entries of a kind that the pack lacks.
#[component]
fn Borrow(kind: &'static KindSpec) -> impl IntoView {
    let (table, notices, engine) = (use_table(), use_notices(), use_engine());
    let count = move || table.read(|campaign| campaign.owned_of_kind(Pack::ID, kind).len());
    let borrow = move |_| {
        let before = count();
        if let Some(Ok(pack)) = engine.packs().first().map(|pack| PackFile::bundled(table.games(), pack)) {
            table.play(|edit| pack.lend(edit, Some(kind)));
        }
        notices.toast(format!("Added: {}", counted(count() - before, kind)));
    };
    view! { <button class="add" on:click=borrow>{format!("Add the Handbook’s {}", kind.plural)}</button> }
}

/// Offers the GM the Handbook's spells, while the pack has none of the highest circle.
#[component]
pub fn MoreSpells() -> impl IntoView {
    let (table, seat) = (use_table(), use_seat());
    let is_short =
        table.memo(|campaign| campaign.owned::<Spell>(Pack::ID).iter().all(|it| it.circle() != Circle::Fifth));
    view! { <Show when=move || seat.leads() && is_short.get()><Borrow kind=Spell::SPEC /></Show> }
}
