//! What a challenge is for, with what and against whom, and what that adds to the dice.

use leptos::prelude::*;

use crate::{
    campaign::kinds::Item,
    engines::indie_hack::{
        play::{advice, challenge, manner, settle, sheet},
        records::{Roll, Skill, Tool},
        terms::{Manner, Purpose},
        views::capacity::CapacityPips,
    },
    rules::{
        Word,
        indie_hack::{Attribute, Distance},
    },
    ui::{
        prelude::*,
        widgets::{chip::aria, select::options},
    },
};

#[component]
pub fn AimCard(roll: Id<Roll>) -> impl IntoView {
    let table = use_table();
    // A weapon or skill decides the attribute, so the chips that override it are folded away.
    let has_tools =
        table.memo(move |campaign| matches!(campaign.read(roll, Roll::PURPOSE), Purpose::Attack | Purpose::Skill));
    let is_open = table.memo(move |campaign| campaign.get(roll).is_some_and(|roll| manner::is_open(&roll)));
    let fits_one_hand = move || {
        table.read_with(roll, |campaign, roll| campaign.get_as::<Item>(roll.tool()).is_some_and(|it| it.one_handed()))
    };
    view! {
        <section class="card">
            <div class="chips">
                <PurposeSelect roll />
                <TargetSelect roll />
                <Show when=move || table.read_with(roll, challenge::has_range)>
                    <DistanceSelect roll />
                </Show>
            </div>
            <div class="chips">
                <Each each=move || table.read_with(roll, challenge::tool_choices) let:tool>
                    <ToolChip roll tool />
                </Each>
                <Show when=fits_one_hand>
                    <Chip
                        class="chip toggle"
                        pressed=move || table.field(roll, Roll::ONE_HANDED)
                        on_press=move || table.play(|edit| challenge::toggle_one_handed(edit, roll))
                    >
                        "In one hand"
                    </Chip>
                </Show>
                <Show when=move || !has_tools.get()>
                    <AttributeChips roll />
                </Show>
            </div>
            <Show when=move || is_open.get()>
                <MannerChips roll />
            </Show>
            <Hint text=move || table.read_with(roll, advice::guide) />
            <Each each=move || table.read_with(roll, advice::warnings) let:text>
                <Paragraph class="warning" text />
            </Each>
            <Fold title=move || table.read_with(roll, advice::summary)>
                <Show when=move || has_tools.get()>
                    <div class="chips">
                        <AttributeChips roll />
                    </div>
                </Show>
                <Show when=move || !is_open.get()>
                    <MannerChips roll />
                </Show>
                <Modifiers roll />
            </Fold>
        </section>
    }
}

/// Fight, talk, search or feat, where the purpose leaves that open, and whether losing wounds.
#[component]
pub fn MannerChips(roll: Id<Roll>) -> impl IntoView {
    let table = use_table();
    let now = Memo::new(move |_| table.read_with(roll, manner::of));
    let choices =
        move || Manner::CHOICES.into_iter().filter(move |_| table.get(roll).is_some_and(|it| manner::is_open(&it)));
    view! {
        <div class="chips manners" role="group" aria-label="Sort of challenge">
            <Each each=choices let:choice>
                <Chip
                    pressed=move || now.get() == choice
                    on_press=move || table.play(|edit| challenge::set_manner(edit, roll, choice))
                >
                    {choice.label()}
                </Chip>
            </Each>
            <Chip
                class="chip toggle"
                pressed=move || table.read_with(roll, manner::is_dangerous)
                on_press=move || table.play(|edit| challenge::toggle_danger(edit, roll))
            >
                "Danger"
            </Chip>
        </div>
    }
}

#[component]
fn PurposeSelect(roll: Id<Roll>) -> impl IntoView {
    let table = use_table();
    let purposes = table.derive(move |campaign| {
        let purposes = challenge::purposes(campaign, campaign.read(roll, Roll::ACTOR));
        purposes.into_iter().map(|purpose| (purpose, purpose.label().to_owned())).collect::<Vec<_>>()
    });
    view! {
        <Select
            label="Kind of challenge"
            options=purposes
            value=move || table.field(roll, Roll::PURPOSE)
            on_choose=move |purpose| table.play(|edit| challenge::set_purpose(edit, roll, purpose))
        />
    }
}

