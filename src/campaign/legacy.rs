//! What format 1 did not record, and has to be worked out.

use super::{file::redaction::is_withheld, typed::kind::Any};
use crate::store::record::Record;

/// Whether these are the records of a player's phone, which holds stubs of the GM's secrets, but no secret or bestiary.
///
/// In doubt it says no: a GM who was taken for a player would lose the lead.
pub fn is_players_copy(records: &[Record]) -> bool {
    let is_stub = |record: &Record| record.kind().is_none() && Any::SECRET.read(record);
    records.iter().any(is_stub) && !records.iter().any(is_withheld)
}
