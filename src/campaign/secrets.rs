//! What the players may not see.

use super::{
    Campaign, Id, Kind, Record,
    field::{Shape, Stored},
    fields::{self, REMOVED, SECRET},
    index::is_link,
};

/// Only a hand-made file ties more records together than this. They are then all kept secret.
const MOST_TIES: usize = 64;

/// Whether a record is secret, or is tied to one that is: its owner, or whom it is by, at or to.
pub fn is_secret(campaign: &Campaign, id: Id) -> bool {
    let mut tied = vec![id];
    let mut next = 0;
    while let Some(id) = tied.get(next) {
        let record = campaign.raw(*id);
        if record.get(SECRET) || next > MOST_TIES {
            return true;
        }
        for cell in record.cells() {
            let tie = Id::read(&cell.value);
            let is_tie = tie.is_some() && fields::spec(&cell.name).is_some_and(|spec| spec.shape == Shape::Tie);
            if is_tie && !tied.contains(&tie) {
                tied.push(tie);
            }
        }
        next += 1;
    }
    false
}

/// As much of a record as the players may have, if anything.
///
/// A secret or removed record is cut to its id and flag, which hide any copy that they hold already.
/// What it owns or gives away is left out. No stamp changes, so merging the result back changes nothing.
pub fn for_players(campaign: &Campaign, record: &Record) -> Option<Record> {
    // Text that was replaced may date from when its record was secret.
    if record.is(Kind::Replaced) {
        return None;
    }
    let lineage = campaign.lineage(record.id);
    // The pack's foes are the GM's bestiary.
    if lineage.iter().any(|owner| owner.is(Kind::Foe) && owner.owner() == Id::PACK) {
        return None;
    }
    if record.get(SECRET) || record.get(REMOVED) {
        return Some(
            record.only(&|cell| cell.value == true && [SECRET.name(), REMOVED.name()].contains(&cell.name.as_str())),
        );
    }
    if is_secret(campaign, record.id) || lineage.iter().any(|owner| owner.get(REMOVED)) {
        return None;
    }
    Some(record.only(&|cell| !is_link(&cell.name) || !is_secret(campaign, Id::read(&cell.value))))
}
