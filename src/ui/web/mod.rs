//! The web of relationships.

pub mod drawing;
mod filters;
mod gestures;
pub mod graph;
pub mod memory;
mod selection;

use leptos::prelude::*;

use self::{
    drawing::Drawing,
    filters::{Bar, Filters},
    graph::Graph,
    selection::{Face, Lines, Selection},
};
use super::{exchange::saver::use_saver, prelude::*, relationships, sheets::world::AddPerson};
use crate::{
    browser::{focus, page},
    campaign::{
        file::document::file_name,
        kinds::{Evening, Root},
        web::graph::{Part, others},
    },
};

#[component]
pub fn WebScreen() -> impl IntoView {
    let (table, router) = (use_table(), use_router());
    let after = Memo::new(move |_| match router.route() {
        Route::Web(evening) => table.get(evening).filter(Evening::done).map(|evening| evening.id()),
        _ => None,
    });
    let drawing = Drawing::whole(after.get_untracked());
    Effect::new(move || {
        let after = after.get();
        if after.is_some() {
            table.load_past();
        }
        if untrack(|| drawing.after()) != after {
            drawing.refilter(|filter| filter.after = after);
        }
    });
    let selected =
        Memo::new(move |_| drawing.selected.get().filter(|part| drawing.read(|campaign| part.is_there(campaign))));
    // The words come to the top of their panel, and the graph stays where it is.
    Effect::new(move || {
        if selected.get().is_some() {
            focus::once_drawn(|| {
                page::find(".web-side").inspect(|side| side.set_scroll_top(0));
                page::find("#selection").inspect(focus::put);
            });
        }
    });
    view! {
        <div class="web">
            <Bar drawing />
            <div class="graph-card">
                <Graph drawing on_choose=move |part| drawing.select(part) />
                <Show when=move || drawing.web.read().people.is_empty()>
                    <p class="empty">"Add two people, and say what one feels about the other."</p>
                </Show>
            </div>
            <div class="web-side">
                <Each each=move || selected.get() let:part>
                    <div class="selection">
                        <div id="selection" tabindex="-1">
                            <Selection drawing part />
                        </div>
                        <button class="quiet icon" aria-label="Clear the selection" on:click=move |_| drawing.select(None)>"×"</button>
                    </div>
                </Each>
                <Overview drawing />
            </div>
        </div>
    }
}

/// Those who are not drawn, and the management of the web as a whole.
#[component]
fn Overview(drawing: Drawing) -> impl IntoView {
    let table = use_table();
    let add_relationship = move |_| relationships::add_then(None, None, move |new| drawing.reveal(new.into()));
    let save_picture = move |_| {
        let name = file_name(&format!("{} web", table.title(Root::ID)), "svg");
        use_saver().text(&name, "image/svg+xml", &drawing.svg(), || ());
    };
    let hint = move || match drawing.sketch.read().threads.len() < drawing.web.read().lines.len() {
        _ if drawing.is_past() => "This is how things stood. Choose Now to change the web.",
        true => "Not every line has room. Zoom in, or tap a face for all of theirs.",
        false => "Tap a face or a line for its words. Drag people to place them.",
    };
    let heading = move || match drawing.filter() {
        filter if filter.focus.is_some() => format!("Around {}", drawing.read(|campaign| campaign.title(filter.focus))),
        filter if filter.around_the_party.is_some() => "The party and their ties".to_owned(),
        _ => "Who feels what".to_owned(),
    };
    view! {
        <div class="overview">
            <div class="overview-head">
                <h2>{heading}</h2>
                <Show when=move || !drawing.is_past()>
                    <button class="add" aria-label="New relationship" on:click=add_relationship>"+ relationship"</button>
                </Show>
            </div>
            <Hint text=hint />
            <Others drawing />
            <Show when=move || !drawing.is_past()>
                <AddPerson label="New person" />
            </Show>
            <Fold title="As a list">
                <Listed drawing />
            </Fold>
            <Fold title="Filter, tidy or save">
                <Filters drawing />
                <div class="buttons">
                    <Show when=move || !drawing.is_past()>
                        <button on:click=move |_| drawing.tidy()>"Tidy"</button>
                    </Show>
                    <button on:click=save_picture>"Save picture"</button>
                </div>
            </Fold>
        </div>
    }
}

#[component]
fn Listed(drawing: Drawing) -> impl IntoView {
    let lines = Memo::new(move |_| drawing.web.read().joints().into_iter().map(|(_, line)| line.clone()).collect());
    view! { <Lines drawing lines seen_from=None /> }
}

/// The newest of those who are not drawn, and the rest on request.
#[component]
fn Others(drawing: Drawing) -> impl IntoView {
    const AT_FIRST: usize = 8;
    let all = use_table().memo(move |campaign| others(campaign, drawing.after(), &drawing.web.read()));
    let most = RwSignal::new(AT_FIRST);
    let more = move || all.read().len().saturating_sub(most.get());
    view! {
        <Show when=move || !all.read().is_empty()>
            <div class="others" role="group" aria-label="Not drawn">
                <p class="label" aria-hidden="true">"Not drawn"</p>
                <Records each=move || all.get().into_iter().rev().take(most.get()) let:person>
                    <button
                        class:secret=move || drawing.read(|campaign| campaign.is_secret(person))
                        on:click=move |_| drawing.select(Some(Part::Person(person)))
                    >
                        <Face drawing person />
                        <span dir="auto">{move || drawing.read(|campaign| campaign.title(person))}</span>
                    </button>
                </Records>
                <Show when=move || { more() > 0 }>
                    <button class="add" on:click=move |_| most.set(usize::MAX)>{move || format!("{} more", more())}</button>
                </Show>
            </div>
        </Show>
    }
}

/// The party and those nearest to it, beside the scene.
#[component]
pub fn SceneWeb() -> impl IntoView {
    let (dialogs, drawing) = (use_dialogs(), Drawing::around_the_party());
    // The dialog works on this drawing, so it must close when a narrowing window takes the drawing away.
    let is_shown = ArcRwSignal::new(true);
    on_cleanup({
        let is_shown = is_shown.clone();
        move || is_shown.set(false)
    });
    let open = Callback::new(move |part: Option<Part>| {
        let (Some(part), is_shown) = (part, is_shown.clone()) else { return };
        drawing.select(Some(part));
        let lasts = move || is_shown.get() && drawing.web.try_with(|web| web.has(part)) == Some(true);
        dialogs.open_while("In the web", lasts, move || {
            on_cleanup(move || _ = drawing.selected.try_set(None));
            view! { <div><Selection drawing part /></div> }
        });
    });
    view! {
        <Show when=move || !drawing.web.read().lines.is_empty()>
            <h2 class="label">"Who feels what"</h2>
            <div class="graph-card">
                <Graph drawing on_choose=open />
            </div>
        </Show>
    }
}
