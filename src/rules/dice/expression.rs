//! Sums of dice, as typed in the dice tray.

use std::fmt;

use super::{
    Dice, MOST_DICE,
    handful::{Die, Fallen, Handful},
};

pub(super) const MOST_SIDES: u32 = 1000;
pub(super) const LARGEST_NUMBER: u32 = 1_000_000;

/// Dice and numbers, added and subtracted: `2d6+1`, `d20`, `3d6-1d4+2`, `d%`.
///
/// | Also | Means |
/// |---|---|
/// | `4d6kh3`, `2d20kl` | keep the highest three, the lowest one |
/// | `4d6dl`, `4d6d1`, `4d6-L`, `4d6dh` | drop the lowest, or the highest |
/// | `3d6×10`, `(2d6+1)*2`, `d6÷2` | multiply, or divide and round up |
/// | `d66`, `d666` | d6s read as digits |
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
    pub(super) terms: Vec<Term>,
    pub(super) bonus: i32,
}

/// One thing that is added or subtracted, other than a plain number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Term {
    pub is_subtracted: bool,
    pub part: Part,
    pub scale: Option<Scale>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Number(u32),
    Dice(Handful),
    Brackets(Expression),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scale {
    Times(u32),
    /// Never 0.
    Over(u32),
}

/// Why some text is not an [`Expression`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExpressionError {
    /// There is nothing but space.
    #[error("Type some dice, such as 2d6+1.")]
    Empty,
    /// A character that has no place there.
    #[error("“{0}” does not belong there. Write dice such as 2d6+1, 4d6kh3 or 3d6×10.")]
    Unexpected(char),
    /// It ends on a sign.
    #[error("A die or a number must follow the last sign.")]
    Unfinished,
    /// A die with no sides, or too many.
    #[error("A die needs from 1 to 1,000 sides after the “d”, such as d6.")]
    Sides,
    /// `0d6`, or `2d6d2`, which drops both.
    #[error("Roll and keep at least one die of each kind.")]
    NoDice,
    /// More than [`MOST_DICE`].
    #[error("Roll at most 100 dice at once.")]
    TooManyDice,
    /// A number, the sum of the numbers, or the most that the dice could give, is past a million.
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
    /// Every die, in the order written, even one that was dropped. A d66 is two d6s.
    pub faces: Vec<Face>,
    /// The plain numbers outside any brackets, summed.
    pub bonus: i32,
    /// The result.
    pub total: i32,
}

impl Expression {
    /// `count` dice and a bonus, each brought within its limit.
    pub fn new(count: i32, sides: u32, bonus: i32) -> Self {
        let (count, die) = (count.clamp(0, MOST_DICE as i32) as u32, Die::Sides(sides.clamp(1, MOST_SIDES)));
        let term =
            Term { is_subtracted: false, part: Part::Dice(Handful { count, die, selection: None }), scale: None };
        let largest = LARGEST_NUMBER as i32;
        Self { terms: (count > 0).then_some(term).into_iter().collect(), bonus: bonus.clamp(-largest, largest) }
    }

    /// Twice the mean result. That is a whole number unless dice are dropped or divided, when it is rounded.
    pub fn twice_mean(&self) -> i32 {
        (2.0 * self.mean()).round() as i32
    }

    /// Rolls every die, from left to right.
    pub fn roll(&self, dice: &mut dyn Dice) -> Rolled {
        let (total, table) = self.throw(dice);
        Rolled { faces: table.iter().map(|die| die.face).collect(), bonus: self.bonus, total }
    }

    /// As [`Self::roll`]: the total, and what became of each die.
    pub(crate) fn throw(&self, dice: &mut dyn Dice) -> (i32, Vec<Fallen>) {
        let mut table = Vec::new();
        (self.total(false, dice, &mut table), table)
    }

    fn total(&self, is_subtracted: bool, dice: &mut dyn Dice, table: &mut Vec<Fallen>) -> i32 {
        self.bonus + self.terms.iter().map(|term| term.total(is_subtracted, dice, table)).sum::<i32>()
    }

    fn mean(&self) -> f64 {
        f64::from(self.bonus) + self.terms.iter().map(Term::mean).sum::<f64>()
    }
}

impl Term {
    /// No result is further from 0 than this.
    pub fn reach(&self) -> i64 {
        let reach = match &self.part {
            Part::Number(number) => i64::from(*number),
            Part::Dice(handful) => handful.highest(),
            Part::Brackets(sum) => i64::from(sum.bonus.abs()) + sum.terms.iter().map(Self::reach).sum::<i64>(),
        };
        if let Some(Scale::Times(factor)) = self.scale { reach * i64::from(factor) } else { reach }
    }

    fn total(&self, within_subtracted: bool, dice: &mut dyn Dice, table: &mut Vec<Fallen>) -> i32 {
        let counts_against = self.is_subtracted != within_subtracted;
        let total = match &self.part {
            Part::Number(number) => *number as i32,
            Part::Dice(handful) => handful.roll(counts_against, dice, table),
            Part::Brackets(sum) => sum.total(counts_against, dice, table),
        };
        let scaled = match self.scale {
            None => total,
            Some(Scale::Times(factor)) => total * factor as i32,
            Some(Scale::Over(divisor)) => -(-total).div_euclid(divisor as i32),
        };
        if self.is_subtracted { -scaled } else { scaled }
    }

