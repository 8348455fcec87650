//! Both games' rules, as pure functions on plain values.

#![warn(missing_docs)]

pub mod dice;
pub mod e9;
pub mod indie_hack;
mod lists;
pub(crate) mod word;

pub(crate) use lists::{Gather, Keep, sorted};
pub use word::Word;
