//! What one player keeps private goes to the GM and to that player's own devices, and to no other player's.

use std::collections::HashSet;

use crate::{
    campaign::{
        access::secrets,
        file::document::CampaignFile,
        kinds::Note,
        seat::Seat,
        session::Session,
        typed::kind::{Any, Kind},
    },
    store::{id::RawId, record::Record, state::Store},
};

/// Whether a file may hold private words that are not for this campaign's device: both are a player's.
pub fn is_between_players(session: &Session, file: &CampaignFile) -> bool {
    session.replica.store().is_players_copy() && !file.part.leads()
}

/// A file, less what a player has marked secret, unless the device has it already or it is of the seat's character.
pub fn as_seen_from(seat: &Seat, session: &Session, file: &CampaignFile) -> CampaignFile {
    if !is_between_players(session, file) {
        return file.clone();
    }
    let ours = session.replica.store();
    let is_held = |record: &Record| ours.known(record.id()).is_some_and(|(held, _)| secrets::is_marked(held));
    // Anyone may leave the GM a note on any sheet.
    let is_the_seats = |record: &Record| {
        matches!(seat, Seat::Player(own) if own.iter().any(|one| record.owner() == Some(one.raw())))
            && (!Note::is_kind_of(record) || Note::OWN.read(record))
    };
    let private = file.records.iter().filter(|it| it.kind().is_some() && secrets::is_marked_by_a_player(it));
    let anothers: HashSet<RawId> = private.filter(|it| !is_held(it) && !is_the_seats(it)).map(Record::id).collect();

    let theirs = Store::new(ours.model, &file.records);
    let read = |id| theirs.get(id).only(|cell| anothers.contains(&id) || cell.name != Any::SECRET.name());
    let mut seen = file.clone();
    seen.records.retain(|record| !secrets::is_tied(&theirs, record.id(), read, secrets::is_marked));
    seen
}
