//! A character's Masters, their orders, and the count toward overthrowing them.

use crate::{
    play::indie_hack::{challenge, masters, sheet, suggestions},
    ui::{
        details::Details,
        indie_hack::terms::*,
        sheets::frame::{AddNamed, Remove},
    },
};

#[component]
pub fn Masters(id: Id) -> impl IntoView {
    let oaths = move || masters::oaths(&campaign(), id);
    let count = move || {
        let count = masters::count(&campaign(), id);
        let Overthrow { positives, negatives, evil_deeds, wounds } = count;
        let verdict = if count.is_allowed() { "an overthrow can be tried" } else { "not enough for an overthrow" };
        format!(
            "{positives} positive against {} ({negatives} negative, {evil_deeds} evil, {wounds} toward Fallen): {verdict}.",
            count.against()
        )
    };
    view! {
        <Card title=|| words::masters(&campaign()) rule="masters">
            {each(oaths, |id| view! { <Oath id /> })}
            <When is=move || oaths().is_empty()>
                <Swear id />
            </When>
            <When is=move || !oaths().is_empty()>
                <Hint class="count" text=count />
                <div class="buttons">
                    <Button
                        class=move || {
                            if masters::count(&campaign(), id).is_allowed() { "primary" } else { "" }.to_owned()
                        }
                        label="Overthrow"
                        press=panel::opens(move |edit| challenge::open(edit, id, Purpose::Overthrow, Attribute::Tough))
                    />
                </div>
                <Fold title="Swear to another">
                    <Swear id />
                </Fold>
            </When>
        </Card>
    }
}

/// Masters to swear to: those of the others, suggested ones, or any by name.
#[component]
pub fn Swear(id: Id) -> impl IntoView {
    let known = move |master| {
        view! {
            <Button
                class="chip"
                label=move || get(master).title()
                press=tap(move |edit| masters::swear(edit, id, master))
            />
        }
    };
    let names = move || {
        let known = masters::served_by_others(&campaign(), Id::NONE);
        suggestions::offer(
            &campaign(),
            Occasion::Master,
            "",
            id,
            &known.iter().map(|one| one.text(NAME)).collect::<Vec<_>>(),
        )
    };
    let new = move |name: String| view! { <Button class="chip offer" label=name.clone() press=tap(move |edit| masters::swear_to_new(edit, id, &name)) /> };
    view! {
        <div class="chips">
            {each(move || masters::served_by_others(&campaign(), id), known)} {each_text(names, new)}
            <Composer
                label=|| format!("New {}", words::masters(&campaign()))
                about=id
                add=move |edit: &mut Edit, name: &str| _ = masters::swear_to_new(edit, id, name)
            />
        </div>
    }
}

/// The name and details of the Masters of an oath.
#[component]
pub fn Master(oath: Id) -> impl IntoView {
    let master = get(oath).get(TO);
    view! {
        <div class="row">
            <Editable class="name" id=master field=NAME label=|| format!("Name of {}", words::masters(&campaign())) />
            <Button class="quiet" label="Release" press=tap(move |edit| detail::cross_out(edit, oath)) />
        </div>
        <Details owner=master label="Goal, motive or method" />
    }
}

#[component]
pub fn Oath(id: Id) -> impl IntoView {
    let is_called = move || get(id).get(CALLED);
    let order = |id| {
        view! {
            <li class="order">
                <Editable id field=NAME label="Order" />
                <Toggle id field=EVIL label="Evil" />
                <Toggle id field=DONE label="Done" />
                <Remove id />
            </li>
        }
    };
    view! {
        <Master oath=id />
        <ul class="rows">{each(move || campaign().owned(id, Kind::Order), order)}</ul>
        <div class="chips">
            <AddNamed kind=Kind::Order owner=id label="New order" />
            <Composer
                label="Evil deed"
                about=id
                add=move |edit: &mut Edit, name: &str| masters::add_evil_deed(edit, id, name)
            />
        </div>
        <Hint
            class="warning"
            text=move || {
                if is_called() { "Called to account. Help will come hard until an atonement." } else { "" }.to_owned()
            }
        />
        <div class="buttons">
            <Button
                label=move || if is_called() { "Atone" } else { "Call to account" }.to_owned()
                press=tap(move |edit| masters::toggle_called(edit, id))
            />
        </div>
    }
}

/// What a notable can become.
#[component]
pub fn PersonTools(id: Id) -> impl IntoView {
    let servants = || options("Becomes Master of…", &campaign().all(Kind::Character));
    let swear = move |character: Id| {
        if character.is_some() {
            play(&mut |edit| masters::swear(edit, character, id));
            toast(&format!("{} is sworn to {}.", get(character).title(), get(id).title()));
        }
    };
    view! {
        <Toggle id field=ALLY label="Ally" />
        <Button label="Becomes a foe" press=tap(move |edit| sheet::become_foe(edit, id)).then(|| route::go("scene")) />
        <When is=|| !campaign().pack().get(NO_MASTERS)>
            <Select class="bare" label="Becomes Master of" options=servants value=|| Id::NONE choose=swear />
        </When>
    }
}
