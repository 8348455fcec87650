//! The rules reference, and the links into it.

use super::{engine::views, prelude::*};

/// Each section's topic, title and paragraphs.
fn sections() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    views().rules.split("## ").filter_map(|section| {
        let (heading, body) = section.split_once('\n')?;
        let (topic, title) = heading.split_once(' ')?;
        Some((topic, title, body))
    })
}

fn paragraphs(body: &'static str) -> AnyView {
    let lines = body.lines().filter(|line| !line.is_empty());
    view! { <div class="prose">{lines.map(|line| view! { <Hint class="" text=line /> }.into_any()).collect_view()}</div> }.into_any()
}

/// A question mark that opens one section.
#[component]
pub fn RuleLink(topic: &'static str) -> impl IntoView {
    let (_, title, body) = sections().find(|section| section.0 == topic).unwrap_or_default();
    debug_assert!(!title.is_empty(), "the reference has no section on {topic}");
    view! {
        <Button
            class="rule"
            label="?"
            name=format!("Rules: {title}")
            press=move || dialog::open(title, move || paragraphs(body))
        />
    }
}

#[component]
pub fn Reference() -> impl IntoView {
    let folds = sections().map(|(_, title, body)| view! { <Fold title>{paragraphs(body)}</Fold> }.into_any());
    view! {
        <Card title="Rules">
            <div>{folds.collect_view()}</div>
            <Hint text=views().credit />
        </Card>
    }
}
