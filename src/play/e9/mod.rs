//! Playing E9.

pub mod advancement;
pub mod attack;
pub mod bestiary;
pub mod check;
pub mod creation;
pub mod creature;
pub mod derived;
pub mod exploration;
pub mod gear;
pub mod lists;
pub mod magic;
pub mod pasted;
pub mod printed;
pub mod recap;
mod strike;
pub mod tale;
pub mod throw;
pub mod wounds;

#[cfg(test)]
mod tests;

/// What every file of this engine works with.
pub mod terms {
    pub(crate) use super::lists;
    pub(crate) use crate::campaign::{
        Campaign, Edit, Field, Id, Kind, Record,
        fields::{e9::*, *},
    };
    pub(super) use crate::play::wording::{joined, when};
    pub(crate) use crate::rules::{Gather, Keep};
    pub use crate::rules::{
        Word,
        dice::{Dice, signed},
        e9::*,
    };
}
