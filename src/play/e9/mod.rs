//! Playing E9.

pub mod bestiary;
pub mod gear;
pub mod lists;

/// What every file of this engine works with.
pub mod terms {
    pub(crate) use super::lists;
    pub(crate) use crate::campaign::{
        Campaign, Edit, Field, Id, Kind, Record,
        fields::{e9::*, *},
    };
    pub use crate::rules::{
        Word,
        dice::{Dice, signed},
        e9::*,
    };
}
