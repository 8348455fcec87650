//! Making a character, on one page. Every step can be skipped, and changed later on the sheet.

use super::{
    items::Items,
    sheet::{
        Questions,
        masters::{Master, Swear},
    },
    terms::*,
};
use crate::{
    play::{
        indie_hack::{creation, masters, suggestions},
        people,
    },
    ui::{relationships::RelationshipRow, sheets},
};

#[component]
pub fn NewCharacter() -> impl IntoView {
    view! {
        <div class="buttons">
            <Button label="New character" press=sheets::opens(|edit| creation::begin(edit, &mut dice())) />
            <Button class="quiet" label="Blank sheet" press=sheets::opens(creation::blank) />
        </div>
    }
}

#[component]
pub fn Creation(id: Id) -> impl IntoView {
    let names = move || {
        let known = campaign().all(Kind::Character);
        let taken: Vec<&str> = known.iter().filter(|one| one.id != id).map(|one| one.text(NAME)).collect();
        suggestions::offer(&campaign(), Occasion::Name, "", id, &taken)
    };
    let name = move |name: String| view! { <Button class="chip offer" label=name.clone() press=tap(move |edit| edit.write(id, NAME, &name)) /> };
    let class = move |class| {
        view! {
            <Button
                class="listed"
                label=move || get(class).title()
                pressed=move || get(id).get(SOURCE) == class
                press=tap(move |edit| creation::choose_class(edit, id, class))
            >
                <span class="muted">{text(move || get(class).get(TEXT))}</span>
            </Button>
        }
    };
    let finish = move || {
        play(&mut |edit| edit.set(id, UNFINISHED, false));
        crate::browser::page::window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    view! {
        <div class="creation stack">
            <Card title="Name" rule="characters">
                <Editable class="title" id field=NAME label="Name" />
                <div class="chips">{each_text(names, name)}</div>
            </Card>
            <Card title=|| people::class_word(&campaign())>
                <div class="listing">{each(|| campaign().owned(Id::PACK, Kind::Class), class)}</div>
                <Hint text=|| campaign().pack().get(TEXT) />
            </Card>
            <Bonuses id />
            <When is=move || get(id).get(SOURCE).is_some()>
                <Card title="Aptitudes: pick two">
                    <Picks id kind=Kind::Aptitude />
                </Card>
                <Card title="Skills">
                    <Picks id kind=Kind::Skill />
                </Card>
            </When>
            <Card title="Gear">
                <Items holder=id />
            </Card>
            <When is=|| !campaign().pack().get(NO_MASTERS)>
                <Card title=|| words::masters(&campaign()) rule="masters">
                    {each(move || masters::oaths(&campaign(), id), |oath| view! { <Master oath /> })}
                    <When is=move || masters::oaths(&campaign(), id).is_empty()>
                        <Swear id />
                    </When>
                </Card>
            </When>
            <When is=move || !campaign().owned(id, Kind::Question).is_empty()>
                <Questions id />
            </When>
            <Bonds id />
            <div class="cup">
                <Button class="primary wide" label="Finish" press=finish />
            </div>
        </div>
    }
}

#[component]
fn Bonuses(id: Id) -> impl IntoView {
    let scores = move || {
        let score = |attribute: &Attribute| {
            format!("{} {}", words::attribute(&campaign(), *attribute), signed(get(id).get(score_field(*attribute))))
        };
        Attribute::ALL.iter().map(score).collect::<Vec<_>>().join(" · ")
    };
    let choice = move |label: &'static str, field: Field<i32>| {
        let chip = move |attribute: Attribute| {
            let pressed = move || creation::adjusted(&get(id), field) == Some(attribute);
            view! {
                <Button
                    class="chip"
                    label=attribute_word(attribute)
                    pressed
                    press=tap(move |edit| creation::adjust(edit, id, field, attribute))
                />
            }
            .into_any()
        };
        view! {
            <div class="chips" role="group" aria-label=label>
                <span class="caption">{label}</span>
                {each_word(chip)}
            </div>
        }
    };
    view! {
        <Card title="Attributes">
            <Hint class="count" text=scores />
            <When is=|| {
                campaign().pack().get(ADJUSTS)
            }>
                {choice("+1 by luck, already rolled", LUCK)} {choice("+1 by choice", GIFT)}
                {choice("−1 by choice", FLAW)}
            </When>
        </Card>
    }
}

/// The class's aptitudes or skills, each to be taken or left.
#[component]
fn Picks(id: Id, kind: Kind) -> impl IntoView {
    let pick = move |template| {
        view! {
            <Button
                class="listed"
                label=move || get(template).title()
                pressed=move || creation::copy_of(&campaign(), id, template).is_some()
                press=tap(move |edit| creation::toggle(edit, id, template))
            >
                <span class="muted">{text(move || get(template).get(TEXT))}</span>
            </Button>
        }
    };
    view! { <div class="listing">{each(move || campaign().owned(get(id).get(SOURCE), kind), pick)}</div> }
}

#[component]
fn Bonds(id: Id) -> impl IntoView {
    // Those made earlier could not know this character, so they are asked too.
    let pair = move |from: Id, to: Id| {
        let tone = move |label: &'static str, tone: Tone| view! { <Button class="chip" label press=tap(move |edit| creation::relate(edit, from, to, tone)) /> };
        let words = move || format!("{} → {}", get(from).title(), get(to).title());
        view! {
            <div class="chips" role="group" aria-label=words>
                <span class="caption">{text(words)}</span>
                {tone("+ Positive", Tone::Positive)}
                {tone("− Negative", Tone::Negative)}
            </div>
        }
    };
    let unmet = move || {
        let campaign = campaign();
        crate::play::scene::party(&campaign)
            .into_iter()
            .filter(|one| creation::strangers(&campaign, one.id).iter().any(|other| other.id == id))
            .collect()
    };
    let made = move || [people::held(&campaign(), id), campaign().linked(Kind::Relationship, TO, id)].concat();
    view! {
        <When is=|| campaign().recent(Kind::Character, 2).len() == 2>
            <Card title="A relationship to each of the others">
                {each(move || creation::strangers(&campaign(), id), move |other| pair(id, other))}
                {each(unmet, move |other| pair(other, id))}
                <ul class="rows">{each(made, |id| view! { <RelationshipRow id /> })}</ul>
            </Card>
        </When>
    }
}
