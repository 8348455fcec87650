//! The packs that ship with this game, and the starter of each.

use crate::campaign::game::Bundled;

pub const PACKS: &[Bundled] = &[
    Bundled { name: "Fantasy", json: include_str!("packs/fantasy.json") },
    Bundled { name: "Modern", json: include_str!("packs/modern.json") },
];

/// In the order of [`PACKS`].
pub const STARTERS: [&str; 2] = [include_str!("starters/fantasy.json"), include_str!("starters/modern.json")];
