//! One person's relationships, and the form that adds another.

use super::{details, prelude::*};
use crate::{
    play::{detail, indie_hack::suggestions, people},
    rules::indie_hack::Tone,
};

/// A relationship as a row that opens its editor.
#[component]
pub fn RelationshipRow(id: Id) -> impl IntoView {
    view! {
        <li class="relationship">
            <span class="muted">{text(move || people::direction(&campaign(), &get(id)))}</span>
            <Button
                class=move || details::look(&get(id))
                label=move || detail::label(&get(id))
                press=move || details::edit_detail(id)
            />
        </li>
    }
}

#[component]
pub fn Relationships(holder: Id) -> impl IntoView {
    let all = move |crossed: bool| {
        let campaign = campaign();
        let mut all =
            [campaign.owned(holder, Kind::Relationship), campaign.linked(Kind::Relationship, TO, holder)].concat();
        all.retain(|one| one.is_crossed() == crossed && campaign.is_live(one.id) && campaign.get(one.get(TO)).exists());
        all
    };
    let row = |id| view! { <RelationshipRow id /> };
    view! {
        <ul class="rows">{each(move || all(false), row)}</ul>
        <When is=move || !all(true).is_empty()>
            <Fold title="Crossed out">
                <ul class="rows">{each(move || all(true), row)}</ul>
            </Fold>
        </When>
        <div class="buttons">
            <Button label="Add relationship" press=move || add_relationship(holder) />
        </div>
    }
}

pub fn add_relationship(holder: Id) {
    dialog::open("New relationship", move || view! { <NewRelationship holder /> });
}

#[component]
fn NewRelationship(holder: Id) -> impl IntoView {
    let everyone = || people::everyone(&campaign()).iter().map(|one| (one.id, one.title())).collect::<Vec<_>>();
    let first_but = move |not: Id| everyone().iter().map(|one| one.0).find(|id| *id != not).unwrap_or_default();
    let holder = if holder.is_some() { holder } else { first_but(holder) };
    let (from, to, is_negative) = (RwSignal::new(holder), RwSignal::new(first_but(holder)), RwSignal::new(false));
    let is_pair = move || to.get().is_some() && from.get() != to.get();
    let add = move |edit: &mut Edit, name: &str| {
        let tone = if is_negative.get() { Tone::Negative } else { Tone::Positive };
        people::relate(edit, from.get(), to.get(), tone, name);
    };
    let suggested = move || {
        use crate::campaign::fields::indie_hack::Occasion;
        suggestions::offer(
            &campaign(),
            if is_negative.get() { Occasion::Grudge } else { Occasion::Bond },
            "",
            to.get(),
            &[],
        )
    };
    view! {
        <div class="fields">
            <Select label="From" options=everyone value=move || from.get() choose=move |id| from.set(id) />
            <Select label="To" options=everyone value=move || to.get() choose=move |id| to.set(id) />
        </div>
        <div class="chips">
            <Button
                class="chip"
                label="+ Positive"
                pressed=move || !is_negative.get()
                press=move || is_negative.set(false)
            />
            <Button
                class="chip"
                label="− Negative"
                pressed=move || is_negative.get()
                press=move || is_negative.set(true)
            />
        </div>
        <When is=move || !is_pair()>
            <Hint text="A relationship joins two different people. More can be added on the Web screen." />
        </When>
        <When is=is_pair>
            <div class="chips">
                {each_text(
                    suggested,
                    move |name| {
                        let label = name.clone();
                        view! {
                            <Button
                                class="chip offer"
                                label
                                press=tap(move |edit| add(edit, &name)).then(dialog::close)
                            />
                        }
                    },
                )}
            </div>
            <Composer label="Relationship" about=holder add then=dialog::close />
        </When>
    }
}
