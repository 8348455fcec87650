//! A merge in plain words.

use serde_json::Value;

use super::{
    duplicates::{self, Pair},
    plan, stored_size,
};
use crate::campaign::{
    Campaign, CampaignFile, Id, Kind, Record,
    field::{Shape, Stored},
    fields::{self, CROSSED, NAME, OWNER, REMOVED, SCENE, TEXT, X, Y, indie_hack::OWED},
    file::Part,
    record::{Cell, KIND},
    text::shorten,
};
use crate::rules::Word;
use crate::rules::{Gather, Keep};

/// What the journal tells, and the preview only counts.
const JOURNAL: [Kind; 5] = [Kind::Roll, Kind::Throw, Kind::Event, Kind::Help, Kind::Exploit];

/// No one reads more lines than this.
const MOST_LINES: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct Preview {
    /// What will change, a sentence each. With none, the file holds nothing new.
    pub changes: Vec<String>,
    /// Where the file differs and is older, so that ours stays.
    pub turned_down: Vec<String>,
    /// Each pair of duplicates, and what it is.
    pub pairs: Vec<(Pair, String)>,
    /// The characters of storage that the merge needs.
    pub size: usize,
}

/// While `ours` is veiled, changes to secrets are counted and not told.
pub fn of(ours: &Campaign, file: &CampaignFile) -> Preview {
    let (theirs, news) = (Campaign::from_records(&file.records), plan(ours, file, &[]));
    let mut after = ours.clone();
    after.absorb(&news);
    let mut preview = Preview { size: stored_size(&news), ..Preview::default() };
    for pair in duplicates::find(ours, &theirs) {
        let (one, other) = (after.get(pair.kept), after.get(pair.dropped));
        let (here, there) = if ours.get(one.id).exists() { (one, other) } else { (other, one) };
        if here.exists() {
            let whose = after.get(here.owner()).title();
            preview.pairs.push((pair, format!("{whose}: “{}” here, “{}” in the file.", here.title(), there.title())));
        }
    }

    preview.changes = changes(ours, &after, &news, &preview.pairs);
    preview.turned_down = turned_down(&after, &theirs, file.part);
    preview
}

/// A sentence for each change that a player would look for, then counts of the rest. It passes over `pairs`.
fn changes(ours: &Campaign, after: &Campaign, news: &[Record], pairs: &[(Pair, String)]) -> Vec<String> {
    let (mut lines, mut journal, mut other) = (Vec::new(), 0, 0);
    let mut changed = news.iter().map(|news| after.raw(news.id)).gather();
    changed.keep(|record| !record.is(Kind::Replaced));
    Record::sort(&mut changed);
    for now in changed {
        let was = ours.raw(now.id);
        let is_new = was.value(KIND) != now.value(KIND);
        let comes_with_owner = is_new && now.owner().is_some() && !ours.get(now.owner()).exists();
        if is_new && is_in_journal(&now) {
            journal += usize::from(!now.is(Kind::Help) && !now.is(Kind::Exploit));
        } else if !comes_with_owner && !pairs.iter().any(|(pair, _)| [pair.kept, pair.dropped].contains(&now.id)) {
            let is_told = lines.len() < MOST_LINES && !is_in_journal(&now);
            let told = if is_told { sentences(ours, after, &was, &now) } else { Vec::new() };
            other += usize::from(told.is_empty() && (is_new || differs(&was, &now)));
            lines.extend(told);
        }
    }
    for (count, one, many) in
        [(journal, "new journal entry", "new journal entries"), (other, "other change", "other changes")]
    {
        if count > 0 {
            lines.push(format!("{count} {}.", if count == 1 { one } else { many }));
        }
    }
    lines
}

/// What becomes of one record.
fn sentences(ours: &Campaign, after: &Campaign, was: &Record, now: &Record) -> Vec<String> {
    if now.get(REMOVED) && ours.get(now.id).exists() {
        vec![format!("{} is removed.", subject(ours, was))]
    } else if !after.is_live(now.id) || now.get(OWED) {
        Vec::new()
    } else if was.value(KIND) != now.value(KIND) || was.get(OWED) {
        let (kind, owner) = (now.kind().unwrap_or_default().label(), after.get(now.owner()));
        let place = if owner.exists() { format!(" for {}", owner.title()) } else { String::new() };
        vec![format!("New {kind}{place}: {}.", excerpt(&words_of(now)))]
    } else {
        let changed = now.cells().iter().filter(|cell| *was.value(&cell.name) != cell.value);
        changed.filter_map(|cell| change(after, was, cell)).gather()
    }
}

