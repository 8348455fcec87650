//! The open campaign, as the views read and change it.

mod upkeep;

use std::{cell::RefCell, rc::Rc};

pub use upkeep::start;
use upkeep::{load_past, tidy_when_idle};

use super::{
    shelf,
    shell::notices::toast,
    view::props::{Change, Make, Press},
    watch::{self, Global},
};
use crate::{
    browser::{
        device::{self, Browser},
        page, preferences, space,
    },
    campaign::{
        Campaign, Edit, Id, Record, Saving, Session, Stamp,
        storage::{Device, Slot},
    },
    rules::dice::{Dice, Fair},
};

const UNDONE: &str = "Undone";

const LAST_OPENED: &str = "last-campaign";

/// What the header shows of the open campaign.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Status {
    pub saving: Saving,
    pub can_undo: bool,
    pub can_redo: bool,
    pub unreadable: usize,
}

thread_local! {
    static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) };
    /// The session's campaign, lent to the views between edits.
    static SHOWN: RefCell<Option<Rc<Campaign>>> = RefCell::new(Some(Rc::default()));
    static SLOT: Global<Slot> = Global::default();
    static STATUS: Global<Status> = Global::default();
}

/// The open campaign with all its past, as export and merge need it.
pub fn whole() -> Rc<Campaign> {
    with_session(&mut Session::load_all);
    campaign()
}

/// Opens the campaign that another window has turned to.
pub fn follow_last_opened() {
    let last = Id::parse(&preferences::get(LAST_OPENED)).unwrap_or_default();
    if last.is_some() && Slot(last) != slot() {
        open(Slot(last));
    }
}

/// The open campaign. A view that reads it follows what it read. Inside an edit, read the edit instead.
pub fn campaign() -> Rc<Campaign> {
    SHOWN.with_borrow(|shown| {
        debug_assert!(shown.is_some(), "the campaign was read from inside an edit");
        shown.clone().unwrap_or_default()
    })
}

pub fn get(id: Id) -> Record {
    campaign().get(id)
}

/// The open campaign's slot, whose id is empty when there is none.
pub fn slot() -> Slot {
    SLOT.with(Global::get)
}

pub fn status() -> Status {
    STATUS.with(Global::get)
}

pub fn dice() -> impl Dice {
    Fair(device::generator())
}

/// A stamp and a seed for records made outside any campaign.
pub fn fresh() -> (Stamp, u64) {
    (Stamp { time: Browser.now(), writer: Browser.random() as u32 }, Browser.random())
}

/// Makes one undo step and saves it.
pub fn play(change: &mut dyn FnMut(&mut Edit)) {
    with_session(&mut |session| session.edit(None, change));
}

/// A button's action that makes one undo step.
pub fn tap<T>(change: impl Fn(&mut Edit) -> T + Send + Sync + 'static) -> Press {
    press(Change::from(move |edit: &mut Edit| _ = change(edit)))
}

/// A button's action that makes a record in one undo step, and then does something with it.
pub fn making(make: Make, then: fn(Id)) -> Press {
    Press::from(move || {
        let mut id = Id::NONE;
        play(&mut |edit| id = make.run(edit));
        id.is_some().then(|| then(id));
    })
}

fn press(change: Change) -> Press {
    Press::from(move || play(&mut |edit| change.run(edit)))
}

/// Like [`play`], but changes in a row to one field make one undo step.
pub fn type_in(field: (Id, &'static str), change: &mut dyn FnMut(&mut Edit)) {
    with_session(&mut |session| session.edit(Some(field), change));
}

pub fn end_typing() {
    SESSION.with_borrow_mut(|session| session.as_mut().map(Session::end_typing));
}

pub fn undo() {
    step(Session::undo, UNDONE);
}

pub fn redo() {
    step(Session::redo, "Redone");
}

fn step(take: fn(&mut Session) -> Option<String>, done: &str) {
    let (mut subject, before) = (None, status());
    with_session(&mut |session| subject = take(session));
    match subject {
        Some(subject) => toast(&format!("{done}: {subject}")),
        None if before.can_undo && done == UNDONE => toast("That merge is too old to undo."),
        None => {}
    }
}

pub fn open(slot: Slot) {
    if slot != leptos::prelude::untrack(self::slot) {
        show(Some(shelf::take(slot)));
    }
}

/// Stores records as a new campaign, and opens it.
pub fn create(records: &[Record]) {
    show(Some(Session::create(Rc::new(Browser), records)));
    space::ask_to_persist(Box::new(|_| ()));
}

pub fn close() {
    show(None);
}

fn show(session: Option<Session>) {
    let slot = session.as_ref().map(Session::slot).unwrap_or_default();
    SESSION.replace(session).into_iter().for_each(shelf::put_back);
    with_session(&mut |session| session.watch(watch::track));
    preferences::set(LAST_OPENED, &slot.0.to_string());
    SLOT.with(|shown| shown.set(slot));
    watch::notify_all();
    shelf::changed();
    tidy_when_idle();
    page::after(150, Box::new(load_past));
}

/// Works on the open session, then tells the views what changed.
pub fn with_session(work: &mut dyn FnMut(&mut Session)) {
    // While the views hold no reference, the campaign is changed in place rather than copied.
    SHOWN.set(None);
    let (shown, changed, now) = SESSION.with_borrow_mut(|session| {
        let Some(session) = session else { return (Rc::default(), Some(Vec::new()), Status::default()) };
        leptos::prelude::untrack(|| work(session));
        let status = Status {
            saving: session.saving(),
            can_undo: session.can_undo(),
            can_redo: session.can_redo(),
            unreadable: session.unreadable().len(),
        };
        let changed = session.take_changed();
        (session.campaign().clone(), changed, status)
    });
    SHOWN.set(Some(shown));
    if leptos::prelude::untrack(status) != now {
        STATUS.with(|status| status.set(now));
    }
    match changed {
        Some(topics) if topics.is_empty() => return,
        Some(topics) => topics.into_iter().for_each(watch::notify),
        None => watch::notify_all(),
    }
    tidy_when_idle();
}
