//! How many details it takes to fall, break or run out.

use crate::rules::detail::Harm;

/// The capacity of a new character's Fallen.
pub const STARTING_FALLEN: i32 = 4;

/// The most damage details that a night at an inn turns into scars.
pub const INN_SCARS: usize = 2;

/// How near a character, foe or item is to being out of action.
///
/// ```
/// use tallow::rules::indie_hack::{Capacity, Harm};
///
/// // Two wounds count toward Fallen, and being charmed does not.
/// let fallen = Capacity::count(3, Harm::Damage, &[Harm::Damage, Harm::None, Harm::Damage]);
/// assert!(fallen.is_one_from_reached());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Capacity {
    /// The relevant negative details so far.
    pub filled: i32,
    /// How many it takes. Zero is no capacity at all.
    pub size: i32,
}

impl Capacity {
    /// Counts those of `details` that are of the `relevant` harm.
    pub fn count(size: i32, relevant: Harm, details: &[Harm]) -> Self {
        let filled = details.iter().filter(|harm| **harm == relevant).count() as i32;
        Self { filled, size }
    }

    /// Fallen, broken or used up.
    pub fn is_reached(self) -> bool {
        self.size > 0 && self.filled >= self.size
    }

    /// Whether there is room for another detail, as armour needs to absorb one.
    pub fn has_room(self) -> bool {
        self.filled < self.size
    }

    /// Hurt, and one detail from the end.
    pub fn is_one_from_reached(self) -> bool {
        self.filled > 0 && self.size.saturating_sub(self.filled) == 1
    }
}
