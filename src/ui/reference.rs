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

fn paragraphs(body: &'static str) -> View {
    let lines = body.lines().filter(|line| !line.is_empty());
    div("prose").child(lines.map(paragraph))
}

/// A question mark that opens one section.
pub fn rule_link(topic: &'static str) -> View {
    let (_, title, body) = sections().find(|section| section.0 == topic).unwrap_or_default();
    debug_assert!(!title.is_empty(), "the reference has no section on {topic}");
    button("?", move || dialog::open(title, move || paragraphs(body))).class("rule").name(format!("Rules: {title}"))
}

pub fn reference_card() -> View {
    let folds = sections().map(|(_, title, body)| fold(title, move || paragraphs(body)));
    card("Rules").child((tag("div").child(folds), hint(views().credit)))
}
