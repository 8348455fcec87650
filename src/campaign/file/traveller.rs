//! What a character's file holds: their sheet, and what they did at the table.

use std::collections::HashSet;

use super::redaction::{Redaction, is_roll};
use crate::{
    campaign::{
        kinds::{Bond, Character, Evening, Event, Foe, Item, Pack, Person, Root, Scene},
        merge::duplicates::{MOST_COMPARED, is_compared},
        typed::kind::Kind,
    },
    store::{
        id::RawId,
        index::Topic,
        record::{Cell, KIND, NAME, OWNER, Record},
        stamp::Stamp,
        state::Store,
    },
};

/// A character, all that they own, and the people and Masters whom they are tied to.
pub fn sheet(store: &Store, character: RawId) -> Vec<Record> {
    let redaction = Redaction::of(store);
    let shared = |id: RawId| redaction.apply(&store.get(id)).filter(|record| record.kind().is_some());
    let is_under =
        |record: &Record, owners: &[RawId]| store.lineage(record.id()).any(|owner| owners.contains(&owner.id()));
    let tied_to = |record: &Record| RawId::from_value(record.value(Bond::TO.name()));

    let own = store.records().filter(|record| is_under(record, &[character]));
    let mut records: Vec<Record> = own.filter_map(|record| redaction.apply(record)).collect();
    let others: Vec<Record> = records.iter().filter_map(tied_to).filter_map(shared).collect();
    let people: Vec<RawId> = others.iter().filter(|other| Person::is_kind_of(other)).map(Record::id).collect();
    let fellows = others.iter().filter(|other| Character::is_kind_of(other) && other.id() != character);
    records.extend(fellows.map(acquaintance));
    for record in store.records().filter(|record| !is_under(record, &[character])) {
        if is_under(record, &people) && tied_to(record).is_none_or(|to| to == character) {
            records.extend(redaction.apply(record));
        } else if has_changed_hands(record) {
            // Without this, an item that the character gave away would stay on the receiver's copy of the sheet.
            records.extend(shared(record.id()).map(|item| item.only(|cell| cell.name == OWNER)));
        }
    }
    records
}

/// The rolls by or at a character, what came of them and where, and on a players' copy all else that its player wrote.
pub fn deeds(store: &Store, character: RawId) -> Vec<Record> {
    let links = |record: &Record| -> Vec<RawId> {
        let cells = record.cells().iter().filter(|cell| store.schema().is_link(&cell.name));
        cells.filter_map(|cell| RawId::from_value(&cell.value)).collect()
    };
    let is_entry = |record: &Record| Event::is_kind_of(record) || is_roll(store, record.id());
    let is_ours = |record: &Record| {
        (is_entry(record) && links(record).contains(&character))
            || (store.is_players_copy() && record.cells().iter().any(|cell| cell.stamp.is_a_players()))
    };
    let own: HashSet<RawId> = store.records().filter(|record| is_ours(record)).map(Record::id).collect();
    let is_effect = |record: &&Record| links(record).iter().any(|id| own.contains(id) && is_entry(&store.get(*id)));
    let done = own.iter().map(|id| store.get(*id)).chain(store.records().filter(is_effect).cloned());
    let mut records: Vec<Record> = done.collect();
    records.extend(neighbours(store, &records));
    let is_setting = |one: &Record| Scene::is_kind_of(one) || Foe::is_kind_of(one) || Person::is_kind_of(one);
    let around: HashSet<RawId> = records.iter().flat_map(links).collect();
    records.extend(around.into_iter().flat_map(|id| store.lineage(id)).filter(is_setting));
    // These belong to the campaign that the file may yet make, or to the GM.
    let is_apart = |one: &Record| one.id() == Root::ID.raw() || Evening::is_kind_of(one);
    records.retain(|record| !is_apart(record) && store.lineage(record.id()).all(|owner| owner.id() != Pack::ID.raw()));

    let redaction = Redaction::of(store);
    let as_sent = |record: &Record| match redaction.apply(record)? {
        fellow if Character::is_kind_of(&fellow) && fellow.id() != character => {
            Some(fellow.only(|cell| cell.stamp.is_a_players()))
        }
        record => Some(record),
    };
    records.iter().filter_map(as_sent).collect()
}

/// What stands beside these records in their lists, such as a foe's other wounds.
///
/// A merge takes what a file lacks to be unknown to its sender, and would pair it with what is new there.
fn neighbours(store: &Store, records: &[Record]) -> Vec<Record> {
    let list = |record: &Record| {
        let (_, kind) = store.known(record.id()).filter(|(_, kind)| is_compared(kind))?;
        Some(Topic::linked(kind, OWNER, record.owner()?))
    };
    let lists: HashSet<Topic> = records.iter().filter_map(list).collect();
    lists.into_iter().flat_map(|list| store.list(list).rev().take(MOST_COMPARED)).map(|id| store.get(id)).collect()
}

/// Another player's character, as a mere name. The lowest stamp lets their real sheet outrank it anywhere.
fn acquaintance(character: &Record) -> Record {
    let mut person = character.only(|cell| cell.name == NAME);
    person.put(Cell::new(KIND, Person::SPEC.key.into(), Stamp::default()));
    person
}

fn has_changed_hands(record: &Record) -> bool {
    let time = |name| record.cell(name).map(|cell| cell.stamp.time);
    Item::is_kind_of(record) && time(OWNER) > time(KIND)
}
