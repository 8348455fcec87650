//! The state of one drawing of the web.

use crate::{
    campaign::Topic,
    play::{
        drawing::Window,
        graph::{self, Filter, Web},
        layout::{self, Point, Skeleton},
    },
    ui::{
        prelude::*,
        watch::{notify, track},
    },
};

/// In a larger web, placing one person pins no one else.
const MOST_PINNED: usize = 48;

/// How far an arrow key moves a person.
const NUDGE: f64 = 20.0;

/// One drawing of the web: what is in it, where, and what is selected.
#[derive(Clone, Copy)]
pub struct Drawing {
    pub filter: RwSignal<Filter>,
    pub web: Memo<Web>,
    /// A person or a line.
    pub selected: RwSignal<Id>,
    arranged: Memo<Vec<(Id, Point)>>,
    /// `None` fits everyone in.
    window: RwSignal<Option<Window>>,
    is_tidying: RwSignal<bool>,
    dragged: StoredValue<Option<(Id, Point)>>,
}

impl Drawing {
    pub fn new(filter: Filter) -> Self {
        let filter = RwSignal::new(filter);
        let web = Memo::new(move |_| graph::web(&campaign(), filter.get()));
        let skeleton = Memo::new(move |_| web.with(Skeleton::of));
        let aspect = if page::matches("(orientation: landscape)") { 1.8 } else { 0.72 };
        let is_tidying = RwSignal::new(false);
        let arranged = Memo::new(move |earlier: Option<&Vec<(Id, Point)>>| {
            let skeleton = skeleton.get();
            let earlier = if is_tidying.get() { None } else { earlier };
            is_tidying.update_untracked(|is_tidying| *is_tidying = false);
            // Moving one person must not move the others.
            let points = untrack(|| skeleton.arrange(&campaign(), aspect, earlier.map_or(&[], Vec::as_slice)));
            skeleton.people.into_iter().zip(points).gather()
        });
        Self {
            filter,
            web,
            arranged,
            is_tidying,
            selected: RwSignal::new(Id::NONE),
            window: RwSignal::new(None),
            dragged: StoredValue::new(None),
        }
    }

    pub fn refilter(self, filter: Filter) {
        self.filter.set(filter);
        self.fit();
    }

    pub fn position(self, person: Id) -> Point {
        track(Topic(person.0));
        let dragged = self.dragged.get_value().filter(|dragged| dragged.0 == person).map(|dragged| dragged.1);
        let arranged = || self.arranged.with(|all| all.iter().find(|one| one.0 == person).map(|one| one.1));
        dragged.or_else(|| layout::placed(&campaign(), person)).or_else(arranged).unwrap_or_default()
    }

    /// Shows a person at a point while they are dragged. Only their node and lines hear of it.
    pub fn drag(self, person: Id, to: Option<Point>) {
        self.dragged.set_value(to.map(|to| (person, to)));
        notify(Topic(person.0));
    }

    pub fn nudge(self, person: Id, way: Point) {
        let [x, y] = self.position(person);
        self.put(person, [x + way[0] * NUDGE, y + way[1] * NUDGE]);
    }

    /// Places a person by hand. In a small web the rest are pinned too, so that it reopens as it was left.
    pub fn put(self, person: Id, point: Point) {
        let mut others = self.arranged.get();
        others.keep(|other| !get(other.0).get(PLACED));
        play(&mut |edit| {
            others
                .iter()
                .filter(|_| others.len() <= MOST_PINNED)
                .for_each(|other| layout::place(edit, other.0, other.1));
            layout::place(edit, person, point);
        });
    }

    pub fn window(self) -> Window {
        let fitted = || {
            self.arranged.with(|all| Window::around(&all.iter().map(|one| untrack(|| self.position(one.0))).gather()))
        };
        self.window.get().unwrap_or_else(fitted)
    }

    pub fn look(self, window: Window) {
        self.window.set(Some(window));
    }

    /// Lets go of everyone who was placed by hand, and lays the web out afresh.
    pub fn tidy(self) {
        let people = self.web.with(|web| web.people.clone());
        play(&mut |edit| people.iter().for_each(|person| edit.set(*person, PLACED, false)));
        self.is_tidying.set(true);
        self.fit();
    }

    pub fn fit(self) {
        self.window.set(None);
    }
}
