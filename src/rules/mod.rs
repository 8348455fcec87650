//! Both games' rules, as pure functions on plain values.

#![warn(missing_docs)]

pub(crate) mod detail;
pub mod dice;
pub mod e9;
pub mod indie_hack;
pub(crate) mod row;
pub(crate) mod word;

pub use word::Word;
