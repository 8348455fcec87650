//! A page that is read and not edited: a recap, or a sheet for paper.

use leptos::prelude::*;

use super::text::{Hint, Paragraph, Subheading};
use crate::campaign::printout::{Printout, Section};

#[component]
pub fn PrintoutPage(#[prop(into)] printout: Signal<Printout>) -> impl IntoView {
    let printout = Memo::new(move |_| printout.get());
    move || {
        let Printout { title, subtitle, boxes, sections } = printout.get();
        let is_bare = sections.is_empty();
        view! {
            <div class="paper">
                {(!title.is_empty()).then(|| view! { <h2 dir="auto">{title}</h2> })}
                <Hint text=subtitle />
                <ul class="boxes">
                    {boxes.into_iter().map(|(name, value)| view! { <NumberBox name value /> }).collect_view()}
                </ul>
                <div class="sections">
                    {sections.into_iter().map(|section| view! { <Lines section /> }).collect_view()}
                </div>
                {is_bare.then(|| view! { <p class="muted">"Nothing to tell yet."</p> })}
            </div>
        }
    }
}

#[component]
fn NumberBox(name: String, value: String) -> impl IntoView {
    view! {
        <li>
            <Paragraph class="label" text=name />
            <Paragraph class="count" text=value />
        </li>
    }
}

#[component]
fn Lines(section: Section) -> impl IntoView {
    let Section { title, lines, rules } = section;
    let lines = lines.into_iter().chain(std::iter::repeat_n(String::new(), rules));
    view! {
        <section>
            <Subheading text=title />
            <ul class=if rules == 0 { "unruled" } else { "ruled" }>
                {lines.map(|line| view! { <li dir="auto">{line}</li> }).collect_view()}
            </ul>
        </section>
    }
}
