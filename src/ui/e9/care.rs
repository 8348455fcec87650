//! One creature's damage, healing and conditions.

use super::terms::*;
use crate::ui::{details::Details, widgets::stepper::Counter};

pub fn open(id: Id) {
    dialog::open_about(id, title(id), move || care(id));
}

fn care(id: Id) -> AnyView {
    let amount = RwSignal::new(1);
    let quick = move |number: i32| chip(number.to_string(), move || amount.get() == number, move || amount.set(number));
    let harm = move |meets_armour| throws(move |edit| wounds::open_harm(edit, id, amount.get(), meets_armour));
    let armour = move || creature::defence(&campaign(), &get(id)).armour;
    let mut buttons = vec![
        button("primary", "Take damage", harm(false)),
        when(move || armour() > 0, move || button("", "Take it, less armour", harm(true))),
        button("", "Heal", tap(move |edit| wounds::heal(edit, id, amount.get())).then(dialog::close)),
    ];
    let save = move |label, action| button("", label, throws(move |edit| throw::open(edit, action, id, Id::NONE)));
    buttons.push(save("Save against a critical hit", Action::Critical));
    buttons.push(when(move || creature::is_dying(&get(id)), move || save("Save against dying", Action::RoundEnd)));
    let has_trance = creature::feats(&campaign(), id).contains(&Feat::BattleTrance);
    let numbers = move || {
        let fields = [(HP, "HP"), (MAX_HP, "Maximum HP"), (SUNDERED, "Armour sundered")];
        let fields = block("fields", fields.map(|(field, label)| number(id, field, label)).into());
        block("stack", vec![fields, block("chips", vec![flag(id, DEAD, "Dead"), flag(id, AIDED, "Has had first aid")])])
    };
    let mut views = vec![
        with_rule(hint("count", move || creature::health_in_words(&get(id))), "dying"),
        block("faces", (1..=12).map(quick).collect()),
        view! { <Counter label="Amount" value=move || amount.get() set=move |number| amount.set(number) /> }.into_any(),
        block("buttons", buttons),
        healers(id, Action::FirstAid, "First aid from"),
        healers(id, Action::Steady, "Steadied by"),
        some_of::<Condition>(id, MARKED, "Conditions"),
        one_of(id, STANCE.into(), "This round"),
        when(has_trance, move || block("chips", vec![flag(id, TRANCE, "In a battle-trance")])),
        hint("muted", move || creature::advice(&campaign(), &get(id))),
        fold("Set the numbers by hand", numbers),
    ];
    if get(get(id).owner()).is(Kind::Foe) {
        let remove = button("quiet", "Remove from the group", tap(move |edit| edit.remove(id)));
        views.extend([
            super::cards::checks(id, Check::saves(), true),
            line(id, NAME, "Name"),
            block("buttons", vec![remove]),
        ]);
    } else {
        views.push(view! { <Details owner=id label="New detail" /> }.into_any());
    }
    block("stack", views)
}

fn healers(patient: Id, action: Action, label: &'static str) -> AnyView {
    let healer = move |id| button("chip use", title(id), throws(move |edit| throw::open(edit, action, id, patient)));
    let able = move || creature::party(&campaign()).into_iter().filter(creature::can_attack).collect();
    when(move || wounds::care_for(&get(patient)) == Some(action), move || group(label, vec![each(able, healer)]))
}
