//! Skills, aptitudes and foes' moves.

use crate::{
    play::indie_hack::challenge,
    ui::{
        indie_hack::terms::*,
        sheets::frame::{AddNamed, Remove},
    },
};

#[component]
pub fn Talents(holder: Id, kind: Kind, label: &'static str) -> impl IntoView {
    let is_played = get(holder).is(Kind::Character);
    let talent = move |id| {
        view! {
            <li class="stack">
                <div class="row">
                    <Editable class="strong" id field=NAME label=format!("Name of {}", kind.label()) />
                    <When is=is_played>
                        <Toggle id field=USED label=if kind == Kind::Skill { "Lost" } else { "Used" } />
                    </When>
                    <When is=is_played && kind == Kind::Skill>
                        <Button
                            label="Use"
                            name=move || format!("Use {}", get(id).title())
                            press=panel::opens(move |edit| challenge::open_with(edit, holder, Purpose::Skill, id))
                        />
                    </When>
                    <When is=kind == Kind::Aptitude>
                        <Remove id />
                    </When>
                </div>
                <When is=kind != Kind::Aptitude>
                    <Fold title=move || {
                        format!("{}. {}", words::attribute(&campaign(), get(id).get(ATTRIBUTE)), get(id).text(TEXT))
                    }>
                        <Workings id />
                    </Fold>
                </When>
            </li>
        }
    };
    view! {
        <ul class="rows">{each(move || campaign().owned(holder, kind), talent)}</ul>
        <AddNamed kind owner=holder label />
    }
}

/// How a skill or move is rolled, and what it does.
#[component]
fn Workings(id: Id) -> impl IntoView {
    let is_skill = get(id).is(Kind::Skill);
    let attribute = move |attribute: Attribute| {
        view! {
            <Button
                class="chip"
                label=attribute_word(attribute)
                pressed=move || get(id).get(ATTRIBUTE) == attribute
                press=tap(move |edit| edit.set(id, ATTRIBUTE, attribute))
            />
        }
        .into_any()
    };
    let wounds = move || get(id).get(HARM) == Harm::Damage;
    let toggle_wounds = tap(move |edit| {
        edit.set(id, HARM, if edit.get(id).get(HARM) == Harm::Damage { Harm::None } else { Harm::Damage })
    });
    view! {
        <Editable id field=TEXT label="What it does" />
        <div class="chips">{each_word(attribute)}</div>
        <div class="chips">
            <Button class="chip toggle" label="Wounds" pressed=wounds press=toggle_wounds />
            <When is=is_skill>
                <Toggle id field=AIMED label="Aimed at a foe" />
                <Toggle id field=HEALS label="Heals" />
            </When>
        </div>
        <When is=move || get(id).get(AIMED)>
            <Choice id field=RANGE label="Range" />
        </When>
        <div class="row">
            <Editable id field=TAGS label="Tags, for suggestions" />
            <Remove id />
        </div>
    }
}
