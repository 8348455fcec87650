//! E9's part of the pack editor.

use std::marker::PhantomData;

use leptos::prelude::*;

use super::{editors, entries::EntryList};
use crate::{
    campaign::{
        Kind, Named, RecordType,
        kinds::{Class, Foe, Item, Pack},
    },
    engines::e9::records::{Entry, Feat, Origin, Spell},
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
            <Composer label=new_label about=Pack::ID.any() on_add=add />
        </Card>
    }
}
