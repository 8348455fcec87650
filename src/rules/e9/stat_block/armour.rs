//! Reads armour class, or armour by its name, as a rating.

use super::{
    label::Field,
    numbers::quote,
    token::{Token, Tokens},
};
use crate::rules::e9::armour_from_ac;

/// The names of armour of rating 0, 1, 2 and 3.
const NAMES: [&str; 4] = [
    "none unarmored unarmoured",
    "leather leathers gambeson padded studded light",
    "chain chainmail mail maille scale brigandine medium",
    "plate platemail heavy",
];

/// What else is said of armour that is named.
const FILLER: &str = "as like armor armour shield and with full";

fn rating_named(token: &Token) -> Option<i32> {
    NAMES.iter().position(|names| token.is(names)).map(|rating| rating as i32)
}

/// Whether a value that starts here names armour: "leather", "as chain".
pub fn is_named_at(tokens: &[Token], at: usize) -> bool {
    (at..at + 3).find(|&at| !tokens.at(at).is(FILLER)).is_some_and(|at| rating_named(tokens.at(at)).is_some())
}

/// How many tokens at the start of a value are words for armour, as in "as chain + shield".
pub fn length_of_name(value: &[Token]) -> usize {
    let is_part = |&at: &usize| {
        // In "leather chain d6" the chain is swung.
        let is_swung =
            at > 0 && !value[at - 1].is(FILLER) && (value.at(at + 1).is_dice() || value[at].is("light heavy"));
        value[at].is(FILLER) || value[at].is("+ &") || rating_named(&value[at]).is_some() && !is_swung
    };
    if is_named_at(value, 0) { (0..value.len()).take_while(is_part).count() } else { 0 }
}

/// Armour that is mentioned in a block that has no armour class.
pub fn mentioned(value: &[Token], assumed: &mut Vec<String>) -> Option<i32> {
    let is_worn = |&at: &usize| {
        value[at].is("leather chain chainmail plate") && !value.at(at + 1).is_figure() && !value.at(at + 1).is("(")
    };
    let token = &value[(0..value.len()).find(is_worn)?];
    let rating = rating_named(token)?;
    assumed.push(format!("No armour class is given, so “{}” is taken as armour {rating}.", token.shown));
    Some(rating)
}

fn without_number(value: &[Token], assumed: &mut Vec<String>) -> i32 {
    let words = &value[..value.iter().take(6).take_while(|token| !token.is(", ; |")).count()];
    let words = Some(&words[..length_of_name(words)]).filter(|name| !name.is_empty()).unwrap_or(words);
    let named = words.iter().filter_map(rating_named).next();
    assumed.push(match named {
        Some(rating) => format!("“{}” is taken as armour {rating}.", quote(words)),
        None => format!("Armour “{}” has no number, so it is 0.", quote(words)),
    });
    named.unwrap_or(0)
}

/// `always_ascends` is true of Shadowdark's lines.
pub fn read(field: Field, value: &[Token], always_ascends: bool, assumed: &mut Vec<String>) -> i32 {
    // "as leather (12)" still has a number.
    let within = value.iter().take(6).take_while(|token| !token.is(", ;"));
    let start = within.into_iter().position(|token| token.number().is_some() || token.is("-"));
    let start = start.filter(|&at| at == 0 || value[at - 1].is("( [ ~"));
    let Some((first, mut next)) = start.and_then(|at| value.signed(at)) else {
        return without_number(value, assumed);
    };
    if field == Field::Rating && first < 10 {
        let rating = first.clamp(0, 3);
        if rating != first || value[next..].iter().take(2).any(Token::is_figure) {
            assumed.push(format!("Armour “{}” is taken as {rating}.", quote(value)));
        }
        return rating;
    }
    let bracket =
        (next..value.len().min(next + 6)).take_while(|&at| !value[at].is(", ;")).find(|&at| value[at].is("["));
    let paired = |at: usize| value.signed(at + 1 + usize::from(value.at(at + 1).is("aac")));
    let in_brackets = bracket.and_then(paired);
    let beside =
        paired(next).filter(|&(other, _)| value.at(next).is("( /") && first < 10 && matches!(first + other, 19 | 20));
    let ascending = match in_brackets.or(beside) {
        Some((other, after)) => {
            let is_apart = bracket.is_some_and(|at| at > next);
            next = if is_apart { next } else { after + usize::from(value.at(after).is(") ]")) };
            if other < 10 && first > 10 {
                assumed.push(format!("In “{}” the higher number is taken as the ascending AC.", quote(value)));
            }
            if other < 10 { first.max(other) } else { other }
        }
        None if field == Field::Armor && (0..=3).contains(&first) => {
            assumed.push(format!("Armour {first} is taken as E9's own rating."));
            return first;
        }
        None if matches!(field, Field::Armor | Field::Rating) && first >= 10 => {
            assumed.push(format!("Armor {first} is read as LotFP's, which is ascending AC {}.", first - 1));
            first - 1
        }
        None if first < 10 && !always_ascends && field != Field::Ascending => {
            assumed.push(format!("AC {first} is read as descending, which is ascending AC {}.", 19 - first));
            19 - first
        }
        None => first,
    };
    let other = next + usize::from(value.at(next).is("/ or to ( -"));
    if value.signed(other).is_some() && !value.at(other).is("+") && (other > next || !value.at(other + 1).is_word()) {
        assumed.push(format!("Armour class “{}” gives several values; the first is used.", quote(value)));
    }
    armour_from_ac(ascending)
}
