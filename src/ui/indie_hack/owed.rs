//! A detail that is owed, and the ways to fill it.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::terms::*;
use crate::play::{
    indie_hack::{advice, challenge, owed, sheet, suggestions, uses},
    scene,
};
use crate::ui::widgets::editable::fits;

/// Shows one owed detail in a dialog, until it is written.
pub fn open(id: Id) {
    dialog::open_while("A detail", move || get(id).get(OWED), move || owed_detail(id));
}

pub fn owed_detail(id: Id) -> View {
    let heading = move || owed::heading(&campaign(), &get(id));
    // Text past the limit is only in its box, which writing the detail would take away.
    let typed = move || {
        page::find(&format!("[data-owed='{id}'] input")).map(|input| input.unchecked_into::<HtmlInputElement>().value())
    };
    let confirm = Press::from(move || {
        if fits(&typed().unwrap_or_default(), NAME.0.shape) {
            play(&mut |edit| owed::confirm(edit, id));
        }
    });
    let is_typed = move || !get(id).text(NAME).trim().is_empty();
    div("card owed").attr("data-owed", id.to_string()).attr("role", "group").name(heading).child((
        div("card-head").child((subheading(heading), rule_link("details"))),
        hint(move || advice::on_detail(&campaign(), id).to_owned()),
        panel::is_new_here().then(|| hint("Say what changes: tap a phrase, or write your own.")),
        landing(id),
        div("chips").child((use_chips(id, true), suggested(id))),
        div("row").child((
            editable("boxed", id, NAME, "Write the detail")
                .placeholder("Or in your own words")
                .on_enter(confirm.clone())
                .lead(),
            button(either(is_typed, "Add", "Name later"), confirm).class(either(is_typed, "primary", "")),
        )),
        fold("Bounce, soften or drop", move || alternatives(id)),
    ))
}

/// Names that write a detail in one tap.
pub fn suggested(id: Id) -> View {
    // A slip of the thumb must not replace what has been typed.
    let is_typed = move || get(id).get(OWED) && !get(id).text(NAME).trim().is_empty();
    let offer = move |name: String| {
        button(name.clone(), tap(move |edit| owed::write(edit, id, &name))).class("chip offer").disabled(is_typed)
    };
    each_text(move || suggestions::for_detail(&campaign(), id), offer)
}

fn use_chips(id: Id, likely: bool) -> View {
    let offers = move || uses::offers(&campaign(), id).into_iter().filter(move |offer| offer.is_likely == likely);
    each_id(
        move || offers().map(|offer| offer.key()).gather(),
        move |key| {
            let label = offers().find(|offer| offer.key() == key).map(|offer| offer.label).unwrap_or_default();
            button(label, tap(move |edit| uses::spend(edit, id, key))).class("chip use")
        },
    )
}

/// What a detail lands on, and what it does there.
pub fn landing(id: Id) -> View {
    let places = move || {
        let campaign = campaign();
        owed::places(&campaign, id)
            .iter()
            .map(|place| (place.id, format!("On {}", owed::place_name(&campaign, place))))
            .gather()
    };
    let harm = move || sheet::harmed_by(&get(get(id).owner()));
    let effects = move || {
        let harming = (harm() != Harm::None).then(|| (Id(3), harm().label().to_owned()));
        harming
            .into_iter()
            .chain(Tone::ALL.iter().rev().map(|tone| (Id(tone.index() as u64), tone.label().to_owned())))
            .gather()
    };
    let effect = move || Id(if get(id).get(HARM) == Harm::None { get(id).get(TONE).index() as u64 } else { 3 });
    let set_effect =
        move |Id(choice)| play(&mut |edit| owed::set_effect(edit, id, Tone::ALL[choice.min(2) as usize], choice == 3));
    let after = move || owed::capacity_after(&campaign(), id).unwrap_or_default();
    let ending = move || match harm() {
        _ if !after().is_reached() => String::new(),
        Harm::Damage => "falls".to_owned(),
        _ => sheet::capacity_name(&get(get(id).owner())),
    };
    div("chips effect").child((
        select("Lands on", places, move || get(id).owner(), move |place| play(&mut |edit| owed::aim(edit, id, place))),
        select("Effect", effects, effect, set_effect),
        when(
            move || after().size != 0,
            move || span("meter").child((pips(move || after().filled, move || after().size), ending)),
        ),
        absorbers(id),
    ))
}

/// A button for each piece of armour that could take a wound instead.
pub fn absorbers(id: Id) -> View {
    each(
        move || sheet::absorbers(&campaign(), id),
        move |armour| {
            button(
                move || format!("{} takes it", get(armour).title()),
                tap(move |edit| sheet::absorb(edit, id, armour)),
            )
            .class("chip use")
        },
    )
}

fn alternatives(id: Id) -> View {
    let character = move |one| {
        let pressed = move || get(id).get(WRITER) == one;
        chip(title(one), pressed, tap(move |edit| owed::bounce(edit, id, one, Voice::Gm)))
    };
    let voice = move |voice: Voice| {
        let pressed = move || !get(id).get(WRITER).is_some() && get(id).get(VOICE) == voice;
        chip(words::voice(&campaign(), voice), pressed, tap(move |edit| owed::bounce(edit, id, Id::NONE, voice)))
    };
    let grades = Grade::ALL.iter().copied().filter(|grade| get(id).get(GRANTED).may_become(*grade)).map(move |grade| {
        chip(grade.label(), move || get(id).get(GRADE) == grade, tap(move |edit| owed::set_grade(edit, id, grade)))
    });
    let runner = move || get(get(id).get(ROLL)).get(ACTOR);
    together((
        group("Bounce to").child((each(|| scene::party(&campaign()), character), each_word(voice))),
        group("Make it").child(grades),
        div("chips").child(use_chips(id, false)),
        div("buttons").child((
            when(
                move || uses::must_test_to_run(&campaign(), id),
                move || {
                    button("Test to run", {
                        let runner = runner();
                        panel::opens(move |edit| challenge::open(edit, runner, Purpose::Run, Attribute::Precise))
                    })
                },
            ),
            when(
                move || get(id).get(SIDE) == Side::Light,
                move || button("Hold in reserve", tap(move |edit| owed::reserve(edit, id))),
            ),
            remover(id, "Drop it"),
        )),
    ))
}
