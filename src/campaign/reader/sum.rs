//! Sums of money, which may be coins or the worth of a thing.

use std::ops::Range;

use super::{
    amount::Amount,
    key::LABELS,
    word::{Word, digits, is_among, words},
};

/// The spellings of each coin, its name, and its worth in hundredths.
const COINS: [(&str, &str, i32); 6] = [
    ("coin coins", "Coins", 100),
    ("gp g gold", "Gold pieces", 100),
    ("sp silver", "Silver pieces", 10),
    ("cp copper", "Copper pieces", 1),
    ("ep electrum", "Electrum pieces", 50),
    ("pp platinum", "Platinum pieces", 500),
];
/// Words that cannot be part of a thing's name.
pub const AFTER_NAME: &str = "with in on at to for from under behind inside by that which is are worth valued value each \
    lies lie sits rests hangs attached and set";

pub struct Sum {
    pub place: Range<usize>,
    /// "Gold pieces", "Silver pieces" or "Coins".
    pub coin: &'static str,
    pub count: Amount,
    /// The worth of one coin.
    pub hundredths: i32,
    /// Its number could be read another way.
    is_doubtful: bool,
}

/// How each sum that could be read two ways, such as "1.400 gp", was read. A sentence each.
pub fn doubts(text: &str) -> Vec<String> {
    let told = |sum: Sum| format!("“{}” is read as {} {}.", &text[sum.place], sum.count, sum.coin.to_lowercase());
    sums(text).into_iter().filter(|sum| sum.is_doubtful).map(told).collect()
}

pub fn sums(text: &str) -> Vec<Sum> {
    let mut found: Vec<Sum> = Vec::new();
    let mut is_labelled = false;
    for word in words(text) {
        let is_free = found.last().is_none_or(|last| last.place.end <= word.start);
        if is_free && !word.is("a an") {
            // In "room 2 300 gp" and "1-2 300 gp", the 2 is another number.
            found.extend(sum(text, word.start, is_labelled || word.gap.ends_with(['#', '-', '–', '+'])));
        }
        is_labelled = word.is(LABELS) || word.is("ac hd hp ml level");
    }
    found
}

/// Whether these words, after a sum, name what it is the price of, as in "50 gp gems".
pub fn names_goods(after: &str) -> bool {
    words(after).next().is_some_and(|word| word.runs_on() && !word.is(AFTER_NAME) && !word.is("of or apiece ea per"))
}

fn sum(text: &str, start: usize, stands_alone: bool) -> Option<Sum> {
    let (length, count) = Amount::starting(&text[start..])?;
    let figures = &text[start..start + length];
    let (count, rest) = match count {
        Amount::Fixed(count) if digits(figures).1.is_empty() && !stands_alone => {
            let (count, rest) = continued(count, &text[start + length..]);
            (Amount::Fixed(count), rest)
        }
        count => (count, &text[start + length..]),
    };
    let more = &text[start + length..text.len() - rest.len()];
    let mut following = words(rest);
    let unit = following.next().filter(Word::runs_on)?;
    let (_, coin, hundredths) = COINS.into_iter().find(|(spellings, ..)| is_among(unit.text, spellings))?;
    let is_metal = unit.text.len() > 2 && coin != "Coins";
    let end = match following.next().filter(|next| is_metal && next.runs_on()) {
        Some(next) if next.is("piece pieces coin coins") => next.end(),
        // "3 gold rings" are no coins.
        Some(next) if !next.is(AFTER_NAME) => return None,
        _ => unit.end(),
    };
    // "2 100 gp gems" are two gems.
    let is_counted = more.starts_with(' ')
        && names_goods(&rest[end..])
        && words(&rest[end..]).next().is_some_and(|word| word.text.ends_with('s'));
    let place = start..text.len() - rest.len() + end;
    (!is_counted).then(|| Sum { place, coin, count, hundredths, is_doubtful: more.starts_with(['.', ',', ' ']) })
}

/// Takes in any thousands that follow a number, passes over any fraction, and gives what is left.
fn continued(mut count: i32, mut rest: &str) -> (i32, &str) {
    let marks = ['.', ' ', '\'', '’', '\u{a0}', '\u{2009}', '\u{202f}'];
    while let Some((group, after)) = rest.strip_prefix(marks).map(digits).filter(|(group, _)| group.len() == 3)
        && (1..1_000_000).contains(&count)
    {
        (count, rest) = (count * 1000 + group.parse().unwrap_or(0), after);
    }
    let fraction = rest.strip_prefix(['.', ',']).map(digits).filter(|(places, _)| matches!(places.len(), 1 | 2));
    (count, fraction.map_or(rest, |(_, after)| after))
}
