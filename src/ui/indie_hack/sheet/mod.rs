//! A character's sheet, edited in place.

pub mod masters;
pub mod talents;

use super::{
    cards::{Meter, Throws, take_detail},
    creation::Creation,
    items::Items,
    terms::*,
};
use crate::{
    play::indie_hack::{sheet, story},
    ui::{
        details::DetailChip,
        sheets::frame::{Backing, Identity},
    },
};

#[component]
pub fn Sheet(id: Id) -> impl IntoView {
    view! {
        <When is=move || get(id).get(UNFINISHED)>
            <Creation id />
        </When>
        <When is=move || !get(id).get(UNFINISHED)>
            <div class="columns">
                <Numbers id />
                <Card title="Details" rule="details">
                    <div class="chips">
                        {each(move || detail::shown(&campaign(), id), |id| view! { <DetailChip id /> })}
                        <Button class="chip add" label="Take a wound" press=move || take_detail(id) />
                        <Composer
                            label="New detail"
                            about=id
                            add=move |edit: &mut Edit, name: &str| _ = detail::add(edit, id, name)
                        />
                    </div>
                </Card>
                <Belongings id />
                <Card title="Skills" rule="skills">
                    <talents::Talents holder=id kind=Kind::Skill label="New skill" />
                </Card>
                <Card title="Aptitudes" rule="help">
                    <talents::Talents holder=id kind=Kind::Aptitude label="New aptitude" />
                </Card>
                <When is=|| !campaign().pack().get(NO_MASTERS)>
                    <masters::Masters id />
                </When>
                <Scars id />
                <When is=move || !campaign().owned(id, Kind::Question).is_empty()>
                    <Questions id />
                </When>
                <Backing id />
            </div>
        </When>
    }
}

#[component]
fn Numbers(id: Id) -> impl IntoView {
    let stepper = move |attribute: Attribute| {
        view! { <Stepper id field=score_field(attribute) label=attribute_word(attribute) signed=true /> }.into_any()
    };
    view! {
        <section class="card">
            <Identity id />
            <Throws id />
            <div class="fields">{each_word(stepper)} <Stepper id field=CAPACITY label="Fallen at" /></div>
            <Meter id />
        </section>
    }
}

#[component]
fn Belongings(id: Id) -> impl IntoView {
    view! {
        <Card title="Items" rule="armour">
            <Items holder=id />
            <Hint text=move || sheet::load_in_words(&campaign(), id) />
            <div class="chips">
                <Toggle id field=FULL_PACK label="Full pack" />
            </div>
            <Editable
                class="captioned"
                id
                field=PROFICIENCIES
                label="Proficient with"
                placeholder="bows, light armour"
            />
        </Card>
    }
}

#[component]
fn Scars(id: Id) -> impl IntoView {
    let scar = |id| {
        view! {
            <li>
                <DetailChip id />
                <Hint text=move || story::origin(&campaign(), &get(id)) />
            </li>
        }
    };
    let add = move |edit: &mut Edit, name: &str| {
        let scar = detail::add(edit, id, name);
        edit.set(scar, SCAR, true);
    };
    let earns = move |rule: ScarRule| move || sheet::scars_earn(&campaign(), id) == Some(rule);
    let advance = move |attribute: Attribute| {
        view! {
            <Button
                label=format!("{} +1", words::attribute(&campaign(), attribute))
                press=tap(move |edit| sheet::advance(edit, id, attribute))
            />
        }
        .into_any()
    };
    view! {
        <Card title="Scars" rule="rest">
            <ul class="rows">{each(move || sheet::scars(&campaign(), id), scar)}</ul>
            <Composer label="New scar" about=id add />
            <When is=earns(ScarRule::Advancement)>
                <Hint class="" text="These scars have earned an advance." />
                <div class="buttons">{each_word(advance)}</div>
            </When>
            <When is=earns(ScarRule::Retirement)>
                <Hint class="warning" text="With so many scars, it is time to retire." />
            </When>
        </Card>
    }
}

/// The class's questions about the world.
#[component]
pub fn Questions(id: Id) -> impl IntoView {
    let question = |id| {
        view! {
            <Editable
                class="captioned question"
                id
                field=TEXT
                label=move || get(id).title()
                placeholder="Answer now or later"
            />
        }
    };
    view! { <Card title="About the world">{each(move || campaign().owned(id, Kind::Question), question)}</Card> }
}