/// Nothing, when there is no one to aim at.
#[component]
fn TargetSelect(roll: Id<Roll>) -> impl IntoView {
    let table = use_table();
    let targets = Memo::new(move |_| options(&table.read_with(roll, challenge::target_choices)));
    let choices = Signal::derive(move || {
        let targets = targets.get().into_iter().map(|(target, name)| (Some(target), name));
        let may_lack = table.get(roll).is_some_and(|roll| challenge::may_lack_target(&roll));
        targets.chain(may_lack.then(|| (None, "No target".to_owned()))).collect::<Vec<_>>()
    });
    view! {
        <Show when=move || !targets.read().is_empty()>
            <Select
                label="Target"
                options=choices
                value=move || table.field(roll, Roll::TARGET)
                on_choose=move |target| table.play(|edit| challenge::set_target(edit, roll, target))
            />
        </Show>
    }
}

#[component]
fn DistanceSelect(roll: Id<Roll>) -> impl IntoView {
    let table = use_table();
    let distances: Vec<_> = Distance::ALL.iter().map(|far| (*far, format!("At {}", far.label()))).collect();
    view! {
        <Select
            label="Distance"
            options=Signal::stored(distances)
            value=move || table.field(roll, Roll::DISTANCE)
            on_choose=move |distance| table.play(|edit| challenge::set_distance(edit, roll, distance))
        />
    }
}

/// A weapon or skill, or with none bare hands.
#[component]
fn ToolChip(roll: Id<Roll>, tool: Option<Id<Tool>>) -> impl IntoView {
    let table = use_table();
    let is_lost = move || table.read(|campaign| campaign.get_as::<Skill>(tool)).is_some_and(|skill| skill.used());
    let worn = move || tool.filter(|tool| table.read(|campaign| sheet::capacity(campaign, *tool).filled != 0));
    view! {
        <button
            class="chip"
            class:spent=is_lost
            aria-pressed=move || aria(table.field(roll, Roll::TOOL) == tool)
            on:click=move |_| table.play(|edit| challenge::set_tool(edit, roll, tool))
        >
            {move || tool.map_or_else(|| "Unarmed".to_owned(), |tool| table.title(tool))}
            <Records each=worn let:of>
                <CapacityPips of />
            </Records>
        </button>
    }
}

#[component]
fn AttributeChips(roll: Id<Roll>) -> impl IntoView {
    let table = use_table();
    let chip = move |&attribute: &Attribute| {
        view! {
            <Chip
                pressed=move || table.field(roll, Roll::ATTRIBUTE) == attribute
                on_press=move || table.play(|edit| challenge::set_attribute(edit, roll, attribute))
            >
                {move || table.read_with(roll, |campaign, it| sheet::score_in_words(campaign, it.actor(), attribute))}
            </Chip>
        }
    };
    Attribute::ALL.iter().map(chip).collect_view()
}

/// Every number that the rules filled in, to be overridden.
#[component]
pub fn Modifiers(roll: Id<Roll>) -> impl IntoView {
    let table = use_table();
    let may_be_bulky = |campaign: &Campaign, roll: &Roll| challenge::could_be_bulky(campaign, roll) || roll.bulky();
    let may_be_unproficient =
        |campaign: &Campaign, roll: &Roll| sheet::load(campaign, roll.actor()).unproficient || roll.unproficient();
    view! {
        <div class="fields">
            <Stepper id=roll field=Roll::CL label="CL" signed=true then=settle::again />
            <Stepper id=roll field=Roll::EXTRA label="Dark Die" signed=true then=settle::again />
        </div>
        <div class="chips">
            <Show when=move || table.read_with(roll, may_be_bulky)>
                <Toggle id=roll field=Roll::BULKY label="Needs mobility: −1 for bulky armour" then=settle::again />
            </Show>
            <Show when=move || table.read_with(roll, may_be_unproficient)>
                <Toggle id=roll field=Roll::UNPROFICIENT label="−1 for unfamiliar armour" then=settle::again />
            </Show>
        </div>
    }
}
