//! The kinds of record that name pictures. The pictures themselves are kept apart, by their digests.

use super::{people::Spot, places::Region};
use crate::campaign::typed::{declare::record, kind::Any};

record! {
    /// Its owner's face, or a handout of a place or region.
    Picture = "picture" ("picture", "pictures") in Any {
        /// What it shows.
        name: String,
        /// The first 32 hex digits of the SHA-256 of its JPEG.
        digest: String,
    }
}

record! {
    /// A picture of a region, cut into tiles so that each can be secret.
    Map = "map" ("map", "maps") in Region as Story {
        /// What it is called.
        name: String,
        /// In pixels.
        width: i32,
        /// In pixels.
        height: i32,
    }
}

record! {
    /// One square of a map, which is secret while it is covered.
    Tile = "tile" ("map tile", "tiles") in Map as Component {
        /// The first 32 hex digits of the SHA-256 of its JPEG.
        digest: String,
        /// Its top left corner, in the map's pixels.
        corner: Option<Spot>,
    }
}
