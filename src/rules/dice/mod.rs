//! Where faces come from.

mod entered;
mod expression;
mod handful;
mod notation;

use rand::{Rng, RngExt};

pub use entered::Entered;
pub use expression::{Expression, ExpressionError, Face, Rolled};
pub(crate) use handful::Fallen;

/// The most dice that one roll may hold.
pub const MOST_DICE: u32 = 100;

/// A source of die faces.
///
/// ```
/// use tallow::rules::dice::{Dice, Expression};
///
/// struct Highest;
///
/// impl Dice for Highest {
///     fn roll(&mut self, sides: u32) -> u32 {
///         sides
///     }
/// }
///
/// assert_eq!(Expression::new(2, 6, 1).roll(&mut Highest).total, 13);
/// ```
pub trait Dice {
    /// One face, from 1 to `sides`.
    fn roll(&mut self, sides: u32) -> u32;
}

/// Fair dice over any random generator.
#[derive(Debug)]
pub struct Fair<R>(pub R);

impl<R: Rng> Dice for Fair<R> {
    fn roll(&mut self, sides: u32) -> u32 {
        self.0.random_range(1..=sides.max(1))
    }
}

/// A number with its sign as a sheet shows it: `+2`, `0`, `−1`.
pub fn signed(number: i32) -> String {
    match number {
        0 => "0".to_owned(),
        1.. => format!("+{number}"),
        _ => format!("−{}", number.unsigned_abs()),
    }
}

/// `ways` out of `of` as a whole percentage. Only the impossible gives 0, and only the certain 100.
pub fn percent(ways: u64, of: u64) -> u32 {
    match ways {
        0 => 0,
        _ if ways >= of => 100,
        _ => ((u128::from(ways) * 200 / u128::from(of)).div_ceil(2) as u32).clamp(1, 99),
    }
}
