//! Making a character: one page, in the Handbook's order.

use super::{editors, levels, spells, terms::*};
use crate::{play::e9::creation as steps, ui::sheets};

pub fn new_character() -> View {
    let random = |is_retainer| sheets::opens(move |edit| steps::random(edit, is_retainer, &mut dice()));
    let buttons = (
        button("New character", sheets::opens(steps::begin)).lead(),
        button("Random character", random(false)),
        button("Hire a retainer", random(true)),
    );
    div("even").child(buttons)
}

pub fn creation(id: Id) -> View {
    let origin = move |origin: Id| {
        let is_chosen = move || get(id).text(ORIGIN) == get(origin).text(NAME);
        chip(title(origin), is_chosen, tap(move |edit| steps::choose_origin(edit, id, origin)))
    };
    let origins = (
        each(|| campaign().owned(Id::PACK, Kind::Origin), origin),
        button("Roll for origin", tap(move |edit| steps::roll_origin(edit, id, &mut dice()))).class("chip add"),
    );
    let class = move |class: Id| {
        let (pressed, press) = (
            move || get(id).text(CLASS) == get(class).text(NAME),
            tap(move |edit| steps::choose_class(edit, id, class)),
        );
        let about = move || format!("{} Prime: {}.", get(class).text(TEXT), get(class).get(PRIME).label());
        listed(title(class), about, press).pressed(pressed)
    };
    let classes = (
        div("listing").child(each(|| campaign().owned(Id::PACK, Kind::Class), class)),
        paragraph(move || format!("Hit points: {}", steps::first_hit_points(&get(id)))).class("count"),
        levels::choices(id),
        when(move || get(id).get(CLASS_ROLE) == Role::MagicUser, move || spells::spells(id)),
    );
    let roll_spread = button("Roll the talents", tap(move |edit| steps::roll_spread(edit, id, &mut dice())));
    let load = hint(move || gear::load_in_words(&campaign(), &get(id)));
    let finish = tap(move |edit| steps::finish(edit, id)).then(|| {
        panel::close();
        page::scroll_to_top();
    });
    div("stack creation").child((
        div("card").child(editable("title", id, NAME, "Name").lead()),
        ruled_card("Origin", "characters")
            .child((div("chips").child(origins), hint(move || steps::origin_in_words(&get(id))))),
        card("Abilities").child(abilities(id)),
        ruled_card("Talents", "talents").child((spread(id), div("buttons").child(roll_spread))),
        ruled_card("Class", "levels").child(classes),
        ruled_card("Gear", "gear").child((editors::items(id), stepper(id, COINS, "Coins"), load)),
        div("buttons").child((button("Finish", finish).class("primary wide"), remover(id, "Discard"))),
    ))
}

fn abilities(id: Id) -> Vec<View> {
    let totals = RwSignal::new(String::new());
    let read = move || match steps::read_totals(&totals.get()) {
        Ok(abilities) => {
            alert("");
            play(&mut |edit| creature::set_abilities(edit, id, abilities));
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
        button("Roll abilities", throws(move |edit| throw::open(edit, Action::Abilities, id, Id::NONE))),
        draft("Or type six totals of 3d6, then Enter", totals).on_enter(read),
        editors::abilities(id),
        when(move || get(id).get(SWAPS), move || group("Swap two").child(Ability::ALL.iter().map(swap))),
    ]
}

/// Which of each ability's talents is the odd one out.
pub fn spread(id: Id) -> View {
    let talent = move |talent: &Talent| {
        let talent = *talent;
        let label = move || format!("{} {}+", talent.label(), Check::Talent(talent).threshold(&campaign(), &get(id)));
        let is_odd =
            move || steps::has_odd_talent(&get(id), talent.ability()) && steps::is_odd_talent(&get(id), talent);
        chip(label, is_odd, tap(move |edit| steps::choose_odd_talent(edit, id, talent)))
    };
    let three = move |ability: Ability| {
        let chips = div("chips").child(Talent::of(ability).iter().map(talent));
        div("spread").child((hint(move || steps::spread_in_words(&get(id), ability)), chips))
    };
    div("stack").child(View::from_iter(Talent::ABILITIES.map(three)))
}
