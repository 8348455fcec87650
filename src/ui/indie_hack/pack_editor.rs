//! The words, rules and lists of a hack of The Indie Hack Engine, and its part of the prep page.

use super::{
    foes::FoeEditor,
    items::ItemFields,
    sheet::{masters::Oath, talents::Talents},
    terms::*,
};
use crate::{
    play::{
        indie_hack::{masters, sheet},
        people,
    },
    ui::{
        hack::shelf::{Names, Shelf},
        sheets::frame::Remove,
    },
};

const PACK: Id = Id::PACK;

#[component]
pub fn PackLists() -> impl IntoView {
    let word = |field, usual: &'static str| {
        view! { <Editable class="captioned" id=PACK field label=format!("Word for {usual}") placeholder=usual /> }
            .into_any()
    };
    let named = |edit: &mut Edit, kind, name: &str| edit.create_named(kind, PACK, name);
    let item = |edit: &mut Edit, kind, name: &str| {
        let item = edit.create_named(kind, PACK, name);
        edit.set(item, CAPACITY, 3);
        item
    };
    view! {
        <Card title="Words">
            <div class="fields">
                {word(WORD_TOUGH, "Tough")} {word(WORD_PRECISE, "Precise")} {word(WORD_CLEVER, "Clever")}
                {word(WORD_CLASS, "Class")} {word(WORD_MASTERS, "Masters")} {word(WORD_FATES, "the Fates")}
            </div>
        </Card>
        <Card title="Optional rules">
            <div class="chips">
                <Button
                    class="chip toggle"
                    label=|| words::masters(&campaign())
                    pressed=|| !get(PACK).get(NO_MASTERS)
                    press=tap(|edit| edit.toggle(PACK, NO_MASTERS))
                />
                <Toggle id=PACK field=HINDERING label="Hindering" />
                <Toggle id=PACK field=CONFLICT label="Player against player" />
            </div>
            <Stepper id=PACK field=DEADLY_DAMAGE label="Damage that Deadly adds" />
            <Choice id=PACK field=SCAR_RULE label="Scars bring" />
            <When is=|| get(PACK).get(SCAR_RULE) != ScarRule::Story>
                <Stepper id=PACK field=SCAR_COUNT label="Scars it takes" />
            </When>
        </Card>
        <Shelf
            kind=Kind::Class
            title=|| format!("Each {}", people::class_word(&campaign()))
            make=named
            editor=|id| view! { <Class id /> }.into_any()
        />
        <Card title="Making a character">
            <Stepper id=PACK field=CAPACITY label="Fallen starts at" />
            <div class="chips">
                <Toggle id=PACK field=ADJUSTS label="A random +1, then a chosen +1 and −1" />
            </div>
            <Hint text="Each step is put to every new character, with room for an answer." />
            <Names owner=PACK kind=Kind::Step label="New creation step" />
        </Card>
        <Shelf
            kind=Kind::Item
            title="Items"
            make=item
            editor=|id| {
                view! {
                    <ItemFields id />
                    <Discard id />
                }
                    .into_any()
            }
        />
        <Shelf
            kind=Kind::Foe
            title="Foes"
            make=|edit, _, name| sheet::new_foe(edit, PACK, name)
            editor=|id| view! { <FoeEditor id /> }.into_any()
        />
        <Shelf
            kind=Kind::Suggestion
            title="Suggestions"
            hint="Words offered at a tap, so that no one has to type a wound. Borrow some to begin with."
            make=named
            editor=|id| view! { <Suggestions id /> }.into_any()
        />
    }
}

#[component]
fn Discard(id: Id) -> impl IntoView {
    view! {
        <div class="buttons">
            <Button class="quiet" label="Remove from the hack" press=tap(move |edit| edit.remove(id)) />
        </div>
    }
}

#[component]
fn Class(id: Id) -> impl IntoView {
    let bonus = move |attribute: Attribute| {
        view! { <Stepper id field=score_field(attribute) label=attribute_word(attribute) signed=true /> }.into_any()
    };
    let stock = || options("Add from the hack’s items…", &campaign().owned(PACK, Kind::Item));
    let give = move |item: Id| {
        if item.is_some() {
            play(&mut |edit| _ = edit.create_named(Kind::Item, id, &edit.get(item).title()));
        }
    };
    let gear = |id| view! { <li class="row">{text(move || get(id).title())} <Remove id /></li> };
    view! {
        <Editable class="boxed" id field=NAME label="Name" />
        <Editable id field=TEXT label="About it" />
        <div class="fields">{each_word(bonus)}</div>
        <Editable class="captioned" id field=PROFICIENCIES label="Proficient with" placeholder="bows, light armour" />
        <h3 class="label">"Skills"</h3>
        <Talents holder=id kind=Kind::Skill label="New skill" />
        <h3 class="label">"Aptitudes, of which a character picks two"</h3>
        <Names owner=id kind=Kind::Aptitude label="New aptitude" />
        <h3 class="label">"Questions about the world"</h3>
        <Names owner=id kind=Kind::Question label="New question" />
        <h3 class="label">"Starting gear"</h3>
        <ul class="chips">{each(move || campaign().owned(id, Kind::Item), gear)}</ul>
        <Select class="bare" label="Starting gear" options=stock value=|| Id::NONE choose=give />
        <Discard id />
    }
}

#[component]
fn Suggestions(id: Id) -> impl IntoView {
    view! {
        <Editable class="boxed" id field=NAME label="Name" />
        <Choice id field=OCCASION label="Offered for" />
        <Editable class="boxed captioned" id field=TEXT label="Suggestions, one a line" />
        <Editable class="captioned" id field=TAGS label="Only with these tags" placeholder="Always offered" />
        <Discard id />
    }
}

/// Each character's Masters and their orders, where the SRD has a GM begin.
#[component]
pub fn Orders() -> impl IntoView {
    let oath = |id| {
        let title = move || {
            let orders = campaign().owned(id, Kind::Order);
            let open =
                crate::play::paper::lines(&orders, &|order| crate::play::paper::when(!order.get(DONE), &order.title()));
            let called = if get(id).get(CALLED) { " (called to account)" } else { "" };
            let orders = if open.is_empty() { "no orders".to_owned() } else { open.join("; ") };
            format!("{}{called}: {orders}", people::direction(&campaign(), &get(id)))
        };
        view! {
            <Fold title>
                <Oath id />
            </Fold>
        }
    };
    let oaths = || campaign().all(Kind::Character).iter().flat_map(|one| masters::oaths(&campaign(), one.id)).collect();
    view! {
        <When is=|| !get(PACK).get(NO_MASTERS)>
            <Card title=|| format!("{} and their orders", words::masters(&campaign())) rule="masters" class="orders">
                <Hint text="Set the party no goals of your own. Ask what those they serve would order next." />
                {each(oaths, oath)}
            </Card>
        </When>
    }
}
