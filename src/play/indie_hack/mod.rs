//! Playing The Indie Hack Engine.

pub mod advice;
pub mod challenge;
pub mod creation;
pub mod dice;
pub mod distance;
pub mod exploit;
pub mod foes;
pub mod help;
pub mod masters;
pub mod owed;
pub mod printed;
pub mod recap;
pub mod rest;
pub mod settle;
pub mod sheet;
pub mod story;
pub mod suggestions;
pub mod sums;
pub mod turns;
pub mod uses;
pub mod words;

#[cfg(test)]
mod tests;

/// What every file of this engine works with.
pub mod terms {
    pub(crate) use crate::campaign::{
        Campaign, Cause, Edit, Id, Kind, Record,
        fields::{indie_hack::*, *},
    };
    pub(crate) use crate::rules::{Gather, Keep};
    pub use crate::rules::{Word, dice::signed, indie_hack::*};
}
