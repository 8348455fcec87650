//! Which records can wait until the first screen is up.

use super::{
    Campaign, Id, Kind, Record,
    fields::{
        ABSENT, CROSSED, ORDER, SCENE, TO,
        indie_hack::{LATER, OWED, SCAR},
    },
    piece,
    storage::Class,
};
use crate::rules::Gather;

/// Cuts records into the pieces that the first screen needs and those that can follow it.
pub fn sort_out(campaign: &Campaign, mut records: Vec<Record>) -> Vec<(Class, String)> {
    // Records made together share ids and stamps, so they compress best side by side.
    Record::sort_by(&mut records, &|record| campaign.raw(record.id).get(ORDER));
    let (past, present): (Vec<Record>, Vec<Record>) =
        records.into_iter().partition(|record| is_past(campaign, record.id));
    let pieces = |class, records: &[Record]| piece::split(records).into_iter().map(move |piece| (class, piece));
    pieces(Class::Past, &past).chain(pieces(Class::Present, &present)).gather()
}

/// Whether the first screen, and any roll made from it, can do without a record.
fn is_past(campaign: &Campaign, id: Id) -> bool {
    let lineage = campaign.lineage(id);
    let (record, now) = (&lineage[0], campaign.scene());
    let is_at_the_table = |id: Id| campaign.raw(id).is(Kind::Character) && !campaign.raw(id).get(ABSENT);
    let in_past_scene = lineage[1..].iter().any(|owner| owner.is(Kind::Scene) && owner.id != now);
    let is_distant =
        record.is(Kind::Relationship) && ![record.owner(), record.get(TO)].into_iter().any(is_at_the_table);
    let is_history = (record.is_crossed() || record.get(SCAR) || is_distant)
        && ![CROSSED, SCENE].into_iter().any(|field| record.get(field) == now);
    (in_past_scene || is_history) && !record.get(OWED) && !record.get(LATER)
}
