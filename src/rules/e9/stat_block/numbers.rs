//! Reads hit dice and hit points from their values.

use super::{
    reading::HitPoints,
    token::{Kind, Token, Tokens},
};
use crate::rules::dice::{Expression, MOST_DICE};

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
    (0..value.len()).filter(|&at| value.before(at).is(", ; - (")).find_map(|at| {
        let (level, end) = class_level_at(value, at)?;
        (end == value.len() || value[end].is(", ; )")).then(|| (level, value[at..end].show()))
    })
}

/// "Ftr4", "Level 4" or "4th-level", and the place after it.
pub fn class_level_at(tokens: &[Token], at: usize) -> Option<(i32, usize)> {
    const CLASSES: &str = "f c m mu t e d h ftr fig fighter warrior clr cle cleric priest thf thi thief rog rogue user \
        mag mage wiz wizard sor sorcerer ill illusionist drd dru druid rgr rng ranger pal paladin mnk monk \
        asn assassin brd bard bbn barbarian elf dwf dwarf hlf halfling expert specialist level lvl lv";
    let (token, unit) = (tokens.at(at), at + 2 + usize::from(tokens.at(at + 2).is("-")));
    match token.kind {
        Kind::Dice(1, level) if token.shown.starts_with('D') => Some((level, at + 1)),
        Kind::Number(level) if tokens.at(at + 1).is("st nd rd th") && tokens.at(unit).is("level lvl") => {
            Some((level, unit + 1))
        }
        _ if token.is("nm") => Some((0, at + 1)),
        _ if token.is("level") && tokens.at(at + 1).is("½") => Some((0, at + 2)),
        _ if token.is(CLASSES) => {
            let is_half = tokens.at(at + 2).is("/") && tokens.at(at + 3).is("2") && token.is("level");
            Some((if is_half { 0 } else { tokens.at(at + 1).number()? }, at + 2))
        }
        _ => None,
    }
}

/// "2d6+1", "(3d6+3)x2" or "7d6÷2", unless a number in brackets follows to say what was rolled.
fn rolled_hit_points(value: &[Token], assumed: &mut Vec<String>) -> Option<HitPoints> {
    let open = usize::from(value.at(0).is("("));
    let Kind::Dice(count, sides) = value.at(open).kind else { return None };
    let is_bonus = |&(_, after): &(i32, usize)| value.at(open + 1).is("+ -") && !value.at(after).is("sp");
    let (bonus, mut next) = value.signed(open + 1).filter(is_bonus).unwrap_or((0, open + 1));
    next += usize::from(open == 1 && value.at(next).is(")"));
    let mut dice = Expression::new(count, sides as u32, bonus);
    if let Some(factor) = value.at(next + 1).number().filter(|_| value.at(next).is("x × ÷ /")) {
        let whole = if bonus == 0 { dice.to_string() } else { format!("({dice})") };
        if let Ok(scaled) = format!("{whole}{}{factor}", value[next].text()).parse() {
            (dice, next) = (scaled, next + 2);
        }
    }
    if let Some(stated) = value.at(next + 1).number().filter(|_| value.at(next).is("( [")) {
        return Some(HitPoints::Stated(vec![stated.max(1)]));
    }
    if value.at(next).is("+ × ÷") || count > MOST_DICE as i32 {
        assumed.push(format!("Hit points “{}” are taken as {dice}.", quote(value)));
    }
    Some(HitPoints::Rolled(dice))
}

pub fn hit_points(value: &[Token], assumed: &mut Vec<String>) -> Option<HitPoints> {
    if let Some(rolled) = rolled_hit_points(value, assumed) {
        return Some(rolled);
    }
    let value = &value[usize::from(value.at(0).is("(") && value.at(2).is(")"))..];
    let (mut list, mut at) = (vec![value.at(0).number()?], 1);
    let is_thousands = list[0] < 100 && value.at(1).is(",") && value.at(2).is_glued() && value.at(2).shown.len() == 3;
    if let Some(units) = value.at(2).number().filter(|_| is_thousands) {
        (list[0], at) = (list[0] * 1000 + units, 3);
        assumed.push(format!("Hit points “{}” are taken as one number.", value[..3].show()));
    }
    if value.at(1).is("- / to or") && value.at(2).number().is_some() {
        assumed.push(format!("Hit points “{}” give several values; the first is used.", quote(value)));
    } else if value.at(1).is("+") && value.at(2).is_figure() {
        assumed.push(format!("Hit points “{}” are taken as {}.", quote(value), list[0]));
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
