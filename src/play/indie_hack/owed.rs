//! Writing a detail that is owed, and changing one that is written.

use super::{sheet, terms::*, words};
use crate::play::scene;

/// The details that a roll granted, written or not.
pub fn of_roll(campaign: &Campaign, roll: Id) -> Vec<Record> {
    campaign.linked(Kind::Detail, ROLL, roll)
}

/// Every detail still to be written, named or answered, and those in the GM's reserve.
pub fn waiting(campaign: &Campaign) -> Vec<Record> {
    let mut waiting = [OWED, LATER, SECRET].map(|flag| campaign.flagged(Kind::Detail, flag)).concat();
    waiting.keep(|detail| campaign.is_live(detail.id));
    Record::sort(&mut waiting);
    waiting.dedup();
    waiting
}

/// `Hard detail`, `Scene detail`, `Soft detail` or `Negative detail`.
pub fn kind_name(detail: &Record) -> String {
    let is_cost = detail.get(ROLE) == Role::Cost && detail.get(GRADE) == Grade::Hard;
    format!("{} detail", if is_cost { "Negative" } else { detail.get(GRADE).label() })
}

pub fn writer_name(campaign: &Campaign, detail: &Record) -> String {
    let writer = campaign.get(detail.get(WRITER));
    if writer.exists() { writer.title() } else { words::voice(campaign, detail.get(VOICE)) }
}

/// `Hard detail · Wren writes`.
pub fn heading(campaign: &Campaign, detail: &Record) -> String {
    let writer = writer_name(campaign, detail);
    let verb = match detail.get(ASKS) {
        true => "asks",
        false if !detail.get(WRITER).is_some() && detail.get(VOICE) == Voice::Fates && writer.ends_with('s') => "write",
        false => "writes",
    };
    format!("{} · {writer} {verb}", kind_name(detail))
}

/// Hands a detail to a character, or with none to another voice.
pub fn bounce(edit: &mut Edit, detail: Id, writer: Id, voice: Voice) {
    edit.set(detail, WRITER, writer);
    edit.set(detail, VOICE, voice);
}

/// Everything in the scene that a detail can land on, each owner followed by its items.
pub fn places(campaign: &Campaign, detail: Id) -> Vec<Record> {
    let detail = campaign.get(detail);
    let mut places = vec![campaign.get(campaign.scene())];
    for holder in [scene::foes(campaign), scene::party(campaign)].concat() {
        let items = campaign.owned(holder.id, Kind::Item);
        places.extend([vec![holder], items].concat());
    }
    for other in [campaign.get(detail.owner()), campaign.follow(detail.get(ROLL), TARGET)] {
        if other.exists() && !places.contains(&other) {
            places.push(other);
        }
    }
    places
}

/// `Wren`, `Wren's Longbow` or `the scene`.
pub fn place_name(campaign: &Campaign, place: &Record) -> String {
    match place.kind() {
        Some(Kind::Scene) => "the scene".to_owned(),
        Some(Kind::Item) => format!("{}’s {}", campaign.get(place.owner()).title(), place.title()),
        _ => place.title(),
    }
}

/// Moves a detail. One that harms goes on harming, in the way that its new place is harmed.
pub fn aim(edit: &mut Edit, id: Id, place: Id) {
    let (detail, from) = (edit.get(id), edit.follow(id, OWNER));
    edit.set(id, OWNER, place);
    if detail.get(OWED) && from.is(Kind::Scene) && !edit.get(place).is(Kind::Scene) && detail.get(GRADE) == Grade::Hard
    {
        let is_own_side =
            edit.lineage(place).iter().any(|holder| holder.is(Kind::Character)) == (detail.get(SIDE) == Side::Dark);
        let harms = !is_own_side || detail.get(ROLE) == Role::Cost;
        return set_effect(edit, id, if harms { Tone::Negative } else { Tone::Positive }, harms);
    }
    set_effect(edit, id, detail.get(TONE), detail.get(HARM) != Harm::None);
}

/// Sets a detail's tone, and whether it counts toward the capacity of what it is on.
pub fn set_effect(edit: &mut Edit, detail: Id, tone: Tone, harms: bool) {
    edit.set(detail, TONE, tone);
    edit.set(detail, HARM, if harms { sheet::harmed_by(&edit.follow(detail, OWNER)) } else { Harm::None });
}

/// Changes a detail's grade. Only a hard detail harms, and a scene detail belongs to the scene.
pub fn set_grade(edit: &mut Edit, detail: Id, grade: Grade) {
    edit.set(detail, GRADE, grade);
    if grade == Grade::Scene {
        edit.set(detail, OWNER, edit.scene());
    }
    if grade != Grade::Hard {
        set_effect(edit, detail, Tone::Neutral, false);
    }
}

/// The capacity that a detail counts toward, as it will be once the detail is written.
pub fn capacity_after(campaign: &Campaign, detail: Id) -> Option<Capacity> {
    let detail = campaign.get(detail);
    let capacity = sheet::capacity(campaign, detail.owner());
    let counts = capacity.size > 0 && detail.get(HARM) == sheet::harmed_by(&campaign.get(detail.owner()));
    counts.then_some(Capacity { filled: capacity.filled + i32::from(detail.get(OWED)), ..capacity })
}

/// Lands a detail. With no name yet it counts all the same, and waits for one; a question waits for its answer.
pub fn write(edit: &mut Edit, id: Id, name: &str) {
    let detail = edit.get(id);
    if detail.get(OWED) && !edit.is_live(detail.owner()) {
        aim(edit, id, edit.scene());
    }
    edit.write(id, NAME, name.trim());
    edit.set(id, OWED, false);
    edit.set(id, LATER, name.trim().is_empty() || (detail.get(ASKS) && detail.text(TEXT).trim().is_empty()));
    if detail.get(OWED) {
        sheet::note_fall(edit, id);
    }
}

/// Lands a detail with whatever has been typed for it.
pub fn confirm(edit: &mut Edit, detail: Id) {
    write(edit, detail, &edit.get(detail).get(NAME));
}

/// Holds a detail in the GM's reserve, where it counts toward nothing.
pub fn reserve(edit: &mut Edit, detail: Id) {
    edit.set(detail, SECRET, true);
    confirm(edit, detail);
}

/// Tells the table of a reserved detail, which happens now.
pub fn reveal(edit: &mut Edit, detail: Id) {
    edit.set(detail, SECRET, false);
    if edit.follow(detail, OWNER).is(Kind::Scene) {
        edit.set(detail, OWNER, edit.scene());
    }
    let line = format!("The GM reveals: {}", super::story::detail(edit, &edit.get(detail)));
    crate::play::journal::log(edit, Id::NONE, detail, &line);
}
