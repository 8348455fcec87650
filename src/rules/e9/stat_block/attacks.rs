//! Reads lists of attacks and of damage.

use super::{
    damage, pairing,
    reading::MonsterAttack,
    token::{Kind, Token, Tokens},
};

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

/// Whether a value that is labelled as damage counts and names attacks, as "2 × cudgel (1d6)" does.
pub fn lists_attacks(value: &[Token]) -> bool {
    let is_counted = |at: usize| {
        let is_named = value.at(at + 1).is_word() && value[at..].iter().take(6).any(Token::is_dice);
        value[at].number().is_some()
            && (at == 0 || value[at - 1].is(", or and"))
            && (value.at(at + 1).is("× x") || is_named)
    };
    (0..value.len()).any(is_counted)
}

/// The attacks in a value. What had to be guessed is added to `assumed`.
pub fn list(value: &[Token], kind: List, assumed: &mut Vec<String>) -> Vec<MonsterAttack> {
    let Some((head, tail)) = damage_list(value).filter(|_| kind == List::Attacks) else {
        return items(value, kind, assumed);
    };
    let (mut attacks, damages) = (items(head, List::Attacks, assumed), items(tail, List::Damage, assumed));
    // The 3 of "3 claw/claw/bite" counts them all.
    if let ([first, _, ..], true) = (&mut attacks[..], head.at(0).number() == Some(damages.len() as i32)) {
        first.count = 1;
    }
    pairing::paired(attacks, damages, assumed)
}

/// Parts "3 1d6/1d6/1d8" or "2 claws/bite (1-4/1-4/1-8)" into the attacks and their damage.
fn damage_list(value: &[Token]) -> Option<(&[Token], &[Token])> {
    let is_bare_count = value.at(0).number().is_some() && value.at(1).is_figure();
    if is_bare_count && value.iter().any(|token| token.is("/")) && !value.at(2).is_word() {
        return Some(value.split_at(1));
    }
    let damage_end = |at: usize| Some(damage::at(value, at, false, true)?.1);
    let (start, end) = (0..value.len()).find_map(|at| Some((at, damage_end(at)?)))?;
    let is_list = value.at(end).is("/ ,") && end + 1 < value.len() && damage_end(end + 1).is_some();
    let is_bracketed = value.before(start).is("(");
    let close = (end..value.len()).find(|&at| is_bracketed && value[at].is(")")).unwrap_or(value.len());
    let is_all = value[close..].iter().all(|token| !token.is_word() && !token.is_figure());
    let is_bare = value.at(end).is("/") || start <= 2 && value[0].number().is_some() && !value[1].is_word();
    (is_list && is_all && is_bare && start > 0)
        .then(|| (&value[..start - usize::from(is_bracketed)], &value[start..close]))
}

