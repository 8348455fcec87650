//! Which roll is in the dice panel.

use leptos::prelude::*;
use web_sys::Element;

use super::{back::Back, router::Router, table::Table};
use crate::{
    browser::{focus, page, preferences},
    campaign::{Any, Id, RecordType, kinds::Scene, typed::kind::id_of},
    ui::route::Route,
};

/// A mark for each of the first rolls on this device.
const HAS_ROLLED: &str = "has-rolled";

/// The roll that was last closed, which a reload leaves closed.
const PUT_AWAY: &str = "put-away";

/// How many rolls come with a word of explanation.
const FIRST_ROLLS: usize = 2;

#[derive(Clone, Copy)]
pub struct Panel {
    placed: RwSignal<Option<Placed>>,
    /// The button that opened the roll, to go back to.
    opener: StoredValue<Option<Element>, LocalStorage>,
    table: Table,
    router: Router,
    back: Back,
}

#[derive(Clone, Copy)]
struct Placed {
    roll: Id<Any>,
    scene: Id<Scene>,
}

pub fn use_panel() -> Panel {
    expect_context()
}

impl Panel {
    pub fn new(table: Table, router: Router, back: Back) -> Self {
        Self { placed: RwSignal::new(None), opener: StoredValue::new_local(None), table, router, back }
    }

    /// The record in the panel, if it is a `K`. A new scene clears it.
    pub fn shown<K: RecordType>(self) -> Option<Id<K>> {
        let Placed { roll, scene } = self.placed.get()?;
        self.table.read(|campaign| {
            let is_shown = scene == campaign.scene() && campaign.is_live(roll);
            campaign.get_as::<K>(roll).filter(|_| is_shown).map(|roll| id_of(&roll))
        })
    }

    /// Puts a roll in the panel, and the panel in front of the player.
    pub fn show(self, roll: impl Into<Id<Any>>) {
        self.router.go(Route::Scene);
        self.put(roll);
        page::scroll_to_top();
        self.focus();
    }

    /// Puts a roll in the panel, and leaves the player where they are.
    pub fn put(self, roll: impl Into<Id<Any>>) {
        if self.is_new_here() {
            preferences::set(HAS_ROLLED, &(preferences::get(HAS_ROLLED) + "+"));
        }
        if let Some(opener) = page::find("main :is(.one, .sheet, .clock, .cast) :focus:not(#panel *, #panel)") {
            self.opener.set_value(Some(opener));
        }
        preferences::set(PUT_AWAY, "");
        self.place(Some(roll.into()));
        self.back.catch();
    }

    /// Shows what was left unfinished when the campaign was last open.
    pub fn reopen(self, roll: Option<Id<Any>>) {
        self.place(roll.filter(|roll| roll.to_string() != preferences::get(PUT_AWAY)));
    }

    fn place(self, roll: Option<Id<Any>>) {
        let scene = untrack(|| self.table.read(|campaign| campaign.scene()));
        self.placed.set(roll.map(|roll| Placed { roll, scene }));
    }

    /// Moves the focus into the panel. A keyboard lands on what is wanted next, which is otherwise many chips away.
    pub fn focus(self) {
        focus::enter_soon("#panel");
    }

    /// Whether anything has ever been rolled on this device.
    pub fn has_been_used(self) -> bool {
        self.placed.track();
        !preferences::get(HAS_ROLLED).is_empty()
    }

    /// Whether this device's player may not know the game yet.
    pub fn is_new_here(self) -> bool {
        preferences::get(HAS_ROLLED).len() <= FIRST_ROLLS
    }

    /// Whether a roll is on the screen.
    pub fn is_open(self) -> bool {
        self.shown::<Any>().is_some() && page::find("#panel").is_some()
    }

    pub fn close(self) {
        if let Some(Placed { roll, .. }) = self.placed.get_untracked() {
            preferences::set(PUT_AWAY, &roll.to_string());
        }
        self.placed.set(None);
    }

    /// Closes the panel, and goes back to where the roll was made from.
    pub fn dismiss(self) {
        // A staged roll stood above the scene and pushed it away. Any other only floated over it.
        let has_pushed = page::find(".scene.staged").is_some();
        self.close();
        let opener = self.opener.write_value().take().filter(|opener| opener.is_connected());
        let Some(opener) = opener.or_else(|| page::find(":is(.party, .mine) .attack")) else { return };
        if has_pushed || focus::is_keyboard() {
            focus::once_drawn(move || focus::show(&opener));
        } else {
            focus::put(&opener);
        }
    }
}
