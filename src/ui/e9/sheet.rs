//! A character's sheet, edited in place. A retainer's is short.

use super::{cards, creation, editors, levels, pack_editor, spells, terms::*};
use crate::ui::sheets::frame::{backing, identity};

pub fn sheet(id: Id) -> View {
    // A result from the scene would only cover the sheet.
    if get(panel::shown()).get(DONE) {
        panel::close();
    }
    let is_made = move || !get(id).get(UNFINISHED);
    div("sheet").child((
        when(move || !is_made(), move || creation::creation(id)),
        when(is_made, move || finished(id)),
        panel::dice_panel(),
    ))
}

fn finished(id: Id) -> View {
    let is = move |role: Role| move || get(id).get(CLASS_ROLE) == role;
    let is_full = move || !get(id).get(RETAINER);
    let grid = move |checks| div("checks-frame").child(cards::checks(id, checks, true));
    let head = (
        identity(id),
        div("creature-head").child((
            paragraph(move || creature::summary(&campaign(), &get(id))).class("who muted"),
            cards::actions(id),
        )),
        warning(move || creature::state(&get(id))),
        grid(Ability::ALL.iter().map(|ability| Check::Ability(*ability)).gather()),
        grid(vec![Check::Melee, Check::Ranged]),
    );
    let talents = move || {
        (grid(Check::talents()), paragraph(move || check::talent_notes(&campaign(), &get(id))).class("muted pasted"))
    };
    let feats = move || (editors::list(id, Kind::Feat), add_named(Kind::Feat, id, "New feat"));
    let gear =
        (editors::items(id), stepper(id, COINS, "Coins"), hint(move || gear::load_in_words(&campaign(), &get(id))));
    let by_hand = (
        div("chips").child((flag(id, RETAINER, "Retainer"), flag(id, SMALL, "Small"))),
        fold("Level and abilities", move || {
            div("stack").child((
                stepper(id, LEVEL, "Level"),
                editable("captioned", id, ORIGIN, "Origin"),
                editors::abilities(id),
            ))
        }),
        fold("Thresholds, armour and slots", move || overrides(id)),
        fold("Class and training", move || {
            let training = editable("captioned", id, TRAINING, "Talents trained, once for each time");
            div("stack").child((editors::class(id), training, creation::spread(id)))
        }),
        fold("The campaign’s attack rule", pack_editor::progression),
    );
    div("columns").child((
        div("card").child(head),
        ruled_card("Saves", "throws").child(grid(Check::saves())),
        when(is_full, move || ruled_card("Talents", "talents").child(talents())),
        when(move || is(Role::Fighter)() && is_full(), move || ruled_card("Feats", "fighters").child(feats())),
        when(is(Role::MagicUser), move || ruled_card("Spells", "magic").child(spells::spells(id))),
        ruled_card("Gear", "gear").child(gear),
        when(is_full, move || levels::experience(id)),
        card("Set by hand").child(by_hand),
        backing(id),
    ))
}

/// A stepper for each derived number.
fn overrides(id: Id) -> View {
    let stepper = move |number: derived::Derived| {
        let value = move || number.value(&campaign(), &get(id));
        let label = move || {
            let by = derived::adjustment(&get(id), number.key());
            format!("{}{}", number.label(), wording::when(by != 0, &format!(" ({} by hand)", signed(by))))
        };
        let set = move |to: i32| crate::ui::table::type_in((id, number.key()), &mut |edit| number.set(edit, id, to));
        counter(label, value, set)
    };
    let reset = button("Back to the rules’ numbers", tap(move |edit| edit.write(id, ADJUSTMENTS, "")));
    div("stack").child((div("fields").child(derived::Derived::of(&get(id)).into_iter().map(stepper)), reset))
}
