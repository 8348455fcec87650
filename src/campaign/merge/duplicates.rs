//! Records that two devices each made for one thing, such as a wound that the GM and the player both noted.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    campaign::{
        access::secrets::is_secret,
        kinds::{Bond, Change, Character, Crossable, Dated, Detail, Form, Item, Person, Progress, Written},
        typed::kind::{Any, Kind},
    },
    rules::detail::{Harm, Tone},
    store::{
        id::RawId,
        index::Topic,
        record::{NAME, OWNER, Record},
        schema::{Category, KindSpec, Schema},
        state::Store,
        sum::Setting,
    },
};

/// How far apart two notes of one event may be, in milliseconds: an evening, and a clock that is a day wrong.
const SAME_EVENING: u64 = 36 * 60 * 60 * 1000;

/// How many of each side's newest entries in one list are compared.
pub const MOST_COMPARED: usize = 40;

/// Every device keeps the same one: a character rather than a namesake, what was rolled rather than what was noted, or
/// else the lower id. So two never each drop the other's, and of three or more, one always stays.
///
/// Where `dropped` owns `kept`, that is a change, and `dropped` has a number that was set by hand to the same effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pair {
    resemblance: Resemblance,
    pub kept: RawId,
    pub dropped: RawId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Resemblance {
    SameWords,
    /// Two harms, and all the words of one are in the other.
    FewerWords,
    Possible,
}

impl Pair {
    /// Whether to keep just one unless the player says otherwise.
    pub fn is_likely(&self) -> bool {
        self.resemblance != Resemblance::Possible
    }
}

/// Whether two of an owner's records of this kind may be one.
pub fn is_compared(kind: &KindSpec) -> bool {
    kind.category == Category::SheetEntry || kind == Change::SPEC
}

/// Pairs what only one side has with what only the other has. It gives the same pairs either way round.
pub fn find(ours: &Store, theirs: &Store) -> Vec<Pair> {
    let (mut pairs, mut lists) = (Vec::new(), BTreeSet::new());
    for record in theirs.records().filter(|record| ours.is_free(record.id())) {
        let (Some((_, kind)), Some(owner)) = (theirs.known(record.id()), record.owner()) else { continue };
        let list = Topic::linked(kind, OWNER, owner);
        if !is_compared(kind) || !lists.insert(list) {
            continue;
        }
        let ones = only_in(ours, theirs, list);
        let others = if ones.is_empty() { Vec::new() } else { only_in(theirs, ours, list) };
        for one in &ones {
            let pair =
                |other| if kind == Change::SPEC { same_blow(one, other) } else { same_entry(ours, theirs, one, other) };
            pairs.extend(others.iter().filter_map(pair));
        }
    }
    for (side, other) in [(ours, theirs), (theirs, ours)] {
        pairs.extend(theirs.records().flat_map(|record| set_and_rolled(side, other, record.id())));
    }
    pairs.extend(namesakes(ours, theirs));
    // The closest pairs choose first.
    pairs.sort_unstable();
    let mut taken = BTreeSet::new();
    pairs.retain(|pair| {
        // One number that was set by hand may have counted several changes.
        let is_setting = [ours, theirs].iter().any(|side| side.get(pair.kept).owner() == Some(pair.dropped));
        let is_free = !taken.contains(&pair.kept) && (is_setting || !taken.contains(&pair.dropped));
        if is_free {
            taken.extend([pair.kept, pair.dropped]);
        }
        is_free
    });
    pairs
}

/// The newest entries of a list that only `side` has, and that could be dropped with nothing else lost.
fn only_in(side: &Store, other: &Store, list: Topic) -> Vec<Record> {
    let owns_any = |id| side.schema().contents().any(|kind| side.list(Topic::linked(kind, OWNER, id)).next().is_some());
    let lone = side.list(list).rev().filter(|id| other.is_free(*id) && !is_secret(side, *id) && !owns_any(*id));
    lone.map(|id| side.get(id))
        .filter(|entry| Detail::PROGRESS.read(entry) != Progress::Owed)
        .take(MOST_COMPARED)
        .collect()
}

