//! Monsters from other games, in E9's numbers.

use super::{damage::Damage, throw::Difficulty};
use crate::rules::dice::{Dice, Expression, MOST_DICE};

/// The armour rating for an ascending armour class.
pub fn armour_from_ac(ascending: i32) -> i32 {
    ((ascending - 10) / 2).clamp(0, 3)
}

/// Any damage as d6s of about the same mean.
///
/// ```
/// use tallow::rules::e9::convert_damage;
///
/// assert_eq!(convert_damage(&"2d8".parse()?).to_string(), "2d6+2");
/// # Ok::<(), tallow::rules::dice::ExpressionError>(())
/// ```
pub fn convert_damage(original: &Expression) -> Damage {
    damage_of_mean(original.twice_mean())
}

pub(super) fn damage_of_mean(twice_mean: i32) -> Damage {
    let dice = (twice_mean / 7).clamp(1, MOST_DICE as i32);
    Damage { dice, bonus: (twice_mean - 7 * dice) / 2 }
}

/// The hit points of a monster that states none: a d6 for each hit die, plus the bonus.
pub fn monster_hit_points(level: i32, bonus: i32) -> Expression {
    // Dice past the limit of one roll count at their mean.
    let beyond = (level - MOST_DICE as i32).max(0);
    Expression::new(level, 6, bonus + beyond * 7 / 2)
}

/// Rolls one monster's hit points, which are at least 1.
pub fn roll_hit_points(hit_points: &Expression, dice: &mut dyn Dice) -> i32 {
    hit_points.roll(dice).total.max(1)
}

/// The difficulty of a morale check, which is a save against Fear. Morale 12 never checks.
pub fn morale_difficulty(morale: Option<i32>, difficulty: Difficulty) -> Difficulty {
    if morale >= Some(12) { Difficulty::Automatic } else { difficulty }
}
