//! What a challenge is for, with what and against whom, and what that adds to the dice.

use crate::{
    play::indie_hack::{advice, challenge, settle, sheet},
    ui::indie_hack::{cards::capacity_pips, terms::*},
};

pub fn aim_card(id: Id) -> View {
    let purpose = move || get(id).get(PURPOSE);
    let purposes = move || {
        let purposes = challenge::purposes(&campaign(), get(id).get(ACTOR));
        purposes.iter().map(|purpose| (Id(purpose.index() as u64), purpose.label().to_owned())).gather()
    };
    let targets = move || {
        let (campaign, roll) = (campaign(), get(id));
        let mut targets = challenge::targets(&campaign, id);
        targets.extend(Some(campaign.get(roll.get(TARGET))).filter(Record::exists));
        targets.iter().map(|target| (target.id, target.title())).chain([(Id::NONE, "No target".to_owned())]).gather()
    };
    let distances = || Distance::ALL.iter().map(|far| (Id(far.index() as u64), format!("At {}", far.label()))).gather();
    let tool = move |tool: Id| {
        let class = either(move || get(tool).get(USED), "chip spent", "chip");
        let label = move || if tool.is_some() { get(tool).title() } else { "Unarmed".to_owned() };
        button(label, tap(move |edit| challenge::set_tool(edit, id, tool)))
            .class(class)
            .pressed(move || get(id).get(TOOL) == tool)
            .child(when(move || sheet::capacity(&campaign(), tool).filled != 0, move || capacity_pips(tool)))
    };
    let tools = move || {
        challenge::tools(&campaign(), id)
            .iter()
            .map(|tool| tool.id)
            .chain((purpose() == Purpose::Attack).then_some(Id::NONE))
            .gather()
    };
    let held = move || get(get(id).get(TOOL));
    tag("section").class("card").child((
        div("chips").child((
            select(
                "Kind of challenge",
                purposes,
                move || Id(purpose().index() as u64),
                move |Id(place)| play(&mut |edit| challenge::set_purpose(edit, id, Purpose::ALL[place as usize])),
            ),
            when(
                move || targets().len() != 1,
                move || {
                    select(
                        "Target",
                        targets,
                        move || get(id).get(TARGET),
                        move |target| play(&mut |edit| challenge::set_target(edit, id, target)),
                    )
                },
            ),
            when(
                move || purpose() == Purpose::Attack || held().get(AIMED),
                move || {
                    select(
                        "Distance",
                        distances,
                        move || Id(get(id).get(DISTANCE).index() as u64),
                        move |Id(place)| {
                            play(&mut |edit| challenge::set_distance(edit, id, Distance::ALL[place as usize]))
                        },
                    )
                },
            ),
        )),
        div("chips").child((
            each_id(tools, tool),
            when(
                move || held().get(ONE_HANDED),
                move || {
                    chip(
                        "In one hand",
                        move || get(id).get(ONE_HANDED),
                        tap(move |edit| challenge::toggle_one_handed(edit, id)),
                    )
                    .class("chip toggle")
                },
            ),
            when(move || !matches!(purpose(), Purpose::Attack | Purpose::Skill), move || attributes(id)),
        )),
        hint(move || advice::guide(&campaign(), id)),
        each_text(move || advice::warnings(&campaign(), id), warning),
        fold(
            move || advice::summary(&campaign(), id),
            move || {
                (
                    when(
                        move || matches!(purpose(), Purpose::Attack | Purpose::Skill),
                        move || div("chips").child(attributes(id)),
                    ),
                    modifiers(id),
                )
            },
        ),
    ))
}

pub fn topic(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::Plain => "challenges",
        Purpose::Attack => "attacks",
        Purpose::Skill => "skills",
        Purpose::Save => "saves",
        Purpose::Investigate => "investigating",
        Purpose::Surprise => "turns",
        Purpose::Run => "distance",
        Purpose::Rest => "rest",
        Purpose::Overthrow => "masters",
        Purpose::Conflict => "options",
    }
}

fn attributes(id: Id) -> View {
    each_word(move |attribute: Attribute| {
        let label = move || {
            format!(
                "{} {}",
                words::attribute(&campaign(), attribute),
                signed(get(get(id).get(ACTOR)).get(score_field(attribute)))
            )
        };
        chip(
            label,
            move || get(id).get(ATTRIBUTE) == attribute,
            tap(move |edit| challenge::set_attribute(edit, id, attribute)),
        )
    })
}

/// Every number that the rules filled in, to be overridden.
pub fn modifiers(id: Id) -> View {
    together((
        div("fields").child((
            stepper_then(id, CL, "CL".into(), Sign::Signed, settle::again),
            stepper_then(id, EXTRA, "Dark Die".into(), Sign::Signed, settle::again),
        )),
        div("chips").child((
            when(
                move || challenge::could_be_bulky(&campaign(), id) || get(id).get(BULKY),
                move || flag_then(id, BULKY, "Needs mobility: −1 for bulky armour", settle::again),
            ),
            when(
                move || sheet::load(&campaign(), get(id).get(ACTOR)).unproficient || get(id).get(UNPROFICIENT),
                move || flag_then(id, UNPROFICIENT, "−1 for unfamiliar armour", settle::again),
            ),
        )),
    ))
}
