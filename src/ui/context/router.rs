//! The route being shown, and going to another.

use leptos::prelude::*;

use super::{back::Back, dialogs::Dialogs};
use crate::{
    browser::{address, page},
    ui::route::Route,
};

#[derive(Clone, Copy)]
pub struct Router {
    /// What follows `#/`, as it is spelt.
    path: RwSignal<String>,
    route: Memo<Route>,
    dialogs: Dialogs,
    back: Back,
}

pub fn use_router() -> Router {
    expect_context()
}

impl Router {
    pub fn new(dialogs: Dialogs, back: Back) -> Self {
        let path = RwSignal::new(address::route());
        Self { path, route: Memo::new(move |_| Route::parse(&path.read())), dialogs, back }
    }

    pub fn route(self) -> Route {
        self.route.get()
    }

    /// Closes any dialogs, and shows a route.
    pub fn go(self, route: Route) {
        self.change(&route, address::is_spare());
    }

    /// As [`Self::go`], but Back will not return to the route that it leaves.
    pub fn replace(self, route: Route) {
        self.change(&route, true);
    }

    /// Whether the address has moved on from the route being shown.
    pub fn is_behind(self) -> bool {
        address::route() != *self.path.read_untracked()
    }

    /// Shows what the address says.
    pub fn arrive(self) {
        self.dialogs.close_all();
        self.path.set(address::route());
        page::scroll_to_top();
    }

    fn change(self, route: &Route, replace: bool) {
        self.dialogs.close_all();
        if address::route() != route.path() {
            address::set_route(&route.path(), replace);
            self.back.moved();
            self.arrive();
        }
    }
}
