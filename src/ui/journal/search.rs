//! Searching the journal, a few scenes at a time so that typing never waits.

use super::journal_entry;
use crate::{
    campaign::Session,
    play::{evening, journal, scene},
    ui::{prelude::*, table},
};

/// How many more entries are listed at each asking.
const PAGE: i32 = 50;

/// How long one step of a search may hold up the page.
const STEP_MS: f64 = 30.0;

pub fn search_box(query: RwSignal<String>) -> View {
    tag("label").class("editable boxed search").child(
        tag("input")
            .attr("type", "search")
            .any_direction()
            .attr("data-draft", "")
            .name("Search the journal")
            .attr("placeholder", "Search the journal")
            .on(ev::input, move |event| query.set(event_target_value(&event))),
    )
}

#[derive(Clone, Copy)]
struct Search {
    query: RwSignal<String>,
    /// The scenes still to be read, oldest first.
    unread: RwSignal<Vec<Id>>,
    /// Each scene with a match, followed by its matches.
    found: RwSignal<Vec<Id>>,
    wanted: RwSignal<i32>,
}

impl Search {
    fn is_busy(self) -> bool {
        !self.unread.get().is_empty() && (self.found.get().len() as i32) < self.wanted.get()
    }

    fn step(self) {
        let Some(query) = self.query.try_get().filter(|_| !self.found.is_disposed() && self.is_busy()) else { return };
        let (mut unread, mut found, began) = (self.unread.get(), self.found.get(), js_sys::Date::now());
        while let Some(scene) = unread.pop() {
            let matches = journal::search(&campaign(), scene, &query, &page::lower_case);
            found.extend(matches.first().map(|_| scene));
            found.extend(matches);
            if found.len() as i32 >= self.wanted.get() || js_sys::Date::now() - began > STEP_MS {
                break;
            }
        }
        self.unread.set(unread);
        self.found.set(found);
    }
}

pub fn found_entries(query: RwSignal<String>) -> View {
    table::with_session(&mut Session::load_all);
    let (unread, found, wanted) = (RwSignal::new(Vec::new()), RwSignal::new(Vec::new()), RwSignal::new(PAGE));
    let search = Search { query, unread, found, wanted };
    effect(move || {
        query.track();
        unread.set(untrack(|| scene::played(&campaign())).iter().map(|scene| scene.id).gather());
        found.set(Vec::new());
        wanted.set(PAGE);
    });
    effect(move || {
        if search.is_busy() {
            page::after(0, Box::new(move || search.step()));
        }
    });
    let state = move || match (search.is_busy(), found.get().is_empty()) {
        (true, _) => "Searching…",
        (false, true) => "Nothing in the journal has all those words.",
        (false, false) => "",
    };
    let named = move || journal::people_named(&campaign(), &query.get(), &page::lower_case);
    let one = |id| button(title(id), move || crate::ui::sheets::open(id)).class("chip");
    let row = |id| match get(id) {
        scene if scene.is(Kind::Scene) => {
            let place = format!("{} · {}", evening::title(&campaign(), scene.get(EVENING)), scene.title());
            tag("li").class("label").child(place)
        }
        _ => journal_entry(id),
    };
    card("Found").class("card matches").child((
        div("chips").child(each(named, one)),
        tag("ol")
            .class("entries")
            .child(each_id(move || found.get().into_iter().filter(|id| get(*id).exists()).gather(), row)),
        hint(move || state().to_owned()),
        when(
            move || !search.is_busy() && !unread.get().is_empty(),
            move || button("Look further back", move || wanted.set(found.get().len() as i32 + PAGE)),
        ),
    ))
}
