//! Reads lists of attacks and of damage.

use super::{
    reading::MonsterAttack,
    token::{Kind, Token, Tokens},
};
use crate::rules::e9::{Damage, monster::damage_of_mean};

const FILLER: &str = "x attack attacks doing dealing does for damage dmg each per at points point hp see below above";
/// A number after one of these words, or before one of the next, measures something and counts no attacks.
const LEADS_TO_MEASURE: &str = "x to or of for at in on by with within per every range reach doing dealing does drains";
const MEASURES: &str = "to or per hp hd point points damage dmg level levels ft feet yards round rounds turn \
                        turns times handed target targets";

/// Which kind of list is being read. A bare number counts attacks in one and is damage in the other.
#[derive(Clone, Copy, PartialEq)]
pub enum List {
    Attacks,
    Damage,
}

/// The attacks in a value. What had to be guessed is added to `assumed`.
pub fn list(value: &[Token], kind: List, assumed: &mut Vec<String>) -> Vec<MonsterAttack> {
    // Labyrinth Lord's "3 (2 claws, bite)".
    let close = value.iter().position(|token| token.is(")")).unwrap_or(0);
    if kind == List::Attacks
        && value.at(0).number().is_some()
        && value.at(1).is("(")
        && close > 2
        && value.len() <= close + 2
    {
        let mut inside = list(&value[2..close], kind, assumed);
        if let ([only], Some(count)) = (&mut inside[..], value[0].number()) {
            only.count = count.clamp(1, 100);
        }
        if !inside.is_empty() && !value[2].is_dice() {
            return inside;
        }
    }
    let (mut attacks, mut start, mut depth, mut is_alternative) = (Vec::new(), 0, 0, false);
    for at in 0..=value.len() {
        let (token, before, after) = (value.at(at), value.before(at), value.at(at + 1));
        depth += i32::from(token.is("(")) - i32::from(token.is(")") && depth > 0);
        let between_counts =
            kind == List::Attacks && at == start + 1 && before.number().is_some() && after.number().is_some();
        // "talons or beak (1d6)" and "tusk/bite (2d6)" are one attack by two names.
        let shares_damage = kind == List::Attacks
            && before.is_word()
            && after.is_word()
            && value.at(at + 2).is("(")
            && value.at(at + 3).is_figure();
        let parts = match token.text.as_str() {
            // In "1-6 and poison" the last word is an effect.
            "and" | "&" => {
                kind == List::Attacks || !(before.is_figure() && after.is_word() && value.at(at + 2).is(" , ; . /"))
            }
            "," | ";" | "|" | "." => !(token.is(".") && after.is_glued()),
            "or" => !(between_counts || shares_damage || after.is("by") && kind == List::Damage),
            "/" => !(shares_damage || after.is("round rd turn touch attack")),
            "+" | "plus" => {
                let is_count = after.number().is_some() && !after.is_glued() && value.at(at + 2).is_word();
                kind == List::Attacks && (is_count && !before.is_dice() || after.is("bite claw claws"))
            }
            _ => false,
        };
        let starts = kind == List::Attacks && at > start && starts_attack(before, token, after);
        if at == value.len() || depth == 0 && (parts || starts) {
            if let Some(mut attack) = item(&value[start..at], kind, assumed) {
                attack.is_alternative = is_alternative && !attacks.is_empty();
                attacks.push(attack);
                is_alternative = false;
            }
            is_alternative |= token.is("or");
            start = at + usize::from(!starts);
        }
    }
    attacks
}

/// Whether an attack starts with no mark before it, as in "2 claws 1 bite" and "claw claw bite".
fn starts_attack(before: &Token, token: &Token, after: &Token) -> bool {
    if !matches!(token.kind, Kind::Number(1..=12)) {
        return before.is("claw claws") && token.is("claw bite");
    }
    !token.is_glued()
        && (before.is_word() || before.is_figure() || before.is(")"))
        && (after.is_word() && !after.is_glued() || after.is("× x"))
        && !before.is(LEADS_TO_MEASURE)
        && !after.is(MEASURES)
}

