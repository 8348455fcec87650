//! The evenings, newest first, with their scenes. Only what is unfolded is built.

use leptos::{either::Either, prelude::*};

use super::{entry::JournalEntry, evenings::Recap};
use crate::{
    browser::page,
    campaign::{
        evening,
        kinds::{Evening, Note, Scene},
    },
    ui::{prelude::*, route::Printable, scene::reopen::ReopenButton},
};

#[component]
pub fn Story() -> impl IntoView {
    let table = use_table();
    let evenings = table.memo(evening::all);
    let card = move |evening| {
        let is_current = untrack(|| table.read(evening::current)).is_some_and(|now| Some(now.id()) == evening);
        let starts_open = is_current || evenings.read_untracked().last() == Some(&evening);
        view! { <EveningCard evening starts_open /> }
    };
    view! { <For each=move || evenings.get().into_iter().rev() key=|evening| *evening children=card /> }
}

#[component]
fn EveningCard(
    /// `None` holds what has happened since the last one ended.
    evening: Option<Id<Evening>>,
    starts_open: bool,
) -> impl IntoView {
    let table = use_table();
    let title = table.derive(move |campaign| {
        let title = evening::title(campaign, evening);
        match campaign.get(evening).and_then(|evening| evening.began()) {
            Some(began) => format!("{title} · {}", page::date(began)),
            None => title,
        }
    });
    let scenes = move || table.read(|campaign| ids(&evening::scenes(campaign, evening)));
    view! {
        <section class="card evening">
            <Fold title starts_open>
                {evening.map(|evening| view! { <Opening evening /> })}
                <Records each=scenes let:scene>
                    <Chapter evening scene />
                </Records>
                {evening.map(|evening| view! { <Ending evening /> })}
            </Fold>
        </section>
    }
}

#[component]
fn Opening(evening: Id<Evening>) -> impl IntoView {
    let table = use_table();
    view! {
        <Editable id=evening field=Evening::NAME label="Title of the evening" />
        <Records each=move || table.read(|campaign| evening::before(campaign, evening)) let:before>
            <Fold title="Previously">
                <Recap evening=before />
            </Fold>
        </Records>
    }
}

#[component]
fn Ending(evening: Id<Evening>) -> impl IntoView {
    let table = use_table();
    view! {
        <Show when=move || table.field(evening, Evening::DONE)>
            <Fold title="Recap">
                <Recap evening />
            </Fold>
            <div class="buttons">
                <a class="button" href=Route::Web(Some(evening)).href()>"The web as it stood"</a>
                <a class="button" href=Route::Print(Printable::Record(evening.any())).href()>"Print the recap"</a>
            </div>
        </Show>
    }
}

/// What happened in one scene on one evening.
#[component]
fn Chapter(evening: Option<Id<Evening>>, scene: Id<Scene>) -> impl IntoView {
    let table = use_table();
    let title = table.memo(move |campaign| evening::scene_title(campaign, evening, scene));
    let entries = table.memo(move |campaign| ids(&evening::entries(campaign, evening, scene)));
    let add = move |words: String| _ = table.play(|edit| evening::note(edit, evening, scene, &words));
    view! {
        <div class="card-head">
            <h2 dir="auto">{title}</h2>
            <ReopenButton scene />
        </div>
        <ol class="entries">
            <Records each=move || entries.get() let:entry>
                <EntryOrNote evening entry />
            </Records>
        </ol>
        <Composer
            label=move || format!("Note on {}", table.title(scene))
            about=scene.any()
            draft="note"
            on_add=add
            note=true
        />
    }
}

#[component]
fn EntryOrNote(evening: Option<Id<Evening>>, entry: Id<Any>) -> impl IntoView {
    let table = use_table();
    match table.read(|campaign| campaign.get_as::<Note>(entry)).map(|note| note.id()) {
        Some(note) => Either::Left(view! {
            <li class="entry row note" class:secret=move || table.field(note, Any::SECRET)>
                <Editable id=note field=Note::TEXT label="Note" />
                <SecretToggle id=note />
                <RemoveButton id=note />
            </li>
        }),
        None => Either::Right(view! { <JournalEntry evening entry /> }),
    }
}
