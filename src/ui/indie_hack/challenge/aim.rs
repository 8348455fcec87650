//! What a challenge is for, with what and against whom, and what that adds to the dice.

use crate::{
    play::indie_hack::{advice, challenge, settle, sheet},
    ui::indie_hack::{cards::CapacityPips, terms::*},
};

#[component]
pub fn Aim(id: Id) -> impl IntoView {
    let purpose = move || get(id).get(PURPOSE);
    let purposes = move || {
        let purposes = challenge::purposes(&campaign(), get(id).get(ACTOR));
        purposes.iter().map(|purpose| (Id(purpose.index() as u64), purpose.label().to_owned())).collect()
    };
    let targets = move || {
        let (campaign, roll) = (campaign(), get(id));
        let mut targets = challenge::targets(&campaign, id);
        targets.extend(Some(campaign.get(roll.get(TARGET))).filter(Record::exists));
        targets
            .iter()
            .map(|target| (target.id, target.title()))
            .chain([(Id::NONE, "No target".to_owned())])
            .collect::<Vec<_>>()
    };
    let distances =
        || Distance::ALL.iter().map(|far| (Id(far.index() as u64), format!("At {}", far.label()))).collect();
    let tool = move |tool: Id| {
        let class = move || if get(tool).get(USED) { "chip spent" } else { "chip" }.to_owned();
        let label = move || if tool.is_some() { get(tool).title() } else { "Unarmed".to_owned() };
        view! {
            <Button
                class
                label
                pressed=move || get(id).get(TOOL) == tool
                press=tap(move |edit| challenge::set_tool(edit, id, tool))
            >
                <When is=move || sheet::capacity(&campaign(), tool).filled != 0>
                    <CapacityPips id=tool />
                </When>
            </Button>
        }
    };
    let tools = move || {
        challenge::tools(&campaign(), id)
            .iter()
            .map(|tool| tool.id)
            .chain((purpose() == Purpose::Attack).then_some(Id::NONE))
            .collect()
    };
    let held = move || get(get(id).get(TOOL));
    view! {
        <section class="card">
            <div class="chips">
                <Select
                    class="bare"
                    label="Kind of challenge"
                    options=purposes
                    value=move || Id(purpose().index() as u64)
                    choose=move |Id(place)| play(
                        &mut |edit| challenge::set_purpose(edit, id, Purpose::ALL[place as usize]),
                    )
                />
                <When is=move || targets().len() != 1>
                    <Select
                        class="bare"
                        label="Target"
                        options=targets
                        value=move || get(id).get(TARGET)
                        choose=move |target| play(&mut |edit| challenge::set_target(edit, id, target))
                    />
                </When>
                <When is=move || purpose() == Purpose::Attack || held().get(AIMED)>
                    <Select
                        class="bare"
                        label="Distance"
                        options=distances
                        value=move || Id(get(id).get(DISTANCE).index() as u64)
                        choose=move |Id(place)| play(
                            &mut |edit| challenge::set_distance(edit, id, Distance::ALL[place as usize]),
                        )
                    />
                </When>
                {keyed(
                    move || Id(purpose().index() as u64 + 1),
                    move |_| view! { <RuleLink topic=topic(purpose()) /> },
                )}
            </div>
            <div class="chips">
                {each_id(tools, tool)} <When is=move || held().get(ONE_HANDED)>
                    <Button
                        class="chip toggle"
                        label="In one hand"
                        pressed=move || get(id).get(ONE_HANDED)
                        press=tap(move |edit| challenge::toggle_one_handed(edit, id))
                    />
                </When> <When is=move || !matches!(purpose(), Purpose::Attack | Purpose::Skill)>
                    <Attributes id />
                </When>
            </div>
            <Hint text=move || advice::guide(&campaign(), id) />
            {each_text(move || advice::warnings(&campaign(), id), |text| view! { <Hint class="warning" text /> })}
            <Fold title=move || advice::summary(&campaign(), id)>
                <When is=move || matches!(purpose(), Purpose::Attack | Purpose::Skill)>
                    <div class="chips">
                        <Attributes id />
                    </div>
                </When>
                <Modifiers id />
            </Fold>
        </section>
    }
}

fn topic(purpose: Purpose) -> &'static str {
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

#[component]
fn Attributes(id: Id) -> impl IntoView {
    each_word(move |attribute: Attribute| {
        let label = move || {
            format!(
                "{} {}",
                words::attribute(&campaign(), attribute),
                signed(get(get(id).get(ACTOR)).get(score_field(attribute)))
            )
        };
        view! {
            <Button
                class="chip"
                label
                pressed=move || get(id).get(ATTRIBUTE) == attribute
                press=tap(move |edit| challenge::set_attribute(edit, id, attribute))
            />
        }
        .into_any()
    })
}

/// Every number that the rules filled in, to be overridden.
#[component]
pub fn Modifiers(id: Id) -> impl IntoView {
    view! {
        <div class="fields">
            <Stepper id field=CL label="CL" signed=true then=settle::again />
            <Stepper id field=EXTRA label="Dark Die" signed=true then=settle::again />
        </div>
        <div class="chips">
            <When is=move || challenge::could_be_bulky(&campaign(), id) || get(id).get(BULKY)>
                <Toggle id field=BULKY label="Needs mobility: −1 for bulky armour" then=settle::again />
            </When>
            <When is=move || sheet::load(&campaign(), get(id).get(ACTOR)).unproficient || get(id).get(UNPROFICIENT)>
                <Toggle id field=UNPROFICIENT label="−1 for unfamiliar armour" then=settle::again />
            </When>
        </div>
    }
}
