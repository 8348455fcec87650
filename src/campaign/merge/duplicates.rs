//! Records that two devices each made for one thing, such as a wound that the GM and the player both noted.

use std::collections::BTreeSet;

use crate::{
    campaign::{
        access::secrets::is_secret,
        kinds::{Bond, Crossable, Dated, Detail, Form, Progress, Written},
    },
    rules::detail::{Harm, Tone},
    store::{
        id::RawId,
        index::Topic,
        record::{NAME, OWNER, Record},
        schema::Category,
        state::Store,
    },
};

/// How far apart two notes of one event may be, in milliseconds: an evening, and a clock that is a day wrong.
const SAME_EVENING: u64 = 36 * 60 * 60 * 1000;

/// How many of each side's newest entries in one list are compared.
const MOST_COMPARED: usize = 40;

/// Every device keeps the lower id. So two never each drop the other's, and of three or more, one always stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pair {
    likeness: Likeness,
    pub kept: RawId,
    pub dropped: RawId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
///
/// Only the entries of a sheet are paired. People and foes are left alone, since other records point at them.
pub fn find(ours: &Store, theirs: &Store) -> Vec<Pair> {
    let (mut pairs, mut lists) = (Vec::new(), BTreeSet::new());
    for record in theirs.records().filter(|record| ours.is_free(record.id())) {
        let (Some((_, kind)), Some(owner)) = (theirs.known(record.id()), record.owner()) else { continue };
        let list = Topic::linked(kind, OWNER, owner);
        if kind.category != Category::SheetEntry || !lists.insert(list) {
            continue;
        }
        let ones = only_in(ours, theirs, list);
        let others = if ones.is_empty() { Vec::new() } else { only_in(theirs, ours, list) };
        for one in ones {
            let pair = |other: &Record| {
                let (kept, dropped) = (one.id().min(other.id()), one.id().max(other.id()));
                Some(Pair { likeness: likeness(&one, other)?, kept, dropped })
            };
            pairs.extend(others.iter().filter_map(pair));
        }
    }
    // The closest pairs choose first.
    pairs.sort_unstable();
    let mut taken = BTreeSet::new();
    pairs.retain(|pair| {
        let is_free = !taken.contains(&pair.kept) && !taken.contains(&pair.dropped);
        if is_free {
            taken.extend([pair.kept, pair.dropped]);
        }
        is_free
    });
    pairs
}

/// The newest entries of a list that only `side` has, and that could be dropped with nothing else lost.
fn only_in(side: &Store, other: &Store, list: Topic) -> Vec<Record> {
    let owns_any =
        |id| side.schema().kinds().iter().any(|kind| side.list(Topic::linked(kind, OWNER, id)).next().is_some());
    let lone = side.list(list).rev().filter(|id| other.is_free(*id) && !is_secret(side, *id) && !owns_any(*id));
    lone.map(|id| side.get(id))
        .filter(|entry| Detail::PROGRESS.read(entry) != Progress::Owed)
        .take(MOST_COMPARED)
        .collect()
}

fn likeness(one: &Record, other: &Record) -> Option<Likeness> {
    let both = [one, other];
    let [tone, other_tone] = both.map(|it| Written::TONE.read(it));
    let is_opposed = tone != other_tone && tone != Tone::Neutral && other_tone != Tone::Neutral;
    let is_crossed = |it| Crossable::CROSSED.read(it).is_some();
    if is_opposed || Bond::TO.read(one) != Bond::TO.read(other) || is_crossed(one) != is_crossed(other) {
        return None;
    }
    let share = |link: &str| RawId::from_value(one.value(link)).is_some() && one.value(link) == other.value(link);
    // Two releases may give the scar of one wound different ids.
    if both.iter().all(|it| Detail::FORM.read(it) == Form::Scar) && share(Detail::SOURCE.name()) {
        return Some(Likeness::SameWords);
    }
    let is_near = share(Dated::SCENE.name()) || one.order().abs_diff(other.order()) < SAME_EVENING;
    let [harm, other_harm] = both.map(|it| Detail::HARM.read(it));
    let are_harms = harm != Harm::None && harm == other_harm;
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
    words.map(str::to_lowercase).collect()
}
