//! The panel in which dice are rolled: beside the scene on a laptop, above it on a phone.

use std::cell::Cell;

use web_sys::Element;

use crate::{
    browser::preferences,
    play::journal,
    ui::{engine::views, journal::journal_entry, prelude::*, watch::Global},
};

/// A mark for each of the first rolls on this device.
const HAS_ROLLED: &str = "has-rolled";
const REAL_DICE: &str = "real-dice";

/// How many rolls come with a word of explanation.
const FIRST_ROLLS: usize = 2;

/// How many journal entries are shown by the scene.
const EARLIER: usize = 4;

thread_local! {
    /// The record in the panel, and the scene in which it was put there.
    static SHOWN: Global<(Id, Id)> = Global::default();
    /// The button that opened the roll, to go back to.
    static OPENER: Cell<Option<Element>> = const { Cell::new(None) };
    static IS_REAL: Global<bool> = {
        let is_real = Global::default();
        is_real.set(!preferences::get(REAL_DICE).is_empty());
        is_real
    };
}

/// The record in the panel, if any. A new scene clears it.
pub fn shown() -> Id {
    let (id, scene) = SHOWN.with(Global::get);
    if scene == campaign().scene() && campaign().is_live(id) { id } else { Id::NONE }
}

/// Puts a record in the panel, and the panel in front of the player.
pub fn show(id: Id) {
    route::go("scene");
    put(id);
    page::scroll_to_top();
    focus();
}

/// Puts a record in the panel, and leaves the player where they are.
pub fn put(id: Id) {
    if is_new_here() {
        preferences::set(HAS_ROLLED, &(preferences::get(HAS_ROLLED) + "+"));
    }
    if let Some(opener) = page::find("main :is(.one, .sheet, .clock, .scene-head) :focus:not(#panel *, #panel)") {
        OPENER.set(Some(opener));
    }
    SHOWN.with(|shown| shown.set((id, campaign().scene())));
    route::catch_back();
}

/// Moves the focus into the panel. A keyboard lands on what is wanted next, which is otherwise many chips away.
pub fn focus() {
    focus::enter_soon("#panel");
}

/// A button's action that makes a record and shows it in the panel.
pub fn opens(make: impl Fn(&mut Edit) -> Id + Send + Sync + 'static) -> Press {
    making(make.into(), show)
}

/// Shows whatever was left unfinished when the campaign was last open.
pub fn reopen() {
    SHOWN.with(|shown| shown.set(((views().unfinished)(&campaign()), campaign().scene())));
}

/// Whether anything has ever been rolled on this device.
pub fn has_been_used() -> bool {
    SHOWN.with(Global::get);
    !preferences::get(HAS_ROLLED).is_empty()
}

/// Whether this device's player may not know the game yet.
pub fn is_new_here() -> bool {
    preferences::get(HAS_ROLLED).len() <= FIRST_ROLLS
}

pub fn is_open() -> bool {
    shown().is_some() && page::find("#panel").is_some()
}

/// Returns whether there was anything to close.
pub fn close() -> bool {
    let was_open = is_open();
    SHOWN.with(|shown| shown.set(Default::default()));
    was_open
}

/// Closes the panel, and goes back to where the roll was made from.
pub fn dismiss() {
    // A challenge stood above the scene and pushed it away. A throw only floated over it.
    let is_challenge = page::find(".roll-head").is_some();
    close();
    let opener = OPENER.take().filter(|opener| opener.is_connected()).or_else(|| page::find(".party .attack"));
    if is_challenge || focus::is_keyboard() {
        focus::show_soon(opener);
    } else {
        opener.inspect(focus::put);
    }
}

/// The button at the head of a roll, which Escape presses too.
pub fn closer(label: impl Into<Words>, abandon: Press) -> View {
    button(label, abandon.then(dismiss)).class("quiet").shortcut("Escape")
}

/// Whether this device's player last chose to roll real dice.
pub fn uses_real_dice() -> bool {
    IS_REAL.with(Global::get)
}

pub fn use_real_dice(is_real: bool) {
    if uses_real_dice() != is_real {
        preferences::set(REAL_DICE, if is_real { "yes" } else { "" });
        IS_REAL.with(|shown| shown.set(is_real));
    }
}

pub fn dice_panel() -> View {
    tag("section").class("panel stack").attr("id", "panel").attr("tabindex", "-1").name("Dice").child((views().panel)())
}

/// The last few things that happened in this scene.
pub fn earlier() -> View {
    let entries = || {
        let entries = journal::entries(&campaign(), campaign().scene());
        let is_news = |entry: &Record| entry.id != shown() && !entry.is(Kind::Detail) && !entry.is(Kind::Relationship);
        entries.into_iter().rev().filter(is_news).take(EARLIER).gather()
    };
    // A challenge needs the whole column.
    let class = either(|| get(shown()).is(Kind::Roll), "earlier outranked", "earlier");
    let ids = Memo::new(move |_| entries().iter().map(|entry| entry.id).gather());
    when(
        move || !ids.get().is_empty(),
        move || {
            tag("section").class(class.clone()).name("Earlier").child((
                tag("h2").class("label").child("Earlier"),
                tag("ol").class("entries").child(each_id(move || ids.get(), journal_entry)),
            ))
        },
    )
}
