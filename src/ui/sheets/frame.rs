//! The parts of a sheet that both engines have.

use crate::{
    play::people,
    ui::{prelude::*, relationships::Relationships},
};

/// The name and class.
#[component]
pub fn Identity(id: Id) -> impl IntoView {
    view! {
        <div class="identity">
            <Editable class="title" id field=NAME label="Name" />
            <Editable id field=CLASS label=|| people::class_word(&campaign()) />
        </div>
    }
}

/// Relationships, notes, and what can be done with the sheet as a whole.
#[component]
pub fn Backing(id: Id) -> impl IntoView {
    view! {
        <Card title="Relationships">
            <Relationships holder=id />
        </Card>
        <Card title="Notes">
            <Editable id field=TEXT label="Notes" placeholder="Looks, history, debts, anything" />
            <PrivateNotes owner=id />
        </Card>
        <Card title="This sheet">
            <div class="buttons">
                <Toggle id field=ABSENT label="Sits out" />
                <Button label="Share character…" press=move || crate::ui::exchange::share(id) />
                <Button class="quiet" label="Remove character" press=tap(move |edit| edit.remove(id)) />
            </div>
        </Card>
    }
}

/// Notes that no players' copy holds.
#[component]
pub fn PrivateNotes(owner: Id) -> impl IntoView {
    let add = move |edit: &mut Edit, words: &str| {
        let note = edit.create(Kind::Note, owner);
        edit.write(note, TEXT, words);
        edit.set(note, SECRET, true);
    };
    let note = |id| {
        view! {
            <div class="row secret">
                <Editable id field=TEXT label="Private note" />
                <Remove id />
            </div>
        }
    };
    view! {
        {each(move || campaign().owned(owner, Kind::Note), note)}
        <When is=|| !crate::ui::tv::veil::is_on()>
            <Composer label="Private note for the GM" about=owner long=true add />
        </When>
    }
}

/// A small cross that removes a record. Undo brings it back.
#[component]
pub fn Remove(id: Id) -> impl IntoView {
    view! {
        <Button
            class="quiet icon"
            label="×"
            name=move || format!("Remove {}", get(id).title())
            press=tap(move |edit| edit.remove(id))
        />
    }
}

/// A box that adds a named record to `owner`.
#[component]
pub fn AddNamed(kind: Kind, owner: Id, #[prop(into)] label: Words) -> impl IntoView {
    view! { <Composer label about=owner add=move |edit: &mut Edit, name: &str| _ = edit.create_named(kind, owner, name) /> }
}

/// A list of the others in the party, to hand an item to.
#[component]
pub fn Give(item: Id) -> impl IntoView {
    let takers = move || {
        let mut others = campaign().all(Kind::Character);
        others.retain(|one| one.id != get(item).owner());
        options("Give to…", &others)
    };
    let give = move |to: Id| {
        if to.is_some() {
            play(&mut |edit| people::give(edit, item, to));
            dialog::close();
        }
    };
    view! { <Select class="bare" label="Give to" options=takers value=|| Id::NONE choose=give /> }
}
