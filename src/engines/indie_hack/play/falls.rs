//! Who falls, and to which wound.
//!
//! A fall has no record of its own. Each wound keeps the capacity that its victim had when it landed, and the fall is
//! read from the wounds in the order that they landed. So it follows a wound that is moved, and two devices that each
//! gave one of the wounds agree on it.

use super::sheet;
use crate::{
    campaign::{
        Campaign, Cause, Edit, Id, detail,
        kinds::{Creature, Detail, Event},
    },
    engines::indie_hack::records::Harmable,
    rules::indie_hack::Harm,
};

/// Notes what a detail has found where it has just landed.
pub(super) fn note_landing(edit: &mut Edit, id: Id<Detail>) {
    let Some(detail) = edit.get(id) else { return };
    let victim = edit.get_as::<Harmable>(detail.owner()).filter(|_| is_wound(&detail));
    edit.set(id, Detail::FALLS_AT, victim.map_or(0, |victim| victim.capacity()));
    edit.remove(line_in_format_1(edit, id));
}

/// Format 1 wrote each fall as a line of the journal.
fn line_in_format_1(campaign: &Campaign, wound: Id<Detail>) -> Id<Event> {
    Cause::new(wound.raw(), u64::MAX).id(campaign)
}

fn is_wound(detail: &Detail) -> bool {
    detail.harm() == Harm::Damage && detail::counts(detail) && !detail.secret()
}

/// Whether this wound filled its victim's capacity, counting the wounds that were open when it landed.
pub fn felled(campaign: &Campaign, wound: &Detail) -> bool {
    let victim = campaign.recall(wound.owner()).filter(|victim| is_wound(wound) && victim.is::<Creature>());
    let Some(victim) = victim.and_then(|victim| victim.as_a::<Harmable>()) else { return false };
    let capacity = if wound.falls_at() > 0 { wound.falls_at() } else { victim.capacity() };
    let then = landing(wound);
    let was_open = |other: &&Detail| {
        is_wound(other)
            && landing(other) < then
            && (other.crossed().is_none() || written_at(other, Detail::CROSSED.name()) > Some(then.0))
    };
    let bearers = detail::bearers(campaign, victim.id().any());
    let details: Vec<Detail> = bearers.into_iter().flat_map(|bearer| campaign.owned(bearer)).collect();
    details.iter().filter(was_open).count() as i32 + 1 == capacity
}

/// When a wound landed, and its place among those that landed together.
fn landing(wound: &Detail) -> (u64, i64, Id<Detail>) {
    let time = written_at(wound, Detail::FALLS_AT.name()).filter(|_| wound.falls_at() > 0);
    (time.unwrap_or_else(|| wound.untyped().made()), wound.order(), wound.id())
}

fn written_at(detail: &Detail, field: &str) -> Option<u64> {
    detail.untyped().cell(field).map(|cell| cell.stamp.time)
}

/// Whether this is the wound that has left its victim fallen now.
pub fn keeps_down(campaign: &Campaign, wound: &Detail) -> bool {
    wound.crossed().is_none() && sheet::is_out(campaign, wound.owner()) && felled(campaign, wound)
}

pub fn in_words(campaign: &Campaign, wound: &Detail) -> String {
    format!("{} falls.", campaign.title(wound.owner()))
}

/// The journal's line for the fall that a wound brought, unless format 1 has written its victim's falls already.
pub fn told(campaign: &Campaign, wound: &Detail) -> Option<String> {
    let has_line = |other: &Detail| campaign.get(line_in_format_1(campaign, other.id())).is_some();
    let is_written = || wound.falls_at() == 0 && campaign.owned(wound.owner()).iter().any(has_line);
    (felled(campaign, wound) && !is_written()).then(|| in_words(campaign, wound))
}
