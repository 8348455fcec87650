//! Both games' rules, as pure functions on plain values.

pub mod dice;
pub(crate) mod word;

pub use word::Word;
