//! Written details, on whatever they describe.

use crate::campaign::{
    Campaign, Edit, Id, Kind, Record,
    fields::{indie_hack::*, *},
};
use crate::rules::Keep;
use crate::rules::indie_hack::{Grade, Tone};

pub fn add(edit: &mut Edit, owner: Id, name: &str) -> Id {
    let detail = edit.create_named(Kind::Detail, owner, name);
    edit.set(detail, SCENE, edit.scene());
    if edit.get(owner).is(Kind::Scene) {
        edit.set(detail, GRADE, Grade::Scene);
    }
    detail
}

/// Crosses out a detail, relationship or oath, or takes the line off again.
pub fn cross_out(edit: &mut Edit, id: Id) {
    let scene = if edit.get(id).is_crossed() { Id::NONE } else { edit.scene() };
    edit.set(id, CROSSED, scene);
}

/// The details to show on `owner`: written, not soft, not scars, and not crossed out before this scene.
pub fn shown(campaign: &Campaign, owner: Id) -> Vec<Record> {
    let mut details = campaign.linked(Kind::Detail, CROSSED, campaign.scene());
    details.keep(|detail| detail.owner() == owner);
    details.extend(campaign.standing(owner, Kind::Detail));
    details.keep(is_written);
    Record::sort(&mut details);
    details
}

/// The details of `owner` that are true now: shown, and neither crossed out nor in reserve.
pub fn in_force(campaign: &Campaign, owner: Id) -> Vec<Record> {
    let mut details = campaign.standing(owner, Kind::Detail);
    details.keep(|detail| is_written(detail) && !detail.get(SECRET));
    details
}

fn is_written(detail: &Record) -> bool {
    !detail.get(OWED) && detail.get(GRADE) != Grade::Soft
}

/// A detail's words, or what stands in for them until it is named.
pub fn words(detail: &Record) -> String {
    match (detail.text(NAME).trim(), detail.text(TEXT).trim()) {
        ("", _) if detail.get(HARM) == crate::rules::indie_hack::Harm::Damage => "Unnamed wound".to_owned(),
        (question, answer) if detail.get(ASKS) && !answer.is_empty() => format!("{question} {answer}"),
        _ => detail.title(),
    }
}

/// [`words`] after a plus or minus, so that colour is not the only sign of its tone.
pub fn label(record: &Record) -> String {
    let sign = match record.get(TONE) {
        Tone::Neutral => "",
        Tone::Positive => "+ ",
        Tone::Negative => "− ",
    };
    format!("{sign}{}", words(record))
}
