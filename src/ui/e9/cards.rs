//! A character in the scene, and the buttons that throw against a sheet's numbers.

use super::{care, dock, levels, spells, terms::*};
use crate::{
    play::detail,
    ui::{details::DetailChip, sheets},
};

pub fn party_card(id: Id) -> AnyView {
    let is_made = move || !get(id).get(UNFINISHED);
    let about = move || match get(id) {
        one if one.get(UNFINISHED) => "Not finished".to_owned(),
        one => format!("{}{} {}", lists::when(one.get(RETAINER), "Hired "), one.text(CLASS), one.get(LEVEL)),
    };
    let name = view! {
        <div class="who">
            <h3 dir="auto"><a href=sheets::address(id)>{text(title(id))}</a></h3>
            <span class="muted">{text(about)}</span>
        </div>
    };
    let body = move || {
        let due = move || button("chip urgent", "Level up", levels::level_up(id));
        let owed = move || button("chip urgent", "Choose what this level brings", move || levels::open_choices(id));
        let marks = vec![
            hint("warning", move || creature::state(&get(id))),
            each(move || detail::shown(&campaign(), id), |id| view! { <DetailChip id /> }),
            when(move || advancement::is_due(&get(id)), due),
            when(move || advancement::has_choices(&campaign(), &get(id)), owed),
        ];
        block("stack", vec![when(move || !get(id).get(DEAD), move || grid_of(id)), block("chips marks", marks)])
    };
    frame(
        id,
        vec![block("creature-head", vec![name.into_any(), when(is_made, move || actions(id))]), when(is_made, body)],
    )
}

fn grid_of(id: Id) -> AnyView {
    let talents = when(move || !get(id).get(RETAINER), move || checks(id, Check::talents(), false));
    block("checks-frame", vec![checks(id, Check::saves(), false), talents])
}

/// The card of a character or foe.
pub fn frame(id: Id, views: Vec<AnyView>) -> AnyView {
    let class = move || {
        let is_out = |one: &Record| one.get(DEAD) || one.is(Kind::Foe) && creature::is_down(one);
        let fallen = lists::when(creature::members(&campaign(), id).iter().all(is_out), " fallen");
        format!("card one creature{fallen}{}", lists::when(get(id).get(SECRET), " secret"))
    };
    view! { <article class=class aria-label=move || get(id).title()>{views}</article> }.into_any()
}

/// A button whose spoken name says whose it is: `Brann: Attack`.
pub fn action(id: Id, class: &'static str, label: &'static str, press: Press) -> AnyView {
    view! { <Button class label name=move || format!("{}: {label}", get(id).title()) press /> }.into_any()
}

pub fn attack_button(id: Id) -> AnyView {
    action(id, "attack", "Attack", throws(move |edit| attack::open(edit, id, None)))
}

pub fn actions(id: Id) -> AnyView {
    let is = move |role: Role| move || get(id).get(CLASS_ROLE) == role;
    let guard = move || {
        let (name, pressed) =
            (move || format!("{}: Guard", get(id).title()), move || get(id).get(STANCE) == Stance::Guarding);
        view! { <Button label="Guard" name pressed press=tap(move |edit| creature::toggle_guard(edit, id)) /> }
            .into_any()
    };
    let cast = move || {
        action(id, "", "Cast", Press::from(move || dialog::open_about(id, title(id), move || spells::spells(id))))
    };
    block(
        "actions",
        vec![hit_points(id), when(is(Role::Fighter), guard), when(is(Role::MagicUser), cast), attack_button(id)],
    )
}

/// A creature's hit points over a bar. It opens damage, healing and conditions.
pub fn hit_points(id: Id) -> AnyView {
    let label = move || format!("{}/{}", get(id).get(HP), get(id).get(MAX_HP));
    let name = move || format!("{}: {} HP", get(id).title(), label());
    let class = move || format!("hp{}", lists::when(creature::health(&get(id)).is_injured(), " injured"));
    let width = move || format!("width: {}%", creature::percent_left(&get(id)));
    view! { <Button class label name press=move || care::open(id)><span class="bar" style=width></span></Button> }
        .into_any()
}

/// A button for each check, which shows its threshold and, if there is room, its chance.
pub fn checks(id: Id, checks: Vec<Check>, with_chance: bool) -> AnyView {
    let cell = move |check: Check| {
        let shown = Memo::new(move |_| check.figures(&campaign(), &get(id), dock::next_call()));
        let part = move |place: usize| move || shown.get().split('|').nth(place).unwrap_or_default().to_owned();
        let name = move || format!("{}: {} {}, {}", get(id).title(), check.label(), part(0)(), part(2)());
        view! {
            <Button label=check.short() name press=throws(move |edit| throw::open_check(edit, id, check))>
                <b>{text(part(0))} <i aria-hidden="true">{text(part(1))}</i></b>
                {with_chance.then(|| hint("chance", part(2)))}
            </Button>
        }
        .into_any()
    };
    block("checks", checks.into_iter().map(cell).collect())
}
