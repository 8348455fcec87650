//! Days in bed, and days without food, water or sleep.

use super::{effect::Amount, hit_points::HitDice, throw::Difficulty};
use crate::rules::dice::{Dice, drop_all_but};

/// Time in bed is counted in sixths of a day, so that a half and a third are whole numbers.
pub const DAY: i32 = 6;

/// The sixths of a day that one hit point takes, by level and then by the hit die's result.
const BED_REST: [[i32; 6]; 6] = [
    [84, 42, 30, 24, 18, 12],
    [42, 30, 18, 12, 12, 6],
    [30, 18, 12, 12, 6, 6],
    [24, 12, 12, 6, 6, 3],
    [18, 12, 6, 6, 3, 3],
    [12, 6, 6, 3, 3, 2],
];

/// The sixths of a day that the next hit point takes.
pub fn time_to_heal(level: i32, hit_die: i32) -> i32 {
    BED_REST[level.clamp(1, 6) as usize - 1][hit_die.clamp(1, 6) as usize - 1]
}

/// Rolls for it: Easy under proper care, Hard in a dungeon. Where rest is Impossible there is no such time.
pub fn roll_time_to_heal(hit_dice: HitDice, care: Difficulty, dice: &mut dyn Dice) -> Option<i32> {
    let faces: Vec<u32> = (0..care.dice()).map(|_| dice.roll(6)).collect();
    let kept = match care {
        Difficulty::Impossible => return None,
        Difficulty::Hard => faces.iter().min(),
        _ => faces.iter().max(),
    };
    drop_all_but(dice, &faces, kept.copied());
    let face = kept.map_or(6, |face| *face as i32);
    Some(time_to_heal(hit_dice.level, face + hit_dice.constitution + hit_dice.class_bonus))
}

/// The damage of one more day, after so many in all without rest or water.
pub fn wasting(days: i32) -> Option<Amount> {
    (days > 3).then_some(Amount::d6s(1))
}
