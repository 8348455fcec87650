//! Sums of dice, as typed in the dice tray.

use std::{fmt, iter::Peekable, str::FromStr};

use super::{Dice, MOST_DICE};

const MOST_SIDES: u32 = 1000;
const LARGEST_NUMBER: u32 = 1_000_000;

/// Dice and numbers, added and subtracted: `2d6+1`, `d20`, `3d6-1d4+2`, `d%`.
///
/// ```
/// use tallow::rules::dice::{Entered, Expression};
///
/// let sum: Expression = "2D6 – d4 + 1".parse()?;
/// assert_eq!(sum.to_string(), "2d6−1d4+1");
/// assert_eq!(sum.roll(&mut Entered::new(&[6, 5, 2])).total, 10);
/// # Ok::<(), tallow::rules::dice::ExpressionError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Expression {
    /// Count and sides. A negative count is subtracted.
    handfuls: Vec<(i32, u32)>,
    bonus: i32,
}

/// Why some text is not an [`Expression`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExpressionError {
    /// There is nothing but space.
    #[error("Type some dice, such as 2d6+1.")]
    Empty,
    /// A character that has no place there.
    #[error("“{0}” does not belong there. Use dice and numbers joined by + or −, such as 2d6+1.")]
    Unexpected(char),
    /// It ends on a sign.
    #[error("A die or a number must follow the last sign.")]
    Unfinished,
    /// A die with no sides, or too many.
    #[error("A die needs from 1 to 1,000 sides after the “d”, such as d6.")]
    Sides,
    /// `0d6`.
    #[error("Roll at least one die of each kind.")]
    NoDice,
    /// More than [`MOST_DICE`].
    #[error("Roll at most 100 dice at once.")]
    TooManyDice,
    /// A number, or the sum of the numbers, is past a million.
    #[error("Numbers may be at most 1,000,000.")]
    TooLarge,
}

/// One die of a rolled [`Expression`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    /// The kind of die.
    pub sides: u32,
    /// What it shows.
    pub shows: u32,
    /// Whether it counts against the total.
    pub subtracted: bool,
}

/// A rolled [`Expression`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rolled {
    /// Every die, in the order written.
    pub faces: Vec<Face>,
    /// The plain numbers, summed.
    pub bonus: i32,
    /// The result.
    pub total: i32,
}

impl Expression {
    /// `count` dice and a bonus, each brought within its limit.
    pub fn new(count: i32, sides: u32, bonus: i32) -> Self {
        let handful = (count.min(MOST_DICE as i32), sides.clamp(1, MOST_SIDES));
        let largest = LARGEST_NUMBER as i32;
        Self { handfuls: (count > 0).then_some(handful).into_iter().collect(), bonus: bonus.clamp(-largest, largest) }
    }

    /// Twice the mean result, which is always a whole number.
    pub fn twice_mean(&self) -> i32 {
        let dice = self.handfuls.iter();
        dice.map(|&(count, sides)| count * (sides as i32 + 1)).sum::<i32>() + 2 * self.bonus
    }

    /// Rolls every die, from left to right.
    pub fn roll(&self, dice: &mut dyn Dice) -> Rolled {
        let (mut faces, mut total) = (Vec::new(), self.bonus);
        for &(count, sides) in &self.handfuls {
            for _ in 0..count.abs() {
                let shows = dice.roll(sides);
                total += count.signum() * shows as i32;
                faces.push(Face { sides, shows, subtracted: count < 0 });
            }
        }
        Rolled { faces, bonus: self.bonus, total }
    }
}

type Letters<'a> = Peekable<std::str::Chars<'a>>;

fn skip_space(letters: &mut Letters) {
    let blank = |c: &char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}');
    while letters.next_if(blank).is_some() {}
}

/// Space never joins digits, or `2d6 1` would pass for `2d61`.
fn number(letters: &mut Letters) -> Option<u32> {
    skip_space(letters);
    let mut value = None;
    while let Some(digit) = letters.next_if(char::is_ascii_digit) {
        let longer = value.unwrap_or(0) * 10 + (digit as u32 - '0' as u32);
        value = Some(longer.min(LARGEST_NUMBER + 1));
    }
    skip_space(letters);
    value
}

