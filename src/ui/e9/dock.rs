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

pub fn dock() -> AnyView {
    let owed = || throw::owed_saves(&campaign()).into_iter().filter(|owed| owed.id != panel::shown()).collect();
    let reminder = |id| button("chip urgent", "The dying still owe their saves", move || panel::put(id));
    block("dock", vec![each(owed, reminder), keyed(panel::shown, throw), calls()])
}

fn calls() -> AnyView {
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
    calls.push(
        view! { <Button class="chip add" label="Dice" name="Dice tray" press=|| dialog::open("Dice tray", tray) /> }
            .into_any(),
    );
    view! {
        <div class="calls" role="group" aria-label="Difficulty">
            {calls}
        </div>
    }
    .into_any()
}

fn tray() -> AnyView {
    let words = RwSignal::new(String::new());
    let roll = |words: &str| match words.parse::<Expression>() {
        Ok(expression) => {
            alert("");
            start(&|edit| throw::open_tray(edit, &expression));
        }
        Err(error) => alert(&error.to_string()),
    };
    let usual = ["1d6", "2d6", "3d6", "4d6", "1d20", "1d100"].map(|dice| button("", dice, move || roll(dice)));
    let roll = Press::from(move || roll(&words.get()));
    let real = chip("I throw real dice", panel::uses_real_dice, || panel::use_real_dice(!panel::uses_real_dice()));
    let views = vec![
        block("buttons", usual.into()),
        typed("Dice, such as 2d6+1", words, roll.clone()),
        button("primary", "Throw them", roll),
        block("chips", vec![real]),
        hint("muted", "With real dice, every throw asks for their faces, one tap a die."),
    ];
    block("stack", views)
}

fn throw(id: Id) -> AnyView {
    let is_done = move || get(id).get(DONE);
    let close = tap(move |edit| throw::abandon(edit, id)).then(|| _ = panel::close());
    let head = vec![
        view! { <h2>{text(title(id))}</h2> }.into_any(),
        button("quiet", move || if is_done() { "Done" } else { "Cancel" }.to_owned(), close),
    ];
    let views =
        vec![block("card-head", head), when(move || !is_done(), move || cup(id)), when(is_done, move || result(id))];
    view! {
        <div class="throw" tabindex="0" role="group" aria-label="This throw">
            {views}
        </div>
    }
    .into_any()
}

/// The button that was pressed is gone, and must not take the keyboard's place with it.
fn keep_focus() {
    page::focus_soon("#panel");
}

fn cup(id: Id) -> AnyView {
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
        let back = button("quiet", "Take back a die", tap(move |edit| throw::take_back(edit, id)));
        block("chips", vec![each_text(move || vec![get(id).get(FACES)], |faces| dice_of(&faces, "small")), back])
    };
    let buttons = vec![
        button("primary wide", "Roll", roll),
        when(|| !panel::uses_real_dice(), || button("", "Enter real dice", || panel::use_real_dice(true))),
    ];
    let views = vec![
        when(move || !has_faces(), move || aim::aim(id)),
        when(has_faces, entered),
        block(
            "stack under-thumb",
            vec![keyed(wanted, move |sides| pad(id, sides.0 as u32)), block("buttons", buttons)],
        ),
    ];
    block("stack", views)
}

/// The faces of the real die that is wanted. A throw's dice are one undo step.
fn pad(id: Id, sides: u32) -> AnyView {
    let face = move |face: u32| {
        let press = move || {
            type_in((id, FACES.name()), &mut |edit| throw::enter(edit, id, face));
            keep_focus();
        };
        let die = move || die(sides, face, "small");
        view! {
            <Button class="face" label="" name=format!("d{sides} shows {face}") press>
                {die()}
            </Button>
        }
        .into_any()
    };
    let asking = move || format!("{} (d{sides})", get(id).text(VERDICT));
    Effect::new(move || announce(&asking()));
    block("stack", vec![hint("count", asking), block("faces", (1..=sides).map(face).collect())])
}

fn die(sides: u32, face: u32, class: &'static str) -> AnyView {
    match (sides, face) {
        (6, 1..=6) => view! { <Die face=face as i32 class /> }.into_any(),
        _ => view! {
            <span class=format!("d20 {class}") role="img" aria-label=format!("a {face}")>
                {face.to_string()}
            </span>
        }
        .into_any(),
    }
}

pub fn dice_of(faces: &str, class: &'static str) -> AnyView {
    block("thrown", tale::dice_in(faces).into_iter().map(|(sides, face)| die(sides, face, class)).collect())
}

fn result(id: Id) -> AnyView {
    let record = get(id);
    announce(&format!("{} {}", throw::sentence(&record), record.text(TEXT)));
    let mut faces = record.text(FACES).lines();
    let told =
        |line: String| block("told", vec![dice_of(faces.next().unwrap_or_default(), "small lands"), hint("", line)]);
    let verdict = record.get(VERDICT);
    let mut views =
        vec![view! { <h3 class=format!("verdict {}", record.get(OUTCOME).key())>{verdict}</h3> }.into_any()];
    views.extend(throw::lines(&record).into_iter().map(told));
    let cleave = move |foe| button("chip use", title(foe), throws(move |edit| attack::open_cleave(edit, id, foe)));
    views.push(when(
        move || get(id).get(EXCESS) > 0 && !creature::standing_foes(&campaign()).is_empty(),
        move || group("Cleave into", vec![each(|| creature::standing_foes(&campaign()), cleave)]),
    ));
    if record.get(ACTION) == Action::Level {
        views.push(levels::choices(record.get(ACTOR)));
    }
    block("stack", views)
}