/// A change that was noted by hand, and one of the same size that dice gave or that was noted too.
fn same_blow(one: &Record, other: &Record) -> Option<Pair> {
    let mut both = [one, other];
    // By cause, so that of two awards to the whole party all that is kept is one award's.
    both.sort_by_cached_key(|change| (Change::BY_HAND.read(change), Change::CAUSE.read(change), change.id()));
    let [kept, dropped] = both;
    let is_same = Change::BY_HAND.read(dropped)
        && Change::FIELD.read(one) == Change::FIELD.read(other)
        && Change::AMOUNT.read(one) == Change::AMOUNT.read(other)
        && one.order().abs_diff(other.order()) < SAME_EVENING;
    let resemblance = if Change::BY_HAND.read(kept) { Resemblance::Possible } else { Resemblance::SameWords };
    is_same.then(|| Pair { resemblance, kept: kept.id(), dropped: dropped.id() })
}

/// The changes that dice gave on one side, where the other has set the number by hand to just what they made it.
fn set_and_rolled(rolling: &Store, setting: &Store, id: RawId) -> Vec<Pair> {
    let rolled = rolling.list(Topic::linked(Change::SPEC, OWNER, id)).rev().take(MOST_COMPARED);
    let rolled = rolled.filter(|change| setting.is_free(*change)).map(|change| rolling.get(change));
    let (rolled_on, set_on) = (rolling.get(id), setting.get(id));
    let is_counted = |change: &Record| {
        let field = Change::FIELD.read(change);
        let is_set_anew =
            set_on.cell(&field).is_some_and(|set| rolled_on.cell(&field).is_none_or(|old| set.beats(old)));
        let total = rolling.with_totals(&rolled_on).value(&field).as_i64().unwrap_or_default();
        is_set_anew && !Change::BY_HAND.read(change) && total == Setting::read(set_on.value(&field)).number
    };
    rolled
        .filter(is_counted)
        .map(|change| Pair { resemblance: Resemblance::Possible, kept: change.id(), dropped: id })
        .collect()
}

/// A person whom only one side has, and a character or person of the same name whom only the other has.
fn namesakes(ours: &Store, theirs: &Store) -> Vec<Pair> {
    let lone = |side: &Store, other: &Store| -> Vec<Record> {
        let everyone = [Character::SPEC, Person::SPEC].into_iter().flat_map(|kind| side.list(Topic::all(kind)));
        everyone.filter(|id| other.is_free(*id) && !is_secret(side, *id)).map(|id| side.get(id)).collect()
    };
    let mut by_name: BTreeMap<Vec<String>, Vec<Record>> = BTreeMap::new();
    for one in lone(theirs, ours).into_iter().filter(|one| !words(one).is_empty()) {
        by_name.entry(words(&one)).or_default().push(one);
    }
    let pair = |one: &Record, other: &Record| {
        let mut both = [one, other];
        both.sort_by_cached_key(|one| precedence(ours.schema(), one));
        let [kept, dropped] = both;
        Person::is_kind_of(dropped).then(|| Pair {
            resemblance: Resemblance::SameWords,
            kept: kept.id(),
            dropped: dropped.id(),
        })
    };
    let ones = lone(ours, theirs);
    let namesakes =
        |one| by_name.get(&words(one)).into_iter().flatten().take(MOST_COMPARED).map(move |other| (one, other));
    ones.iter().flat_map(namesakes).filter_map(|(one, other)| pair(one, other)).collect()
}

