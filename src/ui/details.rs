//! Details as words that can be tapped, and the dialog that edits a detail or a relationship.

use leptos::prelude::*;

use super::prelude::*;
use crate::{
    campaign::{
        detail,
        kinds::{Crossable, Relationship, Written},
        people,
    },
    rules::Word,
};

/// The classes that draw the words of a detail, relationship or oath.
pub fn look(campaign: &Campaign, id: impl Into<Id<Crossable>>) -> String {
    let Some(record) = campaign.get(id.into()) else { return "words".to_owned() };
    let written = record.as_a::<Written>();
    let is_spent = written.as_ref().is_some_and(|written| campaign.game().is_spent(campaign, written.id()));
    let marks = [(record.crossed().is_some(), " crossed"), (is_spent, " spent"), (record.secret(), " secret")];
    let marks: String = marks.iter().filter(|(applies, _)| *applies).map(|(_, mark)| *mark).collect();
    format!("words {}{marks}", written.map(|written| written.tone()).unwrap_or_default().key())
}

/// The words of a detail or relationship, after the sign of its tone, and whether it is secret.
pub fn label(campaign: &Campaign, id: impl Into<Id<Written>>) -> String {
    let label = |written: Written| detail::label(&written) + if written.secret() { " (secret)" } else { "" };
    campaign.get(id.into()).map(label).unwrap_or_default()
}

#[component]
pub fn DetailChip(#[prop(into)] detail: Id<Written>) -> impl IntoView {
    let table = use_table();
    let words = move || table.read(|campaign| label(campaign, detail));
    view! {
        <button class=move || table.read(|campaign| look(campaign, detail)) on:click=move |_| edit(detail)>
            {words}
        </button>
    }
}

/// The details of `owner`, and a box for another.
#[component]
pub fn Details(
    #[prop(into)] owner: Id<Any>,
    #[prop(into)] label: Signal<String>,
    #[prop(default = "+ detail")] placeholder: &'static str,
) -> impl IntoView {
    let table = use_table();
    let add = move |name: String| _ = table.play(|edit| detail::add(edit, owner, &name));
    view! {
        <div class="line">
            <DetailChips owner />
            <Composer label about=owner on_add=add placeholder />
        </div>
    }
}

/// The details of `owner`, with nothing around them.
#[component]
pub fn DetailChips(#[prop(into)] owner: Id<Any>) -> impl IntoView {
    let shown = use_table().memo(move |campaign| ids(&detail::shown(campaign, owner)));
    view! {
        <Records each=move || shown.get() let:detail>
            <DetailChip detail />
        </Records>
    }
}

/// Opens the editor of a detail or relationship.
pub fn edit(written: impl Into<Id<Written>>) {
    let (table, written) = (use_table(), written.into());
    let title = move || {
        table.read(|campaign| match campaign.get_as::<Relationship>(written) {
            Some(relationship) => people::direction(campaign, &relationship),
            None => format!("Detail of {}", campaign.title(campaign.get(written).and_then(|detail| detail.owner()))),
        })
    };
    use_dialogs().open_about(written, title, move || view! { <WrittenEditor written /> });
}

#[component]
pub fn WrittenEditor(written: Id<Written>) -> impl IntoView {
    let (table, dialogs) = (use_table(), use_dialogs());
    let relationship = table.read(|campaign| campaign.get_as::<Relationship>(written)).map(|it| it.id());
    let is_crossed = move || table.field(written, Written::CROSSED).is_some();
    let turn = move |_| {
        if let Some(successor) = relationship.and_then(|id| table.play(|edit| people::turn(edit, id))) {
            dialogs.close();
            edit(successor);
        }
    };
    let cross_out = move |_| {
        table.play(|edit| detail::cross_out(edit, written));
        dialogs.close();
    };
    let label = if relationship.is_some() { "Relationship" } else { "Detail" };
    view! {
        <Editable id=written field=Written::NAME label class="boxed" attr:data-lead="" />
        {relationship.map(|id| view! { <Choice id field=Relationship::TONE label="Tone" /> })}
        {use_engine().detail_tools(written)}
        <div class="buttons">
            <Show when=move || relationship.is_some() && !is_crossed()>
                <button on:click=turn>"Turn"</button>
            </Show>
            <button on:click=cross_out>{move || if is_crossed() { "Restore" } else { "Cross out" }}</button>
            {relationship.map(|id| view! { <SecretToggle id /> })}
            <RemoveButton id=written label="Remove" />
        </div>
    }
}
