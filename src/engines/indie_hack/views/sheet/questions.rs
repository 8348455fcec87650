//! A character's questions about the world.

use leptos::prelude::*;

use crate::{
    campaign::kinds::{Character, Question},
    ui::prelude::*,
};

/// Nothing, for a character who was asked none.
#[component]
pub fn Questions(character: Id<Character>) -> impl IntoView {
    let table = use_table();
    let questions = table.memo(move |campaign| ids(&campaign.owned::<Question>(character)));
    view! {
        <Show when=move || !questions.read().is_empty()>
            <Card title="About the world">
                <Records each=move || questions.get() let:question>
                    <Editable
                        id=question
                        field=Question::TEXT
                        label=move || table.title(question)
                        class="question"
                        captioned=true
                        placeholder="Answer now or later"
                    />
                </Records>
            </Card>
        </Show>
    }
}