fn items(value: &[Token], kind: List, assumed: &mut Vec<String>) -> Vec<MonsterAttack> {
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
    let (mut attacks, mut start, mut depth, mut is_alternative) = (Vec::<MonsterAttack>::new(), 0, 0, false);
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
        let parts = match token.text().as_str() {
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
        let starts = kind == List::Attacks
            && at > start
            && (starts_attack(before, token, after) || follows_damage(value, start, at));
        if at == value.len() || depth == 0 && (parts || starts) {
            if let Some(mut attack) = item(&value[start..at], kind, assumed) {
                attack.is_alternative = is_alternative && !attacks.is_empty();
                // "bite +2 to hit, 1d8" is one attack.
                let is_rest = kind == List::Attacks
                    && value.before(start).is(",")
                    && value[start].is_dice()
                    && attack.name.is_empty();
                match attacks.last_mut().filter(|last| is_rest && last.damage.is_none()) {
                    Some(last) => {
                        (last.damage, last.original, last.effect) = (attack.damage, attack.original, attack.effect)
                    }
                    None => attacks.push(attack),
                }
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

/// Whether the "bite" of "claw d6 bite d8" is here, where the attack before it began at `start`.
fn follows_damage(value: &[Token], start: usize, at: usize) -> bool {
    let is_name = |token: &Token| {
        token.is_word() && !token.is(FILLER) && !token.is(LEADS_TO_MEASURE) && !token.is("plus and then vs if")
    };
    let ends_damage = value[at - 1].is_figure() || value[at - 1].is(")");
    if !ends_damage || !is_name(value.at(at)) {
        return false;
    }
    let after_name = (at..at + 3).find(|&at| !is_name(value.at(at))).unwrap_or(at);
    let dice = after_name + usize::from(value.at(after_name).is("("));
    let earlier = &value[start.max(at.saturating_sub(20))..at];
    value.at(dice).is_dice()
        && earlier.iter().position(Token::is_dice).is_some_and(|dice| earlier[..dice].iter().any(is_name))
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
    let is_counted = kind == List::Attacks && tokens[0].number().is_some() && !tokens.at(1).is("hp");
    if let Some(count) = tokens[0].number().filter(|_| is_counted) {
        (attack.count, at) = (count.clamp(1, 100), 1);
        if tokens.at(1).is("- to or") && tokens.at(2).number().is_some() {
            assumed.push(format!("The number of attacks “{}” varies; the first is used.", tokens[..3].show()));
            at = 3;
        }
    }
    while let Some(token) = tokens.get(at) {
        let before = tokens.before(at);
        let follows_attack = !attack.name.is_empty() || attack.damage.is_some();
        let stands_apart = depth == 0 && !before.is("' \"") || before.is("(");
        if let Some(times) = damage::repeats_at(tokens, at).filter(|_| follows_attack && stands_apart) {
            if attack.damage.is_some() && kind == List::Attacks {
                assumed.push(format!("“×{times}” after “{}” is taken as {times} throws.", attack.original));
            }
            (attack.count, at) = (times, at + 2);
            continue;
        } else if token.is("to") && tokens.at(at + 1).is("hit") {
            at += 2;
            continue;
        }
        let is_bonus = before.is("+ -") && token.number().is_some() && !tokens.before(at - 1).is_figure();
        let may_be_flat = !is_bonus
            && !tokens.at(at + 1).is("' \" level levels ft feet % rounds x × paces")
            && !token.is("0")
            && match kind {
                List::Attacks => {
                    depth > 0 && before.is("( ,") || before.is("for doing") || tokens.at(at + 1).is("hp damage dmg")
                }
                List::Damage => at == 0,
            };
        if token.is_dice() && attack.damage.is_some() && !attack.effect.contains(&*token.shown) {
            assumed.push(format!("“{}” after the damage “{}” is left in the text.", token.shown, attack.original));
        }
        if let Some((damage, mut end)) =
            damage::at(tokens, at, may_be_flat, depth > 0).filter(|_| attack.damage.is_none())
        {
            attack.damage = Some(damage);
            attack.original = tokens[at..end].show();
            end += usize::from(tokens.at(end).is("hp"));
            // What follows the dice in their brackets, or after a plus, is the attack's effect.
            if depth > 0 || tokens.at(end).is("+ or plus and &") {
                let is_opened = |at: usize| tokens[end..at].iter().any(|token| token.is("("));
                let close = (end..tokens.len()).find(|&at| tokens[at].is(")") && (depth > 0 || !is_opened(at)));
                let effect = &tokens[end..close.unwrap_or(tokens.len())];
                attack.effect = effect.show().trim_start_matches([',', ' ']).to_owned();
                end += if depth > 0 { effect.len() } else { 0 };
            }
            is_named |= !attack.name.is_empty() || kind == List::Attacks && !attack.effect.is_empty() && depth == 0;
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
            let is_words = effect.at(0).is_word() && !effect[0].is("close near far x")
                || effect.at(1).is("x ×") && effect.at(2).is_word();
            if is_words && attack.effect.is_empty() {
                attack.effect = effect.show();
            }
        }
        let joins = token.is("- / '") && before.is_word() && tokens.at(at + 1).is_word();
        if depth == 0 && !is_named && (token.is_word() && !token.is(FILLER) || joins) {
            if !attack.name.is_empty() && !token.is_glued() {
                attack.name.push(' ');
            }
            attack.name.push_str(&token.shown);
            if let Some((bonus, _)) = tokens
                .signed(at + 1)
                .filter(|_| kind == List::Damage && token.is("weapon") && tokens.at(at + 1).is("+ -"))
            {
                attack.name += &format!(" {bonus:+}");
            }
        }
        at += 1;
    }
    (is_counted || attack.damage.is_some() || !attack.name.is_empty()).then_some(attack)
}
