//! Both games' rules, as pure functions on plain values.

#![warn(missing_docs)]

pub mod dice;
pub mod e9;
mod gather;
pub mod indie_hack;
pub(crate) mod word;

pub(crate) use gather::Gather;
pub use word::Word;
