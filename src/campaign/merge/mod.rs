//! What merging a file does beyond keeping the higher stamp, and how that is told beforehand.
//!
//! All that is added here is worked out from the two sides alone, with no clock and no chance.
//! So every device adds the same cells, and undoing the merge drops them with the rest.

pub mod duplicates;
pub mod folding;
pub mod lead;
pub mod plan;
pub mod preview;
pub mod privacy;
