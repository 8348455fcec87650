//! Real dice, read off the table one at a time.

use super::Dice;

/// Replays the faces a player has entered so far, and notes the first die that is missing.
///
/// Run any roll with it. While [`Entered::wanted`] names a die, throw the result away, ask for
/// that die and run the roll again.
///
/// ```
/// use tallow::rules::dice::{Dice, Entered};
///
/// let mut dice = Entered::new(&[17]);
/// assert_eq!(dice.roll(20), 17);
/// assert_eq!(dice.wanted(), None);
/// dice.roll(6);
/// assert_eq!(dice.wanted(), Some(6));
/// ```
#[derive(Clone, Debug)]
pub struct Entered<'a> {
    faces: &'a [u32],
    used: usize,
    wanted: Option<u32>,
}

impl<'a> Entered<'a> {
    /// Dice that show these faces, in order.
    pub fn new(faces: &'a [u32]) -> Self {
        Self { faces, used: 0, wanted: None }
    }

    /// The sides of the first die that had no face, or whose face it cannot show.
    pub fn wanted(&self) -> Option<u32> {
        self.wanted
    }

    /// How many faces were used. The wanted die's face belongs after that many.
    pub fn used(&self) -> usize {
        self.used
    }
}

impl Dice for Entered<'_> {
    fn roll(&mut self, sides: u32) -> u32 {
        let sides = sides.max(1);
        match (self.wanted, self.faces.get(self.used)) {
            (None, Some(&face)) if (1..=sides).contains(&face) => {
                self.used += 1;
                face
            }
            _ => {
                self.wanted.get_or_insert(sides);
                1
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_face_the_die_cannot_show_is_asked_for_again() {
        let mut dice = Entered::new(&[3, 9, 2]);
        for sides in [20, 6, 4] {
            dice.roll(sides);
        }
        assert_eq!((dice.wanted(), dice.used()), (Some(6), 1));
    }
}
