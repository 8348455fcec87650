//! Skills, aptitudes and foes' moves.

use leptos::prelude::*;

use crate::{
    campaign::kinds::{Character, Foe},
    engines::indie_hack::{
        play::{challenge, manner, words},
        records::{Aptitude, Move, Skill, Technique},
        terms::Purpose,
    },
    rules::{
        Word,
        indie_hack::{Attribute, Harm},
    },
    ui::prelude::*,
};

/// The skills of a character or a class. Only a character's can be used.
#[component]
pub fn SkillList(#[prop(into)] holder: Id<Any>) -> impl IntoView {
    let table = use_table();
    let character = table.read(|campaign| campaign.get_as::<Character>(holder)).map(|character| character.id());
    view! {
        <ul class="ledger">
            <Records each=move || table.read(|campaign| ids(&campaign.owned::<Skill>(holder))) let:skill>
                <li>
                    <div class="row">
                        <Editable id=skill field=Skill::NAME label="Name of skill" class="strong" />
                        {character.map(|character| view! { <SkillButtons character skill /> })}
                    </div>
                    <Workings technique=skill />
                </li>
            </Records>
        </ul>
        <AddNamed<Skill> owner=holder label="New skill" />
    }
}

#[component]
fn SkillButtons(character: Id<Character>, skill: Id<Skill>) -> impl IntoView {
    let (table, panel) = (use_table(), use_panel());
    let open = move |_| panel.show(table.play(|edit| challenge::open_with(edit, character, Purpose::Skill, skill)));
    view! {
        <Toggle id=skill field=Skill::USED label="Lost" />
        <button class="chip use" aria-label=move || format!("Use {}", table.title(skill)) on:click=open>"Use"</button>
    }
}

#[component]
pub fn AptitudeList(character: Id<Character>) -> impl IntoView {
    let table = use_table();
    let aptitudes = move || table.read(|campaign| ids(&campaign.owned::<Aptitude>(character)));
    view! {
        <ul class="ledger">
            <Records each=aptitudes let:aptitude>
                <li>
                    <div class="row">
                        <Editable id=aptitude field=Aptitude::NAME label="Name of aptitude" class="strong" />
                        <Toggle id=aptitude field=Aptitude::USED label="Used" />
                        <RemoveButton id=aptitude />
                    </div>
                </li>
            </Records>
        </ul>
        <AddNamed<Aptitude> owner=character label="New aptitude" />
    }
}

#[component]
pub fn MoveList(foe: Id<Foe>) -> impl IntoView {
    let table = use_table();
    view! {
        <ul class="ledger">
            <Records each=move || table.read(|campaign| ids(&campaign.owned::<Move>(foe))) let:threat>
                <li>
                    <div class="row">
                        <Editable id=threat field=Move::NAME label="Name of move" class="strong" />
                    </div>
                    <Workings technique=threat />
                </li>
            </Records>
        </ul>
        <AddNamed<Move> owner=foe label="New move" />
    }
}

/// How a skill or move is rolled, and what it does.
#[component]
fn Workings(#[prop(into)] technique: Id<Technique>) -> impl IntoView {
    let table = use_table();
    let skill = table.read(|campaign| campaign.get_as::<Skill>(technique)).map(|skill| skill.id());
    let title = move || {
        table.read_with(technique, |campaign, it| {
            format!("{}. {}", words::attribute(campaign, it.attribute()), it.text())
        })
    };
    let attribute = move |&attribute: &Attribute| {
        view! {
            <Chip
                pressed=move || table.field(technique, Technique::ATTRIBUTE) == attribute
                on_press=move || table.set(technique, Technique::ATTRIBUTE, attribute)
            >
                {move || table.read(|campaign| words::attribute(campaign, attribute))}
            </Chip>
        }
    };
    let wounds = move || table.field(technique, Technique::HARM) == Harm::Damage;
    let toggle_wounds = move || table.set(technique, Technique::HARM, if wounds() { Harm::None } else { Harm::Damage });
    view! {
        <Fold title>
            <Editable id=technique field=Technique::TEXT label="What it does" />
            <div class="chips">{Attribute::ALL.iter().map(attribute).collect_view()}</div>
            <div class="chips">
                <Chip class="chip toggle" pressed=wounds on_press=toggle_wounds>"Wounds"</Chip>
                {skill.map(|id| view! {
                    <Toggle id field=Skill::AIMED label="Aimed at a foe" />
                    <Toggle id field=Skill::HEALS label="Heals" />
                })}
            </div>
            {skill.map(|id| view! {
                <Choice id field=Skill::MANNER label="Sort of challenge" />
                <Hint text=move || table.read_with(id, |_, skill| manner::guess_in_words(skill)) />
            })}
            <Records each=move || skill.filter(|id| table.field(*id, Skill::AIMED)) let:id>
                <Choice id field=Skill::RANGE label="Range" />
            </Records>
            <div class="row">
                <Editable id=technique field=Technique::TAGS label="Tags, for suggestions" />
                <RemoveButton id=technique />
            </div>
        </Fold>
    }
}
