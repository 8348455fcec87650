//! Rounds, turns, torches and rest.

use super::terms::*;

fn party_throw(label: &'static str, action: Action) -> View {
    button(label, throws(move |edit| throw::open(edit, action, Id::NONE, Id::NONE)))
}

pub fn clock() -> View {
    let torch = |id| {
        let left = move || exploration::turns_left(&campaign(), &get(id));
        let tend = |id| {
            let out = remover(id, "Put it out");
            div("stack").child((editable("captioned", id, NAME, "Name"), stepper(id, LASTS, "Turns in all"), out))
        };
        let press = move || dialog::open_record(id, tend);
        button(title(id), press).class("chip torch").child(pips(left, move || get(id).get(LASTS)))
    };
    let next_turn = || {
        let mut news = String::new();
        play(&mut |edit| news = exploration::next_turn(edit));
        if news.is_empty() { announce(&exploration::clock(&campaign())) } else { toast(&news) }
    };
    let lights = (
        hint(|| exploration::clock(&campaign())),
        each(|| exploration::burning(&campaign()), torch),
        when(|| exploration::burning(&campaign()).is_empty(), || warning("No torch is lit")),
    );
    let buttons = (
        button("Next turn", next_turn).shortcut("t"),
        party_throw("New torch", Action::Torch),
        party_throw("Encounter die", Action::Encounter),
        button("Rest", || dialog::open("Rest", rest)),
        button("XP", || dialog::open("Experience", awards)).name("Award experience (XP)"),
    );
    ruled_card("Time and light", "exploration").child((div("chips").child(lights), div("even").child(buttons)))
}

fn awards() -> View {
    let award = |id: Id, label| {
        button(label, tap(move |edit| advancement::award(edit, id)).then(|| toast("1 experience awarded")))
            .class("chip")
    };
    let each_one = each(|| creature::party(&campaign()), move |id| award(id, title(id)));
    let progress = |id| {
        let rise = move || super::cards::action(id, "chip urgent", "Level up", super::levels::level_up(id));
        div("card-head").child((
            hint(move || format!("{}: {}", get(id).title(), advancement::progress(&get(id)))),
            when(move || advancement::is_due(&get(id)), rise),
        ))
    };
    let chips = group("Award 1 experience to").child((award(Id::NONE, "Everyone".into()), each_one));
    div("stack").child((with_rule(chips, "levels"), each(|| creature::party(&campaign()), progress)))
}

fn rest() -> View {
    div("stack").child((
        when(
            || creature::party(&campaign()).iter().any(creature::is_dying),
            || warning("Someone is dying, and must be steadied or save each round."),
        ),
        party_throw("Rest for a turn", Action::Rest),
        party_throw("Sleep for the night", Action::Sleep),
        button(
            "Rest at an inn until well",
            tap(exploration::recuperate).then(dialog::close).then(|| _ = panel::close()),
        ),
        hint("Only the inn mends the injured. For first aid, tap a character’s hit points."),
        fold("Set the clock", || stepper(Id::ROOT, TURN, "Turns passed")),
    ))
}
