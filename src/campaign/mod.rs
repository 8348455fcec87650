//! A campaign: small records of stamped fields, with undo, merge, storage and the JSON file.

#![warn(missing_docs)]

pub(crate) mod arrival;
mod cause;
mod columns;
mod compaction;
pub(crate) mod dump;
mod edit;
pub(crate) mod field;
pub(crate) mod fields;
pub(crate) mod file;
mod history;
pub(crate) mod id;
mod index;
mod json;
mod kind;
pub(crate) mod merge;
pub(crate) mod outline;
pub(crate) mod pack;
mod past;
mod piece;
mod problem;
mod record;
mod saver;
pub(crate) mod secrets;
mod session;
mod share;
mod stamp;
mod state;
pub(crate) mod storage;
pub(crate) mod text;

pub use file::CampaignFile;
pub use problem::Problem;

pub(crate) use {
    cause::Cause, edit::Edit, field::Field, id::Id, index::Topic, kind::Kind, record::Record, saver::Saving,
    session::Session, stamp::Stamp, state::Campaign,
};

#[cfg(test)]
mod schema;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