/// One attack of a list: its count, name, damage and effect, in whatever order they come.
fn item(mut tokens: &[Token], kind: List, assumed: &mut Vec<String>) -> Option<MonsterAttack> {
    // The "goat:" of "goat: 1 × gore", and the bracket round a routine.
    let head = tokens.iter().take(3).position(|token| token.is(": ["));
    let head = head.filter(|&at| {
        at == 0 || tokens[at].is(":") && tokens.at(at + 1).number().is_some() && tokens.at(at + 2).is("× x")
    });
    tokens = &tokens[head.map_or(0, |at| at + 1)..];
    if tokens.is_empty() || tokens[0].is("none nil see but each 0 -") {
        return None;
    }
    let mut attack = MonsterAttack { count: 1, ..MonsterAttack::default() };
    let (mut at, mut depth, mut is_named) = (0, 0, false);
    let is_counted = kind == List::Attacks && tokens[0].number().is_some();
    if let Some(count) = tokens[0].number().filter(|_| is_counted) {
        (attack.count, at) = (count.clamp(1, 100), 1);
        if tokens.at(1).is("- to or") && tokens.at(2).number().is_some() {
            assumed.push(format!("The number of attacks “{}” varies; the first is used.", tokens[..3].show()));
            at = 3;
        }
    }
    while let Some(token) = tokens.get(at) {
        let before = tokens.before(at);
        let is_bonus = before.is("+ -") && token.number().is_some() && !tokens.before(at - 1).is_figure();
        let may_be_flat = !is_bonus
            && !tokens.at(at + 1).is("' \" level levels ft feet % rounds")
            && match kind {
                List::Attacks => depth > 0 && before.is("( ,") || before.is("for doing"),
                List::Damage => at == 0,
            };
        if let Some((damage, mut end)) = damage_at(tokens, at, may_be_flat).filter(|_| attack.damage.is_none()) {
            attack.damage = Some(damage);
            attack.original = tokens[at..end].show();
            // What follows the dice in their brackets, or after a plus, is the attack's effect.
            if depth > 0 || tokens.at(end).is("+ or plus and &") {
                let close = (end..tokens.len()).find(|&at| tokens[at].is(")") && depth > 0);
                let effect = &tokens[end..close.unwrap_or(tokens.len())];
                attack.effect = effect.show().trim_start_matches([',', ' ']).to_owned();
                end += if depth > 0 { effect.len() } else { 0 };
            }
            is_named |= !attack.name.is_empty();
            at = end;
            continue;
        }
        depth += i32::from(token.is("(")) - i32::from(token.is(")") && depth > 0);
        let may_have_effect = match kind {
            List::Attacks => !attack.name.is_empty(),
            // The brackets of "1d8 horns (ram)" belong to the name.
            List::Damage => {
                attack.damage.is_some() && attack.effect.is_empty() && (attack.name.is_empty() || !token.is("("))
            }
        };
        if may_have_effect && token.is("( + plus") {
            is_named = true;
            let rest = &tokens[at + 1..];
            let effect = &rest[..rest.iter().take_while(|token| !token.is(")")).count()];
            if effect.at(0).is_word() && !effect[0].is("close near far") && attack.effect.is_empty() {
                attack.effect = effect.show();
            }
        }
        let joins = token.is("- / '") && before.is_word() && tokens.at(at + 1).is_word();
        if depth == 0 && !is_named && (token.is_word() && !token.is(FILLER) || joins) {
            if !attack.name.is_empty() && !token.is_glued() {
                attack.name.push(' ');
            }
            attack.name.push_str(&token.shown);
        }
        at += 1;
    }
    (is_counted || attack.damage.is_some() || !attack.name.is_empty()).then_some(attack)
}

/// Dice, a range or a flat number, converted; and the place after it.
fn damage_at(tokens: &[Token], at: usize, may_be_flat: bool) -> Option<(Damage, usize)> {
    let twice_mean = |token: &Token| match token.kind {
        Kind::Dice(count, sides) => i64::from(count) * i64::from(sides + 1),
        _ => 2 * i64::from(token.number().unwrap_or(0)),
    };
    let (first, high) = (&tokens[at], tokens.at(at + 2));
    let is_range = tokens.at(at + 1).is("-")
        && first.number().is_some()
        && high.number() > first.number()
        && !tokens.at(at + 3).is("'");
    let (mut mean, mut end) = match first.kind {
        Kind::Number(_) if is_range => ((twice_mean(first) + twice_mean(high)) / 2, at + 3),
        Kind::Number(_) if may_be_flat => (twice_mean(first), at + 1),
        Kind::Dice(..) => (twice_mean(first), at + 1),
        _ => return None,
    };
    while tokens.at(end).is("+ - × x") && tokens.at(end + 1).is_figure() {
        let after = tokens.at(end + 2);
        if after.is("point points level levels per") || after.is("/") && tokens.at(end + 3).is("round rd turn") {
            break;
        }
        let term = twice_mean(&tokens[end + 1]);
        mean = match tokens[end].text.as_str() {
            "+" => mean + term,
            "-" => mean - term,
            _ => mean.saturating_mul(term) / 2,
        }
        .clamp(-2_000_000, 2_000_000);
        end += 2;
    }
    Some((damage_of_mean(mean.clamp(0, 2_000_000) as i32), end))
}
