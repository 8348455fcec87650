//! What the villains are up to.

use leptos::prelude::*;

use crate::{
    campaign::{
        kinds::{Plan, Root, Step},
        prep,
    },
    ui::prelude::*,
};

#[component]
pub fn PlansCard() -> impl IntoView {
    let table = use_table();
    let add = move |name: String| _ = table.play(|edit| prep::make_secret::<Plan>(edit, &name));
    view! {
        <Card title="Villains’ plans">
            <p class="muted">"Before each evening, move each plan on a step, and show the players what it changed."</p>
            <Records each=move || table.read(|campaign| ids(&campaign.all::<Plan>())) let:plan>
                <PlanSteps plan />
            </Records>
            <Composer label="New plan" about=Root::ID.any() on_add=add />
        </Card>
    }
}

#[component]
fn PlanSteps(plan: Id<Plan>) -> impl IntoView {
    let table = use_table();
    let next = table.memo(move |campaign| prep::next_step(campaign, plan).map(|step| step.title()));
    view! {
        <article class="stack prepared" aria-label=move || table.title(plan)>
            <div class="row">
                <Editable id=plan field=Plan::NAME label="Plan" class="name" />
                <RemoveButton id=plan />
            </div>
            <ol>
                <Records each=move || table.read(|campaign| ids(&campaign.owned::<Step>(plan))) let:step>
                    <StepRow step />
                </Records>
            </ol>
            <AddNamed<Step> owner=plan label="New step" />
            <Show when=move || next.read().is_some()>
                <button on:click=move |_| table.play(|edit| prep::advance(edit, plan))>"Advance: " {next}</button>
            </Show>
        </article>
    }
}

#[component]
fn StepRow(step: Id<Step>) -> impl IntoView {
    view! {
        <li class="row">
            <Editable id=step field=Step::NAME label="Step" />
            <Toggle id=step field=Step::DONE label="Done" />
            <RemoveButton id=step />
        </li>
    }
}
