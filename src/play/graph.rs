//! Who and what the relationship graph draws.

use super::{detail, people, scene};
use crate::campaign::{Campaign, Id, Kind, Record, fields::*, text::shorten};
use crate::rules::indie_hack::Tone;
use crate::rules::{Gather, Keep, sorted};

/// The most people drawn beside the scene, where there is little room.
const AT_THE_TABLE: usize = 6;

/// Which part of the web to draw.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Filter {
    /// Only the party and those nearest to it.
    pub at_the_table: bool,
    /// Only this person and those joined to them.
    pub focus: Id,
    pub tone: Option<Tone>,
    pub characters_only: bool,
    /// As it stood when this scene or evening ended.
    pub after: Id,
}

/// All the relationships of one tone from one person to another, drawn as one line.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// See [`line_id`].
    pub id: Id,
    pub from: Id,
    pub to: Id,
    pub tone: Tone,
    /// Relationships or oaths, oldest first.
    pub records: Vec<Id>,
    /// Its place among the lines between the two, as seen from `from`, in half steps from the middle.
    pub lane: i32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Web {
    pub people: Vec<Id>,
    /// In order of id.
    pub lines: Vec<Line>,
}

impl Web {
    pub fn line(&self, id: Id) -> Option<&Line> {
        self.lines.binary_search_by_key(&id, |line| line.id).ok().map(|place| &self.lines[place])
    }

    /// All that the lines stand for, holder by holder.
    pub fn listed(&self) -> Vec<Id> {
        let held = |holder: &Id| {
            self.lines.iter().filter(|line| line.from == *holder).flat_map(|line| line.records.clone()).gather()
        };
        self.people.iter().flat_map(held).gather()
    }
}

pub fn web(campaign: &Campaign, filter: Filter) -> Web {
    let seeds = if filter.at_the_table { scene::party(campaign) } else { people::everyone(campaign) };
    let is_later = |scene: Id| campaign.raw(scene).get(ORDER) > campaign.raw(filter.after).get(ORDER);
    let stands = |record: &Record| match filter.after {
        Id::NONE => !record.is_crossed(),
        _ if campaign.get(filter.after).is(Kind::Evening) => {
            super::evening::stood_after(campaign, filter.after, record)
        }
        _ => !is_later(record.get(SCENE)) && (!record.is_crossed() || is_later(record.get(CROSSED))),
    };
    let mut people: Vec<Id> = Vec::new();
    people.extend(
        seeds
            .iter()
            .filter(|one| stands(one) && (!filter.characters_only || one.is(Kind::Character)))
            .map(|one| one.id),
    );
    if filter.at_the_table {
        add_neighbours(campaign, &mut people);
    }

    let mut lines: Vec<Line> = Vec::new();
    for from in &people {
        let first = lines.len();
        for record in [campaign.owned(*from, Kind::Fealty), campaign.owned(*from, Kind::Relationship)].concat() {
            let (to, tone) = (record.get(TO), record.get(TONE));
            let in_focus = !filter.focus.is_some() || [*from, to].contains(&filter.focus);
            if !in_focus
                || to == *from
                || !stands(&record)
                || filter.tone.is_some_and(|only| only != tone)
                || !people.contains(&to)
            {
                continue;
            }
            let id = line_id(*from, to, tone as u64);
            match lines[first..].iter_mut().find(|line| line.id == id) {
                Some(line) => line.records.push(record.id),
                None => lines.push(Line { id, from: *from, to, tone, records: vec![record.id], lane: 0 }),
            }
        }
    }
    if filter.focus.is_some() {
        people.keep(|one| *one == filter.focus || lines.iter().any(|line| line.from == *one || line.to == *one));
    }
    let mut web = Web { people, lines: sorted(&lines, |line| (0, line.id.0, 0)) };
    let lanes = web.lines.iter().map(|line| lane(&web, line)).gather();
    web.lines.iter_mut().zip(lanes).for_each(|(line, lane)| line.lane = lane);
    web
}

fn line_id(from: Id, to: Id, tone: u64) -> Id {
    from.derive(tone + 1).derive(to.0)
}

/// Masters first, then those with the newest relationships.
fn add_neighbours(campaign: &Campaign, people: &mut Vec<Id>) {
    let party = people.clone();
    for (kind, near, far) in
        [(Kind::Fealty, OWNER, TO), (Kind::Relationship, OWNER, TO), (Kind::Relationship, TO, OWNER)]
    {
        for record in party.iter().flat_map(|one| campaign.latest(kind, near, *one, 4)) {
            let other = campaign.get(record.get(far));
            if people.len() < AT_THE_TABLE
                && !record.is_crossed()
                && other.is(Kind::Person)
                && !people.contains(&other.id)
            {
                people.push(other.id);
            }
        }
    }
}

/// Lines keep to their holder's own side of the pair, so that no two overlap.
fn lane(web: &Web, line: &Line) -> i32 {
    let count = |from: Id, to: Id, tones: std::ops::Range<u64>| {
        tones.filter(|tone| web.line(line_id(from, to, *tone)).is_some()).count() as i32
    };
    let against = count(line.to, line.from, 0..3);
    let all = against + count(line.from, line.to, 0..3);
    2 * (against + count(line.from, line.to, 0..line.tone as u64)) - (all - 1)
}

/// What one relationship or oath is called on its line.
pub fn words(record: &Record) -> String {
    if record.is(Kind::Fealty) { "Sworn".to_owned() } else { detail::label(record) }
}

/// A line's newest words, shortened to `room` letters, and how many more it stands for.
pub fn label(campaign: &Campaign, line: &Line, room: usize) -> String {
    let words = words(&campaign.get(line.records.last().copied().unwrap_or_default()));
    let count = if line.records.len() > 1 { format!(" ({})", line.records.len()) } else { String::new() };
    shorten(&words, room.saturating_sub(count.len())) + &count
}

/// A name as one to three short rows, to fit in a node.
pub fn name_rows(name: &str) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for word in name.split_whitespace() {
        match rows.last_mut() {
            Some(row) if row.chars().count() + word.chars().count() < 9 => *row = format!("{row} {word}"),
            _ => rows.push(shorten(word, 9)),
        }
    }
    if rows.len() > 3 {
        rows.truncate(3);
        rows[2].push('…');
    }
    rows
}

/// Whether anyone is sworn to this person.
pub fn is_master(campaign: &Campaign, person: Id) -> bool {
    campaign.linked(Kind::Fealty, TO, person).iter().any(|oath| !oath.is_crossed())
}
