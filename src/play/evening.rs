//! Evenings of play. Ending one resets nothing, so a scene can run on into the next.

use super::{journal, scene};
use crate::campaign::{Campaign, Cause, Edit, Id, Kind, Record, fields::*};
use crate::rules::{Gather, Keep};

/// Stands for the scenes that belong to no evening.
pub const UNDATED: Id = Id::ROOT;

/// The evening being played, or the last one if it has ended.
pub fn current(campaign: &Campaign) -> Record {
    campaign.follow(Id::ROOT, EVENING)
}

pub fn is_under_way(campaign: &Campaign) -> bool {
    current(campaign).exists() && !current(campaign).get(DONE)
}

pub fn end(edit: &mut Edit) {
    edit.set(current(edit).id, DONE, true);
}

/// Starts the next evening in the scene where play stopped. Two devices that both do so make one evening.
pub fn start(edit: &mut Edit) -> Id {
    end(edit);
    let mut next = Cause::new(Kind::Evening, edit.root().get(CAMPAIGN), current(edit).id.0);
    while edit.raw(next.id(edit)).get(DONE) {
        next = Cause::new(Kind::Evening, next.id(edit), 0);
    }
    let evening = edit.bring_about(&next, Id::NONE);
    edit.move_last(evening);
    edit.set(evening, BEGAN, edit.now());
    edit.set(evening, SCENE, edit.scene());
    edit.set(Id::ROOT, EVENING, evening);
    evening
}

/// Every evening, oldest first.
pub fn all(campaign: &Campaign) -> Vec<Id> {
    let undated = (!scenes(campaign, UNDATED).is_empty()).then_some(UNDATED);
    undated.into_iter().chain(campaign.all(Kind::Evening).iter().map(|evening| evening.id)).gather()
}

pub fn before(campaign: &Campaign, evening: Id) -> Id {
    let evenings = campaign.all(Kind::Evening);
    let place = evenings.iter().position(|one| one.id == evening).unwrap_or(0);
    evenings[..place].last().map_or(Id::NONE, |before| before.id)
}

/// The evening that a recap or a GM's preparation looks back on.
pub fn last_finished(campaign: &Campaign) -> Id {
    let now = current(campaign);
    if now.get(DONE) { now.id } else { before(campaign, now.id) }
}

/// `Evening 2: The bell below`.
pub fn title(campaign: &Campaign, evening: Id) -> String {
    let Some(place) = campaign.all(Kind::Evening).iter().position(|one| one.id == evening) else {
        return "Other scenes".to_owned();
    };
    match campaign.get(evening).text(NAME).trim() {
        "" => format!("Evening {}", place + 1),
        name => format!("Evening {}: {name}", place + 1),
    }
}

/// The scenes played in an evening, after the one that it took over if anything more happened there.
pub fn scenes(campaign: &Campaign, evening: Id) -> Vec<Record> {
    if evening == UNDATED {
        let mut scenes = scene::played(campaign);
        scenes.keep(|scene| !campaign.get(scene.get(EVENING)).is(Kind::Evening));
        return scenes;
    }
    let mut scenes = campaign.linked(Kind::Scene, EVENING, evening);
    let carried = campaign.follow(evening, SCENE);
    let is_now = carried.id == campaign.scene() && current(campaign).id == evening;
    if carried.is(Kind::Scene)
        && !scenes.contains(&carried)
        && (is_now || !entries(campaign, evening, carried.id).is_empty())
    {
        scenes.insert(0, carried);
    }
    scenes.keep(|scene| !scene.get(SECRET));
    scenes
}

/// The journal's entries for the part of a scene that was played in one evening.
pub fn entries(campaign: &Campaign, evening: Id, scene: Id) -> Vec<Record> {
    let mut entries = journal::entries(campaign, scene);
    entries.keep(|entry| at(campaign, scene, entry) == evening);
    entries
}

/// The records of a kind that were made in an evening.
pub fn made(campaign: &Campaign, evening: Id, kind: Kind) -> Vec<Record> {
    let mut made = Vec::new();
    for scene in scenes(campaign, evening) {
        let mut records = campaign.linked(kind, SCENE, scene.id);
        records.keep(|record| at(campaign, scene.id, record) == evening);
        made.extend(records);
    }
    made
}

/// The evening in which `record` was made, in `scene`.
pub fn at(campaign: &Campaign, scene: Id, record: &Record) -> Id {
    let resumed = campaign.linked(Kind::Evening, SCENE, scene);
    let resumed = resumed.iter().rfind(|evening| evening.get(ORDER) < record.get(ORDER));
    let known = [record.get(EVENING), resumed.map_or(Id::NONE, |evening| evening.id), campaign.raw(scene).get(EVENING)];
    known.into_iter().find(|id| campaign.get(*id).is(Kind::Evening)).unwrap_or(UNDATED)
}

/// Whether a person, relationship, oath or detail was there, and not crossed out, when `evening` ended.
pub fn stood_after(campaign: &Campaign, evening: Id, record: &Record) -> bool {
    let is_later = |scene: Id, dated_by: &Record| {
        let when = at(campaign, scene, dated_by);
        when != UNDATED && campaign.get(when).get(ORDER) > campaign.get(evening).get(ORDER)
    };
    // A crossing has no time of its own, but what replaced the record has.
    let successor = || campaign.latest(record.kind().unwrap_or_default(), SOURCE, record.id, 1).pop();
    !is_later(record.get(SCENE), record)
        && (!record.is_crossed() || is_later(record.get(CROSSED), &successor().unwrap_or_else(|| record.clone())))
}

/// Adds a note to a scene's story, under the evening in which it is being read.
pub fn note(edit: &mut Edit, evening: Id, scene: Id, text: &str) -> Id {
    let note = edit.create(Kind::Note, scene);
    edit.write(note, TEXT, text);
    edit.set(note, EVENING, evening);
    note
}
