//! Searching the journal, a few scenes at a time so that typing never waits.

use std::time::Duration;

use js_sys::Date;
use leptos::{either::Either, prelude::*};

use super::entry::JournalEntry;
use crate::{
    campaign::{evening, kinds::Scene, scene, story::search},
    ui::{prelude::*, sheets},
};

/// How many more rows are listed at each asking.
const PAGE: usize = 50;

/// How long one step of a search may hold up the page.
const STEP_MS: f64 = 30.0;

#[derive(Default)]
struct Search {
    query: String,
    /// The scenes still to be read, oldest first.
    unread: Vec<Id<Scene>>,
    /// Each scene with a match, followed by its matches.
    found: Vec<Id<Any>>,
    wanted: usize,
}

impl Search {
    fn new(campaign: &Campaign, query: String) -> Self {
        Self { query, unread: ids(&scene::played(campaign)), found: Vec::new(), wanted: PAGE }
    }

    fn is_busy(&self) -> bool {
        !self.unread.is_empty() && self.found.len() < self.wanted
    }

    fn is_paused(&self) -> bool {
        !self.unread.is_empty() && !self.is_busy()
    }

    fn step(&mut self, campaign: &Campaign) {
        let began = Date::now();
        while self.found.len() < self.wanted && Date::now() - began <= STEP_MS {
            let Some(scene) = self.unread.pop() else { break };
            let matches = search::entries(campaign, scene, &self.query);
            if !matches.is_empty() {
                self.found.push(scene.any());
                self.found.extend(matches);
            }
        }
    }

    fn look_further(&mut self) {
        self.wanted = self.found.len() + PAGE;
    }
}

#[component]
pub fn SearchBox(query: RwSignal<String>) -> impl IntoView {
    view! {
        <label class="editable boxed search">
            <input
                type="search"
                dir="auto"
                data-draft=""
                aria-label="Search the journal"
                placeholder="Search the journal"
                on:input=move |event| query.set(event_target_value(&event))
            />
        </label>
    }
}

#[component]
pub fn Matches(#[prop(into)] query: Signal<String>) -> impl IntoView {
    let (table, search) = (use_table(), RwSignal::new(Search::default()));
    table.load_past();
    Effect::new(move || {
        let query = query.get();
        search.set(untrack(|| table.read(|campaign| Search::new(campaign, query))));
    });
    // Each step changes the search, and so asks for the next.
    Effect::new(move || {
        if search.read().is_busy() {
            let step = move || _ = search.try_update(|search| table.read(|campaign| search.step(campaign)));
            if let Ok(timer) = set_timeout_with_handle(step, Duration::ZERO) {
                on_cleanup(move || timer.clear());
            }
        }
    });
    let people = move || table.read(|campaign| ids(&search::people(campaign, &query.read())));
    let rows = move || search.read().found.iter().copied().filter(|id| table.get(*id).is_some()).collect::<Vec<_>>();
    let progress = move || match &*search.read() {
        search if search.is_busy() => "Searching…",
        search if search.found.is_empty() => "Nothing in the journal has all those words.",
        _ => "",
    };
    view! {
        <Card title="Found" class="card matches">
            <div class="chips">
                <For each=people key=|id| *id let:person>
                    <button class="chip" on:click=move |_| sheets::open(person)>{move || table.title(person)}</button>
                </For>
            </div>
            <ol class="entries">
                <For each=rows key=|id| *id let:found>
                    <Row found />
                </For>
            </ol>
            <p class="muted">{progress}</p>
            <Show when=move || search.read().is_paused()>
                <button on:click=move |_| search.update(Search::look_further)>"Look further back"</button>
            </Show>
        </Card>
    }
}

#[component]
fn Row(found: Id<Any>) -> impl IntoView {
    let table = use_table();
    let place = |campaign: &Campaign, scene: &Scene| {
        format!("{} · {}", evening::title(campaign, scene.evening()), scene.title())
    };
    match table.read(|campaign| campaign.get_as::<Scene>(found)).map(|scene| scene.id()) {
        Some(scene) => Either::Left(view! { <li class="label">{move || table.read_with(scene, place)}</li> }),
        None => Either::Right(view! { <JournalEntry entry=found /> }),
    }
}
