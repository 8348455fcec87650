//! The parts of a sheet that every game has.

use leptos::prelude::*;

use super::notes::PrivateNotes;
use crate::{
    campaign::{
        kinds::{Character, Item},
        people,
    },
    ui::{exchange::share, prelude::*, relationships::Relationships, widgets::select::options},
};

/// The name and class.
#[component]
pub fn Identity(character: Id<Character>) -> impl IntoView {
    view! {
        <div class="identity">
            <Editable id=character field=Character::NAME label="Name" class="title" />
            <Editable id=character field=Character::CLASS label=use_table().derive(people::class_word) />
        </div>
    }
}

/// Relationships, notes, and what can be done with the sheet as a whole.
#[component]
pub fn SheetFoot(character: Id<Character>) -> impl IntoView {
    view! {
        <Card title="Relationships">
            <Relationships of=character />
        </Card>
        <Card title="Notes">
            <Editable id=character field=Character::TEXT label="Notes" placeholder="Looks, history, debts, anything" />
            <PrivateNotes owner=character />
        </Card>
        <Card title="This sheet">
            <div class="buttons">
                <Toggle id=character field=Character::ABSENT label="Sits out" />
                <button on:click=move |_| share::open(Some(character))>"Share character…"</button>
                <RemoveButton id=character label="Remove character" />
            </div>
        </Card>
    }
}

/// A list of the others in the party, to hand an item to. It closes the dialog that it stands in.
#[component]
pub fn GiveItem(item: Id<Item>) -> impl IntoView {
    let (table, dialogs) = (use_table(), use_dialogs());
    let takers = table.derive(move |campaign| {
        let (mut others, holder) = (campaign.all::<Character>(), campaign.read(item, Item::OWNER));
        others.retain(|one| one.id() != holder);
        options(&others)
    });
    let give = move |to: Id<Character>| {
        table.play(|edit| people::give(edit, item, to));
        dialogs.close();
    };
    view! { <Picker label="Give to" prompt="Give to…" options=takers on_pick=give /> }
}
