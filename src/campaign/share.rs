//! Cutting a players' copy or one character out of a campaign, and making a campaign of any file.
//!
//! Nothing here looks through the veil's lookups, so hiding secrets on screen changes no file.

use serde_json::Value;

use super::{
    Campaign, CampaignFile, Edit, Id, Kind, Record, Stamp,
    fields::{BEGAN, CAMPAIGN, ENGINE, NAME, OWNER, SCENE, TO},
    file::Part,
    record::{Cell, KIND},
    secrets::for_players,
    text::cut,
};
use crate::rules::Gather;
use crate::rules::Word;

impl CampaignFile {
    pub(crate) fn players(campaign: &Campaign) -> Self {
        Self::part(campaign, Part::Players, campaign.records().filter_map(|one| for_players(campaign, one)).gather())
    }

    /// A character, all that they own, and the people and Masters whom they are tied to. It holds no secrets.
    pub(crate) fn character(campaign: &Campaign, character: Id) -> Self {
        let shared = |id: Id| for_players(campaign, &campaign.raw(id)).filter(|record| record.kind().is_some());
        let is_under =
            |record: &Record, owners: &[Id]| campaign.lineage(record.id).iter().any(|owner| owners.contains(&owner.id));
        let (mut records, mut people) = (Vec::new(), Vec::new());
        for record in campaign.records().filter(|record| is_under(record, &[character])) {
            records.extend(for_players(campaign, record));
        }
        for other in records.iter().filter_map(|record| shared(record.get(TO))).gather() {
            if other.is(Kind::Person) {
                people.push(other.id);
            } else if other.is(Kind::Character) && other.id != character {
                records.push(acquaintance(&other));
            }
        }
        for record in campaign.records().filter(|record| !is_under(record, &[character])) {
            if is_under(record, &people) && [Id::NONE, character].contains(&record.get(TO)) {
                records.extend(for_players(campaign, record));
            } else if has_changed_hands(record) {
                // Without this, an item that the character gave away would stay on the receiver's copy of the sheet.
                records.extend(shared(record.id).map(|item| item.only(&|cell| cell.name == OWNER.name())));
            }
        }
        Self::part(campaign, Part::Character, Campaign::from_records(&records).records().cloned().gather())
    }

    /// The character of a character's file.
    pub(crate) fn traveller(&self) -> Option<Id> {
        let character = self.records.iter().find(|record| record.is(Kind::Character));
        character.filter(|_| self.part == Part::Character).map(|record| record.id)
    }

    /// The records of a campaign made of this file alone. A separate copy takes its new id from `seed`.
    pub(crate) fn to_campaign(&self, is_separate: bool, stamp: Stamp, seed: u64) -> Vec<Record> {
        let mut campaign = Campaign::from_records(&self.records);
        // What a file lacks is filled in with the lowest stamp, so that the real thing wins when it comes.
        let mut root = Record::new(Id::ROOT);
        let mut fill =
            |name: &str, value: Value| root.put(Cell { name: name.to_owned(), value, stamp: Stamp::default() });
        if campaign.root().value(KIND).is_null() {
            fill(KIND, Kind::Campaign.key().into());
            fill(CAMPAIGN.name(), self.id.to_string().into());
            if self.engine != Default::default() {
                fill(ENGINE.name(), self.engine.key().into());
            }
        }
        let mut edit = Edit::new(&mut campaign, stamp, seed);
        if let Some(character) = self.traveller() {
            let name = cut(&edit.raw(character).title(), 100).to_owned();
            let scene = edit.create_named(Kind::Scene, Id::NONE, &format!("{name}’s first scene"));
            edit.set(scene, BEGAN, edit.now());
            fill(NAME.name(), format!("{name}’s campaign").into());
            fill(SCENE.name(), scene.to_string().into());
        }
        campaign.absorb(&[root]);
        if is_separate {
            let mut edit = Edit::new(&mut campaign, stamp, seed);
            edit.set(Id::ROOT, CAMPAIGN, self.id.derive(seed));
            edit.write(Id::ROOT, NAME, &format!("{} (copy)", edit.root().title()));
        }
        campaign.records().cloned().gather()
    }
}

/// Another player's character, as a mere name. The lowest stamp lets their real sheet outrank it anywhere.
fn acquaintance(character: &Record) -> Record {
    let mut person = character.only(&|cell| cell.name == NAME.name());
    person.put(Cell { name: KIND.to_owned(), value: Kind::Person.key().into(), stamp: Stamp::default() });
    person
}

fn has_changed_hands(record: &Record) -> bool {
    let time = |name| record.cell(name).map(|cell| cell.stamp.time);
    record.is(Kind::Item) && time(OWNER.name()) > time(KIND)
}
