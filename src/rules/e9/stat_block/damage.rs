//! Reads the damage of one attack.

use super::{
    reading::MonsterAttack,
    token::{Kind, Token, Tokens},
};
use crate::rules::e9::{Damage, monster::damage_of_mean};

/// After an attack, "×2" up to this number counts throws. A larger one multiplies the damage.
const MOST_REPEATS: i32 = 9;

/// The 2 of "claw ×2", if `at` is the sign.
pub fn repeats_at(tokens: &[Token], at: usize) -> Option<i32> {
    let is_measure = tokens.at(at + 2).is("' \" ft feet damage dmg on if vs");
    tokens
        .at(at + 1)
        .number()
        .filter(|times| tokens.at(at).is("× x") && (1..=MOST_REPEATS).contains(times) && !is_measure)
}

/// Gives 1d6 to an attack whose damage is only said to be a weapon's.
pub fn fill_in_weapon(attack: &mut MonsterAttack, assumed: &mut Vec<String>) {
    let is_weapon = |words: &str| {
        let words = words.to_lowercase();
        words.starts_with("as ") || words.split(' ').any(|word| word.starts_with("weapon")) && !words.contains("breath")
    };
    if attack.damage.is_some() || !is_weapon(&attack.name) && !is_weapon(&attack.effect) {
        return;
    }
    let bonus = [&attack.effect, &attack.name].iter().find_map(|words| words.rsplit_once(' ')?.1.parse().ok());
    if is_weapon(&attack.effect) {
        attack.effect.clear();
    } else if ["by ", "as weapon"].iter().any(|start| attack.name.to_lowercase().starts_with(start)) {
        attack.name.clear();
    }
    // A large creature's weapon does "2x damage".
    let times = attack.effect.split_once(['x', 'X', '×']).and_then(|(times, _)| times.parse().ok());
    let damage = Damage {
        dice: times.filter(|times| (1..=MOST_REPEATS).contains(times)).unwrap_or(1),
        bonus: bonus.unwrap_or(0),
    };
    (attack.damage, attack.original) = (Some(damage), "by weapon".to_owned());
    assumed.push(format!("Damage by weapon is taken as {damage}."));
}

/// Dice, a range or a flat number, converted; and the place after it.
pub fn at(tokens: &[Token], at: usize, may_be_flat: bool, in_brackets: bool) -> Option<(Damage, usize)> {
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
    while tokens.at(end).is("+ - × x ÷") && tokens.at(end + 1).is_figure() {
        let unit = end + 2 + usize::from(tokens.at(end + 2).is("hp"));
        let is_apart = tokens.at(unit).is("point points level levels per ongoing to")
            || tokens.at(unit).is("/") && tokens.at(unit + 1).is("round rd turn");
        if is_apart || !in_brackets && repeats_at(tokens, end).is_some() {
            break;
        }
        let term = twice_mean(&tokens[end + 1]);
        mean = match tokens[end].text().as_str() {
            "+" => mean + term,
            "-" => mean - term,
            // Halves are rounded up.
            "÷" => (2 * mean + term - 2) / term.max(2),
            _ => mean.saturating_mul(term) / 2,
        }
        .clamp(-2_000_000, 2_000_000);
        end += 2;
    }
    Some((damage_of_mean(mean.clamp(0, 2_000_000) as i32), end))
}
