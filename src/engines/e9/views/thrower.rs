//! Starting a throw from a button, at the difficulty that the referee has called.

use leptos::prelude::*;

use crate::{
    browser::{device::dice, focus},
    campaign::{cue::Hands, kinds::Character},
    engines::e9::{
        play::{effect, resolution, throw},
        records::Throw,
    },
    rules::e9::Difficulty,
    ui::{
        context::{dialogs::Dialogs, live::Live, notices::Notices, panel::Panel, switch::Switch, table::Table},
        prelude::*,
    },
};

#[derive(Clone, Copy)]
pub struct Thrower {
    next_call: RwSignal<Difficulty>,
    real_dice: Switch,
    table: Table,
    live: Live,
    panel: Panel,
    dialogs: Dialogs,
    notices: Notices,
}

pub fn provide() {
    provide_context(Thrower {
        next_call: RwSignal::default(),
        real_dice: use_switches().real_dice,
        table: use_table(),
        live: use_live(),
        panel: use_panel(),
        dialogs: use_dialogs(),
        notices: use_notices(),
    });
}

pub fn use_thrower() -> Thrower {
    expect_context()
}

impl Thrower {
    /// The referee's call for the next throw.
    pub fn next_call(self) -> Difficulty {
        self.next_call.get()
    }

    /// The call for the throw that waits, or else for the next.
    pub fn current_call(self) -> Difficulty {
        self.waiting().map_or_else(|| self.next_call(), |throw| throw.difficulty())
    }

    pub fn call(self, call: Difficulty) {
        match self.waiting() {
            Some(throw) => self.table.play(|edit| resolution::revise(edit, throw.id(), Throw::DIFFICULTY, call)),
            None => self.next_call.set(call),
        }
    }

    /// Opens a throw, if `open` gives one, at the called difficulty. That then goes back to Normal.
    pub fn start<Opened: Into<Option<Id<Throw>>>>(self, open: impl FnOnce(&mut Edit) -> Opened) {
        let (call, is_real, played) = (self.next_call(), self.real_dice.is_on(), self.played());
        let is_a_guest = self.live.is_a_guest();
        let opened = self.table.play(|edit| {
            let id = open(edit).into()?;
            edit.set(id, Throw::TIMELESS, is_a_guest && edit.get(id).as_ref().is_some_and(throw::takes_turns));
            if !played.is_empty() && edit.get(id).as_ref().is_some_and(throw::is_an_effect) {
                effect::leave_saves_to(edit, id, &played);
            }
            resolution::begin(edit, id, call, is_real, &mut dice());
            Some(id)
        });
        self.show(opened);
    }

    /// The characters whose players are at the GM's live table, on devices of their own.
    pub fn played(self) -> Vec<Id<Character>> {
        if let Some(Hands::Gm { played }) = self.live.hands() { played } else { Vec::new() }
    }

    /// The throw in the panel.
    pub fn shown(self) -> Option<Throw> {
        self.table.get(self.panel.shown::<Throw>())
    }

    fn waiting(self) -> Option<Throw> {
        self.shown().filter(|throw| !throw.done())
    }

    fn show(self, opened: Option<Id<Throw>>) {
        if let Some(id) = opened {
            // Every check on every card shows its chance at this call, so it is set only if it changes.
            if self.next_call() != Difficulty::Normal {
                self.next_call.set(Difficulty::Normal);
            }
            self.dialogs.close_all();
            self.panel.put(id);
            if self.table.read(|campaign| campaign.recall(id).is_none()) {
                self.notices.toast("Rolled in secret. Show secrets to read it.");
            }
        }
        if self.waiting().is_some() || (opened.is_some() && focus::is_keyboard()) {
            self.panel.focus();
        }
    }
}
