//! Reads hit dice, hit points, armour class and abilities from their values.

use super::{
    label::Field,
    reading::HitPoints,
    token::{Kind, Token, Tokens},
};
use crate::rules::{
    Word,
    dice::Expression,
    e9::{Abilities, Ability, armour_from_ac},
};

pub struct Level {
    pub level: i32,
    pub bonus: i32,
    pub hit_points: Option<HitPoints>,
}

/// The start of a value, to quote back to the referee.
pub fn quote(value: &[Token]) -> String {
    let end = value.iter().take(16).take_while(|token| !token.is("; |")).count();
    value[..end].show().trim_end_matches([',', '.']).to_owned()
}

pub fn level(value: &[Token], assumed: &mut Vec<String>) -> Option<Level> {
    let (first, second, third) = (value.at(0), value.at(1), value.at(2));
    let unit = if second.is("- +") && third.is_figure() { 3 } else { 1 };
    let is_hit_points =
        value.at(unit).is("hp hps") || value.at(unit).is("hit") && value.at(unit + 1).is("point points");
    let is_fraction = first.is("½ ¼ ¾ ⅓ ⅛ < . less half nm")
        || first.is("1") && second.is("/") && third.is("2 3 4 8") && !value.at(3).is("/");
    let mut read = Level { level: 0, bonus: 0, hit_points: None };
    if is_hit_points || matches!(first.kind, Kind::Dice(1, ..=4)) {
        read.hit_points = match (first.number(), third.number()) {
            // Hit points in place of hit dice mark the least of creatures, or else hide the level.
            (Some(9..), _) => return None,
            (Some(low), Some(high)) if unit == 3 && high > low => {
                Some(HitPoints::Rolled(Expression::new(1, (high - low + 1) as u32, low - 1)))
            }
            _ => hit_points(&value[..unit], &mut Vec::new()),
        };
    } else if !is_fraction {
        read.level = match first.kind {
            Kind::Number(count) | Kind::Dice(count, _) => count,
            _ => return None,
        };
        let mut next = 1;
        let is_modifier =
            |&(bonus, _): &(i32, usize)| second.is("+") || second.is("-") && (-bonus <= read.level || first.is_dice());
        if let Some((bonus, after)) = value.signed(1).filter(is_modifier) {
            (read.bonus, next) = (bonus, after);
        }
        let is_joined = value.at(next).is("- / to or ,");
        let other = next + usize::from(is_joined);
        let counts_something =
            value.at(other + 1).is_word() && !value.at(other + 1).is("to or") || value.at(other + 1).is("× '");
        if value.at(other).number().is_some() && !counts_something {
            assumed.push(format!("Hit dice “{}” give several values; the first is used.", quote(value)));
        }
    }
    if let Some(open) = value.iter().take(16).position(|token| token.is("( [")) {
        let inside = &value[open + 1..];
        let inside = &inside[..inside.iter().take_while(|token| !token.is(") ]")).count()];
        if inside.iter().any(|token| token.is("hp hps points point")) {
            read.hit_points = bracketed_hit_points(inside, assumed).or(read.hit_points);
        }
    }
    Some(read)
}

/// From "13hp", "hp 7, 5" or "1d4 hit points".
pub fn bracketed_hit_points(inside: &[Token], assumed: &mut Vec<String>) -> Option<HitPoints> {
    hit_points(&inside[inside.iter().position(Token::is_figure)?..], assumed)
}

/// A class and level standing alone, as modules give them for people: "F3", "MU 5", "NM".
pub fn class_level(value: &[Token]) -> Option<(i32, String)> {
    const CLASSES: &str = "f c m mu t e d h ftr fighter cleric thief user elf dwarf halfling specialist";
    (0..value.len()).filter(|&at| value.before(at).is(", ; - (")).find_map(|at| {
        let (level, end) = match value[at].kind {
            Kind::Dice(1, level) if value[at].shown.starts_with('D') => (level, at + 1),
            _ if value[at].is("nm") => (0, at + 1),
            _ if value[at].is(CLASSES) => (value.at(at + 1).number()?, at + 2),
            _ => return None,
        };
        (end == value.len() || value[end].is(", ; )")).then(|| (level, value[at..end].show()))
    })
}

