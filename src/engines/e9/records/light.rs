//! The lights that a party has lit.

use crate::{campaign::typed::declare::record, rules::word::words};

record! {
    /// A torch, a lantern or a magic light that the party has lit.
    Light = "light" ("light", "lights") {
        /// What it is called.
        name: String,
        /// The turn on which it was lit.
        turn: i32 as Clock,
        /// How many turns it burns.
        lasts: i32,
        /// What sort of light it is.
        flame: Flame,
    }
}

words! {
    /// What gives a light.
    pub enum Flame {
        Torch = "torch" "Torch",
        Lantern = "lantern" "Lantern",
        Magic = "magic" "Magic",
    }
}
