//! The questions about the world, open and answered.

use leptos::prelude::*;

use crate::{
    campaign::{
        kinds::{Character, Question, Root},
        prep::{self, Asked},
    },
    ui::prelude::*,
};

/// More answered questions than this start folded away.
const FEW: usize = 6;

#[component]
pub fn QuestionsCard() -> impl IntoView {
    let table = use_table();
    // Sorted once, so that a question does not jump away while its answer is typed.
    let mut answered = untrack(|| table.read(prep::questions));
    answered.retain(prep::is_answered);
    let (count, answered) = (answered.len(), StoredValue::new(ids(&answered)));
    let questions = move |were_answered: bool| {
        table.derive(move |campaign| {
            let all = ids(&prep::questions(campaign)).into_iter();
            all.filter(|question| answered.read_value().contains(question) == were_answered).collect()
        })
    };
    let ask = move |words: String| _ = table.play(|edit| prep::take_up(edit, &words));
    let are_few = count <= FEW;
    view! {
        <Card title="Questions about the world">
            <QuestionList questions=questions(false) />
            <Composer label="New question" about=Root::ID.any() on_add=ask />
            <Show when=move || count != 0>
                <Fold title=format!("Already answered: {count}") starts_open=are_few>
                    <QuestionList questions=questions(true) />
                </Fold>
            </Show>
            <Unasked />
        </Card>
    }
}

#[component]
fn QuestionList(questions: Signal<Vec<Id<Asked>>>) -> impl IntoView {
    view! {
        <ul class="rows">
            <Records each=move || questions.get() let:question>
                <QuestionRow question />
            </Records>
        </ul>
    }
}

#[component]
fn QuestionRow(question: Id<Asked>) -> impl IntoView {
    let table = use_table();
    let state = move || {
        table.read_with(question, |campaign, question| {
            let state = if prep::is_answered(question) { "Answered" } else { "Open" };
            match campaign.get(question.owner().cast::<Character>()) {
                Some(asker) => format!("{state} · {}", asker.title()),
                None => state.to_owned(),
            }
        })
    };
    view! {
        <li>
            <Editable
                id=question
                field=Asked::TEXT
                label=move || table.title(question)
                class="question"
                captioned=true
            />
            <div class="card-head">
                <Paragraph class="tag" text=state />
                <Show when=move || table.field(question, Asked::OWNER) == Root::ID.any()>
                    <div class="row">
                        <SecretToggle id=question />
                        <RemoveButton id=question />
                    </div>
                </Show>
            </div>
        </li>
    }
}

#[component]
fn Unasked() -> impl IntoView {
    let table = use_table();
    let unasked = table.memo(|campaign| ids(&prep::unasked(campaign)));
    let take_up = move |question: Id<Question>| {
        let words = table.title(question);
        table.play(|edit| prep::take_up(edit, &words));
    };
    view! {
        <Show when=move || !unasked.read().is_empty()>
            <Fold title="Questions that no one was asked">
                <p class="muted">
                    "Leave these to the players until the first evening is over. After that, take one up and answer it."
                </p>
                <div class="chips">
                    <Records each=move || unasked.get() let:question>
                        <button class="chip offer" on:click=move |_| take_up(question)>
                            {move || table.title(question)}
                        </button>
                    </Records>
                </div>
            </Fold>
        </Show>
    }
}
