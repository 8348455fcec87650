//! The entries of a "Treasure:" line.

use super::{
    amount::Amount,
    magic_item,
    sum::{AFTER_NAME, sums},
    word::{Word, has_at_most, starts_with_any, words},
};

const WHERE: &str = "in inside on under beneath behind among";
const OWNERS: &str = "the his her its their";

/// Parts a list at each comma or "and" that is outside brackets and starts another thing.
pub fn entries(list: &str) -> Vec<&str> {
    let (mut found, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    let mut joints = Vec::new();
    for (at, letter) in list.char_indices() {
        match letter {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ if depth > 0 || joints.last().is_some_and(|(_, end)| at < *end) => {}
            _ => {
                let joint = [", and ", ", ", " and "].into_iter().find(|joint| list[at..].starts_with(joint));
                joints.extend(joint.map(|joint| (at, at + joint.len())));
            }
        }
    }
    let mut last = 0;
    for (place, &(at, end)) in joints.iter().enumerate() {
        let next = &list[end..joints.get(place + 1).map_or(list.len(), |next| next.0)];
        let is_price = joints.len() == 1 && &list[at..end] == ", " && is_only_sum(next) && takes_price(&list[..at]);
        if !is_price && starts_another(&list[last..at], &list[at..end], next) {
            found.push(&list[start..at]);
            start = end;
        }
        last = end;
    }
    found.push(&list[start..]);
    // "Under the bed, 40 gp"
    if found.len() > 1 {
        let is_place = |entry: &str| starts_with_any(entry, WHERE) && sums(entry).is_empty() && !is_magic(entry);
        found.retain(|entry| entry.contains(char::is_alphanumeric) && !is_place(entry));
    }
    found
}

/// "A potion of healing", from "a potion of healing in the bucket".
pub fn without_place(entry: &str) -> &str {
    let (all, is_magic): (Vec<_>, _) = (words(entry).collect(), is_magic(entry));
    let tells_where = |at: &usize| {
        let (word, next) = (all[*at], all[at + 1]);
        // A ship in a bottle, and a treatise on the undead, keep their names.
        let is_owned = next.is(OWNERS) && !(word.is("on") && next.is("the"));
        word.gap.ends_with(' ') && word.is(WHERE) && word.text.starts_with(char::is_lowercase) && (is_magic || is_owned)
    };
    let Some(at) = (1..all.len().saturating_sub(1)).find(tells_where) else { return entry };
    let at = at - usize::from(at > 1 && all[at - 1].is("hidden buried lying kept"));
    entry[..all[at].start].trim_end_matches([' ', ',', '('])
}

/// Whether a bare sum after a comma is the price of this, as it is of one plain thing.
pub fn takes_price(thing: &str) -> bool {
    let is_one = Amount::starting(thing).is_none_or(|(_, count)| count == Amount::Fixed(1));
    is_one && sums(thing).is_empty() && !is_magic(thing) && !starts_with_any(thing, WHERE)
}

fn starts_another(last: &str, joint: &str, next: &str) -> bool {
    if let Some(sum) = sums(next).first().filter(|sum| sum.place.start == 0) {
        return !starts_with_any(&next[sum.place.end..], "each apiece ea value total");
    }
    let is_counted = Amount::starting(next).is_some();
    let is_closed = last.ends_with(')') || is_only_sum(last) || is_magic(last);
    // "A ring, worth 9 gp" and "a ring, carved with runes"
    let is_participle = |word: &Word| word.is("hidden all both but") || word.text.ends_with("ed");
    let is_remark =
        words(next).find(|word| !is_participle(word)).is_none_or(|word| word.is(AFTER_NAME) || word.is(WHERE));
    // "A tall, thin vase"
    let is_adjective = starts_with_any(last, "a an") && has_at_most(last, 2);
    !is_remark && (is_counted || is_closed || is_magic(next) || (joint != " and " && !is_adjective))
}

fn is_only_sum(text: &str) -> bool {
    matches!(&sums(text)[..], [sum] if sum.place == (0..text.len()))
}

fn is_magic(text: &str) -> bool {
    !magic_item::find(text).is_empty()
}
