//! Making a character: one page, in the Handbook's order.

use super::{editors, levels, spells, terms::*};
use crate::{play::e9::creation as steps, ui::sheets};

pub fn new_character() -> AnyView {
    let random = |is_retainer| sheets::opens(move |edit| steps::random(edit, is_retainer, &mut dice()));
    let buttons = vec![
        button("", "New character", sheets::opens(steps::begin)),
        button("", "Random character", random(false)),
        button("", "Hire a retainer", random(true)),
    ];
    block("even", buttons)
}

pub fn creation(id: Id) -> AnyView {
    let origin = move |origin: Id| {
        let is_chosen = move || get(id).text(ORIGIN) == get(origin).text(NAME);
        chip(title(origin), is_chosen, tap(move |edit| steps::choose_origin(edit, id, origin)))
    };
    let origins = vec![
        each(|| campaign().owned(Id::PACK, Kind::Origin), origin),
        button("chip add", "Roll for origin", tap(move |edit| steps::roll_origin(edit, id, &mut dice()))),
    ];
    let class = move |class: Id| {
        let (pressed, press) = (
            move || get(id).text(CLASS) == get(class).text(NAME),
            tap(move |edit| steps::choose_class(edit, id, class)),
        );
        let about = move || format!("{} Prime: {}.", get(class).text(TEXT), get(class).get(PRIME).label());
        view! {
            <Button class="listed" label=title(class) pressed press>
                <span class="muted">{text(about)}</span>
            </Button>
        }
    };
    let classes = vec![
        block("listing", vec![each(|| campaign().owned(Id::PACK, Kind::Class), class)]),
        hint("count", move || format!("Hit points: {}", steps::first_hit_points(&get(id)))),
        levels::choices(id),
        when(move || get(id).get(CLASS_ROLE) == Role::MagicUser, move || spells::spells(id)),
    ];
    let roll_spread = button("", "Roll the talents", tap(move |edit| steps::roll_spread(edit, id, &mut dice())));
    let load = hint("muted", move || gear::load_in_words(&campaign(), &get(id)));
    let finish = tap(move |edit| steps::finish(edit, id)).then(|| {
        panel::close();
        crate::browser::page::window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    let views = vec![
        block("card", vec![view! { <Editable class="title" id field=NAME label="Name" /> }.into_any()]),
        card(
            "Origin",
            "characters",
            vec![block("chips", origins), hint("muted", move || steps::origin_in_words(&get(id)))],
        ),
        card("Abilities", "", abilities(id)),
        card("Talents", "talents", vec![spread(id), block("buttons", vec![roll_spread])]),
        card("Class", "levels", classes),
        card("Gear", "gear", vec![editors::items(id), number(id, COINS, "Coins"), load]),
        block(
            "buttons",
            vec![
                button("primary wide", "Finish", finish),
                button("quiet", "Discard", tap(move |edit| edit.remove(id))),
            ],
        ),
    ];
    block("stack creation", views)
}

fn abilities(id: Id) -> Vec<AnyView> {
    let totals = RwSignal::new(String::new());
    let read = move || match steps::read_totals(&totals.get()) {
        Ok(abilities) => {
            alert("");
            play(&mut |edit| bestiary::set_abilities(edit, id, abilities));
        }
        Err(fault) => alert(fault),
    };
    let first = RwSignal::new(-1);
    let swap = move |ability: &Ability| {
        let (ability, place) = (*ability, ability.index() as i32);
        let press = move || match Ability::ALL.get(first.get() as usize) {
            None => first.set(place),
            Some(other) => {
                first.set(-1);
                play(&mut |edit| steps::swap(edit, id, ability, *other));
            }
        };
        chip(ability.short(), move || first.get() == place, press)
    };
    vec![
        button("", "Roll abilities", throws(move |edit| throw::open(edit, Action::Abilities, id, Id::NONE))),
        typed("Or type six totals of 3d6, then Enter", totals, read.into()),
        editors::abilities(id),
        when(move || get(id).get(SWAPS), move || group("Swap two", Ability::ALL.iter().map(swap).collect())),
    ]
}

/// Which of each ability's talents is the odd one out.
pub fn spread(id: Id) -> AnyView {
    let talent = move |talent: &Talent| {
        let talent = *talent;
        let label = move || format!("{} {}+", talent.label(), Check::Talent(talent).threshold(&campaign(), &get(id)));
        let is_odd =
            move || steps::has_odd_talent(&get(id), talent.ability()) && steps::is_odd_talent(&get(id), talent);
        chip(label, is_odd, tap(move |edit| steps::choose_odd_talent(edit, id, talent)))
    };
    let three = move |ability: Ability| {
        let chips = block("chips", Talent::of(ability).iter().map(talent).collect());
        block("spread", vec![hint("muted", move || steps::spread_in_words(&get(id), ability)), chips])
    };
    block("stack", Talent::ABILITIES.map(three).into())
}
