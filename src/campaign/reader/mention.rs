//! Finds what can be tapped in a text.

use std::ops::Range;

use super::{
    amount::{Amount, dice_starting},
    key::{Key, LABELS},
    names::Names,
    ways::{DIRECTIONS, WAYS},
    word::{SMALL_WORDS, Word, words},
};
use crate::rules::dice::Expression;

const ABILITIES: &str = "str dex con int wis wil cha strength dexterity constitution intelligence wisdom willpower \
    charisma fortitude reflex";
/// Words that part a number from the monster behind it.
const UNITS: &str = "feet foot ft gp sp cp coins hp damage rounds turns hours days times more per each if when as \
    that has have was were but than his her its their";

/// Something that a text names.
#[derive(Clone, Debug, PartialEq)]
pub enum Mention {
    /// "2d6+1".
    Dice(Expression),
    /// "save against Blast", "STR save": the words that name it, or none for "make a save".
    Save(String),
    /// "3 soot goblins", "1d4+2 guards", "a wax penitent", "13 x Rat". A name with no count is one.
    Monster {
        /// An index into the monsters.
        which: usize,
        /// How many.
        count: Amount,
    },
    /// An index into the rooms: the first with that key.
    Room(usize),
    /// An index into the tables: a name in [brackets], after "roll on (the)", or before "table".
    Table(usize),
}

type Placed = (Range<usize>, Mention);

/// What can be tapped in a text, in order and never overlapping. `text` is plain, or one run of Markdown text.
/// `is_bold` says that the whole run is bold, so that a bare "12" in it may be a room.
pub fn mentions(text: &str, is_bold: bool, names: &Names) -> Vec<(Range<usize>, Mention)> {
    let scan = Scan { text, words: words(text).collect(), is_bold, names };
    let mut found: Vec<Placed> = Vec::new();
    for (at, word) in scan.words.iter().enumerate() {
        let floor = found.last().map_or(0, |(place, _)| place.end);
        if word.start < floor || scan.is_score(at) {
            continue;
        }
        let follows_room = |(place, mention): &Placed| {
            let between = &text[place.end..word.start];
            matches!(mention, Mention::Room(_))
                && matches!(between, ", " | " and " | ", and " | " or " | " & ")
                && scan.words[..at].iter().rev().take(8).any(|word| word.is("rooms areas"))
        };
        let mention = (scan.table(at))
            .or_else(|| scan.room(at, found.last().is_some_and(follows_room)))
            .or_else(|| scan.save(at))
            .or_else(|| scan.monster(at))
            .or_else(|| scan.dice(at));
        found.extend(mention.map(|(place, mention)| (place.start.max(floor)..place.end, mention)));
    }
    found
}

struct Scan<'a> {
    text: &'a str,
    words: Vec<Word<'a>>,
    is_bold: bool,
    names: &'a Names,
}