    fn mean(&self) -> f64 {
        let mean = match &self.part {
            Part::Number(number) => f64::from(*number),
            Part::Dice(handful) => handful.mean(),
            Part::Brackets(sum) => sum.mean(),
        };
        let scaled = match self.scale {
            None => mean,
            Some(Scale::Times(factor)) => mean * f64::from(factor),
            // Rounding up adds, on average, half of the largest remainder.
            Some(Scale::Over(divisor)) => (mean + f64::from(divisor - 1) / 2.0) / f64::from(divisor),
        };
        if self.is_subtracted { -scaled } else { scaled }
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut plus = "";
        for term in &self.terms {
            f.write_str(if term.is_subtracted { "−" } else { plus })?;
            match &term.part {
                Part::Number(number) => write!(f, "{number}")?,
                Part::Dice(handful) => write!(f, "{handful}")?,
                Part::Brackets(sum) => write!(f, "({sum})")?,
            }
            match term.scale {
                None => {}
                Some(Scale::Times(factor)) => write!(f, "×{factor}")?,
                Some(Scale::Over(divisor)) => write!(f, "÷{divisor}")?,
            }
            plus = "+";
        }
        match self.bonus {
            0 if !self.terms.is_empty() => Ok(()),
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
    fn dice_are_kept_dropped_multiplied_and_read_as_digits() {
        for (typed, shown, total, dropped) in [
            ("4d6kh3", "4d6kh3", 14, &[2][..]),
            ("4d6 K3 + 1", "4d6kh3+1", 15, &[2]),
            ("4d6kl", "4d6kl1", 2, &[0, 1, 3]),
            ("4d6dl", "4d6dl1", 14, &[2]),
            ("4d6d1", "4d6dl1", 14, &[2]),
            ("4d6-L", "4d6dl1", 14, &[2]),
            ("4d6 drop lowest", "4d6dl1", 14, &[2]),
            ("4d6 − H - 1", "4d6dh1−1", 9, &[3]),
            ("4d6-2L", "4d6dl2", 11, &[0, 2]),
            ("4d6-1d4", "4d6−1d4", 12, &[]),
            ("3d6×10", "3d6×10", 100, &[]),
            ("1d10x10", "1d10×10", 30, &[]),
            ("2d6 * 10 + 1", "2d6×10+1", 81, &[]),
            ("10*2d6", "2d6×10", 80, &[]),
            ("(2d6+1)x2", "(2d6+1)×2", 18, &[]),
            ("d6÷2", "1d6÷2", 2, &[]),
            ("d66", "1d66", 35, &[]),
            ("2d66kl", "2d66kl1", 26, &[0, 1]),
            ("d666", "1d666", 352, &[]),
        ] {
            let (sum, mut dice) = (typed.parse::<Expression>().unwrap(), Entered::new(&[3, 5, 2, 6, 4]));
            let (found, table) = sum.throw(&mut dice);
            let places: Vec<usize> = (0..table.len()).filter(|&at| table[at].is_dropped).collect();
            assert_eq!((sum.to_string().as_str(), found, &places[..]), (shown, total, dropped), "{typed}");
        }
    }

    #[test]
    fn means_allow_for_dropped_dice() {
        // 4d6 less the lowest averages 12.24, and the worse of two d20s 7.175.
        for (typed, twice) in [("4d6dl×100", 2449), ("2d20kl×100", 1435), ("d66", 77), ("(3d6+3)×2", 54), ("d6÷2", 4)]
        {
            assert_eq!(typed.parse::<Expression>().unwrap().twice_mean(), twice, "{typed}");
        }
    }

    #[test]
    fn each_mistake_is_named() {
        for (typed, error) in [
            (" ", Empty),
            ("2d6 1", Unexpected('1')),
            ("2d6!", Unexpected('!')),
            ("6d6 d4", Unexpected('d')),
            ("4d6k", Unexpected('k')),
            ("2d6×d6", Unexpected('d')),
            ("d6/0", Unexpected('0')),
            ("(d6+1", Unexpected('(')),
            ("(((((d6)))))", Unexpected('(')),
            ("3d6×", Unfinished),
            ("2d6d2", NoDice),
            ("4d6kh0", NoDice),
            ("51d66", TooManyDice),
            ("d1000×1001", TooLarge),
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

    const TYPED: &str =
        "[0-9d%+ −-]{0,14}|([1-9]{0,3}d?[1-9]{1,3}(kh|dl|-L|[x/][0-9]{1,7})?[-+()]{0,2}){1,4}|\\PC{0,20}";

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000,
            rng_seed: RngSeed::Fixed(9),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn no_text_panics_and_what_is_shown_reads_back(text in TYPED) {
            if let Ok(sum) = text.parse::<Expression>() {
                prop_assert!(sum.roll(&mut Entered::new(&[])).faces.len() <= 100);
                sum.twice_mean();
                prop_assert_eq!(sum.to_string().parse(), Ok(sum));
            }
        }
    }
}
