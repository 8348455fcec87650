//! A character in the scene, and the buttons that throw against a sheet's numbers.

use super::{care, dock, levels, spells, terms::*};
use crate::{
    play::detail,
    ui::{details::detail_chip, sheets},
};

pub fn party_card(id: Id) -> View {
    let is_made = move || !get(id).get(UNFINISHED);
    let about = move || match get(id) {
        one if one.get(UNFINISHED) => "Not finished".to_owned(),
        one => format!("{}{} {}", wording::when(one.get(RETAINER), "Hired "), one.text(CLASS), one.get(LEVEL)),
    };
    let name = div("who")
        .child((tag("h3").any_direction().child(link(title(id), sheets::address(id))), span("muted").child(about)));
    let body = move || {
        let due = move || button("Level up", levels::level_up(id)).class("chip urgent");
        let owed =
            move || button("Choose what this level brings", move || levels::open_choices(id)).class("chip urgent");
        let steady = move || action(id, "chip urgent", "Steady", Press::from(move || care::open(id)));
        let marks = div("chips marks").child((
            when(move || !creature::state(&get(id)).is_empty(), move || warning(move || creature::state(&get(id)))),
            when(move || creature::is_dying(&get(id)), steady),
            each(move || detail::shown(&campaign(), id), detail_chip),
            when(move || advancement::is_due(&get(id)) && !get(id).get(DEAD), due),
            when(move || advancement::has_choices(&campaign(), &get(id)), owed),
        ));
        div("stack").child((marks, when(move || !get(id).get(DEAD), move || grid_of(id))))
    };
    frame(id).child((div("creature-head").child((name, when(is_made, move || actions(id)))), when(is_made, body)))
}

fn grid_of(id: Id) -> View {
    let talents = when(move || !get(id).get(RETAINER), move || checks(id, Check::talents(), false));
    div("checks-frame").child((checks(id, Check::saves(), false), talents))
}

/// The card of a character or foe.
pub fn frame(id: Id) -> View {
    let class = move || {
        let is_out = |one: &Record| one.get(DEAD) || one.is(Kind::Foe) && creature::is_down(one);
        let fallen = wording::when(creature::members(&campaign(), id).iter().all(is_out), " fallen");
        format!("card one creature{fallen}{}", wording::when(get(id).get(SECRET), " secret"))
    };
    tag("article").class(class).name(title(id))
}

/// A button whose spoken name says whose it is: `Brann: Attack`.
pub fn action(id: Id, class: &'static str, label: &'static str, press: Press) -> View {
    button(label, press).class(class).name(move || format!("{}: {label}", get(id).title()))
}

pub fn attack_button(id: Id) -> View {
    action(id, "attack", "Attack", throws(move |edit| attack::open(edit, id, None)))
}

pub fn actions(id: Id) -> View {
    let is = move |role: Role| move || get(id).get(CLASS_ROLE) == role;
    let guard = move || {
        let (name, pressed) =
            (move || format!("{}: Guard", get(id).title()), move || get(id).get(STANCE) == Stance::Guarding);
        button("Guard", tap(move |edit| creature::toggle_guard(edit, id))).name(name).pressed(pressed)
    };
    let cast = move || action(id, "", "Cast", Press::from(move || dialog::open_record(id, spells::spells)));
    let of_the_living = move || (when(is(Role::Fighter), guard), when(is(Role::MagicUser), cast), attack_button(id));
    div("actions").child((hit_points(id), when(move || !get(id).get(DEAD), of_the_living)))
}

/// A creature's hit points over a bar. It opens damage, healing and conditions.
pub fn hit_points(id: Id) -> View {
    let label = move || format!("{}/{}", get(id).get(HP), get(id).get(MAX_HP));
    let name = move || format!("{}: {} HP", get(id).title(), label());
    let class = move || format!("hp{}", wording::when(creature::health(&get(id)).is_injured(), " injured"));
    let width = move || format!("width: {}%", creature::percent_left(&get(id)));
    button(label, move || care::open(id)).class(class).name(name).child(span("bar").attr("style", width))
}

/// A button for each check, which shows its threshold and, if there is room, its chance.
pub fn checks(id: Id, checks: Vec<Check>, with_chance: bool) -> View {
    let cell = move |check: Check| {
        let shown = Memo::new(move |_| check.figures(&campaign(), &get(id), dock::next_call()));
        let name = move || {
            shown.with(|shown| format!("{}: {} {}, {}%", get(id).title(), check.label(), shown.number, shown.percent))
        };
        let mark = tag("i").attr("aria-hidden", "true").child(move || shown.get().mark.to_owned());
        button(check.short(), throws(move |edit| throw::open_check(edit, id, check))).name(name).child((
            tag("b").child((move || shown.get().number, mark)),
            with_chance.then(|| span("chance").child(move || format!("{}%", shown.get().percent))),
        ))
    };
    div(if checks.len() == 2 { "checks pair" } else { "checks" }).child(checks.into_iter().map(cell))
}
