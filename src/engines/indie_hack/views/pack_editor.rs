//! The words, rules and lists of a hack of The Indie Hack Engine.

use leptos::prelude::*;

use super::{
    foes::editor::FoeEditor,
    items::ItemFields,
    sheet::{ScoreSteppers, talents::SkillList},
};
use crate::{
    campaign::{
        kinds::{Class, Foe, Item, Pack, Question, Step},
        people,
    },
    engines::indie_hack::{
        play::{creation, foes, sheet, words},
        records::{Aptitude, Suggestion},
        terms::ScarRule,
    },
    rules::Word,
    ui::{
        hack::lists::{NameList, PackList},
        prelude::*,
        widgets::select::options,
    },
};

#[component]
pub fn PackEditor() -> impl IntoView {
    let table = use_table();
    let item_editor = |item: Id<Item>| view! { <ItemFields item /> <Discard entry=item /> }.into_any();
    view! {
        <PackWords />
        <OptionalRules />
        <PackList<Class>
            title=move || format!("Each {}", table.read(people::class_word))
            about=""
            make=|edit, name| edit.create_named_in(Pack::ID, name)
            editor=|class| view! { <ClassEditor class /> }.into_any()
        />
        <Card title="Making a character">
            <Stepper id=Pack::ID field=Pack::CAPACITY label="Fallen starts at" />
            <div class="chips">
                <Toggle id=Pack::ID field=Pack::ADJUSTS label="A random +1, then a chosen +1 and −1" />
            </div>
            <p class="muted">"Each step is put to every new character, with room for an answer."</p>
            <NameList<Step> owner=Pack::ID label="New creation step" />
        </Card>
        <PackList<Item>
            title="Items"
            about=""
            make=|edit, name| sheet::new_item(edit, Pack::ID, name)
            editor=item_editor
        />
        <PackList<Foe>
            title="Foes"
            about=""
            make=|edit, name| foes::new_foe(edit, Pack::ID, name)
            editor=|foe| view! { <FoeEditor foe /> }.into_any()
        />
        <PackList<Suggestion>
            title="Suggestions"
            about="Words offered at a tap, so that no one has to type a wound. Borrow some to begin with, or to reword those that an older hack is lent for talk, searches, feats and orders."
            make=|edit, name| edit.create_named_in(Pack::ID, name)
            editor=|list| view! { <SuggestionEditor list /> }.into_any()
            heading=|list: &Suggestion| list.occasion().label()
        />
    }
}

#[component]
fn PackWords() -> impl IntoView {
    let words = [
        (Pack::WORD_TOUGH, "Tough"),
        (Pack::WORD_PRECISE, "Precise"),
        (Pack::WORD_CLEVER, "Clever"),
        (Pack::WORD_CLASS, "Class"),
        (Pack::WORD_MASTERS, "Masters"),
        (Pack::WORD_FATES, "the Fates"),
    ];
    let editable = |(field, usual)| {
        view! { <Editable id=Pack::ID field label=format!("Word for {usual}") captioned=true placeholder=usual /> }
    };
    view! {
        <Card title="Words">
            <div class="fields">{words.map(editable)}</div>
        </Card>
    }
}

#[component]
fn OptionalRules() -> impl IntoView {
    let table = use_table();
    view! {
        <Card title="Optional rules">
            <div class="chips">
                <Chip
                    class="chip toggle"
                    pressed=move || !table.field(Pack::ID, Pack::NO_MASTERS)
                    on_press=move || table.play(|edit| edit.toggle(Pack::ID, Pack::NO_MASTERS))
                >
                    {move || table.read(words::masters)}
                </Chip>
                <Toggle id=Pack::ID field=Pack::HINDERING label="Hindering" />
                <Toggle id=Pack::ID field=Pack::CONFLICT label="Player against player" />
            </div>
            <Stepper id=Pack::ID field=Pack::DEADLY_DAMAGE label="Damage that Deadly adds" />
            <Choice id=Pack::ID field=Pack::SCAR_RULE label="Scars bring" />
            <Show when=move || table.field(Pack::ID, Pack::SCAR_RULE) != ScarRule::Story>
                <Stepper id=Pack::ID field=Pack::SCAR_COUNT label="Scars it takes" />
            </Show>
        </Card>
    }
}

#[component]
fn ClassEditor(class: Id<Class>) -> impl IntoView {
    view! {
        <div class="row">
            <PortraitButton of=class />
            <Editable id=class field=Class::NAME label="Name" class="title" />
        </div>
        <Editable id=class field=Class::TEXT label="About it" class="epigraph" />
        <div class="fields">
            <ScoreSteppers of=class />
        </div>
        <Editable
            id=class
            field=Class::PROFICIENCIES
            label="Proficient with"
            captioned=true
            placeholder="bows, light armour"
        />
        <h3 class="label">"Skills"</h3>
        <SkillList holder=class />
        <h3 class="label">"Aptitudes, of which a character picks two"</h3>
        <NameList<Aptitude> owner=class label="New aptitude" />
        <h3 class="label">"Questions about the world"</h3>
        <NameList<Question> owner=class label="New question" />
        <h3 class="label">"Starting gear"</h3>
        <StartingGear class />
        <Discard entry=class />
    }
}

#[component]
fn StartingGear(class: Id<Class>) -> impl IntoView {
    let table = use_table();
    let stock = table.derive(|campaign| options(&campaign.owned::<Item>(Pack::ID)));
    let give = move |item: Id<Item>| table.play(|edit| creation::list_item(edit, class, item));
    view! {
        <ul class="chips">
            <Records each=move || table.read(|campaign| ids(&campaign.owned::<Item>(class))) let:item>
                <li class="row">
                    {move || table.title(item)}
                    <RemoveButton id=item />
                </li>
            </Records>
        </ul>
        <Picker label="Starting gear" prompt="Add from the hack’s items…" options=stock on_pick=give />
    }
}

#[component]
fn SuggestionEditor(list: Id<Suggestion>) -> impl IntoView {
    view! {
        <Editable id=list field=Suggestion::NAME label="Name" class="boxed" />
        <Choice id=list field=Suggestion::OCCASION label="Offered for" />
        <Editable id=list field=Suggestion::TEXT label="Suggestions, one a line" class="boxed" captioned=true />
        <Editable
            id=list
            field=Suggestion::TAGS
            label="Only with these tags"
            captioned=true
            placeholder="Always offered"
        />
        <Discard entry=list />
    }
}

#[component]
fn Discard(#[prop(into)] entry: Id<Any>) -> impl IntoView {
    view! {
        <div class="buttons">
            <RemoveButton id=entry label="Remove from the hack" />
        </div>
    }
}
