//! The words, rules and lists of a hack of The Indie Hack Engine, and its part of the prep page.

use super::{
    foes::foe_editor,
    items::item_fields,
    sheet::{masters::oath_editor, talents::talent_list},
    terms::*,
};
use crate::{
    play::{
        indie_hack::{foes, masters},
        people,
    },
    ui::hack::shelf::{name_list, shelf_card},
};

const PACK: Id = Id::PACK;

pub fn pack_lists() -> View {
    let word =
        |field, usual: &'static str| editable("captioned", PACK, field, format!("Word for {usual}")).placeholder(usual);
    let named = |edit: &mut Edit, kind, name: &str| edit.create_named(kind, PACK, name);
    let item = |edit: &mut Edit, kind, name: &str| {
        let item = edit.create_named(kind, PACK, name);
        edit.set(item, CAPACITY, 3);
        item
    };
    together((
        card("Words").child(div("fields").child((
            word(WORD_TOUGH, "Tough"),
            word(WORD_PRECISE, "Precise"),
            word(WORD_CLEVER, "Clever"),
            word(WORD_CLASS, "Class"),
            word(WORD_MASTERS, "Masters"),
            word(WORD_FATES, "the Fates"),
        ))),
        card("Optional rules").child((
            div("chips").child((
                chip(
                    || words::masters(&campaign()),
                    || !get(PACK).get(NO_MASTERS),
                    tap(|edit| edit.toggle(PACK, NO_MASTERS)),
                )
                .class("chip toggle"),
                flag(PACK, HINDERING, "Hindering"),
                flag(PACK, CONFLICT, "Player against player"),
            )),
            stepper(PACK, DEADLY_DAMAGE, "Damage that Deadly adds"),
            choice(PACK, SCAR_RULE, "Scars bring"),
            when(|| get(PACK).get(SCAR_RULE) != ScarRule::Story, move || stepper(PACK, SCAR_COUNT, "Scars it takes")),
        )),
        shelf_card(Kind::Class, || format!("Each {}", people::class_word(&campaign())), named, class_editor, ""),
        card("Making a character").child((
            stepper(PACK, CAPACITY, "Fallen starts at"),
            div("chips").child(flag(PACK, ADJUSTS, "A random +1, then a chosen +1 and −1")),
            hint("Each step is put to every new character, with room for an answer."),
            name_list(PACK, Kind::Step, "New creation step"),
        )),
        shelf_card(Kind::Item, "Items", item, |id| together((item_fields(id), discard(id))), ""),
        shelf_card(Kind::Foe, "Foes", |edit, _, name| foes::new_foe(edit, PACK, name), foe_editor, ""),
        shelf_card(
            Kind::Suggestion,
            "Suggestions",
            named,
            suggestion_editor,
            "Words offered at a tap, so that no one has to type a wound. Borrow some to begin with.",
        ),
    ))
}

fn discard(id: Id) -> View {
    div("buttons").child(remover(id, "Remove from the hack"))
}

fn class_editor(id: Id) -> View {
    let bonus = move |attribute: Attribute| modifier(id, score_field(attribute), attribute_word(attribute));
    let stock = || options("Add from the hack’s items…", &campaign().owned(PACK, Kind::Item));
    let give = move |item: Id| play(&mut |edit| _ = edit.create_named(Kind::Item, id, &edit.get(item).title()));
    let gear = |id| tag("li").class("row").child((title(id), cross(id)));
    together((
        editable("boxed", id, NAME, "Name"),
        editable("", id, TEXT, "About it"),
        div("fields").child(each_word(bonus)),
        editable("captioned", id, PROFICIENCIES, "Proficient with").placeholder("bows, light armour"),
        subheading("Skills"),
        talent_list(id, Kind::Skill, "New skill"),
        subheading("Aptitudes, of which a character picks two"),
        name_list(id, Kind::Aptitude, "New aptitude"),
        subheading("Questions about the world"),
        name_list(id, Kind::Question, "New question"),
        subheading("Starting gear"),
        tag("ul").class("chips").child(each(move || campaign().owned(id, Kind::Item), gear)),
        picker("Starting gear", stock, give),
        discard(id),
    ))
}

fn suggestion_editor(id: Id) -> View {
    together((
        editable("boxed", id, NAME, "Name"),
        choice(id, OCCASION, "Offered for"),
        editable("boxed captioned", id, TEXT, "Suggestions, one a line"),
        editable("captioned", id, TAGS, "Only with these tags").placeholder("Always offered"),
        discard(id),
    ))
}

/// Each character's Masters and their orders, where the SRD has a GM begin.
pub fn orders_card() -> View {
    let oath = |id| {
        let title = move || {
            let orders = campaign().owned(id, Kind::Order);
            let open = wording::lines(&orders, &|order| wording::when(!order.get(DONE), &order.title()));
            let called = if get(id).get(CALLED) { " (called to account)" } else { "" };
            let orders = if open.is_empty() { "no orders".to_owned() } else { open.join("; ") };
            format!("{}{called}: {orders}", people::direction(&campaign(), &get(id)))
        };
        fold(title, move || oath_editor(id))
    };
    let oaths = || campaign().all(Kind::Character).iter().flat_map(|one| masters::oaths(&campaign(), one.id)).gather();
    when(
        || !get(PACK).get(NO_MASTERS),
        move || {
            ruled_card(|| format!("{} and their orders", words::masters(&campaign())), "masters")
                .class("card orders")
                .child((
                    hint("Set the party no goals of your own. Ask what those they serve would order next."),
                    each(oaths, oath),
                ))
        },
    )
}
