//! A character in the scene, and the parts that foes' cards share.

use super::{items, owed, terms::*};
use crate::{
    play::{
        indie_hack::{challenge, help, settle, sheet, turns},
        journal,
    },
    ui::{details::detail_chip, sheets},
};

thread_local! {
    /// Worked out once for all the cards.
    static WAITED_LONGEST: ArcMemo<Id> = ArcMemo::new(|_| turns::waited_longest(&campaign()));
}

pub fn party_card(id: Id) -> View {
    let has_fallen = move || sheet::is_out(&campaign(), id);
    let class = move || get(id).get(CLASS);
    let is_next = move || WAITED_LONGEST.with(Get::get) == id;
    tag("article").class(either(has_fallen, "card one fallen", "card one")).name(title(id)).child((
        when(is_next, move || span("ribbon").child("Waited longest")),
        div("one-head").child((
            tag("h3").any_direction().child(link(title(id), sheets::address(id))),
            span("muted").child(class),
            meter(id),
            button("•••", move || more(id)).class("dots").name(move || format!("More for {}", get(id).title())),
        )),
        throw_buttons(id),
        div("chips").child((
            marks(id),
            when(
                move || help::is_spent(&campaign(), id, Id::NONE),
                move || span("chip spent").child("Helped this scene"),
            ),
            when(has_fallen, move || fates_button(id)),
        )),
    ))
}

/// The buttons that open a plain challenge or an attack.
pub fn throw_buttons(id: Id) -> View {
    let throw = move |attribute: Attribute| {
        let score = move || signed(get(id).get(score_field(attribute)));
        let name = move || format!("{}: {} {}", get(id).title(), words::attribute(&campaign(), attribute), score());
        button(
            attribute_word(attribute),
            panel::opens(move |edit| challenge::open(edit, id, Purpose::Plain, attribute)),
        )
        .name(name)
        .child(tag("b").child(score))
    };
    div("throws").child((
        each_word(throw),
        button("Attack", panel::opens(move |edit| challenge::open(edit, id, Purpose::Attack, Attribute::Tough)))
            .class("attack")
            .name(move || format!("{}: Attack", get(id).title())),
    ))
}

/// A capacity's name and pips.
pub fn meter(id: Id) -> View {
    span("meter").child((move || sheet::capacity_name(&get(id)), capacity_pips(id)))
}

pub fn capacity_pips(id: Id) -> View {
    pips(move || sheet::capacity(&campaign(), id).filled, move || get(id).get(CAPACITY))
}

/// The details of a character or foe, and those of its items that have suffered.
pub fn marks(id: Id) -> View {
    let details = move || detail::shown(&campaign(), id);
    let worn = move || {
        campaign()
            .owned(id, Kind::Item)
            .into_iter()
            .filter(|item| !detail::in_force(&campaign(), item.id).is_empty())
            .gather()
    };
    together((
        each(details, detail_chip),
        each(worn, items::item_chip),
        when(
            move || sheet::capacity(&campaign(), id).is_one_from_reached(),
            move || span("tag warning").child("One from falling"),
        ),
    ))
}

/// Opens a new detail from the GM on a character, foe or item.
pub fn take_detail(on: Id) {
    let mut id = Id::NONE;
    play(&mut |edit| id = settle::grant_by_hand(edit, on));
    owed::open(id);
}

fn more(id: Id) {
    dialog::open_record(id, more_actions);
}

fn more_actions(id: Id) -> View {
    let purposes = challenge::purposes(&campaign(), id);
    let purpose = |purpose: &Purpose| {
        let purpose = *purpose;
        button(purpose.label(), panel::opens(move |edit| challenge::open(edit, id, purpose, Attribute::Tough)))
    };
    let others =
        purposes.iter().filter(|purpose| !matches!(purpose, Purpose::Plain | Purpose::Attack | Purpose::Skill));
    let others = others.map(purpose).gather();
    let skill = move |skill| {
        let class = either(move || get(skill).get(USED), "chip spent", "chip");
        button(title(skill), panel::opens(move |edit| challenge::open_with(edit, id, Purpose::Skill, skill)))
            .class(class)
    };
    let take = move || {
        dialog::close();
        take_detail(id);
    };
    together((
        div("chips").child(each(move || campaign().owned(id, Kind::Skill), skill)),
        div("buttons").child(others),
        div("buttons").child((
            button("Take a detail", take),
            button("I helped someone", move || dialog::open("Help given on another phone", move || help_given(id))),
            button("Sit out", tap(move |edit| edit.set(id, ABSENT, true)).then(dialog::close)),
        )),
    ))
}

fn help_given(id: Id) -> View {
    let helped = RwSignal::new(String::new());
    let record =
        move |chosen: bool| tap(move |edit| help::record(edit, id, &helped.get(), chosen)).then(dialog::close_all);
    let known = move || {
        let campaign = campaign();
        let held = campaign.latest(Kind::Relationship, OWNER, id, 6).into_iter().map(|held| campaign.get(held.get(TO)));
        crate::play::scene::party(&campaign).into_iter().chain(held).filter(|one| one.exists() && one.id != id).gather()
    };
    let pick =
        move |one| chip(title(one), move || helped.get() == get(one).title(), move || helped.set(get(one).title()));
    together((
        div("chips").child(each(known, pick)),
        draft("Whom did you help?", helped),
        hint("If they took your die, they write their gratitude. If not, you resent them."),
        div("buttons").child((button("They took my die", record(true)), button("They kept their own", record(false)))),
    ))
}

/// Opens a fallen character's meeting with the Fates.
pub fn fates_button(id: Id) -> View {
    let open =
        move || dialog::open_about(id, format!("{} faces {}", get(id).title(), words::fates(&campaign())), fates);
    button(|| format!("Face {}", words::fates(&campaign())), open).class("chip urgent")
}

fn fates(id: Id) -> View {
    let bargain = move |edit: &mut Edit, price: &str| {
        journal::log(edit, id, Id::NONE, &format!("{} faces {}.", edit.get(id).title(), words::fates(edit)));
        detail::add(edit, id, price);
    };
    let rise = move |wound| {
        let label = move || format!("Scar {}", detail::words(&get(wound)));
        button(label, tap(move |edit| crate::play::indie_hack::rest::heal(edit, wound)).then(dialog::close))
            .class("chip")
    };
    together((
        paragraph(
            "Falling is not dying. Play the meeting: what is asked, what is offered, and what it costs to go back?",
        ),
        composer("The price, as a detail", id, bargain),
        hint("If the table agrees that they rise, turn a wound into a scar."),
        div("chips").child(each(move || sheet::harms(&campaign(), id), rise)),
    ))
}
