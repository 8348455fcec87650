//! Setting up a throw: whom, with what, and the chance.

use super::terms::*;

pub fn aim(id: Id) -> View {
    let record = get(id);
    match record.get(ACTION) {
        Action::Attack => attack(id, record.get(ACTOR)),
        Action::RoundEnd => paragraph(move || wounds::peril_in_words(&campaign(), &get(id))),
        _ if throw::is_ability_check(&record) => amount(id, AMOUNT, "The GM’s number"),
        _ => View::default(),
    }
}

fn amount(id: Id, field: Field<i32>, label: &'static str) -> View {
    stepper_then(id, field, label.into(), Sign::Unsigned, throw::amend)
}

fn option(id: Id, field: Field<bool>, label: &'static str) -> View {
    flag_then(id, field, label, throw::amend)
}

/// A chip that points one of the throw's links at `to`, or clears it.
fn aimer(id: Id, field: Field<Id>, to: Id, label: Words) -> View {
    let press = tap(move |edit| {
        let is_cleared = field.name() == OFF_HAND.name() && edit.get(id).get(field) == to;
        edit.set(id, field, if is_cleared { Id::NONE } else { to });
        throw::amend(edit, id);
    });
    chip(label, move || get(id).get(field) == to, press)
}

fn attack(id: Id, actor: Id) -> View {
    let is_foe = get(actor).is(Kind::Foe);
    let target = move |to| {
        aimer(id, TARGET, to, title(to))
            .name(title(to))
            .child(span("muted").child(move || format!("· {} HP", get(to).get(HP))))
    };
    let anyone = aimer(id, TARGET, Id::NONE, if is_foe { "Spread out" } else { "No target" }.into());
    let words = |tool| Words::from(move || attack::tool_in_words(&campaign(), &get(tool)));
    let tools = (
        each(move || attack::tools(&campaign(), actor), move |to| aimer(id, TOOL, to, words(to))),
        (!is_foe).then(|| aimer(id, TOOL, Id::NONE, "Other 1d6".into())),
    );
    let band = move |band: Range| {
        let press = tap(move |edit| {
            edit.set(id, BAND, band);
            throw::amend(edit, id);
        });
        chip(band.label(), move || get(id).get(BAND) == band, press)
    };
    let is_shot = move || attack::is_shot(&campaign(), &get(id));
    let seconds = move || attack::off_hands(&campaign(), &get(id));
    let is_paired = move || seconds().iter().any(|weapon| weapon.id == get(id).get(OFF_HAND));
    let second = move || group("Second weapon").child(each(seconds, move |to| aimer(id, OFF_HAND, to, words(to))));
    let more = move || {
        div("stack").child((
            div("chips").child(option(id, HURLED, "Thrown or shot")),
            when(move || !is_paired() && !seconds().is_empty(), second),
            amount(id, AMOUNT, "Paces charged"),
        ))
    };
    let options = (
        (creature::role(&get(actor)) == Some(Role::Expert)).then(|| option(id, SNEAK, "Sneak attack on the unaware")),
        (is_foe && attack::has_defender(&campaign())).then(|| option(id, DEFENDED, "Beside a Defender")),
        (creature::members(&campaign(), actor).len() > 1).then(|| amount(id, COUNT, "Attackers")),
    );
    together((
        group("Target").child((each(move || attack::targets(&campaign(), actor), target), anyone)),
        group("With").child(tools),
        when(is_paired, second),
        when(is_shot, move || group("Range").child(View::from_iter(Range::SCALE.map(band)))),
        div("chips").child(options),
        fold("Throw, charge or use two weapons", more),
        warning(move || attack::objection(&campaign(), &get(id))),
    ))
}
