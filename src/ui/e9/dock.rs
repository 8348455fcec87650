//! The dock, which stays under the thumb: the difficulty of the next throw, and the throw being made.

use super::{aim, levels, terms::*};
use crate::{
    browser::page,
    rules::dice::Expression,
    ui::{table::type_in, watch::Global},
};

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
        NEXT.with(|next| next.set(Difficulty::Normal));
        dialog::close_all();
        panel::put(id);
        if campaign().hides(id) {
            toast("Rolled in secret. Show secrets on More to read it.");
        }
    }
    if waiting().is_some() {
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
        draft("Dice, such as 2d6+1", words).on_enter(roll.clone()),
        button("Throw them", roll).class("primary"),
        div("chips").child(real),
        hint("With real dice, every throw asks for their faces, one tap a die."),
    ))
}

fn throw(id: Id) -> View {
    let is_done = move || get(id).get(DONE);
    let close = tap(move |edit| throw::abandon(edit, id)).then(|| _ = panel::close());
    let head = (tag("h2").child(title(id)), button(either(is_done, "Done", "Cancel"), close).class("quiet"));
    div("throw").attr("tabindex", "0").attr("role", "group").name("This throw").child(vec![
        div("card-head").child(head),
        when(move || !is_done(), move || cup(id)),
        when(is_done, move || result(id)),
    ])
}

/// The button that was pressed is gone, and must not take the keyboard's place with it.
fn keep_focus() {
    page::focus_soon("#panel");
}

fn cup(id: Id) -> View {
    let has_faces = move || !get(id).text(FACES).is_empty();
    let roll = move || {
        // Leaving the monsters' dice, or the last few, to the app is no change of habit.
        if !has_faces() && !campaign().follow(id, ACTOR).is(Kind::Foe) {
            panel::use_real_dice(false);
        }
        play(&mut |edit| throw::roll(edit, id, &mut dice()));
        keep_focus();
    };
    let wanted = move || Id(if panel::uses_real_dice() { get(id).get(WANTED).clamp(0, 20) as u64 } else { 0 });
    let entered = move || {
        let back = button("Take back a die", tap(move |edit| throw::take_back(edit, id))).class("quiet");
        div("chips").child((each_text(move || vec![get(id).get(FACES)], |faces| dice_of(&faces, "small")), back))
    };
    let buttons = (
        button("Roll", roll).class("primary wide"),
        when(|| !panel::uses_real_dice(), || button("Enter real dice", || panel::use_real_dice(true))),
    );
    div("stack").child((
        when(move || !has_faces(), move || aim::aim(id)),
        when(has_faces, entered),
        div("stack under-thumb")
            .child((keyed(wanted, move |sides| pad(id, sides.0 as u32)), div("buttons").child(buttons))),
    ))
}

/// The faces of the real die that is wanted. A throw's dice are one undo step.
fn pad(id: Id, sides: u32) -> View {
    let face = move |face: u32| {
        let press = move || {
            type_in((id, FACES.name()), &mut |edit| throw::enter(edit, id, face));
            keep_focus();
        };

        button("", press).class("face").name(format!("d{sides} shows {face}")).child(any_die(sides, face, "small"))
    };
    let asking = move || format!("{} (d{sides})", get(id).text(VERDICT));
    effect(move || announce(&asking()));
    div("stack").child((paragraph(asking).class("count"), div("faces").child((1..=sides).map(face))))
}

fn any_die(sides: u32, face: u32, class: &'static str) -> View {
    match (sides, face) {
        (6, 1..=6) => die(face as i32, class),
        _ => tag("span")
            .class(format!("d20 {class}"))
            .attr("role", "img")
            .name(format!("a {face}"))
            .child(face.to_string()),
    }
}

pub fn dice_of(faces: &str, class: &'static str) -> View {
    div("thrown").child(tale::dice_in(faces).into_iter().map(|(sides, face)| any_die(sides, face, class)))
}

fn result(id: Id) -> View {
    let record = get(id);
    announce(&format!("{} {}", throw::sentence(&record), record.text(TEXT)));
    let mut faces = record.text(FACES).lines();
    let told =
        |line: String| div("told").child((dice_of(faces.next().unwrap_or_default(), "small lands"), paragraph(line)));
    let verdict = record.get(VERDICT);
    let mut views = vec![tag("h3").class(format!("verdict {}", record.get(OUTCOME).key())).child(verdict)];
    views.extend(throw::lines(&record).into_iter().map(told));
    let cleave =
        move |foe| button(title(foe), throws(move |edit| attack::open_cleave(edit, id, foe))).class("chip use");
    views.push(when(
        move || get(id).get(EXCESS) > 0 && !creature::standing_foes(&campaign()).is_empty(),
        move || group("Cleave into").child(each(|| creature::standing_foes(&campaign()), cleave)),
    ));
    if record.get(ACTION) == Action::Level {
        views.push(levels::choices(record.get(ACTOR)));
    }
    div("stack").child(views)
}
