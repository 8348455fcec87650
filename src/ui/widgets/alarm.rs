//! A banner that says what has gone wrong.

use leptos::prelude::*;

use super::text::Paragraph;

/// Its children are the buttons that put things right.
#[component]
pub fn Alarm(#[prop(into)] text: Signal<String>, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <div class="banner alarm" role="alert">
            <Paragraph text />
            {children.map(|children| children())}
        </div>
    }
}
