//! A character's sheet, edited in place. A retainer's is short.

use super::{cards, creation, editors, levels, pack_editor, spells, terms::*};
use crate::ui::{
    sheets::frame::{Backing, Identity},
    widgets::stepper::Counter,
};

pub fn sheet(id: Id) -> AnyView {
    // A result from the scene would only cover the sheet.
    if get(panel::shown()).get(DONE) {
        panel::close();
    }
    let is_made = move || !get(id).get(UNFINISHED);
    let views = vec![
        when(move || !is_made(), move || creation::creation(id)),
        when(is_made, move || finished(id)),
        view! { <panel::Panel /> }.into_any(),
    ];
    block("sheet", views)
}

fn finished(id: Id) -> AnyView {
    let is = move |role: Role| move || get(id).get(CLASS_ROLE) == role;
    let is_full = move || !get(id).get(RETAINER);
    let grid = move |checks| block("checks-frame", vec![cards::checks(id, checks, true)]);
    let head = vec![
        view! { <Identity id /> }.into_any(),
        block(
            "creature-head",
            vec![hint("who muted", move || creature::summary(&campaign(), &get(id))), cards::actions(id)],
        ),
        hint("warning", move || creature::state(&get(id))),
        grid(Ability::ALL.iter().map(|ability| Check::Ability(*ability)).collect()),
        grid(vec![Check::Melee, Check::Ranged]),
    ];
    let talents =
        move || vec![grid(Check::talents()), hint("muted pasted", move || check::talent_notes(&campaign(), &get(id)))];
    let feats = move || vec![editors::list(id, Kind::Feat), editors::add_named(id, Kind::Feat, "New feat")];
    let gear = vec![
        editors::items(id),
        number(id, COINS, "Coins"),
        hint("muted", move || gear::load_in_words(&campaign(), &get(id))),
    ];
    let by_hand = vec![
        block("chips", vec![flag(id, RETAINER, "Retainer"), flag(id, SMALL, "Small")]),
        fold("Level and abilities", move || {
            block("stack", vec![number(id, LEVEL, "Level"), line(id, ORIGIN, "Origin"), editors::abilities(id)])
        }),
        fold("Thresholds, armour and slots", move || overrides(id)),
        fold("Class and training", move || {
            let training = line(id, TRAINING, "Talents trained, once for each time");
            block("stack", vec![editors::class(id), training, creation::spread(id)])
        }),
        fold("The campaign’s attack rule", pack_editor::progression),
    ];
    let views = vec![
        block("card", head),
        card("Saves", "throws", vec![grid(Check::saves())]),
        when(is_full, move || card("Talents", "talents", talents())),
        when(move || is(Role::Fighter)() && is_full(), move || card("Feats", "fighters", feats())),
        when(is(Role::MagicUser), move || card("Spells", "magic", vec![spells::spells(id)])),
        card("Gear", "gear", gear),
        when(is_full, move || levels::experience(id)),
        card("Set by hand", "", by_hand),
        view! { <Backing id /> }.into_any(),
    ];
    block("columns", views)
}

/// A stepper for each derived number.
fn overrides(id: Id) -> AnyView {
    let stepper = move |number: derived::Derived| {
        let value = move || number.value(&campaign(), &get(id));
        let label = move || {
            let by = lists::adjustment(&get(id), number.key());
            format!("{}{}", number.label(), lists::when(by != 0, &format!(" ({} by hand)", signed(by))))
        };
        let set = move |to: i32| crate::ui::table::type_in((id, number.key()), &mut |edit| number.set(edit, id, to));
        view! { <Counter label value set /> }.into_any()
    };
    let reset = button("", "Back to the rules’ numbers", tap(move |edit| edit.write(id, ADJUSTMENTS, "")));
    block("stack", vec![block("fields", derived::Derived::of(&get(id)).into_iter().map(stepper).collect()), reset])
}
