//! Skills, aptitudes and foes' moves.

use crate::{play::indie_hack::challenge, ui::indie_hack::terms::*};

pub fn talent_list(holder: Id, kind: Kind, label: &'static str) -> View {
    let is_played = get(holder).is(Kind::Character);
    let talent = move |id| {
        tag("li").class("stack").child((
            div("row").child((
                editable("strong", id, NAME, format!("Name of {}", kind.label())),
                when(is_played, move || flag(id, USED, if kind == Kind::Skill { "Lost" } else { "Used" })),
                when(is_played && kind == Kind::Skill, move || {
                    button("Use", panel::opens(move |edit| challenge::open_with(edit, holder, Purpose::Skill, id)))
                        .name(move || format!("Use {}", get(id).title()))
                }),
                when(kind == Kind::Aptitude, move || cross(id)),
            )),
            when(kind != Kind::Aptitude, move || {
                fold(
                    move || {
                        format!("{}. {}", words::attribute(&campaign(), get(id).get(ATTRIBUTE)), get(id).text(TEXT))
                    },
                    move || workings(id),
                )
            }),
        ))
    };
    together((
        tag("ul").class("rows").child(each(move || campaign().owned(holder, kind), talent)),
        add_named(kind, holder, label),
    ))
}

/// How a skill or move is rolled, and what it does.
fn workings(id: Id) -> View {
    let is_skill = get(id).is(Kind::Skill);
    let attribute = move |attribute: Attribute| {
        chip(
            attribute_word(attribute),
            move || get(id).get(ATTRIBUTE) == attribute,
            tap(move |edit| edit.set(id, ATTRIBUTE, attribute)),
        )
    };
    let wounds = move || get(id).get(HARM) == Harm::Damage;
    let toggle_wounds = tap(move |edit| {
        edit.set(id, HARM, if edit.get(id).get(HARM) == Harm::Damage { Harm::None } else { Harm::Damage })
    });
    together((
        editable("", id, TEXT, "What it does"),
        div("chips").child(each_word(attribute)),
        div("chips").child((
            chip("Wounds", wounds, toggle_wounds).class("chip toggle"),
            when(is_skill, move || (flag(id, AIMED, "Aimed at a foe"), flag(id, HEALS, "Heals"))),
        )),
        when(move || get(id).get(AIMED), move || choice(id, RANGE, "Range")),
        div("row").child((editable("", id, TAGS, "Tags, for suggestions"), cross(id))),
    ))
}
