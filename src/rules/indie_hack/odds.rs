//! The chances of a challenge.

use super::{Challenge, Outcome, Side};

/// Past this many dice on a side the counts would overflow, and a six is all but certain.
const MOST_DICE: u32 = 12;

/// The exact chances of a challenge, if the best Dark Die is chosen.
///
/// ```
/// use tallow::rules::indie_hack::{Challenge, Odds};
///
/// let odds = Odds::new(Challenge::default(), 1, 1);
/// assert_eq!((odds.dark(), odds.draw(), odds.light(), odds.of()), (15, 6, 15, 36));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Odds([u64; 11]);

impl Odds {
    /// Counts every way that the dice can fall. Each side rolls from 1 to 12 dice.
    pub fn new(challenge: Challenge, dark_dice: u32, light_dice: u32) -> Self {
        let mut rows = [0; 11];
        for dark in 1..=6 {
            for light in 1..=6 {
                let row = match challenge.outcome(dark, light) {
                    Outcome::Draw => 5,
                    Outcome::Over { winner: Side::Dark, by } => 5 + by.get().min(5),
                    Outcome::Over { winner: Side::Light, by } => 5 - by.get().min(5),
                };
                rows[row as usize] += ways_highest(dark, dark_dice) * ways_highest(light, light_dice);
            }
        }
        Self(rows)
    }

    /// The ways to each row of the chart: from −5 (Light by 5 or more) to 5 (Dark by 5 or more).
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = (i32, u64)> {
        (0..11).map(|row| (row as i32 - 5, self.0[row]))
    }

    /// The ways that Dark wins.
    pub fn dark(&self) -> u64 {
        self.0[6..].iter().sum()
    }

    /// The ways to a draw.
    pub fn draw(&self) -> u64 {
        self.0[5]
    }

    /// The ways that Light wins.
    pub fn light(&self) -> u64 {
        self.0[..5].iter().sum()
    }

    /// All the ways that the dice can fall.
    pub fn of(&self) -> u64 {
        self.0.iter().sum()
    }
}

fn ways_highest(face: i32, dice: u32) -> u64 {
    let (face, dice) = (face as u64, dice.clamp(1, MOST_DICE));
    face.pow(dice) - (face - 1).pow(dice)
}
