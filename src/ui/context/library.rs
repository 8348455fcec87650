//! The campaigns on this device, and which of them is open.

use std::rc::Rc;

use leptos::{prelude::*, task::spawn_local};

use super::table::Table;
use crate::{
    browser::{device::Browser, preferences, space},
    campaign::{access::lookup::Audience, kinds::Root, session::Session},
    store::{
        device::Refusal,
        record::Record,
        saver::Saving,
        slot::{self, Slot},
    },
};

const LAST_OPENED: &str = "last-campaign";

#[derive(Clone, Copy)]
pub struct Library {
    table: Table,
    /// Campaigns that were left with changes that storage refused. They live here until it takes them.
    unsaved: StoredValue<Vec<Session>, LocalStorage>,
    changes: Trigger,
}

pub fn use_library() -> Library {
    expect_context()
}

impl Library {
    /// Reopens the last campaign.
    pub fn new(table: Table) -> Self {
        let library = Self { table, unsaved: StoredValue::new_local(Vec::new()), changes: Trigger::new() };
        let stored = slot::slots(&Browser);
        if let Some(last) = last_opened().filter(|last| stored.contains(last)) {
            library.open(last);
        }
        library
    }

    /// Every campaign on this device, the open one first.
    pub fn slots(self) -> Vec<Slot> {
        let mut slots = Vec::new();
        for slot in self.table.slot().into_iter().chain(self.unsaved()).chain(slot::slots(&Browser)) {
            if !slots.contains(&slot) && !slot.is_deleted(&Browser) {
                slots.push(slot);
            }
        }
        slots
    }

    /// The campaigns, other than the open one, that storage has refused some of.
    pub fn unsaved(self) -> Vec<Slot> {
        self.changes.track();
        self.unsaved.with_value(|unsaved| unsaved.iter().map(|session| session.replica.slot()).collect())
    }

    /// A campaign's own record: its name, game and id.
    pub fn root(self, slot: Slot) -> Root {
        self.changes.track();
        if self.table.slot() == Some(slot) {
            return self.table.read(|campaign| campaign.root());
        }
        let held = self.unsaved.with_value(|unsaved| {
            unsaved.iter().find(|session| session.replica.slot() == slot).map(|session| session.campaign().root())
        });
        held.unwrap_or_else(|| Session::peek(&Browser, slot, self.table.games()))
    }

    /// Reads all of a campaign, its past and its secrets too, without opening it.
    pub(in crate::ui) fn read_whole<T>(self, slot: Slot, read: impl Fn(&Session) -> T) -> T {
        let whole = |session: &mut Session| {
            session.replica.load_all();
            read(session)
        };
        let open = self.is_open(slot).then(|| self.table.with_session(whole)).flatten();
        open.unwrap_or_else(|| {
            let mut session = self.take(slot);
            // What is told of it on screen must hide secrets as the open one does.
            session.audience = self.table.audience();
            let result = whole(&mut session);
            self.put_back(session);
            result
        })
    }

    pub fn open(self, slot: Slot) {
        if !self.is_open(slot) {
            self.show(Some(self.take(slot)));
        }
    }

    /// Stores records as a new campaign, and opens it.
    pub fn create(self, records: &[Record]) {
        self.show(Some(Session::create(Rc::new(Browser), records, self.table.games())));
        spawn_local(async { _ = space::ask_to_persist().await });
    }

    /// Deletes a campaign for good, and gives its room to whatever storage had refused.
    pub fn delete(self, slot: Slot) -> Result<(), Refusal> {
        // A campaign that storage never took needs no tombstone.
        slot.delete(&Browser).or_else(|refusal| if slot.keys(&Browser).is_empty() { Ok(()) } else { Err(refusal) })?;
        if self.is_open(slot) {
            self.show(None);
        }
        self.unsaved.update_value(|unsaved| unsaved.retain(|session| session.replica.slot() != slot));
        self.save();
        self.changed();
        Ok(())
    }

    /// Opens the campaign that another window has turned to.
    pub fn follow_last_opened(self) {
        if let Some(last) = last_opened() {
            self.open(last);
        }
    }

    /// Makes the open campaign the one that the bare address reopens.
    pub fn remember_open(self) {
        let open = untrack(|| self.table.slot());
        preferences::set(LAST_OPENED, &open.map(|slot| slot.to_string()).unwrap_or_default());
    }

    /// Tells the views that a campaign has come, gone or been renamed.
    pub fn changed(self) {
        self.changes.notify();
    }

    /// Tries again to store whatever was refused, and returns whether any is left.
    pub fn save(self) -> bool {
        let is_open_one_refused = self.table.with_session(|session| {
            session.replica.save();
            is_refused(session)
        });
        let mut unsaved = self.unsaved.write_value();
        let count = unsaved.len();
        unsaved.iter_mut().for_each(|session| session.replica.save());
        unsaved.retain(is_refused);
        if unsaved.len() != count {
            self.changed();
        }
        is_open_one_refused == Some(true) || !unsaved.is_empty()
    }

    fn is_open(self, slot: Slot) -> bool {
        untrack(|| self.table.slot()) == Some(slot)
    }

    fn show(self, session: Option<Session>) {
        if let Some(previous) = self.table.replace(session) {
            self.put_back(previous);
        }
        self.remember_open();
        self.changed();
    }

    fn take(self, slot: Slot) -> Session {
        let mut unsaved = self.unsaved.write_value();
        let Some(place) = unsaved.iter().position(|session| session.replica.slot() == slot) else {
            return Session::open(Rc::new(Browser), slot, self.table.games());
        };
        let mut session = unsaved.remove(place);
        session.replica.load_all();
        session
    }

    /// Lets go of a campaign, unless storage has refused some of it.
    fn put_back(self, mut session: Session) {
        if is_refused(&session) {
            session.audience = Audience::Gm;
            self.unsaved.write_value().push(session);
        }
    }
}

fn is_refused(session: &Session) -> bool {
    matches!(session.replica.saving(), Saving::Refused(_))
}

fn last_opened() -> Option<Slot> {
    // Zeros stand for none.
    Slot::parse(&preferences::get(LAST_OPENED)).filter(|slot| slot.0.0 != 0)
}
