//! One creature's damage, healing and conditions.

use super::terms::*;
use crate::ui::details::details_of;

pub fn open(id: Id) {
    dialog::open_record(id, care);
}

fn care(id: Id) -> View {
    let amount = RwSignal::new(1);
    let quick = move |number: i32| chip(number.to_string(), move || amount.get() == number, move || amount.set(number));
    let harm = move |meets_armour| throws(move |edit| wounds::open_harm(edit, id, amount.get(), meets_armour));
    let armour = move || creature::defence(&campaign(), &get(id)).armour;
    let save = move |label, action| button(label, throws(move |edit| throw::open(edit, action, id, Id::NONE)));
    let buttons = div("buttons").child((
        button("Take damage", harm(false)).class("primary"),
        when(move || armour() > 0, move || button("Take it, less armour", harm(true))),
        button("Heal", tap(move |edit| wounds::heal(edit, id, amount.get())).then(dialog::close)),
        save("Save against a critical hit", Action::Critical),
        when(move || creature::is_dying(&get(id)), move || save("Save against dying", Action::RoundEnd)),
    ));
    let has_trance = creature::feats(&campaign(), id).contains(&Feat::BattleTrance);
    let numbers = move || {
        let fields = [(HP, "HP"), (MAX_HP, "Maximum HP"), (SUNDERED, "Armour sundered")];
        let fields = div("fields").child(View::from_iter(fields.map(|(field, label)| stepper(id, field, label))));
        div("stack").child((fields, div("chips").child((flag(id, DEAD, "Dead"), flag(id, AIDED, "Has had first aid")))))
    };
    let own = match get(get(id).owner()).is(Kind::Foe) {
        true => together((
            super::cards::checks(id, Check::saves(), true),
            editable("captioned", id, NAME, "Name"),
            div("buttons").child(remover(id, "Remove from the group")),
        )),
        false => details_of(id, "New detail"),
    };
    div("stack").child((
        with_rule(paragraph(move || creature::health_in_words(&get(id))).class("count"), "dying"),
        healers(id, Action::Steady, "Steadied by"),
        div("faces").child((1..=12).map(quick)),
        counter("Amount", move || amount.get(), move |number| amount.set(number)).lead(),
        buttons,
        healers(id, Action::FirstAid, "First aid from"),
        some_of::<Condition>(id, MARKED, "Conditions"),
        choice(id, STANCE, "This round"),
        when(has_trance, move || div("chips").child(flag(id, TRANCE, "In a battle-trance"))),
        hint(move || creature::advice(&campaign(), &get(id))),
        fold("Set the numbers by hand", numbers),
        own,
    ))
}

fn healers(patient: Id, action: Action, label: &'static str) -> View {
    let healer =
        move |id| button(title(id), throws(move |edit| throw::open(edit, action, id, patient))).class("chip use");
    let able = move || creature::party(&campaign()).into_iter().filter(creature::can_attack).gather();
    when(move || wounds::care_for(&get(patient)) == Some(action), move || group(label).child(each(able, healer)))
}
