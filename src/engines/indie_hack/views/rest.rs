//! The inn and the rough rest.

use leptos::prelude::*;

use super::{owed::Suggested, tip::Tip};
use crate::{
    campaign::{
        detail,
        kinds::{Character, Detail},
        scene,
    },
    engines::indie_hack::{
        play::{challenge, lessons::Moment, rest, sheet, story, words},
        terms::Purpose,
    },
    rules::indie_hack::Attribute,
    ui::prelude::*,
};

#[component]
pub fn RestButton() -> impl IntoView {
    let dialogs = use_dialogs();
    let open = move |_| dialogs.open("Rest", || view! { <Tip moment=Moment::Resting /> <Inn /> <RoughRest /> });
    view! { <button class="add" on:click=open>"Rest"</button> }
}

#[component]
fn Inn() -> impl IntoView {
    let (table, dialogs, notices) = (use_table(), use_dialogs(), use_notices());
    let wounds = RwSignal::new(table.read(rest::inn_wounds));
    let sleep = move |_| {
        let scars = table.play(|edit| rest::inn(edit, &wounds.get()));
        dialogs.close();
        notices.toast("The party is rested.");
        if !scars.is_empty() {
            dialogs.open("New scars", move || scars.iter().map(|&scar| view! { <NewScar scar /> }).collect_view());
        }
    };
    view! {
        <Card title="In town" rule="rest">
            <p class="muted">"Up to two wounds each become scars. Aptitudes and lost skills come back."</p>
            <Records each=move || table.read(rest::patients) let:character>
                <Patient character wounds />
            </Records>
            <button class="primary" on:click=sleep>"Rest at an inn"</button>
        </Card>
    }
}

/// A character's wounds, to be ticked into those that will heal.
#[component]
fn Patient(character: Id<Character>, wounds: RwSignal<Vec<Id<Detail>>>) -> impl IntoView {
    let table = use_table();
    let is_too_many = move || table.read(|campaign| rest::is_too_many(campaign, character, &wounds.read()));
    view! {
        <div class="chips">
            <Portrait of=character />
            <span class="caption">{move || table.title(character)}</span>
            <Records each=move || table.read(|campaign| ids(&sheet::harms(campaign, character))) let:wound>
                <Tick ticked=wounds item=wound>{move || table.read_with(wound, |_, wound| detail::words(wound))}</Tick>
            </Records>
            <p class="warning">{move || is_too_many().then_some("One night heals two wounds at most.")}</p>
        </div>
    }
}

#[component]
fn RoughRest() -> impl IntoView {
    let (table, panel) = (use_table(), use_panel());
    let question = table.derive(|campaign| {
        let clever = words::attribute(campaign, Attribute::Clever);
        format!("Eight hours on the road. Who tests {clever} to heal, or to mend armour?")
    });
    let open =
        move |healer| panel.show(table.play(|edit| challenge::open(edit, healer, Purpose::Rest, Attribute::Clever)));
    view! {
        <Card title="Rough rest">
            <Hint text=question />
            <div class="portraits">
                <Records each=move || ids(&table.read(scene::party)) let:healer>
                    <button on:click=move |_| open(healer)>
                        <Portrait of=healer />
                        <span dir="auto">{move || table.title(healer)}</span>
                    </button>
                </Records>
            </div>
        </Card>
    }
}

#[component]
fn NewScar(scar: Id<Detail>) -> impl IntoView {
    let table = use_table();
    view! {
        <Card title=move || table.title(table.field(scar, Detail::OWNER))>
            <Editable id=scar field=Detail::NAME label="Scar" class="boxed" />
            <div class="chips">
                <Suggested written=scar />
            </div>
            <Hint text=move || table.read(|campaign| story::origin(campaign, scar)) />
        </Card>
    }
}
