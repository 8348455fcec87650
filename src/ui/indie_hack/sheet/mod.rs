//! A character's sheet, edited in place.

pub mod masters;
pub mod talents;

use super::{
    cards::{meter, take_detail, throw_buttons},
    creation::creation_page,
    items::item_list,
    terms::*,
};
use crate::{
    play::indie_hack::{sheet, story},
    ui::{
        details::detail_chip,
        sheets::frame::{backing, identity},
    },
};

pub fn character_sheet(id: Id) -> View {
    together((
        when(move || get(id).get(UNFINISHED), move || creation_page(id)),
        when(
            move || !get(id).get(UNFINISHED),
            move || {
                div("columns").child((
                    numbers(id),
                    ruled_card("Details", "details").child(div("chips").child((
                        each(move || detail::shown(&campaign(), id), detail_chip),
                        button("Take a wound", move || take_detail(id)).class("chip add"),
                        composer("New detail", id, move |edit, name| detail::add(edit, id, name)),
                    ))),
                    belongings(id),
                    ruled_card("Skills", "skills").child(talents::talent_list(id, Kind::Skill, "New skill")),
                    ruled_card("Aptitudes", "help").child(talents::talent_list(id, Kind::Aptitude, "New aptitude")),
                    when(|| !campaign().pack().get(NO_MASTERS), move || masters::masters_card(id)),
                    scars_card(id),
                    when(move || !campaign().owned(id, Kind::Question).is_empty(), move || questions_card(id)),
                    backing(id),
                ))
            },
        ),
    ))
}

fn numbers(id: Id) -> View {
    let score = move |attribute: Attribute| modifier(id, score_field(attribute), attribute_word(attribute));
    tag("section").class("card").child((
        identity(id),
        throw_buttons(id),
        meter(id),
        open_fold(
            "Change the numbers",
            !get(id).get(SOURCE).is_some() && sheet::scores(&get(id)).0 == [0; 3],
            move || div("fields").child((each_word(score), stepper(id, CAPACITY, "Fallen at"))),
        ),
    ))
}

fn belongings(id: Id) -> View {
    ruled_card("Items", "armour").child((
        item_list(id),
        hint(move || sheet::load_in_words(&campaign(), id)),
        div("chips").child(flag(id, FULL_PACK, "Full pack")),
        editable("captioned", id, PROFICIENCIES, "Proficient with").placeholder("bows, light armour"),
    ))
}

fn scars_card(id: Id) -> View {
    let scar = |id| tag("li").child((detail_chip(id), hint(move || story::origin(&campaign(), &get(id)))));
    let add = move |edit: &mut Edit, name: &str| {
        let scar = detail::add(edit, id, name);
        edit.set(scar, SCAR, true);
    };
    let earns = move |rule: ScarRule| move || sheet::scars_earn(&campaign(), id) == Some(rule);
    let advance = move |attribute: Attribute| {
        button(
            format!("{} +1", words::attribute(&campaign(), attribute)),
            tap(move |edit| sheet::advance(edit, id, attribute)),
        )
    };
    ruled_card("Scars", "rest").child((
        tag("ul").class("rows").child(each(move || sheet::scars(&campaign(), id), scar)),
        composer("New scar", id, add),
        when(earns(ScarRule::Advancement), move || {
            (paragraph("These scars have earned an advance."), div("buttons").child(each_word(advance)))
        }),
        when(earns(ScarRule::Retirement), move || warning("With so many scars, it is time to retire.")),
    ))
}

/// The class's questions about the world.
pub fn questions_card(id: Id) -> View {
    let question = |id| editable("captioned question", id, TEXT, title(id)).placeholder("Answer now or later");
    card("About the world").child(each(move || campaign().owned(id, Kind::Question), question))
}
