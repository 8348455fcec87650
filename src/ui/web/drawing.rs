//! The state of one drawing of the web.

use leptos::prelude::*;

use crate::{
    browser::page,
    campaign::{
        Campaign, Id,
        kinds::{Anyone, Evening},
        web::{
            drawing::Window,
            graph::{self, Filter, Part, Web},
            layout::{self, Skeleton},
            picture,
            plane::Point,
        },
    },
    ui::context::table::{Table, use_table},
};

/// How far an arrow key moves a person.
const NUDGE: f64 = 20.0;

/// One drawing of the web: what is in it, where, and what is selected.
#[derive(Clone, Copy)]
pub struct Drawing {
    pub web: Memo<Web>,
    pub selected: RwSignal<Option<Part>>,
    table: Table,
    filter: RwSignal<Filter>,
    /// The filter's evening, which changes less often than the rest of it.
    after: Memo<Option<Id<Evening>>>,
    arranged: Memo<Arrangement>,
    /// How many times it has been laid out afresh.
    tidyings: RwSignal<u32>,
    /// `None` fits everyone in.
    window: RwSignal<Option<Window>>,
    dragged: RwSignal<Option<Id<Anyone>>>,
    /// Apart from `dragged`, so that only that person's node and lines hear of each move.
    dragged_to: RwSignal<Point>,
}

#[derive(PartialEq)]
struct Arrangement {
    tidyings: u32,
    places: Vec<(Id<Anyone>, Point)>,
}

impl Drawing {
    pub fn new(filter: Filter) -> Self {
        let (table, filter, tidyings) = (use_table(), RwSignal::new(filter), RwSignal::new(0));
        let web = table.memo(move |campaign| graph::web(campaign, filter.get()));
        let skeleton = Memo::new(move |_| web.with(Skeleton::of));
        let aspect = if page::matches("(orientation: landscape)") { 1.8 } else { 0.72 };
        let arranged = Memo::new(move |earlier: Option<&Arrangement>| {
            let (skeleton, tidyings) = (skeleton.get(), tidyings.get());
            let earlier = earlier.filter(|earlier| earlier.tidyings == tidyings).map_or(&[][..], |it| &it.places);
            // Moving one person must not move the others.
            let points = untrack(|| table.read(|campaign| skeleton.arrange(campaign, aspect, earlier)));
            Arrangement { tidyings, places: skeleton.people.into_iter().zip(points).collect() }
        });
        Self {
            web,
            selected: RwSignal::new(None),
            table,
            filter,
            after: Memo::new(move |_| filter.get().after),
            arranged,
            tidyings,
            window: RwSignal::new(None),
            dragged: RwSignal::new(None),
            dragged_to: RwSignal::default(),
        }
    }

    /// The party and those nearest to it.
    pub fn around_the_party() -> Self {
        Self::new(Filter { around_the_party: true, ..Filter::default() })
    }

    /// It may be asked by a dialog that has outlived the drawing.
    pub fn filter(self) -> Filter {
        self.filter.try_get().unwrap_or_default()
    }

    /// Reads the campaign as of the time that is drawn.
    pub fn read<T>(self, read: impl FnOnce(&Campaign) -> T) -> T {
        self.table.read(|campaign| campaign.after(self.after.try_get().flatten(), read))
    }

    /// Whether it shows an ended evening, and so can only be looked at.
    pub fn is_past(self) -> bool {
        self.after.try_get().flatten().is_some()
    }

    pub fn refilter(self, change: impl FnOnce(&mut Filter)) {
        self.filter.update(change);
        self.fit();
    }

    pub fn position(self, person: Id<Anyone>) -> Point {
        if self.dragged.get() == Some(person) {
            return self.dragged_to.get();
        }
        let arranged = || self.arranged.read().places.iter().find(|(one, _)| *one == person).map(|(_, at)| *at);
        self.table.read(|campaign| layout::placed(campaign, person)).or_else(arranged).unwrap_or_default()
    }

    /// Shows a person further along, and saves nothing until [`Self::release`].
    pub fn drag(self, person: Id<Anyone>, by: Point) {
        let [x, y] = self.position(person);
        self.dragged_to.set([x + by[0], y + by[1]]);
        if self.dragged.get() != Some(person) {
            self.dragged.set(Some(person));
        }
    }

    /// Leaves a person where they were dragged to.
    pub fn release(self, person: Id<Anyone>) {
        self.put(person, self.position(person));
        self.dragged.set(None);
    }

    /// Puts a person who was being dragged back where they were.
    pub fn let_go(self) {
        self.dragged.set(None);
    }

    pub fn nudge(self, person: Id<Anyone>, way: Point) {
        let [x, y] = self.position(person);
        self.put(person, [x + way[0] * NUDGE, y + way[1] * NUDGE]);
    }

    fn put(self, person: Id<Anyone>, point: Point) {
        let places = self.arranged.read().places.clone();
        if !self.is_past() {
            self.table.play(|edit| layout::place_among(edit, person, point, &places));
        }
    }

    /// Lets go of everyone who was placed by hand, and lays the web out afresh.
    pub fn tidy(self) {
        let people = self.web.read().people.clone();
        self.table.play(|edit| layout::let_go(edit, &people));
        *self.tidyings.write() += 1;
        self.fit();
    }

    pub fn window(self) -> Window {
        self.window.get().unwrap_or_else(|| {
            let people: Vec<_> = self.arranged.read().places.iter().map(|(person, _)| *person).collect();
            // The frame holds still while someone is moved.
            untrack(|| Window::around(&people.into_iter().map(|person| self.position(person)).collect::<Vec<_>>()))
        })
    }

    pub fn look(self, window: Window) {
        self.window.set(Some(window));
    }

    pub fn fit(self) {
        self.window.set(None);
    }

    /// The drawing as an SVG file, without its secrets.
    pub fn svg(self) -> String {
        self.table.read(|campaign| picture::svg(campaign, self.filter(), |person| self.position(person)))
    }
}
