//! Making a character, on one page. Every step can be skipped, and changed later on the sheet.

use super::{
    items::item_list,
    sheet::{
        masters::{master_editor, swear_chips},
        questions_card,
    },
    terms::*,
};
use crate::{
    play::{
        indie_hack::{creation, masters, suggestions},
        people,
    },
    ui::{relationships::relationship_row, sheets},
};

pub fn new_character() -> View {
    div("buttons").child((
        button("New character", sheets::opens(|edit| creation::begin(edit, &mut dice()))).lead(),
        button("Blank sheet", sheets::opens(creation::blank)).class("quiet"),
    ))
}

pub fn creation_page(id: Id) -> View {
    let names = move || {
        let known = campaign().all(Kind::Character);
        let taken = known.iter().filter(|one| one.id != id).map(|one| one.text(NAME)).gather();
        suggestions::offer(&campaign(), Occasion::Name, "", id, &taken)
    };
    let name =
        move |name: String| button(name.clone(), tap(move |edit| edit.write(id, NAME, &name))).class("chip offer");
    let class = move |class| {
        listed(title(class), move || get(class).get(TEXT), tap(move |edit| creation::choose_class(edit, id, class)))
            .pressed(move || get(id).get(SOURCE) == class)
    };
    let finish = move || {
        play(&mut |edit| edit.set(id, UNFINISHED, false));
        page::scroll_to_top();
    };
    div("creation stack").child((
        ruled_card("Name", "characters")
            .child((editable("title", id, NAME, "Name").lead(), div("chips").child(each_text(names, name)))),
        card(|| people::class_word(&campaign())).child((
            div("listing").child(each(|| campaign().owned(Id::PACK, Kind::Class), class)),
            hint(|| campaign().pack().get(TEXT)),
        )),
        bonuses(id),
        when(
            move || get(id).get(SOURCE).is_some(),
            move || {
                (
                    card("Aptitudes: pick two").child(class_picks(id, Kind::Aptitude)),
                    card("Skills").child(class_picks(id, Kind::Skill)),
                )
            },
        ),
        card("Gear").child(item_list(id)),
        when(
            || !campaign().pack().get(NO_MASTERS),
            move || {
                ruled_card(|| words::masters(&campaign()), "masters").child((
                    each(move || masters::oaths(&campaign(), id), master_editor),
                    when(move || masters::oaths(&campaign(), id).is_empty(), move || swear_chips(id)),
                ))
            },
        ),
        when(move || !campaign().owned(id, Kind::Question).is_empty(), move || questions_card(id)),
        bonds(id),
        div("cup stack").child((
            hint(move || creation::steps_left(&campaign(), id)),
            div("buttons").child(button("Finish", finish).class("primary wide")),
        )),
    ))
}

fn bonuses(id: Id) -> View {
    let scores = move || {
        let score = |attribute: &Attribute| {
            format!("{} {}", words::attribute(&campaign(), *attribute), signed(get(id).get(score_field(*attribute))))
        };
        Attribute::ALL.iter().map(score).gather().join(" · ")
    };
    let choice = move |label: &'static str, field: Field<i32>| {
        let chip = move |attribute: Attribute| {
            let pressed = move || creation::adjusted(&get(id), field) == Some(attribute);
            chip(attribute_word(attribute), pressed, tap(move |edit| creation::adjust(edit, id, field, attribute)))
        };
        group(label).child(each_word(chip))
    };
    card("Attributes").child((
        paragraph(scores).class("count"),
        when(
            || campaign().pack().get(ADJUSTS),
            move || {
                (choice("+1 by luck, already rolled", LUCK), choice("+1 by choice", GIFT), choice("−1 by choice", FLAW))
            },
        ),
    ))
}

/// The class's aptitudes or skills, each to be taken or left.
fn class_picks(id: Id, kind: Kind) -> View {
    let pick = move |template| {
        listed(title(template), move || get(template).get(TEXT), tap(move |edit| creation::toggle(edit, id, template)))
            .pressed(move || creation::copy_of(&campaign(), id, template).is_some())
    };
    div("listing").child(each(move || campaign().owned(get(id).get(SOURCE), kind), pick))
}

fn bonds(id: Id) -> View {
    // Those made earlier could not know this character, so they are asked too.
    let pair = move |from: Id, to: Id| {
        let tone = move |label: &'static str, tone: Tone| {
            button(label, tap(move |edit| creation::relate(edit, from, to, tone))).class("chip")
        };
        let words = move || format!("{} → {}", get(from).title(), get(to).title());
        group(words).child((tone("+ Positive", Tone::Positive), tone("− Negative", Tone::Negative)))
    };
    let unmet = move || {
        let campaign = campaign();
        crate::play::scene::party(&campaign)
            .into_iter()
            .filter(|one| creation::strangers(&campaign, one.id).iter().any(|other| other.id == id))
            .gather()
    };
    let made = move || [people::held(&campaign(), id), campaign().linked(Kind::Relationship, TO, id)].concat();
    when(
        || campaign().recent(Kind::Character, 2).len() == 2,
        move || {
            card("A relationship to each of the others").child((
                each(move || creation::strangers(&campaign(), id), move |other| pair(id, other)),
                each(unmet, move |other| pair(other, id)),
                tag("ul").class("rows").child(each(made, relationship_row)),
            ))
        },
    )
}
