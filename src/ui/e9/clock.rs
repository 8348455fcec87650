//! Rounds, turns, torches and rest.

use super::terms::*;

fn party_throw(label: &'static str, action: Action) -> AnyView {
    button("", label, throws(move |edit| throw::open(edit, action, Id::NONE, Id::NONE)))
}

pub fn clock() -> AnyView {
    let torch = |id| {
        let left = move || exploration::turns_left(&campaign(), &get(id));
        let tend = move || {
            let out = button("quiet", "Put it out", tap(move |edit| edit.remove(id)));
            block("stack", vec![line(id, NAME, "Name"), number(id, LASTS, "Turns in all"), out])
        };
        let press = move || dialog::open_about(id, title(id), tend);
        view! {
            <Button class="chip torch" label=title(id) press>
                <Pips filled=left size=move || get(id).get(LASTS) />
            </Button>
        }
    };
    let next_turn = || {
        let mut news = String::new();
        play(&mut |edit| news = exploration::next_turn(edit));
        if news.is_empty() { announce(&exploration::clock(&campaign())) } else { toast(&news) }
    };
    let lights = vec![
        hint("muted", || exploration::clock(&campaign())),
        each(|| exploration::burning(&campaign()), torch),
        when(|| exploration::burning(&campaign()).is_empty(), || hint("warning", "No torch is lit")),
    ];
    let buttons = vec![
        button("", "Next turn", next_turn),
        party_throw("New torch", Action::Torch),
        party_throw("Encounter die", Action::Encounter),
        button("", "Rest", || dialog::open("Rest", rest)),
        view! { <Button label="XP" name="Award experience (XP)" press=|| dialog::open("Experience", awards) /> }
            .into_any(),
    ];
    card("Time and light", "exploration", vec![block("chips", lights), block("even", buttons)])
}

fn awards() -> AnyView {
    let award = |id: Id, label| {
        button("chip", label, tap(move |edit| advancement::award(edit, id)).then(|| toast("1 experience awarded")))
    };
    let each_one = each(|| creature::party(&campaign()), move |id| award(id, title(id)));
    let progress = |id| hint("muted", move || format!("{}: {}", get(id).title(), advancement::progress(&get(id))));
    let chips = group("Award 1 experience to", vec![award(Id::NONE, "Everyone".into()), each_one]);
    block("stack", vec![with_rule(chips, "levels"), each(|| creature::party(&campaign()), progress)])
}

fn rest() -> AnyView {
    let views = vec![
        when(
            || creature::party(&campaign()).iter().any(creature::is_dying),
            || hint("warning", "Someone is dying, and must be steadied or save each round."),
        ),
        party_throw("Rest for a turn", Action::Rest),
        party_throw("Sleep for the night", Action::Sleep),
        button("", "Rest at an inn until well", tap(exploration::recuperate).then(dialog::close)),
        hint("muted", "Only the inn mends the injured. For first aid, tap a character’s hit points."),
        fold("Set the clock", || number(Id::ROOT, TURN, "Turns passed")),
    ];
    block("stack", views)
}