fn turned_down(after: &Campaign, theirs: &Campaign, part: Part) -> Vec<String> {
    let mut lines = Vec::new();
    // A character's file holds a few fields of others, which are not its news.
    for record in theirs.records().filter(|record| part != Part::Character || record.kind().is_some()) {
        let now = after.get(record.id);
        for cell in record.cells().iter().filter(|cell| *now.value(&cell.name) != cell.value && is_plain(&cell.name)) {
            if now.exists() && !is_in_journal(&now) && cell.stamp.time > 0 && lines.len() < MOST_LINES {
                let (field, stays) = (field_word(&cell.name), said(&cell.name, now.value(&cell.name)));
                let older = said(&cell.name, &cell.value);
                lines.push(format!("{}: {field} stays {stays}, not {older}.", subject(after, &now)));
            }
        }
    }
    lines
}

/// What a file holds, such as `4 characters, 2 scenes and 3 people`.
pub fn contents(file: &CampaignFile) -> String {
    let campaign = Campaign::from_records(&file.records);
    let mut counts: Vec<String> = Vec::new();
    let kinds: &[Kind] = match file.part {
        Part::Character => &[Kind::Item, Kind::Detail, Kind::Relationship, Kind::Person],
        _ => &[Kind::Character, Kind::Person, Kind::Relationship, Kind::Scene, Kind::Roll, Kind::Throw],
    };
    for kind in kinds {
        match campaign.all(*kind).len() {
            0 => {}
            1 => counts.push(format!("1 {}", kind.label())),
            count => counts.push(format!("{count} {}", kind.plural())),
        }
    }
    match counts.pop() {
        None => "no one yet".to_owned(),
        Some(last) if counts.is_empty() => last,
        Some(last) => format!("{} and {last}", counts.join(", ")),
    }
}

/// A record with its owner, such as `Knife (Wren)`.
pub fn subject(campaign: &Campaign, record: &Record) -> String {
    match campaign.get(record.owner()) {
        owner if owner.exists() => format!("{} ({})", excerpt(&words_of(record)), owner.title()),
        _ => excerpt(&words_of(record)),
    }
}

/// What a player calls a field.
pub fn field_word(name: &str) -> String {
    match name {
        "text" => "notes".to_owned(),
        _ if name.len() == 2 => name.to_ascii_uppercase(),
        _ => name.replace('_', " "),
    }
}

fn change(after: &Campaign, was: &Record, cell: &Cell) -> Option<String> {
    let (name, who) = (cell.name.as_str(), subject(after, was));
    let linked = Some(after.get(Id::read(&cell.value))).filter(Record::exists).map(|linked| linked.title());
    Some(match name {
        _ if name == REMOVED.name() => format!("{who} comes back."),
        _ if name == CROSSED.name() && cell.value.is_null() => format!("{who} is no longer crossed out."),
        _ if name == CROSSED.name() => format!("{who} is crossed out."),
        _ if name == OWNER.name() => format!("{who} passes to {}.", linked?),
        _ if name == SCENE.name() && was.id == Id::ROOT => format!("Play moves on to {}.", linked?),
        _ if shape(name) == Some(Shape::Flag) && name != fields::PLACED.name() => {
            format!("{who} is {} marked {}.", if cell.value == true { "now" } else { "no longer" }, field_word(name))
        }
        _ if name == NAME.name() && !cell.value.is_null() => format!("{who} becomes {}.", said(name, &cell.value)),
        _ if is_plain(name) => {
            let (from, to) = (said(name, was.value(name)), said(name, &cell.value));
            format!("{who}: {} goes from {from} to {to}.", field_word(name))
        }
        _ => return None,
    })
}

fn differs(was: &Record, now: &Record) -> bool {
    now.cells().iter().any(|cell| *was.value(&cell.name) != cell.value)
}

fn is_in_journal(record: &Record) -> bool {
    record.kind().is_some_and(|kind| JOURNAL.contains(&kind))
}

fn shape(name: &str) -> Option<Shape> {
    fields::spec(name).map(|spec| spec.shape)
}

/// Whether a field's values mean something to a player as they are.
fn is_plain(name: &str) -> bool {
    matches!(shape(name), Some(Shape::Line | Shape::Prose | Shape::Number | Shape::Word(_)))
        && ![X.name(), Y.name()].contains(&name)
}

fn said(name: &str, value: &Value) -> String {
    match (shape(name), value.as_str()) {
        (Some(Shape::Number), _) => i32::read(value).to_string(),
        (Some(Shape::Word(keys)), key) => key.unwrap_or(keys[0]).replace('-', " "),
        (_, Some(text)) => format!("“{}”", excerpt(text)),
        (_, None) => "empty".to_owned(),
    }
}

fn words_of(record: &Record) -> String {
    if record.text(NAME).is_empty() && !record.text(TEXT).is_empty() { record.get(TEXT) } else { record.title() }
}

fn excerpt(text: &str) -> String {
    shorten(text, 80)
}
