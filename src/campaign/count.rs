//! What people type into a box for a number: `12`, `+5`, `-3`, `24+10` or `1,200`.

use super::{
    access::edit::Edit,
    sums,
    typed::{field::Field, id::Id, kind::RecordType},
};
use crate::store::{schema::LARGEST_NUMBER, text::shorten};

/// What stands between thousands, somewhere in the world.
const SEPARATORS: [char; 4] = [',', '.', ' ', '\''];

/// The zeros of the scripts whose keyboards type digits of their own.
const ZEROS: [char; 12] = ['0', '０', '٠', '۰', '०', '০', '૦', '๐', '໐', '༠', '၀', '០'];

/// How a box takes a sign at the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scale {
    /// From zero up, as coins are. `-1` takes one away.
    #[default]
    Count,
    /// Either side of zero, as a bonus is. `-1` is the new score.
    Score,
    /// How much of something, such as damage. `-3` and `+3` are both 3.
    Amount,
}

/// What is to be done with a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Set(i32),
    Move(i32),
}

/// Why what was typed changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unread {
    #[error("“{0}” is not a whole number. Type one such as 12, or a change such as +5, -3 or 24+10.")]
    NoCount(String),
    #[error("“{0}” is not a whole number. Type one such as 2 or -1.")]
    NoScore(String),
    #[error("“{0}” is past the limit of 1,000,000.")]
    TooLarge(String),
}

impl Entry {
    /// Reads what was typed into a box that showed `shown`. An emptied box asks for nothing.
    pub fn read(typed: &str, shown: i32, scale: Scale) -> Result<Option<Self>, Unread> {
        let text: String = typed.chars().filter_map(plain).collect();
        let text = text.trim();
        if text.is_empty() {
            return Ok(None);
        }
        let quoted = || shorten(typed.trim(), 30);
        let terms = terms(text).ok_or_else(|| match scale {
            Scale::Count => Unread::NoCount(quoted()),
            Scale::Score | Scale::Amount => Unread::NoScore(quoted()),
        })?;
        let total: i64 = terms.iter().copied().map(i64::from).sum();
        let start = i64::from(shown);
        let (entry, number, result): (fn(i32) -> Self, _, _) = match (scale, &terms[..]) {
            (Scale::Count, _) if text.starts_with(['+', '-']) => (Self::Move, total, start + total),
            (Scale::Count, [first, _, ..]) if *first == shown => (Self::Move, total - start, total),
            (Scale::Amount, _) => (Self::Set, total.abs(), total),
            _ => (Self::Set, total, total),
        };
        let fits = |number: i64| number.abs() <= LARGEST_NUMBER.into();
        if !(fits(number) && fits(result) && terms.iter().all(|term| fits((*term).into()))) {
            return Err(Unread::TooLarge(quoted()));
        }
        Ok(Some(entry(number as i32)))
    }

    /// What becomes of `number`. A count stops at zero.
    pub fn applied_to(self, number: i32, scale: Scale) -> i32 {
        let least = if scale == Scale::Score { -LARGEST_NUMBER } else { 0 };
        match self {
            Self::Set(to) => to,
            Self::Move(by) => number.saturating_add(by),
        }
        .clamp(least, LARGEST_NUMBER)
    }
}

/// Does to a record's number what was asked. A move of a sum adds up with those made on other devices.
pub fn enter<K: RecordType>(edit: &mut Edit, id: Id<K>, field: Field<K, i32>, entry: Entry, scale: Scale) {
    match entry {
        Entry::Move(by) if field.is_sum() => sums::step(edit, id, field, by),
        _ => edit.set(id, field, entry.applied_to(edit.read(id, field), scale)),
    }
}

/// A digit, sign or separator as ASCII has it. The unseen marks that come with pasted text are dropped.
fn plain(letter: char) -> Option<char> {
    let digit = ZEROS.iter().find_map(|zero| char::from_digit(u32::from(letter).checked_sub((*zero).into())?, 10));
    Some(match letter {
        '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => return None,
        '＋' => '+',
        '−' | '－' | 'ー' | '‐'..='—' => '-',
        '，' | '、' | '٬' => ',',
        '．' => '.',
        '’' => '\'',
        _ if letter.is_whitespace() => ' ',
        _ => digit.unwrap_or(letter),
    })
}

/// The numbers of a sum, each with its sign.
fn terms(text: &str) -> Option<Vec<i32>> {
    let signed = if text.starts_with(['+', '-']) { text.to_owned() } else { format!("+{text}") };
    let numbers = signed.split(['+', '-']).skip(1).map(|digits| whole(digits.trim()));
    signed
        .matches(['+', '-'])
        .zip(numbers)
        .map(|(sign, number)| number.map(|n| if sign == "-" { -n } else { n }))
        .collect()
}

/// Digits, bare or in groups. `1,5` and `0.250` are fractions, and `12 5` is a slip.
fn whole(text: &str) -> Option<i32> {
    let separator = text.chars().find(|letter| SEPARATORS.contains(letter)).unwrap_or(',');
    let groups: Vec<&str> = text.split(separator).collect();
    let is_grouped_well = match groups[..] {
        // India writes 1,20,000.
        [first, ref middle @ .., last] => {
            (first.len() <= 3 && !first.starts_with('0') && last.len() == 3)
                && middle.iter().all(|group| matches!(group.len(), 2 | 3))
        }
        _ => true,
    };
    let is_digits = |group: &&str| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_digit());
    (is_grouped_well && groups.iter().all(is_digits)).then(|| groups.concat().parse().unwrap_or(i32::MAX))
}
