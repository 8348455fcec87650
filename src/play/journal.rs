//! What happened in a scene, in words.

use super::{detail, e9, indie_hack, people};
use crate::campaign::{
    Campaign, Edit, Id, Kind, Record,
    fields::{indie_hack::*, *},
};
use crate::rules::{Gather, Keep};

/// Notes something that left no record of its own. The line is as secret as `actor` and `target` are.
pub fn log(edit: &mut Edit, actor: Id, target: Id, text: &str) -> Id {
    let line = edit.create_named(Kind::Event, edit.scene(), text);
    edit.set(line, ACTOR, actor);
    edit.set(line, TARGET, target);
    line
}

/// The records that make a scene's entries, in the order that they happened.
pub fn entries(campaign: &Campaign, scene: Id) -> Vec<Record> {
    let mut entries: Vec<Record> = Vec::new();
    for kind in [Kind::Roll, Kind::Throw, Kind::Event, Kind::Note] {
        entries.extend(campaign.owned(scene, kind));
    }
    entries.keep(|entry| !entry.is(Kind::Roll) || entry.get(CHOSEN).is_some());
    entries.keep(|entry| !entry.is(Kind::Throw) || entry.get(DONE));
    for kind in [Kind::Detail, Kind::Relationship] {
        // What a roll granted is told with the roll.
        let stands_alone = |record: &Record| !record.get(OWED) && !campaign.get(record.get(ROLL)).exists();
        entries.extend(campaign.linked(kind, SCENE, scene).into_iter().filter(stands_alone));
    }
    Record::sort(&mut entries);
    entries
}

/// One entry as a sentence or two.
pub fn sentence(campaign: &Campaign, entry: &Record) -> String {
    match entry.kind() {
        Some(Kind::Roll) => indie_hack::story::roll(campaign, entry),
        Some(Kind::Throw) => e9::throw::sentence(entry),
        Some(Kind::Detail) => indie_hack::story::detail(campaign, entry),
        Some(Kind::Relationship) => format!("{}: {}.", people::direction(campaign, entry), detail::label(entry)),
        Some(Kind::Note) => entry.get(TEXT),
        _ => entry.get(NAME),
    }
}

/// What came of an entry, a sentence each.
pub fn consequences(campaign: &Campaign, entry: &Record) -> Vec<String> {
    if entry.is(Kind::Throw) {
        return e9::throw::lines(entry);
    }
    if !entry.is(Kind::Roll) {
        return Vec::new();
    }
    let mut lines = indie_hack::story::circumstances(campaign, entry.id);
    for kind in [Kind::Relationship, Kind::Detail] {
        lines.extend(campaign.linked(kind, ROLL, entry.id).iter().map(|record| sentence(campaign, record)));
    }
    lines
}

/// The entries of a scene that hold every word of `query`, newest first. `fold` evens out capitals.
pub fn search(campaign: &Campaign, scene: Id, query: &str, fold: &dyn Fn(&str) -> String) -> Vec<Id> {
    let (query, title) = (fold(query), campaign.get(scene).title());
    let matches = |entry: &&Record| {
        let told = fold(&format!("{title} {} {}", sentence(campaign, entry), consequences(campaign, entry).join(" ")));
        holds_all(&told, &query)
    };
    entries(campaign, scene).iter().rev().filter(matches).map(|entry| entry.id).gather()
}

/// The characters and other people whose name or description holds every word of `query`.
pub fn people_named(campaign: &Campaign, query: &str, fold: &dyn Fn(&str) -> String) -> Vec<Record> {
    let (mut people, query) = (people::everyone(campaign), fold(query));
    people.keep(|one| holds_all(&fold(&format!("{} {}", one.text(NAME), one.text(TEXT))), &query));
    people
}

fn holds_all(text: &str, query: &str) -> bool {
    query.split_whitespace().all(|word| text.contains(word))
}

/// The newest roll or throw of the scene being played whose dice have fallen.
pub fn last_roll(campaign: &Campaign) -> Record {
    let mut rolls = [Kind::Roll, Kind::Throw].map(|kind| campaign.latest(kind, OWNER, campaign.scene(), 16)).concat();
    rolls.keep(|roll| roll.get(DONE) || roll.get(CHOSEN).is_some());
    rolls.pop().unwrap_or_default()
}
