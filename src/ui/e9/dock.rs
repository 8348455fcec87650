//! The dock, which stays under the thumb: the difficulty of the next throw, and the throw being made.

use super::{cup::cup, result::result, terms::*};
use crate::{rules::dice::Expression, ui::watch::Global};

thread_local! {
    static NEXT: Global<Difficulty> = Global::default();
}

/// The referee's call for the next throw.
pub fn next_call() -> Difficulty {
    NEXT.with(Global::get)
}

/// A button's action that opens a throw at the called difficulty, which then goes back to Normal.
pub fn throws(open: impl Fn(&mut Edit) -> Id + Send + Sync + 'static) -> Press {
    Press::from(move || start(&open))
}

fn start(open: &dyn Fn(&mut Edit) -> Id) {
    let (mut id, call, is_real) = (Id::NONE, next_call(), panel::uses_real_dice());
    play(&mut |edit| {
        id = open(edit);
        throw::begin(edit, id, call, is_real, &mut dice());
    });
    if id.is_some() {
        // Every check on every card shows its chance at this call, so it is set only if it changes.
        if call != Difficulty::Normal {
            NEXT.with(|next| next.set(Difficulty::Normal));
        }
        dialog::close_all();
        panel::put(id);
        if campaign().hides(id) {
            toast("Rolled in secret. Show secrets on More to read it.");
        }
    }
    if waiting().is_some() || (id.is_some() && focus::is_keyboard()) {
        panel::focus();
    }
}

/// The throw that is shown, if it has not had all its dice.
fn waiting() -> Id {
    Some(panel::shown()).filter(|id| !get(*id).get(DONE)).unwrap_or_default()
}

pub fn dock() -> View {
    let owed = || throw::owed_saves(&campaign()).into_iter().filter(|owed| owed.id != panel::shown()).gather();
    let reminder = |id| button("The dying still owe their saves", move || panel::put(id)).class("chip urgent");
    div("dock").child((each(owed, reminder), keyed(panel::shown, throw), calls()))
}

fn calls() -> View {
    let call = |call: Difficulty| {
        let is_called = move || call == if waiting().is_some() { get(waiting()).get(DIFFICULTY) } else { next_call() };
        let press = move || match waiting() {
            Id::NONE => NEXT.with(|next| next.set(call)),
            id => play(&mut |edit| {
                edit.set(id, DIFFICULTY, call);
                throw::amend(edit, id);
            }),
        };
        chip(call.label(), is_called, press)
    };
    let mut calls = Vec::from(Difficulty::SCALE.map(call));
    calls.push(button("Dice", || dialog::open("Dice tray", tray)).class("chip add").name("Dice tray"));
    div("calls").attr("role", "group").name("Difficulty").child(calls)
}

fn tray() -> View {
    let words = RwSignal::new(String::new());
    let roll = |words: &str| match words.parse::<Expression>() {
        Ok(expression) => {
            alert("");
            start(&|edit| throw::open_tray(edit, &expression));
        }
        Err(error) => alert(&error.to_string()),
    };
    let usual = ["1d6", "2d6", "3d6", "4d6", "1d20", "1d100"].map(|dice| button(dice, move || roll(dice)));
    let roll = Press::from(move || roll(&words.get()));
    let real = chip("I throw real dice", panel::uses_real_dice, || panel::use_real_dice(!panel::uses_real_dice()));
    div("stack").child((
        div("buttons").child(View::from_iter(usual)),
        draft("Dice, such as 2d6+1", words).on_enter(roll.clone()).lead(),
        button("Throw them", roll).class("primary"),
        div("chips").child(real),
        hint("With real dice, every throw asks for their faces, one tap a die."),
    ))
}

fn throw(id: Id) -> View {
    let is_done = move || get(id).get(DONE);
    let close = move |label| panel::closer(label, tap(move |edit| throw::abandon(edit, id)));
    let head = div("card-head").child((
        tag("h2").child(title(id).sentence()),
        when(move || !is_done(), move || close("Cancel")),
        when(is_done, move || close("Done").lead()),
    ));
    div("throw").attr("tabindex", "0").attr("role", "group").name("This throw").child((
        head,
        when(move || !is_done(), move || cup(id)),
        when(is_done, move || result(id)),
    ))
}