/// Two entries of one sheet, the first ours and the second theirs.
fn same_entry(ours: &Store, theirs: &Store, one: &Record, other: &Record) -> Option<Pair> {
    let either = |id: RawId| if ours.known(id).is_some() { ours.get(id) } else { theirs.get(id) };
    let roll = |entry: &Record| roll_of(ours.schema(), entry);
    let are_apart = |one: &Record, other: &Record| roll(one).zip(roll(other)).is_some_and(|(one, other)| one != other);
    let wound = |scar: &Record| {
        let wound = either(Detail::SOURCE.read(scar).filter(|_| Detail::FORM.read(scar) == Form::Scar)?.raw());
        let twin = [ours, theirs].into_iter().find_map(|side| Any::SAME_AS.read(&side.get(wound.id())));
        Some(twin.map_or(wound, |twin| either(twin.raw())))
    };
    let resemblance = match (wound(one), wound(other)) {
        (Some(one), Some(other)) if one.id() == other.id() => Some(Resemblance::SameWords),
        // Two scars are one only if their wounds are.
        (Some(one), Some(other)) => {
            let are_lone = theirs.is_free(one.id()) && ours.is_free(other.id());
            resemblance(&one, &other).filter(|_| are_lone && !are_apart(&one, &other))
        }
        _ => resemblance(one, other).filter(|_| !are_apart(one, other)),
    };
    let mut both = [one, other];
    both.sort_by_cached_key(|entry| precedence(ours.schema(), entry));
    Some(Pair { resemblance: resemblance?, kept: both[0].id(), dropped: both[1].id() })
}

/// Of twins, the least is kept. Were a noted one kept over a rolled one, it would have no roll, and could next be paired
/// with what another roll gave.
pub fn precedence(schema: &Schema, record: &Record) -> (bool, RawId) {
    (!Character::is_kind_of(record) && roll_of(schema, record).is_none(), record.id())
}

/// A character's file may hold an entry without its roll, so the link is known by its name: that of the roll's kind.
fn roll_of(schema: &Schema, entry: &Record) -> Option<RawId> {
    let mut rolls = schema.kinds().iter().filter(|kind| kind.category == Category::Roll);
    rolls.find_map(|kind| RawId::from_value(entry.value(kind.key)))
}

fn resemblance(one: &Record, other: &Record) -> Option<Resemblance> {
    let both = [one, other];
    let [tone, other_tone] = both.map(|it| Written::TONE.read(it));
    let is_opposed = tone != other_tone && tone != Tone::Neutral && other_tone != Tone::Neutral;
    // A wound that both noted may have been healed on one side since.
    let is_crossed = |it| Crossable::CROSSED.read(it).is_some() && Detail::HARM.read(it) == Harm::None;
    let is_scar = |it| Detail::FORM.read(it) == Form::Scar;
    // Two lots of torches are more torches.
    let is_a_lot = both.iter().any(|it| Item::COUNTED.read(it));
    if is_opposed
        || is_a_lot
        || Bond::TO.read(one) != Bond::TO.read(other)
        || is_crossed(one) != is_crossed(other)
        || is_scar(one) != is_scar(other)
    {
        return None;
    }
    let share = |link: &str| RawId::from_value(one.value(link)).is_some() && one.value(link) == other.value(link);
    let is_near = share(Dated::SCENE.name()) || one.order().abs_diff(other.order()) < SAME_EVENING;
    let [harm, other_harm] = both.map(|it| Detail::HARM.read(it));
    let are_harms = harm != Harm::None && harm == other_harm;
    let (one, other) = (words(one), words(other));
    let (fewer, more) = if one.len() <= other.len() { (&one, &other) } else { (&other, &one) };
    let is_within = fewer.iter().all(|word| more.contains(word));
    match (one == other && !one.is_empty(), is_near) {
        (true, true) => Some(Resemblance::SameWords),
        (true, false) => Some(Resemblance::Possible),
        (false, true) if are_harms && is_within && fewer.len() < more.len().max(1) => Some(Resemblance::FewerWords),
        (false, true) if are_harms => Some(Resemblance::Possible),
        (false, true) if is_within && !fewer.is_empty() && fewer.len() < more.len() => Some(Resemblance::Possible),
        _ => None,
    }
}

fn words(record: &Record) -> Vec<String> {
    let words = record.text(NAME).split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}
