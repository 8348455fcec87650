//! What the villains are up to.

use crate::{
    play::prep,
    ui::{
        prelude::*,
        sheets::frame::{AddNamed, Remove},
    },
};

#[component]
pub fn Plans() -> impl IntoView {
    view! {
        <Card title="Villains’ plans">
            <Hint text="Before each evening, move each plan on a step, and show the players what it changed." />
            {each(|| campaign().all(Kind::Plan), |id| view! { <Plan id /> })}
            <Composer
                label="New plan"
                about=Id::ROOT
                add=|edit: &mut Edit, name: &str| _ = prep::make_secret(edit, Kind::Plan, name)
            />
        </Card>
    }
}

#[component]
fn Plan(id: Id) -> impl IntoView {
    let step = |id| {
        view! {
            <li class="row">
                <Editable id field=NAME label="Step" />
                <Toggle id field=DONE label="Done" />
                <Remove id />
            </li>
        }
    };
    let next = move || prep::next_step(&campaign(), id);
    view! {
        <article class="stack prepared" aria-label=move || get(id).title()>
            <div class="row">
                <Editable class="name" id field=NAME label="Plan" />
                <Remove id />
            </div>
            <ol>{each(move || campaign().owned(id, Kind::Step), step)}</ol>
            <AddNamed kind=Kind::Step owner=id label="New step" />
            <When is=move || next().exists()>
                <Button
                    label=move || format!("Advance: {}", next().title())
                    press=tap(move |edit| prep::advance(edit, id))
                />
            </When>
        </article>
    }
}
