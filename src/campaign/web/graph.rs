//! Who and what the relationship graph draws.

use std::{collections::BTreeMap, fmt};

use crate::{
    campaign::{
        access::lookup::Campaign,
        detail, evening,
        kinds::{Anyone, Bond, Character, Evening, Oath, Person, Relationship},
        people, scene,
        typed::{
            id::Id,
            kind::{Any, ids},
        },
    },
    rules::{Word, detail::Tone},
    store::text::shorten,
};

/// The most people drawn beside the scene, where there is little room.
const AROUND_THE_PARTY: usize = 6;

/// How many of a character's newest bonds are looked at for neighbours.
const NEWEST: usize = 4;

/// Which part of the web to draw.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Filter {
    /// Only the party and those nearest to it.
    pub around_the_party: bool,
    /// Only this person and those joined to them.
    pub focus: Option<Id<Anyone>>,
    pub tone: Option<Tone>,
    pub characters_only: bool,
    /// As it stood when this evening ended.
    pub after: Option<Id<Evening>>,
}

/// What tells one line from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LineKey {
    pub from: Id<Anyone>,
    pub to: Id<Anyone>,
    pub tone: Tone,
}

/// Something in the web that can be selected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Person(Id<Anyone>),
    Line(LineKey),
}

impl Part {
    /// Reads what `to_string` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        let Some((from, rest)) = text.split_once(':') else { return Id::parse(text).map(Self::Person) };
        let (to, tone) = rest.split_once(':')?;
        let tone = *Tone::ALL.iter().find(|one| one.key() == tone)?;
        Some(Self::Line(LineKey { from: Id::parse(from)?, to: Id::parse(to)?, tone }))
    }

    pub fn person(self) -> Option<Id<Anyone>> {
        match self {
            Self::Person(person) => Some(person),
            Self::Line(_) => None,
        }
    }
}

impl fmt::Display for Part {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person(person) => write!(out, "{person}"),
            Self::Line(LineKey { from, to, tone }) => write!(out, "{from}:{to}:{}", tone.key()),
        }
    }
}

/// All the bonds of one tone from one person to another, drawn as one line.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub key: LineKey,
    /// Oaths and then relationships, oldest first.
    pub bonds: Vec<Id<Bond>>,
    /// Its place among the lines between the two, as seen from its holder, in half steps from the middle.
    pub lane: i32,
}

