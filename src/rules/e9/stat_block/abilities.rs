//! Reads rows of abilities, such as "S +1, D −2, C +0", "Str 16 Dex 9" and Cairn's "9 STR, 13 DEX, 7 WIL".

use super::token::{Token, Tokens};
use crate::rules::{
    Word,
    e9::{Abilities, Ability},
};

/// In the order of [`Ability`], and then one that E9 lacks.
const NAMES: [&str; 7] = [
    "c co con constitution",
    "s str strength",
    "d dex dexterity",
    "i int intelligence",
    "w wis wisdom",
    "ch cha chr charisma",
    "wil",
];

pub struct Row {
    given: [Option<i32>; 7],
    /// They are totals of 3d6, and not what those give.
    are_scores: bool,
    /// The place after it.
    pub end: usize,
}

impl Row {
    /// Only Cairn and its kin have Willpower.
    pub fn has_willpower(&self) -> bool {
        self.given[6].is_some()
    }

    pub fn add_to(&self, known: &mut Option<Abilities>, assumed: &mut Vec<String>) {
        for (&ability, value) in Ability::ALL.iter().zip(self.given) {
            if let Some(value) = value {
                known.get_or_insert_default()[ability] =
                    if self.are_scores { Ability::from_total(value) } else { value };
            }
        }
        let scores = "Its abilities are taken as totals of 3d6.".to_owned();
        if self.are_scores && !assumed.contains(&scores) {
            assumed.push(scores);
        }
    }
}

/// The ability that these three letters stand for.
pub fn named(token: &Token) -> Option<Ability> {
    Ability::from_key(&token.text())
}

pub fn is_named(token: &Token) -> bool {
    named(token).is_some()
}

/// The row that starts here, if one does.
pub fn row_at(tokens: &[Token], start: usize) -> Option<Row> {
    let place_of = |at: usize| NAMES.iter().position(|names| tokens.at(at).is(names));
    let is_value_first = tokens.at(start).number().is_some();
    // Its place among the names, its value, whether that has a sign, and where it ends.
    let ability = |at: usize| {
        if is_value_first {
            let place = Some(at + 1).filter(|&name| tokens.at(name).text().len() == 3).and_then(place_of)?;
            return Some((place, tokens.at(at).number()?, false, at + 2));
        }
        let (place, figure) = (place_of(at)?, at + 1 + usize::from(tokens.at(at + 1).is(": |")));
        let (value, after) = tokens.signed(figure)?;
        let modifier = tokens.signed(after + 1).filter(|_| tokens.at(after).is("("));
        Some((place, value, after > figure + 1, modifier.map_or(after, |(_, close)| (close + 1).min(tokens.len()))))
    };
    let (mut row, mut at) = (Row { given: [None; 7], are_scores: true, end: start }, start);
    while let Some((place, value, is_signed, end)) = ability(at).filter(|found| row.given[found.0].is_none()) {
        (row.given[place], row.end) = (Some(value), end);
        row.are_scores &= !is_signed && value >= 3;
        at = end + (end..end + 2).take_while(|&at| tokens.at(at).is(", ; |")).count();
    }
    let count = row.given.iter().flatten().count();
    let is_row = match is_value_first {
        // In "HP 5 STR 9 DEX 13 WIL 7" the 5 is spoken for.
        true => count >= 3 && (!tokens.at(row.end).is_figure() || tokens.at(row.end).starts_line()),
        // Lone letters also label saves and damage.
        false => {
            count >= 3
                || count > 0
                    && tokens.at(start).text().len() == 3
                    && !tokens.before(start).is("of loses lose drains with")
        }
    };
    is_row.then_some(row)
}
