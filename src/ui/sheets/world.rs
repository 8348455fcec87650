//! Regions, their notables, and everyone else who is not a character.

use super::frame::{AddNamed, PrivateNotes, Remove};
use crate::{
    play::people,
    ui::{details::Details, engine::views, prelude::*, relationships::Relationships},
};

#[component]
pub fn World() -> impl IntoView {
    let elsewhere = || {
        let mut people = campaign().all(Kind::Person);
        people.retain(|person| !get(person.owner()).exists());
        people
    };
    view! {
        <div class="columns">
            {each(|| campaign().all(Kind::Region), |id| view! { <Region id /> })} <Card title="Other people">
                <div class="chips">
                    {each(elsewhere, |id| view! { <PersonChip id /> })} <AddPerson region=Id::NONE label="New person" />
                </div>
            </Card> <Card title="Regions">
                <Hint text="A region has features, which are places, and notables, who are people. A scene can be set in one." />
                <AddNamed kind=Kind::Region owner=Id::NONE label="New region" />
            </Card>
        </div>
    }
}

#[component]
fn Region(id: Id) -> impl IntoView {
    view! {
        <section class="card">
            <div class="row">
                <Editable class="name" id field=NAME label="Region name" />
                <Remove id />
            </div>
            <Editable id field=TEXT label="About the region" />
            <h2 class="label">"Features"</h2>
            <Details owner=id label="New feature" />
            <h2 class="label">"Notables"</h2>
            <div class="chips">
                {each(move || campaign().owned(id, Kind::Person), |id| view! { <PersonChip id /> })}
                <AddPerson region=id label="New notable" />
            </div>
            <div class="buttons">
                <Button
                    label="Set this scene here"
                    pressed=move || get(campaign().scene()).get(REGION) == id
                    press=tap(move |edit| edit.set(edit.scene(), REGION, id))
                />
            </div>
        </section>
    }
}

#[component]
pub fn AddPerson(region: Id, label: &'static str) -> impl IntoView {
    view! {
        <Composer
            label
            about=region
            add=move |edit: &mut Edit, name: &str| _ = people::add_person(edit, region, name)
        />
    }
}

#[component]
fn PersonChip(id: Id) -> impl IntoView {
    let class = move || if get(id).get(SECRET) { "chip secret" } else { "chip" }.to_owned();
    view! { <Button class label=move || get(id).title() press=move || edit_person(id) /> }
}

pub fn edit_person(id: Id) {
    dialog::open_about(id, move || get(id).title(), move || view! { <Person id /> });
}

#[component]
fn Person(id: Id) -> impl IntoView {
    view! {
        <Editable class="boxed" id field=NAME label="Name" />
        <Editable id field=TEXT label="About them" />
        <Details owner=id label="New detail" />
        <PrivateNotes owner=id />
        <div class="buttons">
            <Toggle id field=SECRET label="Secret" />
            {(views().person_tools)(id)}
        </div>
        <h3 class="label">"Relationships"</h3>
        <Relationships holder=id />
        <div class="buttons">
            <Button class="quiet" label="Remove person" press=tap(move |edit| edit.remove(id)) />
        </div>
    }
}