impl Line {
    pub fn joins(&self, one: Id<Anyone>) -> bool {
        self.key.from == one || self.key.to == one
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Web {
    pub people: Vec<Id<Anyone>>,
    /// In order of key.
    pub lines: Vec<Line>,
}

impl Web {
    pub fn line(&self, key: LineKey) -> Option<&Line> {
        self.lines.binary_search_by_key(&key, |line| line.key).ok().map(|place| &self.lines[place])
    }

    pub fn has(&self, part: Part) -> bool {
        match part {
            Part::Person(person) => self.people.contains(&person),
            Part::Line(key) => self.line(key).is_some(),
        }
    }

    /// All that the lines stand for, holder by holder.
    pub fn listed(&self) -> Vec<Id<Bond>> {
        let held = |holder: Id<Anyone>| self.lines.iter().filter(move |line| line.key.from == holder);
        self.people.iter().copied().flat_map(held).flat_map(|line| line.bonds.iter().copied()).collect()
    }
}

pub fn web(campaign: &Campaign, filter: Filter) -> Web {
    campaign.after(filter.after, |campaign| gather(campaign, filter))
}

fn gather(campaign: &Campaign, filter: Filter) -> Web {
    let mut seeds = match filter.around_the_party {
        true => scene::party(campaign).into_iter().map(Anyone::from).collect(),
        false => people::everyone(campaign),
    };
    seeds.retain(|one| stands(campaign, filter.after, one) && (!filter.characters_only || one.is::<Character>()));
    let mut people = ids(&seeds);
    if filter.around_the_party {
        add_neighbours(campaign, &mut people);
    }

    let mut lines: BTreeMap<LineKey, Vec<Id<Bond>>> = BTreeMap::new();
    let has_oaths = campaign.game().has_oaths(campaign);
    for &from in &people {
        let oaths = campaign.owned::<Oath>(from).into_iter().filter(|_| has_oaths).map(Bond::from);
        for bond in oaths.chain(campaign.owned::<Relationship>(from).into_iter().map(Bond::from)) {
            let (to, tone) = (bond.to(), bond.tone());
            if to != from
                && filter.focus.is_none_or(|focus| focus == from || focus == to)
                && filter.tone.is_none_or(|only| only == tone)
                && stands(campaign, filter.after, &bond)
                && people.contains(&to)
            {
                lines.entry(LineKey { from, to, tone }).or_default().push(bond.id());
            }
        }
    }
    let line = |(key, bonds): (&LineKey, &Vec<_>)| Line { key: *key, bonds: bonds.clone(), lane: lane(&lines, *key) };
    let lines: Vec<Line> = lines.iter().map(line).collect();
    if let Some(focus) = filter.focus {
        people.retain(|one| *one == focus || lines.iter().any(|line| line.joins(*one)));
    }
    Web { people, lines }
}

/// Whether a person or a bond is there now, or was when `after` ended.
fn stands(campaign: &Campaign, after: Option<Id<Evening>>, record: &Any) -> bool {
    match after {
        Some(evening) => evening::stood_after(campaign, evening, record),
        None => record.as_a::<Bond>().is_none_or(|bond| bond.crossed().is_none()),
    }
}

/// Masters first, then those with the newest relationships.
fn add_neighbours(campaign: &Campaign, people: &mut Vec<Id<Anyone>>) {
    let party = people.clone();
    let sworn = party
        .iter()
        .filter(|_| campaign.game().has_oaths(campaign))
        .flat_map(|one| campaign.latest(Oath::OWNER, *one, NEWEST));
    let held = party.iter().flat_map(|one| campaign.latest(Relationship::OWNER, *one, NEWEST));
    let toward = party.iter().flat_map(|one| campaign.latest(Relationship::TO, *one, NEWEST));
    let others = (sworn.map(|oath| (oath.to(), oath.crossed())))
        .chain(held.map(|held| (held.to(), held.crossed())))
        .chain(toward.map(|toward| (toward.owner(), toward.crossed())));
    for (other, crossed) in others {
        let is_new = crossed.is_none() && !people.contains(&other) && campaign.get_as::<Person>(other).is_some();
        if is_new && people.len() < AROUND_THE_PARTY {
            people.push(other);
        }
    }
}

/// Lines keep to their holder's own side of the pair, so that no two overlap.
fn lane<T>(lines: &BTreeMap<LineKey, T>, LineKey { from, to, tone }: LineKey) -> i32 {
    let tones = |from, to| Tone::ALL.iter().filter(move |&&tone| lines.contains_key(&LineKey { from, to, tone }));
    let against = tones(to, from).count() as i32;
    let all = against + tones(from, to).count() as i32;
    2 * (against + tones(from, to).filter(|other| **other < tone).count() as i32) - (all - 1)
}

/// What one relationship or oath is called on its line.
pub fn words(bond: &Bond) -> String {
    let words =
        bond.as_a::<Relationship>().map_or_else(|| "Sworn".to_owned(), |relationship| detail::label(&relationship));
    if bond.secret() { format!("Secret: {words}") } else { words }
}

/// `Wren → Oda: + Trusts her`.
pub fn sentence(campaign: &Campaign, bond: &Bond) -> String {
    format!("{}: {}", people::direction(campaign, bond), words(bond))
}

/// A line's newest words, shortened to `room` letters, and how many more it stands for.
pub fn label(campaign: &Campaign, line: &Line, room: usize) -> String {
    let words = campaign.get(line.bonds.last().copied()).as_ref().map(words).unwrap_or_default();
    let count = if line.bonds.len() > 1 { format!(" ({})", line.bonds.len()) } else { String::new() };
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

/// How far below a node's middle one of its `count` rows stands.
pub fn row_offset(place: usize, count: usize) -> i32 {
    place as i32 * 15 - (count as i32 - 1) * 15 / 2
}

/// Whether anyone is sworn to this person.
pub fn is_master(campaign: &Campaign, person: Id<Anyone>) -> bool {
    campaign.game().has_oaths(campaign) && campaign.linked(Oath::TO, person).iter().any(|oath| oath.crossed().is_none())
}
