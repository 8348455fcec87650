//! A throw that waits for its dice, from the app or from the table.

use super::{
    aim,
    result::{any_die, dice_of},
    terms::*,
};
use crate::ui::table::type_in;

pub fn cup(id: Id) -> View {
    let has_faces = move || !get(id).text(FACES).is_empty();
    let roll = move || {
        // Leaving the monsters' dice, or the last few, to the app is no change of habit.
        if !has_faces() && !campaign().follow(id, ACTOR).is(Kind::Foe) {
            panel::use_real_dice(false);
        }
        play(&mut |edit| throw::roll(edit, id, &mut dice()));
        panel::focus();
    };
    let wanted = move || Id(if panel::uses_real_dice() { get(id).get(WANTED).clamp(0, 20) as u64 } else { 0 });
    let entered = move || {
        let back = button("Take back a die", tap(move |edit| throw::take_back(edit, id))).class("quiet");
        div("chips").child((each_text(move || vec![get(id).get(FACES)], |faces| dice_of(&faces, "small")), back))
    };
    let outlook = move || throw::outlook(&campaign(), &get(id));
    let topic = if get(id).get(ACTION) == Action::Attack { "combat" } else { "throws" };
    div("stack").child((
        when(move || !has_faces(), move || aim::aim(id)),
        when(has_faces, entered),
        div("stack under-thumb").child((
            when(move || !outlook().is_empty(), move || with_rule(paragraph(outlook), topic)),
            keyed(wanted, move |sides| pad(id, sides.0 as u32)),
            div("buttons").child((button("Roll", roll).class("primary wide").lead().shortcut("r"), dice_switch())),
        )),
    ))
}

/// The button that switches between the app's dice and real ones.
fn dice_switch() -> View {
    let switch = || panel::use_real_dice(!panel::uses_real_dice());
    button(either(panel::uses_real_dice, "Use the app’s dice", "Enter real dice"), switch).shortcut("e")
}

/// The faces of the real die that is wanted. A throw's dice are one undo step.
fn pad(id: Id, sides: u32) -> View {
    let face = move |face: u32| {
        let press = move || {
            type_in((id, FACES.name()), &mut |edit| throw::enter(edit, id, face));
            panel::focus();
        };

        button("", press)
            .class("face")
            .shortcut(face.to_string())
            .name(format!("d{sides} shows {face}"))
            .child(any_die(sides, face, "small"))
    };
    let asking = move || format!("{} (d{sides})", get(id).text(VERDICT));
    effect(move || announce(&asking()));
    div("stack").child((paragraph(asking).class("count"), div("faces").child((1..=sides).map(face))))
}
