//! Setting up a throw: whom, with what, and the chance.

use super::terms::*;

pub fn aim(id: Id) -> View {
    let (record, mut views) = (get(id), Vec::new());
    match record.get(ACTION) {
        Action::Attack => views = attack(id, record.get(ACTOR)),
        Action::RoundEnd => views.push(paragraph(move || wounds::peril_in_words(&campaign(), &get(id)))),
        _ if throw::is_ability_check(&record) => views.push(amount(id, AMOUNT, "The referee’s number")),
        _ => {}
    }
    let outlook = move || throw::outlook(&campaign(), &get(id));
    let topic = if record.get(ACTION) == Action::Attack { "combat" } else { "throws" };
    let rule = move || with_rule(paragraph(outlook), topic);
    views.push(when(move || !outlook().is_empty(), rule));
    div("stack").child(views)
}

fn amount(id: Id, field: Field<i32>, label: &'static str) -> View {
    stepper_then(id, field, label.into(), Sign::Unsigned, throw::amend)
}

fn option(id: Id, field: Field<bool>, label: &'static str) -> View {
    flag_then(id, field, label, throw::amend)
}

/// A chip that points one of the throw's links at `to`, or clears it.
fn link(id: Id, field: Field<Id>, to: Id, label: Words) -> View {
    let press = tap(move |edit| {
        let is_cleared = field.name() == OFF_HAND.name() && edit.get(id).get(field) == to;
        edit.set(id, field, if is_cleared { Id::NONE } else { to });
        throw::amend(edit, id);
    });
    chip(label, move || get(id).get(field) == to, press)
}

fn attack(id: Id, actor: Id) -> Vec<View> {
    let is_foe = get(actor).is(Kind::Foe);
    let target = move |to| link(id, TARGET, to, title(to));
    let anyone = link(id, TARGET, Id::NONE, if is_foe { "Spread out" } else { "No target" }.into());
    let words = |tool| Words::from(move || attack::tool_in_words(&campaign(), &get(tool)));
    let mut tools = vec![each(move || attack::tools(&campaign(), actor), move |to| link(id, TOOL, to, words(to)))];
    if !is_foe {
        tools.push(link(id, TOOL, Id::NONE, "Other 1d6".into()));
    }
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
    let second = move || group("Second weapon").child(each(seconds, move |to| link(id, OFF_HAND, to, words(to))));
    let more = move || {
        div("stack").child((
            div("chips").child(option(id, HURLED, "Thrown or shot")),
            when(move || !is_paired() && !seconds().is_empty(), second),
            amount(id, AMOUNT, "Paces charged"),
        ))
    };
    let mut options = Vec::new();
    if creature::role(&get(actor)) == Some(Role::Expert) {
        options.push(option(id, SNEAK, "Sneak attack on the unaware"));
    }
    if is_foe && attack::has_defender(&campaign()) {
        options.push(option(id, DEFENDED, "Beside a Defender"));
    }
    if creature::members(&campaign(), actor).len() > 1 {
        options.push(amount(id, COUNT, "Attackers"));
    }
    vec![
        group("Target").child((each(move || attack::targets(&campaign(), actor), target), anyone)),
        group("With").child(tools),
        when(is_paired, second),
        when(is_shot, move || group("Range").child(View::from_iter(Range::SCALE.map(band)))),
        div("chips").child(options),
        fold("Throw, charge or use two weapons", more),
        warning(move || attack::objection(&campaign(), &get(id))),
    ]
}
