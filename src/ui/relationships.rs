//! One person's relationships, and the form that adds another.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    details,
    prelude::*,
    widgets::{drafts::draft_key, portrait::Painted, secret_toggle::use_can_add_secrets, select::options},
};
use crate::{
    browser::preferences,
    campaign::{
        kinds::{Anyone, Bond, Evening, Relationship},
        likeness::Likeness,
        people,
    },
    rules::detail::Tone,
};

/// Face → face, and their names for a screen reader or a pointer.
#[component]
pub fn Direction(
    bond: Id<Bond>,
    /// As it stood after this evening.
    #[prop(optional)]
    after: Signal<Option<Id<Evening>>>,
) -> impl IntoView {
    let table = use_table();
    let face = move |end| {
        table.memo(move |campaign| campaign.after(after.get(), |then| Likeness::of(then, then.read(bond, end))))
    };
    let names =
        table.memo(move |campaign| campaign.after(after.get(), |then| Some(people::direction(then, &then.get(bond)?))));
    view! {
        <span class="direction" title=names>
            <Painted likeness=face(Bond::OWNER) />
            <span aria-hidden="true">"→"</span>
            <Painted likeness=face(Bond::TO) />
            <span class="spoken">{names}</span>
        </span>
    }
}

/// Rows that each open a relationship's editor. They name whoever is not `of`, since two people may share a face.
#[component]
pub fn RelationshipRows(
    #[prop(into)] relationships: Signal<Vec<Id<Relationship>>>,
    /// By default, the holder.
    #[prop(optional)]
    of: Option<Id<Anyone>>,
) -> impl IntoView {
    let table = use_table();
    let other = move |campaign: &Campaign, it: &Relationship| {
        campaign.title(if of == Some(it.to()) { it.owner() } else { it.to() })
    };
    view! {
        <ul>
            <Records each=move || relationships.get() let:relationship>
                <li class="relationship">
                    <Direction bond=relationship.into() />
                    <button
                        class=move || table.read(|campaign| details::look(campaign, relationship))
                        on:click=move |_| details::edit(relationship)
                    >
                        {move || table.read(|campaign| details::label(campaign, relationship))}
                    </button>
                    <span class="whom" dir="auto" aria-hidden="true">{move || table.read_with(relationship, other)}</span>
                </li>
            </Records>
        </ul>
    }
}

/// What someone feels, and what is felt about them.
#[component]
pub fn Relationships(#[prop(into)] of: Id<Anyone>) -> impl IntoView {
    let table = use_table();
    let standing = table.memo(move |campaign| ids(&people::involving(campaign, of, false)));
    let crossed = table.memo(move |campaign| ids(&people::involving(campaign, of, true)));
    view! {
        <RelationshipRows relationships=standing of />
        <Show when=move || !crossed.read().is_empty()>
            <Fold title="Crossed out">
                <RelationshipRows relationships=crossed of />
            </Fold>
        </Show>
        <div class="buttons">
            <button class="add" aria-label="Add relationship" on:click=move |_| add_then(Some(of), None, |_| ())>"+ relationship"</button>
        </div>
    }
}

type Then = dyn Fn(Id<Relationship>) + Send + Sync;

/// Opens the form for a new relationship, at first held by `holder` and `about` someone. `then` is given what is made.
pub fn add_then(
    holder: Option<Id<Anyone>>,
    about: Option<Id<Anyone>>,
    then: impl Fn(Id<Relationship>) + Send + Sync + 'static,
) {
    let then: Arc<Then> = Arc::new(then);
    use_dialogs().open("New relationship", move || view! { <NewRelationship holder about then=then.clone() /> });
}

#[component]
fn NewRelationship(holder: Option<Id<Anyone>>, about: Option<Id<Anyone>>, then: Arc<Then>) -> impl IntoView {
    let (table, dialogs, then) = (use_table(), use_dialogs(), StoredValue::new(then));
    let everyone = table.derive(|campaign| {
        options(&people::everyone(campaign)).into_iter().map(|(id, name)| (Some(id), name)).collect::<Vec<_>>()
    });
    let first_but =
        move |not: Option<Id<Anyone>>| everyone.get().into_iter().map(|(id, _)| id).find(|id| *id != not)?;
    let holder = holder.or_else(|| first_but(None));
    // Half-typed words come back with the dialog, and so must whom they were about.
    let key =
        StoredValue::new(draft_key(table, &format!("{}:to", holder.map(|id| id.to_string()).unwrap_or_default())));
    let last_to = Id::parse(&preferences::get(&key.read_value())).filter(|id| table.get::<Anyone>(*id).is_some());
    let (from, to, tone) = (
        RwSignal::new(holder),
        RwSignal::new(about.or(last_to).or_else(|| first_but(holder))),
        RwSignal::new(Tone::Positive),
    );
    let (can_keep_secret, is_secret) = (use_can_add_secrets(), RwSignal::new(false));
    let pair = move || from.get().zip(to.get()).filter(|(from, to)| from != to);
    let choose_to = move |id: Option<Id<Anyone>>| {
        preferences::set(&key.read_value(), &id.map(|id| id.to_string()).unwrap_or_default());
        to.set(id);
    };
    let relate = move |name: String| {
        let (Some((from, to)), tone, is_secret) = (pair(), tone.get(), is_secret.get()) else { return };
        let relationship = table.play(|edit| {
            let relationship = people::relate(edit, from, to, tone, &name);
            edit.set(relationship, Any::SECRET, is_secret);
            relationship
        });
        preferences::set(&key.read_value(), "");
        dialogs.close();
        then.get_value()(relationship);
    };
    let suggested = table.memo(move |campaign| {
        to.get().map(|to| campaign.game().suggest_relationship(campaign, to, tone.get())).unwrap_or_default()
    });
    let face = move |one: RwSignal<Option<Id<Anyone>>>| table.memo(move |campaign| Likeness::of(campaign, one.get()));
    let unpaired = || {
        view! {
            <p class="muted">"A relationship joins two different people. More can be added on the Web screen."</p>
        }
    };
    view! {
        <div class="pairing">
            <Painted likeness=face(from) />
            <span aria-hidden="true">"→"</span>
            <Painted likeness=face(to) />
            <Select label="From" options=everyone value=from on_choose=move |id| from.set(id) class="field" />
            <Select label="To" options=everyone value=to on_choose=choose_to class="field" />
        </div>
        <div class="chips">
            <Chip pressed=move || tone.get() == Tone::Positive on_press=move || tone.set(Tone::Positive)>
                "+ Positive"
            </Chip>
            <Chip pressed=move || tone.get() == Tone::Negative on_press=move || tone.set(Tone::Negative)>
                "− Negative"
            </Chip>
            <Show when=can_keep_secret>
                <Chip class="chip toggle" pressed=is_secret on_press=move || is_secret.set(!is_secret.get())>
                    "Secret"
                </Chip>
            </Show>
        </div>
        <Show when=move || pair().is_some() fallback=unpaired>
            <div class="chips">
                <Each each=move || suggested.get() let:name>
                    <button class="chip offer" on:click={let name = name.clone(); move |_| relate(name.clone())}>
                        {name.clone()}
                    </button>
                </Each>
            </div>
            <Composer label="Relationship" about=holder.map(Id::any) on_add=relate secret=is_secret attr:data-lead="" />
        </Show>
    }
}
