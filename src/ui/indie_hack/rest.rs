//! The inn and the rough rest.

use super::{owed::suggested, terms::*};
use crate::play::{
    indie_hack::{challenge, rest, sheet, story},
    scene,
};

pub fn open() {
    dialog::open("Rest", rest_choices);
}

fn rest_choices() -> View {
    let wounds = RwSignal::new(rest::inn_wounds(&campaign()));
    let wound = move |id| tick(move || detail::words(&get(id)), wounds, id);
    let patient = move |id| {
        let caution = move || {
            if rest::is_too_many(&campaign(), id, &wounds.get()) { "One night heals two wounds at most." } else { "" }
                .to_owned()
        };
        div("chips").child((
            span("caption").child(title(id)),
            each(move || sheet::harms(&campaign(), id), wound),
            warning(caution),
        ))
    };
    let hurt =
        || scene::party(&campaign()).into_iter().filter(|one| !sheet::harms(&campaign(), one.id).is_empty()).gather();
    let sleep = move || {
        let mut scars = Vec::new();
        play(&mut |edit| scars = rest::inn(edit, &wounds.get()));
        dialog::close();
        toast("The party is rested.");
        if !scars.is_empty() {
            dialog::open("New scars", move || scars.clone().into_iter().map(new_scar));
        }
    };
    let healer =
        |id| button(title(id), panel::opens(move |edit| challenge::open(edit, id, Purpose::Rest, Attribute::Clever)));
    together((
        ruled_card("In town", "rest").child((
            hint("Up to two wounds each become scars. Aptitudes and lost skills come back."),
            each(hurt, patient),
            button("Rest at an inn", sleep).class("primary"),
        )),
        card("Rough rest").child((
            hint(|| {
                format!(
                    "Eight hours on the road. Who tests {} to heal, or to mend armour?",
                    words::attribute(&campaign(), Attribute::Clever),
                )
            }),
            div("buttons").child(each(|| scene::party(&campaign()), healer)),
        )),
    ))
}

fn new_scar(id: Id) -> View {
    card(move || get(get(id).owner()).title()).child((
        editable("boxed", id, NAME, "Scar"),
        div("chips").child(suggested(id)),
        hint(move || story::origin(&campaign(), &get(id))),
    ))
}
