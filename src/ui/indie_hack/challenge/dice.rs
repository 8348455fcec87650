//! Rolling, entering real dice, and picking among Dark Dice.

use crate::{
    play::indie_hack::{dice as faces, help, story},
    ui::indie_hack::terms::*,
};

/// Brings the result into view once the last die has fallen.
fn show_result(id: Id) {
    if faces::stage(&campaign(), id) != faces::Stage::Setting {
        page::scroll_to_top();
        panel::focus();
    }
}

pub fn cup(id: Id) -> View {
    let roll = move || {
        panel::use_real_dice(false);
        play(&mut |edit| faces::throw(edit, id, &mut dice()));
        show_result(id);
    };
    // The die of an ally on another phone is always a real one.
    let helps = move || {
        campaign()
            .owned(id, Kind::Help)
            .into_iter()
            .filter(|help| panel::uses_real_dice() || !help.get(SOURCE).is_some())
            .gather()
    };
    let extra = move |holder| {
        let side = if get(holder).get(HINDERS) { Side::Light } else { Side::Dark };
        pad(id, holder, FACE, side, Words::from(move || format!("{}’s die", help::name(&campaign(), &get(holder)))))
    };
    tag("div").class(either(panel::uses_real_dice, "cup stack real", "cup stack")).child((
        panel::is_new_here().then(|| hint(story::dice_explained(&campaign(), &get(id)))),
        super::odds::chances(id),
        when(panel::uses_real_dice, move || {
            (pad(id, id, FACE, Side::Dark, "Dark".into()), pad(id, id, LIGHT_FACE, Side::Light, "Light".into()))
        }),
        each(helps, extra),
        div("buttons").child((
            button("Roll", roll).class(either(panel::uses_real_dice, "wide", "primary wide")).lead().shortcut("r"),
            button("Enter real dice", || panel::use_real_dice(true)).pressed(panel::uses_real_dice).shortcut("e"),
        )),
    ))
}

/// The six faces of one real die.
fn pad(id: Id, holder: Id, field: Field<i32>, side: Side, name: Words) -> View {
    let button = |face: i32| {
        let name = name.clone();
        let enter = move || {
            play(&mut |edit| faces::enter(edit, id, holder, field, face));
            show_result(id);
        };
        button("", enter)
            .class("face")
            .shortcut(move || wording::when(get(holder).get(field) == 0, &face.to_string()))
            .name(move || format!("{} {face}", name.get()))
            .pressed(move || get(holder).get(field) == face)
            .child(die(face, side.key()))
    };
    let buttons = (1..=6).map(button).gather();
    div("pad").child((span("caption").child(name), buttons))
}

/// Each Dark Die, with the result and the relationships that picking it would bring.
pub fn pick_a_die(id: Id) -> View {
    let option = move |holder: Id| {
        let face = get(holder).get(FACE);
        let label = move || {
            format!(
                "{}’s {face}: {}",
                help::name(&campaign(), &get(holder)),
                faces::outcome_with(&campaign(), &get(id), face)
            )
        };
        let choose = move || {
            play(&mut |edit| faces::choose(edit, id, holder));
            show_result(id);
        };
        button(label, choose)
            .class("listed pick")
            .lead()
            .pressed(move || get(id).get(CHOSEN) == holder)
            .child((die(face, "dark"), span("muted").child(move || help::foresee(&campaign(), id, holder).join(" · "))))
    };
    ruled_card(
        move || format!("Pick a Dark Die against the Light {}", faces::face(&campaign(), &get(id), Side::Light)),
        "help",
    )
    .child(each(move || faces::dark(&campaign(), id), option))
}
