//! Help and hindrance, before the roll.

use leptos::prelude::*;

use crate::{
    campaign::kinds::Pack,
    engines::indie_hack::{
        play::{help, lessons::Moment},
        records::{Help, Helper, Roll},
        views::tip::Tip,
    },
    rules::indie_hack::Side,
    ui::{prelude::*, widgets::chip::aria},
};

#[component]
pub fn HelpCard(roll: Id<Roll>) -> impl IntoView {
    let table = use_table();
    let helpers = move || ids(&table.read_with(roll, help::offers)).into_iter().map(Some).chain([None]);
    view! {
        <Card title="Help, before the dice" rule="help">
            <Tip moment=Moment::Helping(roll) />
            <div class="chips">
                <Each each=helpers let:source>
                    <HelperChip roll source side=Side::Dark />
                </Each>
            </div>
            <Show when=move || table.field(Pack::ID, Pack::HINDERING)>
                <div class="chips">
                    <Records each=move || ids(&table.read_with(roll, help::allies)) let:ally>
                        <HelperChip roll source=Some(ally) side=Side::Light />
                    </Records>
                </div>
            </Show>
            <Records each=move || table.read(|campaign| ids(&campaign.owned::<Help>(roll))) let:id>
                <HowHelped id />
            </Records>
        </Card>
    }
}

/// No source is an ally whose sheet is on another phone.
#[component]
fn HelperChip(roll: Id<Roll>, source: Option<Id<Helper>>, side: Side) -> impl IntoView {
    let table = use_table();
    let label = move || match (source, side) {
        (None, _) => "Another’s die".to_owned(),
        (Some(source), Side::Dark) => table.title(source),
        (Some(source), Side::Light) => format!("{} hinders", table.title(source)),
    };
    let is_spent = move || {
        side == Side::Dark && source.is_some_and(|id| table.read(|campaign| help::is_spent(campaign, id, Some(roll))))
    };
    view! {
        <button
            class="chip"
            class:spent=is_spent
            aria-pressed=move || aria(table.read(|campaign| help::given(campaign, roll, source, side).is_some()))
            on:click=move |_| table.play(|edit| help::toggle(edit, roll, source, side))
        >
            {source.map(|of| view! { <Portrait of /> })}
            {label}
        </button>
    }
}

#[component]
pub fn HowHelped(id: Id<Help>) -> impl IntoView {
    let table = use_table();
    let is_stranger = table.field(id, Help::SOURCE).is_none();
    let label = move || {
        table.read_with(id, |campaign, given| {
            let verb = if given.side() == Side::Light { "hinder" } else { "help" };
            format!("How does {} {verb}?", help::name(campaign, id))
        })
    };
    view! {
        {is_stranger.then(|| view! { <Editable id field=Help::NAME label="Who helps?" /> })}
        <Editable id field=Help::TEXT label />
    }
}
