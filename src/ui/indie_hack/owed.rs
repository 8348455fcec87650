//! A detail that is owed, and the ways to fill it.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::terms::*;
use crate::play::{
    indie_hack::{advice, challenge, owed, sheet, suggestions, uses},
    scene,
};
use crate::ui::widgets::editable::fits;

/// Shows one owed detail in a dialog, until it is written.
pub fn open(id: Id) {
    dialog::open_while("A detail", move || get(id).get(OWED), move || view! { <OwedDetail id /> });
}

#[component]
pub fn OwedDetail(id: Id) -> impl IntoView {
    let heading = move || owed::heading(&campaign(), &get(id));
    // Text past the limit is only in its box, which writing the detail would take away.
    let typed = move || {
        crate::browser::page::find(&format!("[data-owed='{id}'] input"))
            .map(|input| input.unchecked_into::<HtmlInputElement>().value())
    };
    let confirm = Press::from(move || {
        if fits(&typed().unwrap_or_default(), NAME.0.shape) {
            play(&mut |edit| owed::confirm(edit, id));
        }
    });
    let is_typed = move || !get(id).text(NAME).trim().is_empty();
    view! {
        <div class="card owed" data-owed=id.to_string() role="group" aria-label=heading>
            <div class="card-head">
                <h3 class="label">{text(heading)}</h3>
                <RuleLink topic="details" />
            </div>
            <Hint text=move || advice::on_detail(&campaign(), id).to_owned() />
            <Landing id />
            <div class="chips">
                <Uses id likely=true />
                <Suggestions id />
            </div>
            <div class="row">
                <Editable
                    class="boxed"
                    id
                    field=NAME
                    label="Write the detail"
                    placeholder="Or in your own words"
                    enter=confirm.clone()
                />
                <Button
                    class=move || if is_typed() { "primary" } else { "" }.to_owned()
                    label=move || if is_typed() { "Add" } else { "Name later" }.to_owned()
                    press=confirm
                />
            </div>
            <Fold title="Bounce, soften or drop">
                <Alternatives id />
            </Fold>
        </div>
    }
}

/// Names that write a detail in one tap.
#[component]
pub fn Suggestions(id: Id) -> impl IntoView {
    let offer = move |name: String| {
        view! { <Button class="chip offer" label=name.clone() press=tap(move |edit| owed::write(edit, id, &name)) /> }
    };
    each_text(move || suggestions::for_detail(&campaign(), id), offer)
}

#[component]
fn Uses(id: Id, likely: bool) -> impl IntoView {
    let offers = move || uses::offers(&campaign(), id).into_iter().filter(move |offer| offer.is_likely == likely);
    each_id(
        move || offers().map(|offer| offer.key()).collect(),
        move |key| {
            let label = offers().find(|offer| offer.key() == key).map(|offer| offer.label).unwrap_or_default();
            view! { <Button class="chip use" label press=tap(move |edit| uses::spend(edit, id, key)) /> }
        },
    )
}

/// What a detail lands on, and what it does there.
#[component]
pub fn Landing(id: Id) -> impl IntoView {
    let places = move || {
        let campaign = campaign();
        owed::places(&campaign, id)
            .iter()
            .map(|place| (place.id, format!("On {}", owed::place_name(&campaign, place))))
            .collect()
    };
    let harm = move || sheet::harmed_by(&get(get(id).owner()));
    let effects = move || {
        let harming = (harm() != Harm::None).then(|| (Id(3), harm().label().to_owned()));
        harming
            .into_iter()
            .chain(Tone::ALL.iter().rev().map(|tone| (Id(tone.index() as u64), tone.label().to_owned())))
            .collect()
    };
    let effect = move || Id(if get(id).get(HARM) == Harm::None { get(id).get(TONE).index() as u64 } else { 3 });
    let set_effect =
        move |Id(choice)| play(&mut |edit| owed::set_effect(edit, id, Tone::ALL[choice.min(2) as usize], choice == 3));
    let after = move || owed::capacity_after(&campaign(), id).unwrap_or_default();
    let ending = move || match harm() {
        _ if !after().is_reached() => String::new(),
        Harm::Damage => "falls".to_owned(),
        _ => sheet::capacity_name(&get(get(id).owner())),
    };
    view! {
        <div class="chips effect">
            <Select
                class="bare"
                label="Lands on"
                options=places
                value=move || get(id).owner()
                choose=move |place| play(&mut |edit| owed::aim(edit, id, place))
            />
            <Select class="bare" label="Effect" options=effects value=effect choose=set_effect />
            <When is=move || after().size != 0>
                <span class="meter">
                    <Pips filled=move || after().filled size=move || after().size />
                    {text(ending)}
                </span>
            </When>
            <Absorbers id />
        </div>
    }
}

/// A button for each piece of armour that could take a wound instead.
#[component]
pub fn Absorbers(id: Id) -> impl IntoView {
    each(
        move || sheet::absorbers(&campaign(), id),
        move |armour| {
            view! {
                <Button
                    class="chip use"
                    label=move || format!("{} takes it", get(armour).title())
                    press=tap(move |edit| sheet::absorb(edit, id, armour))
                />
            }
        },
    )
}

#[component]
fn Alternatives(id: Id) -> impl IntoView {
    let character = move |one| {
        let pressed = move || get(id).get(WRITER) == one;
        view! {
            <Button
                class="chip"
                label=move || get(one).title()
                pressed
                press=tap(move |edit| owed::bounce(edit, id, one, Voice::Gm))
            />
        }
    };
    let voice = move |voice: Voice| {
        let pressed = move || !get(id).get(WRITER).is_some() && get(id).get(VOICE) == voice;
        view! {
            <Button
                class="chip"
                label=words::voice(&campaign(), voice)
                pressed
                press=tap(move |edit| owed::bounce(edit, id, Id::NONE, voice))
            />
        }
        .into_any()
    };
    let grades = Grade::ALL.iter().copied().filter(|grade| get(id).get(GRANTED).may_become(*grade)).map(move |grade| {
        view! {
            <Button
                class="chip"
                label=grade.label()
                pressed=move || get(id).get(GRADE) == grade
                press=tap(move |edit| owed::set_grade(edit, id, grade))
            />
        }
        .into_any()
    });
    let runner = move || get(get(id).get(ROLL)).get(ACTOR);
    view! {
        <div class="chips" role="group" aria-label="Bounce to">
            <span class="caption">"Bounce to"</span>
            {each(|| scene::party(&campaign()), character)}
            {each_word(voice)}
        </div>
        <div class="chips" role="group" aria-label="Make it">
            <span class="caption">"Make it"</span>
            {grades.collect_view()}
        </div>
        <div class="chips">
            <Uses id likely=false />
        </div>
        <div class="buttons">
            <When is=move || uses::must_test_to_run(&campaign(), id)>
                <Button
                    label="Test to run"
                    press={
                        let runner = runner();
                        panel::opens(move |edit| challenge::open(edit, runner, Purpose::Run, Attribute::Precise))
                    }
                />
            </When>
            <When is=move || get(id).get(SIDE) == Side::Light>
                <Button label="Hold in reserve" press=tap(move |edit| owed::reserve(edit, id)) />
            </When>
            <Button class="quiet" label="Drop it" press=tap(move |edit| edit.remove(id)) />
        </div>
    }
}