impl Scan<'_> {
    fn is(&self, at: usize, list: &str) -> bool {
        self.words.get(at).is_some_and(|word| word.is(list))
    }

    fn comes_after(&self, at: usize, distance: usize, list: &str) -> bool {
        at.checked_sub(distance).is_some_and(|before| self.is(before, list))
    }

    fn goes_on(&self, at: usize, list: &str) -> bool {
        self.words.get(at).is_some_and(|word| word.runs_on() && word.is(list))
    }

    fn place(&self, at: usize, count: usize) -> Range<usize> {
        self.words[at].start..self.words[at + count - 1].end()
    }

    /// The "D12" of saving throws such as "D12 W13 P14", which is neither dice nor a room.
    fn is_score(&self, at: usize) -> bool {
        let is_lettered = |at: usize, letter: char| {
            self.words
                .get(at)
                .and_then(|word| word.text.strip_prefix(letter))
                .is_some_and(|it| it.parse::<u8>().is_ok())
        };
        is_lettered(at, 'D') && is_lettered(at + 1, 'W')
    }

    fn table(&self, at: usize) -> Option<Placed> {
        let (count, which) = self.names.tables.starting(&self.words[at..])?;
        let place = self.place(at, count);
        if self.words[at].gap.ends_with('[') && self.text[place.end..].starts_with(']') {
            return Some((place.start - 1..place.end + 1, Mention::Table(which)));
        }
        let on = 1 + usize::from(self.comes_after(at, 1, "the"));
        let is_rolled = self.comes_after(at, on, "on") && (1..=3).any(|it| self.comes_after(at, on + it, "roll rolls"));
        let is_called = self.goes_on(at + count, "table tables") || (count > 1 && self.is(at + count - 1, "table"));
        (is_rolled || is_called).then_some((place, Mention::Table(which)))
    }

    fn room(&self, at: usize, is_listed: bool) -> Option<Placed> {
        let start = self.words[at].start;
        let is_labelled = self.is(at, LABELS)
            && self.words.get(at + 1).is_some_and(|key| key.gap.trim_matches([' ', '#', '*']).is_empty());
        let word = self.words[at + usize::from(is_labelled)];
        let is_hashed = word.gap.ends_with('#');
        let letter = || Key::letter(&self.text[word.start..]).filter(|_| is_labelled || is_hashed);
        let key = Key::starting(&self.text[word.start..]).or_else(letter)?;
        let whole = self.names.rooms.find(key.text).map(|room| (key.text.len(), room));
        let first = || self.names.rooms.find(word.text).map(|room| (word.text.len(), room));
        let (length, room) = whole.or_else(|| first().filter(|_| is_labelled || is_hashed))?;
        let (end, after) = (word.start + length, &self.text[word.start + length..]);

        let is_alone = self.is_bold && at == 0 && !after.contains(char::is_alphanumeric);
        let is_bold = word.gap.ends_with("**") && after.starts_with("**");
        let is_led_to = self.comes_after(at, 1, "to into")
            && (self.comes_after(at, 2, WAYS)
                || (self.comes_after(at, 2, DIRECTIONS) && !self.comes_after(at, 2, "up")))
            && (after.is_empty() || after.starts_with(['.', ',', ';', ')']) || after.starts_with(" ("));
        let is_measure = after.starts_with(['\'', '’', '%']) || (after.starts_with(" x ") && !is_hashed);
        let is_room =
            is_labelled || is_hashed || is_listed || is_alone || is_bold || is_led_to || !key.prefix.is_empty();
        if word.gap.ends_with("[[#")
            && let Some(close) =
                after.bytes().take(100).position(|byte| byte == b']').filter(|at| after[*at..].starts_with("]]"))
        {
            return Some((word.start - 3..end + close + 2, Mention::Room(room)));
        }
        let start = start - usize::from(is_hashed && !is_labelled);
        (is_room && (is_hashed || !is_measure)).then_some((start..end, Mention::Room(room)))
    }

    fn save(&self, at: usize) -> Option<Placed> {
        let save_at = |at: usize| match self.words.get(at) {
            Some(word) if word.is("save saves") => Some(1),
            Some(word) if word.is("saving") && self.goes_on(at + 1, "throw throws") => Some(2),
            _ => None,
        };
        let known = |at: usize| self.names.saves.starting(&self.words[at..]).map(|(count, _)| count);
        let named =
            |count: usize, name: Range<usize>| Some((self.place(at, count), Mention::Save(self.text[name].to_owned())));

        let Some(length) = save_at(at) else {
            let next = |count: &usize| save_at(at + count).filter(|_| self.words[at + count].runs_on());
            let count = known(at).or_else(|| (next(&1).is_some() && self.is(at, ABILITIES)).then_some(1))?;
            return named(count + next(&count)?, self.place(at, count));
        };
        if self.goes_on(at + length, "vs v versus against") {
            let name = at + length + 1 + usize::from(self.is(at + length + 1, "the a an"));
            if name < self.words.len() {
                let count = known(name).unwrap_or(1);
                return named(name + count - at, self.place(name, count));
            }
        }
        let is_called_for = length == 2 || self.comes_after(at, 1, "a must") || self.goes_on(at + 1, "or to");
        is_called_for.then(|| (self.place(at, length), Mention::Save(String::new())))
    }

    fn monster(&self, at: usize) -> Option<Placed> {
        let start = self.words[at].start;
        if let Some((length, which)) = self.names.monsters.starting(&self.words[at..]) {
            let end = self.place(at, length).end;
            let times = [" x ", " x", " × ", " ×"].iter().find_map(|sign| {
                let (length, count) = Amount::starting(self.text[end..].strip_prefix(sign)?)?;
                Some((end + sign.len() + length, count))
            });
            let (end, count) = times.unwrap_or((end, Amount::Fixed(1)));
            return Some((start..end, Mention::Monster { which, count }));
        }
        let (length, count) = Amount::starting(&self.text[start..])?;
        let first = at + self.words[at..].iter().take_while(|word| word.start < start + length).count();
        if !matches!(self.text.get(start + length..self.words[first - 1].end()), None | Some("" | "x")) {
            return None;
        }
        // Adjectives may come between, as in "4 hungry war boars".
        for (name, word) in self.words.iter().enumerate().skip(first).take(3) {
            if !(word.runs_on() || word.gap.trim() == "×") || (name == first && word.gap == "-") {
                break;
            }
            if let Some((length, which)) = self.names.monsters.starting(&self.words[name..]) {
                return Some((start..self.place(name, length).end, Mention::Monster { which, count }));
            }
            if word.is(SMALL_WORDS)
                || word.is(UNITS)
                || Amount::starting(word.text).is_some()
                || word.text.ends_with("ts")
            {
                break;
            }
        }
        None
    }

    fn dice(&self, at: usize) -> Option<Placed> {
        let start = self.words[at].start;
        let (length, dice) = dice_starting(&self.text[start..])?;
        Some((start..start + length, Mention::Dice(dice)))
    }
}
