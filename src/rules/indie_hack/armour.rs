//! What armour and a full pack cost their wearer.

/// What a character wears and carries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Load {
    /// The summed capacity of worn armour, damaged or not.
    pub armour_points: i32,
    /// Whether any worn armour is of a kind they are not proficient with: −1 on every Dark Die.
    pub unproficient: bool,
    /// Whether their pack is full.
    pub full_pack: bool,
}

impl Load {
    /// Whether Precise rolls that need mobility take −1.
    pub fn is_bulky(self) -> bool {
        self.armour_points >= 4
    }

    /// Whether running needs a Precise challenge.
    pub fn must_test_to_run(self) -> bool {
        self.is_bulky() || self.full_pack
    }
}
