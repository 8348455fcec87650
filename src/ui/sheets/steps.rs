//! Making a character, a step at a time. Any step can be skipped or gone back to.

use leptos::prelude::*;

use super::frame::SheetPaper;
use crate::{
    browser::{focus, page},
    campaign::kinds::Character,
    ui::prelude::*,
};

#[derive(Clone)]
pub struct CreationStep {
    name: Signal<String>,
    /// What the step asks, as its heading.
    question: &'static str,
    body: ViewFn,
}

impl CreationStep {
    pub fn new(name: impl Into<Signal<String>>, question: &'static str, body: impl Into<ViewFn>) -> Self {
        Self { name: name.into(), question, body: body.into() }
    }
}

#[component]
pub fn CreationSteps(
    character: Id<Character>,
    steps: Vec<CreationStep>,
    /// What is still open or amiss.
    #[prop(into)]
    advice: Signal<String>,
    /// Is run on going to another step.
    #[prop(optional, into)]
    on_step: Option<Callback<()>>,
    /// Returns whether the character is finished.
    #[prop(into)]
    on_finish: Callback<(), bool>,
) -> impl IntoView {
    let (stored, last) = (use_draft(&format!("step:{character}")), steps.len() - 1);
    let now = Memo::new(move |_| stored.read().parse().unwrap_or(0).min(last));
    let go = move |place: usize| {
        stored.set(place.to_string());
        if let Some(on_step) = on_step {
            on_step.run(());
        }
        page::scroll_to_top();
        focus::enter_soon("#step");
    };
    let finish = move |_| {
        if on_finish.run(()) {
            stored.set(String::new());
            page::scroll_to_top();
        }
    };
    let tab = |(place, step): (usize, &CreationStep)| {
        let (name, current) = (step.name, move || (now.get() == place).then_some("step"));
        view! { <button aria-current=current on:click=move |_| go(place)>{name}</button> }
    };
    let tabs = steps.iter().enumerate().map(tab).collect_view();
    let draw = move |place: usize| {
        let CreationStep { question, body, .. } = &steps[place];
        view! {
            <div class="stack step" id="step" tabindex="-1">
                <h2 class="asks">{*question}</h2>
                {body.run()}
            </div>
        }
    };
    view! {
        <div class="creation">
            <SheetPaper character>
                <nav class="steps" aria-label="Steps">{tabs}</nav>
                <Each each=move || [now.get()] children=draw />
                <Hint text=advice />
                <div class="buttons step-foot">
                    <Show when=move || use_seat().runs_the_table() || use_seat().is_own(character)>
                        <RemoveButton id=character label="Discard" />
                    </Show>
                    <button class=move || if now.get() == last { "primary wide" } else { "add" } on:click=finish>
                        "Finish"
                    </button>
                    <Show when=move || now.get() != last>
                        <button class="primary wide" on:click=move |_| go(now.get() + 1)>"Next"</button>
                    </Show>
                </div>
            </SheetPaper>
        </div>
    }
}
