//! Records that two devices each made for one thing, such as a wound that the GM and the player both noted.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{amendment, replaced};
use crate::campaign::{
    Campaign, Id, Kind, Record,
    fields::{
        NAME, ORDER, REMOVED, SCENE, SOURCE, TO, TONE,
        indie_hack::{HARM, LATER, OWED, SCAR},
    },
    secrets::is_secret,
};
use crate::rules::{Gather, sorted};

/// The entries of a sheet. People and foes are left alone, since other records point at them.
const PAIRABLE: [Kind; 9] = [
    Kind::Detail,
    Kind::Relationship,
    Kind::Item,
    Kind::Condition,
    Kind::Skill,
    Kind::Aptitude,
    Kind::Feat,
    Kind::Spell,
    Kind::Order,
];

/// How far apart two notes of one event may be, in milliseconds: an evening, and a clock that is a day wrong.
const SAME_EVENING: u64 = 36 * 60 * 60 * 1000;

/// How many of each side's newest entries in one list are compared.
const MOST_COMPARED: usize = 40;

/// Every device keeps the lower id. So two never each drop the other's, and of three or more, one always stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pair {
    likeness: Likeness,
    pub kept: Id,
    pub dropped: Id,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    SameWords,
    /// Two harms, and all the words of one are in the other.
    FewerWords,
    Possible,
}

impl Pair {
    /// Whether to keep just one unless the player says otherwise.
    pub fn is_likely(&self) -> bool {
        self.likeness != Likeness::Possible
    }
}

/// Pairs what only one side has with what only the other has. It gives the same pairs either way round.
pub fn find(ours: &Campaign, theirs: &Campaign) -> Vec<Pair> {
    let (mut pairs, mut lists) = (Vec::<Pair>::new(), BTreeSet::new());
    for record in theirs.records().filter(|record| ours.raw(record.id).cells().is_empty()) {
        let Some(kind) = record.kind().filter(|kind| PAIRABLE.contains(kind)) else { continue };
        if !lists.insert(record.owner().derive(kind as u64).0) {
            continue;
        }
        let only_in = |side: &Campaign, other: &Campaign| {
            let can_pair = |entry: &Record| {
                other.raw(entry.id).cells().is_empty()
                    && !entry.get(OWED)
                    && !is_secret(side, entry.id)
                    && side.family(entry.id).len() == 1
            };
            let list = side.owned(record.owner(), kind).into_iter().rev();
            list.filter(can_pair).take(MOST_COMPARED).gather()
        };
        let ones = only_in(ours, theirs);
        let others = if ones.is_empty() { Vec::new() } else { only_in(theirs, ours) };
        for one in ones {
            let pair = |other: &Record| {
                let (kept, dropped) = (one.id.min(other.id), one.id.max(other.id));
                Some(Pair { likeness: likeness(&one, other)?, kept, dropped })
            };
            pairs.extend(others.iter().filter_map(pair));
        }
    }
    // The closest pairs choose first.
    let (mut chosen, mut taken) = (Vec::new(), BTreeSet::new());
    for pair in sorted(&pairs, |pair| (pair.likeness as i64, pair.kept.0, pair.dropped.0)) {
        if !taken.contains(&pair.kept.0) && !taken.contains(&pair.dropped.0) {
            taken.extend([pair.kept.0, pair.dropped.0]);
            chosen.push(pair);
        }
    }
    chosen
}

fn likeness(one: &Record, other: &Record) -> Option<Likeness> {
    let opposed = one.get(TONE) != other.get(TONE) && ![one, other].iter().any(|it| it.value(TONE.name()).is_null());
    if opposed || one.get(TO) != other.get(TO) || one.is_crossed() != other.is_crossed() {
        return None;
    }
    // Two releases may give the scar of one wound different ids.
    if one.get(SCAR) && other.get(SCAR) && one.get(SOURCE).is_some() && one.get(SOURCE) == other.get(SOURCE) {
        return Some(Likeness::SameWords);
    }
    let is_near = (one.get(SCENE).is_some() && one.get(SCENE) == other.get(SCENE))
        || one.get(ORDER).abs_diff(other.get(ORDER)) < SAME_EVENING;
    let are_harms = !one.value(HARM.name()).is_null() && one.get(HARM) == other.get(HARM);
    let (one, other) = (words(one), words(other));
    let (fewer, more) = if one.len() <= other.len() { (&one, &other) } else { (&other, &one) };
    let is_within = fewer.iter().all(|word| more.contains(word));
    match (one == other && !one.is_empty(), is_near) {
        (true, true) => Some(Likeness::SameWords),
        (true, false) => Some(Likeness::Possible),
        (false, true) if are_harms && is_within && fewer.len() < more.len().max(1) => Some(Likeness::FewerWords),
        (false, true) if are_harms => Some(Likeness::Possible),
        (false, true) if is_within && !fewer.is_empty() && fewer.len() < more.len() => Some(Likeness::Possible),
        _ => None,
    }
}

fn words(record: &Record) -> Vec<String> {
    let words = record.text(NAME).split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| word.chars().flat_map(char::to_lowercase).collect()).collect()
}

/// Removes one of a pair. Its text fills what the other left empty, or is set aside with the other.
pub(super) fn fold(kept: &Record, dropped: &Record) -> Vec<Record> {
    let mut parts = vec![amendment(dropped, REMOVED.name(), true.into())];
    for cell in dropped.cells().iter().filter(|cell| replaced::is_text(&cell.name)) {
        match kept.value(&cell.name) {
            value if *value == cell.value => {}
            Value::Null => parts.push(amendment(kept, &cell.name, cell.value.clone())),
            _ => parts.extend(replaced::set_aside(kept.id, cell)),
        }
    }
    if kept.get(LATER) && !dropped.get(LATER) {
        parts.push(amendment(kept, LATER.name(), Value::Null));
    }
    parts
}
