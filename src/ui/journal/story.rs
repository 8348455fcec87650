//! The evenings, newest first, each a chapter with its scenes. Only what is unfolded is built.

use leptos::prelude::*;

use super::{
    entry::Telling,
    evenings::Recap,
    note::{self, write_signed},
};
use crate::{
    browser::page,
    campaign::{
        evening,
        kinds::Evening,
        story::chapter::{self, Chapter},
    },
    ui::{prelude::*, route::Printable, scene::reopen::ReopenButton},
};

#[component]
pub fn Story() -> impl IntoView {
    let table = use_table();
    let evenings = table.memo(evening::all);
    let told = move |evening| {
        let is_current = untrack(|| table.read(evening::current)).is_some_and(|now| Some(now.id()) == evening);
        let starts_open = is_current || evenings.read_untracked().last() == Some(&evening);
        view! { <OneEvening evening starts_open /> }
    };
    view! { <Each each=move || evenings.get().into_iter().rev() children=told /> }
}

#[component]
fn OneEvening(
    /// `None` holds what has happened since the last one ended.
    evening: Option<Id<Evening>>,
    starts_open: bool,
) -> impl IntoView {
    let (table, is_open) = (use_table(), RwSignal::new(starts_open));
    let toggle = move |event| _ = is_open.try_set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    let heading = table.memo(move |campaign| evening::heading(campaign, evening));
    let above = move || {
        let began = table.get(evening).and_then(|evening| evening.began()).map(page::date);
        heading.get().0.into_iter().chain(began).collect::<Vec<_>>().join(" · ")
    };
    let scenes = move || table.read(|campaign| ids(&evening::scenes(campaign, evening)));
    view! {
        <details class="evening" open=starts_open on:toggle=toggle>
            <summary>
                <span class="label">{above}</span>
                <h2 dir="auto">{move || heading.get().1}</h2>
                <span class="flourish"><Icon emblem="candle-light" /></span>
            </summary>
            <Show when=move || is_open.get()>
                <Records each=scenes let:scene>
                    <OneScene chapter=Chapter { evening, scene } />
                </Records>
                {evening.map(|evening| view! { <Ending evening /> })}
            </Show>
        </details>
    }
}

/// The recaps, and what can be done with an evening.
#[component]
fn Ending(evening: Id<Evening>) -> impl IntoView {
    let (table, seat) = (use_table(), use_seat());
    let is_done = move || table.field(evening, Evening::DONE);
    let previous = move || table.read(|campaign| evening::before(campaign, evening)).filter(|_| !is_done());
    let rename = move |_| {
        let title =
            move || view! { <Editable id=evening field=Evening::NAME label="Title of the evening" class="title" /> };
        use_dialogs().open_about(evening, "Name the evening", title);
    };
    view! {
        <div class="evening-end">
            <Show when=is_done>
                <Fold title="Recap">
                    <Recap evening />
                </Fold>
            </Show>
            <Records each=previous let:before>
                <Fold title="Previously">
                    <Recap evening=before />
                </Fold>
            </Records>
            <div class="journal-tools">
                <Show when=move || seat.runs_the_table()>
                    <button on:click=rename>"Name the evening"</button>
                </Show>
                <Show when=is_done>
                    <a href=Route::Web(Some(evening)).href()>"The web as it stood"</a>
                    <a href=Route::Print(Printable::Record(evening.any())).href()>"Print the recap"</a>
                </Show>
            </div>
        </div>
    }
}

#[component]
fn OneScene(chapter: Chapter) -> impl IntoView {
    let (table, seat, Chapter { evening, scene }) = (use_table(), use_seat(), chapter);
    let title = table.memo(move |campaign| evening::scene_title(campaign, evening, scene));
    let paragraphs = table.memo(move |campaign| chapter::paragraphs(campaign, chapter));
    let add = move |words: String| write_signed(table, seat, |edit| evening::note(edit, evening, scene, &words));
    view! {
        <div class="chapter">
            <div class="chapter-head">
                <h3 dir="auto">{title}</h3>
                <Show when=move || seat.runs_the_table()>
                    <ReopenButton scene />
                </Show>
            </div>
            <ol class="entries">
                <Each each=move || paragraphs.get() let:paragraph>
                    <Telling evening paragraph />
                </Each>
            </ol>
            <Composer label=note::label(table, scene) about=scene.any() draft="note" placeholder="+ note" on_add=add note=true />
        </div>
    }
}
