//! The sections of a game's rules reference, and the links into them.

use leptos::prelude::*;

use crate::ui::{
    context::{dialogs::use_dialogs, table::use_table},
    engine::{Engine, use_engine},
};

#[derive(Clone, Copy, Default)]
pub struct RuleSection {
    topic: &'static str,
    title: &'static str,
    body: &'static str,
}

impl RuleSection {
    pub fn title(self) -> Signal<String> {
        in_pack_words(self.title)
    }
}

fn in_pack_words(text: &'static str) -> Signal<String> {
    let engine = use_engine();
    use_table().derive(move |campaign| engine.in_pack_words(campaign, text))
}

pub fn sections(engine: &dyn Engine) -> impl Iterator<Item = RuleSection> + use<> {
    engine.rules().split("## ").filter_map(|section| {
        let (heading, body) = section.split_once('\n')?;
        let (topic, title) = heading.split_once(' ')?;
        Some(RuleSection { topic, title, body })
    })
}

#[component]
pub fn RuleText(section: RuleSection) -> impl IntoView {
    let lines = section.body.lines().filter(|line| !line.is_empty());
    view! { <div class="prose">{lines.map(|line| view! { <p>{in_pack_words(line)}</p> }).collect_view()}</div> }
}

/// A question mark that opens one section.
#[component]
pub fn RuleLink(topic: &'static str) -> impl IntoView {
    let dialogs = use_dialogs();
    let section = sections(use_engine()).find(|section| section.topic == topic).unwrap_or_default();
    debug_assert!(!section.title.is_empty(), "the reference has no section on {topic}");
    let title = section.title();
    let open = move |_| dialogs.open(title.get(), move || view! { <RuleText section /> });
    view! { <button class="rule" aria-label=move || format!("Rules: {}", title.read()) on:click=open>"?"</button> }
}