pub fn hit_points(value: &[Token], assumed: &mut Vec<String>) -> Option<HitPoints> {
    if let Kind::Dice(count, sides) = value.at(0).kind {
        let (bonus, next) = value.signed(1).filter(|_| value.at(1).is("+ -")).unwrap_or((0, 1));
        let stated = value.at(next + 1).number().filter(|_| value.at(next).is("( ["));
        return Some(match stated {
            Some(stated) => HitPoints::Stated(vec![stated.max(1)]),
            None => HitPoints::Rolled(Expression::new(count, sides as u32, bonus)),
        });
    }
    let (mut list, mut at) = (vec![value.at(0).number()?], 1);
    if value.at(1).is("- / to or") && value.at(2).number().is_some() {
        assumed.push(format!("Hit points “{}” give several values; the first is used.", quote(value)));
    }
    loop {
        at += usize::from(value.at(at).is("hp"));
        // "4 (×3)" and "4 × 3" are three of 4.
        let times = at + usize::from(value.at(at).is("("));
        if let Some(repeats) = value.at(times + 1).number().filter(|_| value.at(times).is("× x")) {
            list.resize(list.len() - 1 + repeats.clamp(1, 100) as usize, list[list.len() - 1]);
            at = times + 2 + usize::from(times > at);
        }
        at += (at..at + 2).take_while(|&at| value.at(at).is(", and &")).count();
        let after = value.at(at + 1);
        let counts_attacks = after.is_word() && !after.is("hp each and x hit respectively")
            || after.is("× x") && !value.at(at + 2).is_figure()
            || after.is("' -");
        match value.at(at).number() {
            Some(next) if !counts_attacks => list.push(next),
            _ => break,
        }
        at += 1;
    }
    if list.contains(&0) {
        assumed.push("Hit points of 0 are taken as 1.".to_owned());
    }
    Some(HitPoints::Stated(list.into_iter().map(|hp| hp.max(1)).collect()))
}

/// `always_ascends` is true of Shadowdark's lines.
pub fn armour(field: Field, value: &[Token], always_ascends: bool, assumed: &mut Vec<String>) -> i32 {
    // "as leather (12)" still has a number.
    let within = value.iter().take(6).take_while(|token| !token.is(", ;"));
    let start = within.into_iter().position(|token| token.number().is_some() || token.is("-"));
    let start = start.filter(|&at| at == 0 || value[at - 1].is("( [ ~"));
    let Some((first, mut next)) = start.and_then(|at| value.signed(at)) else {
        assumed.push(format!("Armour class “{}” has no number, so armour is 0.", quote(value)));
        return 0;
    };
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
        None if field == Field::Armor && first >= 10 => {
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

/// A row such as "S +1, D −2, C +0" or "Str 16 Dex 9" that starts here, and the place after it.
pub fn abilities(tokens: &[Token], start: usize) -> Option<([Option<i32>; 6], usize)> {
    const NAMES: [&str; 6] = [
        "c co con constitution",
        "s str strength",
        "d dex dexterity",
        "i int intelligence",
        "w wis wisdom",
        "ch cha chr charisma",
    ];
    let (mut given, mut at, mut end) = ([None; 6], start, start);
    let mut any_signed = false;
    while let Some(place) = NAMES.iter().position(|names| tokens.at(at).is(names)) {
        let figure = at + 1 + usize::from(tokens.at(at + 1).is(": |"));
        let Some((value, after)) = tokens.signed(figure).filter(|_| given[place].is_none()) else {
            break;
        };
        any_signed |= after > figure + 1;
        given[place] = Some(value);
        let modifier = tokens.signed(after + 1).filter(|_| tokens.at(after).is("("));
        end = modifier.map_or(after, |(_, close)| (close + 1).min(tokens.len()));
        at = end + (end..end + 2).take_while(|&at| tokens.at(at).is(", ; |")).count();
    }
    let count = given.iter().flatten().count();
    // Lone letters also label saves and damage.
    let is_row = count >= 3
        || count > 0 && tokens.at(start).text.len() == 3 && !tokens.before(start).is("of loses lose drains with");
    let are_scores = !any_signed && given.iter().flatten().all(|&value| value >= 3);
    let modifier = |value: i32| {
        if are_scores { Ability::from_total(value) } else { value }
    };
    is_row.then(|| (given.map(|value| value.map(modifier)), end))
}

pub fn add_abilities(known: &mut Option<Abilities>, value: &[Token]) {
    let given = abilities(value, 0).map_or([None; 6], |row| row.0);
    for (&ability, value) in Ability::ALL.iter().zip(given) {
        if let Some(value) = value {
            known.get_or_insert_default()[ability] = value;
        }
    }
}
