//! The journal's lines for what leaves no record of its own. They keep the facts, and are worded when read.

use super::words;
use crate::{
    campaign::{
        Any, Campaign, Edit, Id,
        kinds::{Detail, Event},
        story::narration,
    },
    engines::indie_hack::terms::Incident,
};

/// The line is as secret as `actor` and `target` are.
pub(super) fn note(
    edit: &mut Edit,
    incident: Incident,
    actor: impl Into<Option<Id<Any>>>,
    target: impl Into<Option<Id<Any>>>,
) {
    let event = edit.create_in::<Event>(edit.scene());
    edit.set(event, Event::INCIDENT, incident);
    edit.set(event, Event::ACTOR, actor);
    edit.set(event, Event::TARGET, target);
    edit.label(match incident {
        Incident::Other => "the journal line",
        Incident::Help => "the help",
        Incident::Call => "the call to account",
        Incident::Atonement => "the atonement",
        Incident::Inn => "the rest at an inn",
        Incident::Fates => "the price of rising",
        Incident::Reveal => "the reveal",
    });
}

pub fn sentence(campaign: &Campaign, event: &Event) -> Option<String> {
    let (actor, target) = (campaign.title(event.actor()), campaign.title(event.target()));
    Some(match event.incident() {
        Incident::Other => return None,
        Incident::Help => format!("{actor} helps {target}."),
        Incident::Call => format!("{actor} is called to account by {target}."),
        Incident::Atonement => format!("{actor} atones before {target}."),
        Incident::Inn => "The party rests at an inn.".to_owned(),
        Incident::Fates => format!("{actor} faces {}.", words::fates(campaign)),
        Incident::Reveal => match campaign.recall(event.target()).and_then(|it| it.as_a::<Detail>()) {
            Some(detail) => format!("The GM reveals: {}", narration::landed(campaign, &detail)),
            None => "The GM reveals a detail.".to_owned(),
        },
    })
}

/// The line that last told of a detail leaving the GM's reserve.
pub fn reveal_of(campaign: &Campaign, detail: Id<Detail>) -> Option<Event> {
    campaign.linked(Event::TARGET, detail).into_iter().rfind(|event| event.incident() == Incident::Reveal)
}

/// The detail that took effect with this line.
pub fn revealed(campaign: &Campaign, event: &Event) -> Option<Detail> {
    let detail = campaign.get_as::<Detail>(event.target())?;
    reveal_of(campaign, detail.id()).is_some_and(|last| last.id() == event.id()).then_some(detail)
}
