//! The records and play that every game shares, and the campaign file.

#![warn(missing_docs)]

pub(crate) mod access;
pub(crate) mod adventure;
pub(crate) mod calendar;
pub(crate) mod call;
pub(crate) mod count;
pub(crate) mod cue;
pub(crate) mod detail;
pub(crate) mod evening;
pub(crate) mod file;
pub(crate) mod game;
pub(crate) mod games;
pub(crate) mod glance;
pub(crate) mod journal;
pub(crate) mod kinds;
mod legacy;
pub(crate) mod likeness;
pub(crate) mod listing;
pub(crate) mod live;
pub(crate) mod loot;
pub(crate) mod matching;
pub(crate) mod merge;
pub(crate) mod passage;
mod past;
pub(crate) mod people;
pub(crate) mod pictures;
pub(crate) mod prep;
pub(crate) mod presence;
pub(crate) mod printout;
pub(crate) mod reader;
pub(crate) mod recovery;
pub(crate) mod scene;
pub(crate) mod seat;
pub(crate) mod session;
pub(crate) mod stage;
pub(crate) mod start;
pub(crate) mod story;
pub(crate) mod sums;
pub(crate) mod tables;
pub(crate) mod typed;
pub(crate) mod web;
pub(crate) mod wording;

pub use file::document::CampaignFile;

pub use crate::store::problem::Problem;

// For the floors above. This floor's own files import from where a thing is defined, and so make no circle.
pub(crate) use {
    access::{cause::Cause, edit::Edit, lookup::Campaign},
    typed::{
        field::Field,
        id::Id,
        kind::{Any, Kind, Named, RecordType, ids},
    },
};

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
pub(crate) mod tests;
