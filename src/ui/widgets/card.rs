//! Cards, folds and groups: what other views stand in.

use crate::ui::{prelude::*, reference::rule_link, view::props::Later};

/// A sheet of paper under a small heading.
pub fn card(title: impl Into<Words>) -> View {
    headed(title.into(), None)
}

/// A [`card`] with a link to the topic of the rules reference that explains it.
pub fn ruled_card(title: impl Into<Words>, topic: &'static str) -> View {
    headed(title.into(), Some(topic))
}

fn headed(title: Words, topic: Option<&'static str>) -> View {
    let head = div("card-head").child((tag("h2").class("label").child(title), topic.map(rule_link)));
    tag("section").class("card").child(head)
}

/// A line with a link into the rules reference at its end.
pub fn with_rule(line: View, topic: &'static str) -> View {
    div("card-head").child((line, rule_link(topic)))
}

/// A row of chips under a caption.
pub fn group(label: impl Into<Words>) -> View {
    fn view(label: Words) -> View {
        let caption = span("caption").attr("aria-hidden", "true").child(label.clone());
        div("chips").attr("role", "group").name(label).child(caption)
    }
    view(label.into())
}

/// Something folded away, and not even built, until it is asked for.
pub fn fold<V: Children>(title: impl Into<Words>, view: impl Fn() -> V + Send + Sync + 'static) -> View {
    folded(title.into(), false, Later::of(view))
}

/// A [`fold`] that may start open.
pub fn open_fold<V: Children>(
    title: impl Into<Words>,
    starts_open: bool,
    view: impl Fn() -> V + Send + Sync + 'static,
) -> View {
    folded(title.into(), starts_open, Later::of(view))
}

fn folded(title: Words, starts_open: bool, view: Later) -> View {
    let is_open = RwSignal::new(starts_open);
    let toggle = move |event| _ = is_open.try_set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    let fold = tag("details")
        .class("fold")
        .on(ev::toggle, toggle)
        .child((tag("summary").child(title), when(move || is_open.get(), move || div("stack").child(view.build()))));
    if starts_open { fold.attr("open", "") } else { fold }
}
