//! The record of each entry, in plain words and numbers. `chapter` tells it as a story.

use crate::{
    campaign::{
        access::lookup::Campaign,
        detail,
        kinds::{Detail, Draw, Event, Form, Happening, Note, Relationship, Scene},
        loot,
        passage::Passage,
        people, tables,
        typed::kind::Any,
        wording::joined,
    },
    rules::detail::{Grade, Harm},
};

/// One entry as a sentence or two.
pub fn sentence(campaign: &Campaign, entry: &Any) -> String {
    let relationship =
        |it: Relationship| stopped(format!("{}: {}", people::direction(campaign, &it), detail::label(&it)));
    (campaign.game().sentence(campaign, entry))
        .or_else(|| entry.as_a::<Detail>().map(|detail| landed(campaign, &detail)))
        .or_else(|| entry.as_a().map(relationship))
        .or_else(|| entry.as_a::<Note>().map(|note| note.text()))
        .or_else(|| entry.as_a::<Draw>().map(|draw| joined(&[tables::heading(&draw), draw.text()], ": ")))
        .or_else(|| entry.as_a::<Event>().map(|event| happened(campaign, &event)))
        .unwrap_or_default()
}

fn happened(campaign: &Campaign, event: &Event) -> String {
    let [actor, target] = [event.actor(), event.target()].map(|one| loot::wording::holder(campaign, one));
    match event.happening() {
        Happening::Told => event.name(),
        Happening::BecomesFoe => format!("{actor} becomes a foe."),
        Happening::Enters => format!("{actor} is here."),
        Happening::Leaves => format!("{actor} leaves."),
        Happening::Passes => format!("{} passes from {actor} to {target}.", campaign.title(event.item())),
        _ => loot::wording::sentence(campaign, event),
    }
}

/// What came of an entry, a sentence each.
pub fn consequences(campaign: &Campaign, entry: &Any) -> Vec<String> {
    campaign.game().consequences(campaign, entry)
}

/// A written detail, and where it landed.
pub fn landed(campaign: &Campaign, detail: &Detail) -> String {
    let (on, words) = (campaign.recall(detail.owner()), detail::words(detail));
    let place = detail::place_name(campaign, on.as_ref());
    let sentence = if detail.form() == Form::Scar {
        format!("{place} is scarred: {words}")
    } else if detail.grade() == Grade::Soft {
        words
    } else if on.is_some_and(|on| on.is::<Scene>()) {
        format!("In the scene: {words}")
    } else if detail.harm() == Harm::Damage {
        format!("{place} is wounded: {words}")
    } else {
        format!("{place}: {words}")
    };
    stopped(sentence) + if detail.secret() { " (In reserve.)" } else { "" }
}

fn stopped(sentence: String) -> String {
    Passage::from(sentence).stop().to_string()
}