fn sign(letters: &mut Letters) -> Option<i32> {
    let sign = match letters.peek()? {
        '+' | '＋' => 1,
        '-' | '\u{2010}'..='\u{2015}' | '−' | '－' => -1,
        _ => return None,
    };
    letters.next();
    Some(sign)
}

impl FromStr for Expression {
    type Err = ExpressionError;

    fn from_str(text: &str) -> Result<Self, ExpressionError> {
        let letters = &mut text.chars().peekable();
        skip_space(letters);
        letters.peek().ok_or(ExpressionError::Empty)?;
        let (mut sum, mut held) = (Self::default(), 0);
        let mut direction = sign(letters).unwrap_or(1);
        loop {
            let count = number(letters);
            if letters.next_if(|c| matches!(c, 'd' | 'D')).is_some() {
                let sides = number(letters).or_else(|| letters.next_if_eq(&'%').map(|_| 100));
                let sides = sides.filter(|sides| (1..=MOST_SIDES).contains(sides));
                let count = count.unwrap_or(1);
                sum.handfuls.push((direction * count as i32, sides.ok_or(ExpressionError::Sides)?));
                held += count;
                if count == 0 {
                    return Err(ExpressionError::NoDice);
                } else if held > MOST_DICE {
                    return Err(ExpressionError::TooManyDice);
                }
            } else if let Some(count) = count {
                sum.bonus += direction * count as i32;
                if count.max(sum.bonus.unsigned_abs()) > LARGEST_NUMBER {
                    return Err(ExpressionError::TooLarge);
                }
            } else {
                let next = letters.next();
                return Err(next.map_or(ExpressionError::Unfinished, ExpressionError::Unexpected));
            }
            skip_space(letters);
            let Some(&next) = letters.peek() else {
                return Ok(sum);
            };
            direction = sign(letters).ok_or(ExpressionError::Unexpected(next))?;
        }
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut plus = "";
        for &(count, sides) in &self.handfuls {
            let sign = if count < 0 { "−" } else { plus };
            write!(f, "{sign}{}d{sides}", count.abs())?;
            plus = "+";
        }
        match self.bonus {
            0 if !self.handfuls.is_empty() => Ok(()),
            0.. => write!(f, "{plus}{}", self.bonus),
            _ => write!(f, "−{}", -self.bonus),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::{ExpressionError::*, *};
    use crate::rules::dice::Entered;

    #[test]
    fn dice_are_read_however_they_are_typed() {
        for (typed, read) in [
            ("d20", "1d20"),
            ("d%", "1d100"),
            (" 3 D 6\u{a0}— 1d4 +2 ", "3d6−1d4+2"),
            ("-1+d6", "1d6−1"),
            ("7", "7"),
            ("60d6+40d4", "60d6+40d4"),
        ] {
            assert_eq!(typed.parse::<Expression>().unwrap().to_string(), read);
        }
    }

    #[test]
    fn each_mistake_is_named() {
        for (typed, error) in [
            (" ", Empty),
            ("2d6 1", Unexpected('1')),
            ("2d6*2", Unexpected('*')),
            ("2d6+", Unfinished),
            ("2d", Sides),
            ("d0", Sides),
            ("0d6", NoDice),
            ("60d6-41d4", TooManyDice),
            ("99999999999999999999", TooLarge),
        ] {
            assert_eq!(typed.parse::<Expression>(), Err(error), "{typed}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000,
            rng_seed: RngSeed::Fixed(9),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn no_text_panics_and_what_is_shown_reads_back(text in "[0-9d%+ −-]{0,14}|\\PC{0,20}") {
            if let Ok(sum) = text.parse::<Expression>() {
                prop_assert!(sum.roll(&mut Entered::new(&[])).faces.len() <= 100);
                prop_assert_eq!(sum.to_string().parse(), Ok(sum));
            }
        }
    }
}
