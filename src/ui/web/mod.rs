//! The web of relationships.

pub mod drawing;
mod filters;
mod gestures;
pub mod graph;
mod selection;

use leptos::prelude::*;

use self::{
    drawing::Drawing,
    filters::Filters,
    graph::Graph,
    selection::{BondRow, Selection},
};
use super::{prelude::*, sheets::world::AddPerson};
use crate::{
    browser::{files, focus, page},
    campaign::{
        file::document::file_name,
        kinds::{Evening, Root},
        web::graph::{Filter, Part},
    },
};

#[component]
pub fn WebScreen() -> impl IntoView {
    let (table, router) = (use_table(), use_router());
    let after = Memo::new(move |_| match router.route() {
        Route::Web(evening) => table.get(evening).filter(Evening::done).map(|evening| evening.id()),
        _ => None,
    });
    let drawing = Drawing::new(Filter { after: after.get_untracked(), ..Filter::default() });
    Effect::new(move || {
        let after = after.get();
        if after.is_some() {
            table.load_past();
        }
        drawing.refilter(|filter| filter.after = after);
    });
    let selected =
        move || drawing.selected.get().filter(|part| part.person().is_none() || drawing.web.read().has(*part));
    let select = move |part: Option<Part>| {
        drawing.selected.set(part);
        focus::once_drawn(|| _ = page::find("#selection").inspect(focus::show));
    };
    let save_picture = move |_| {
        let name = file_name(&format!("{} web", table.title(Root::ID)), "svg");
        files::download(&name, "image/svg+xml", &drawing.svg());
    };
    view! {
        <div class="web">
            <Filters drawing />
            <div class="card graph-card">
                <Graph drawing on_choose=select />
                <ZoomButtons drawing />
            </div>
            <div class="web-side stack">
                <For each=selected key=|part| *part let:part>
                    <div class="card" id="selection" tabindex="-1">
                        <Selection drawing part />
                    </div>
                </For>
                <Card title="This web">
                    <Show when=move || !drawing.is_past() fallback=PastHint>
                        <p class="muted">
                            "Tap a person or a line to edit it. Drag people to place them, or use the arrow keys."
                        </p>
                        <AddPerson label="New person" />
                    </Show>
                    <div class="buttons">
                        <button on:click=save_picture>"Save picture"</button>
                    </div>
                </Card>
                <div class="card">
                    <Fold title="As a list">
                        <ul class="rows">
                            <Records each=move || drawing.web.read().listed() let:bond>
                                <BondRow drawing bond />
                            </Records>
                        </ul>
                    </Fold>
                </div>
            </div>
        </div>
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
        let lasts = move || is_shown.get() && drawing.web.try_with(|web| web.has(part)) == Some(true);
        dialogs.open_while("In the web", lasts, move || view! { <Selection drawing part /> });
    });
    view! {
        <Show when=move || !drawing.web.read().people.is_empty()>
            <div class="card graph-card">
                <Graph drawing on_choose=open />
            </div>
        </Show>
    }
}

#[component]
fn ZoomButtons(drawing: Drawing) -> impl IntoView {
    let zoom = move |factor: f64| {
        let window = drawing.window();
        drawing.look(window.zoomed(factor, window.centre));
    };
    view! {
        <div class="zoom" data-repeats="">
            <button aria-label="Zoom in" on:click=move |_| zoom(1.4)>"+"</button>
            <button aria-label="Zoom out" on:click=move |_| zoom(1.0 / 1.4)>"−"</button>
            <button on:click=move |_| drawing.fit()>"Fit"</button>
            <Show when=move || !drawing.is_past()>
                <button on:click=move |_| drawing.tidy()>"Tidy"</button>
            </Show>
        </div>
    }
}

#[component]
fn PastHint() -> impl IntoView {
    view! { <p class="muted">"This is how things stood, and it cannot be changed. Choose Now to edit the web."</p> }
}
