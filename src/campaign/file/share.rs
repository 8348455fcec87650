//! Cutting a players' copy or one character out of a campaign, and making a campaign of any file.
//!
//! Files are cut from the session's store, so hiding secrets on screen changes no file.

use super::document::{CampaignFile, Part};
use crate::{
    campaign::{
        access::{edit::Edit, lookup::Campaign, secrets::for_players},
        games::Games,
        kinds::{Bond, Character, Item, Person, Root, Scene},
        session::Session,
        typed::{id::Id, kind::Kind},
    },
    store::{
        id::RawId,
        record::{Cell, KIND, NAME, OWNER, Record},
        stamp::Stamp,
        state::Store,
        text::cut,
    },
};

/// How much of a campaign to hand over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Portion {
    Players,
    Character(Id<Character>),
    Whole,
}

impl Portion {
    pub fn cut(self, session: &Session) -> CampaignFile {
        match self {
            Self::Players => CampaignFile::players(session),
            Self::Character(character) => CampaignFile::character(session, character),
            Self::Whole => CampaignFile::whole(session),
        }
    }
}

/// What can be shared of a campaign, each with its name.
pub fn portions(campaign: &Campaign) -> Vec<(Portion, String)> {
    let characters = campaign.all::<Character>().into_iter().filter(|character| !character.secret());
    let mut portions = vec![(Portion::Players, "The campaign, for players".to_owned())];
    portions.extend(characters.map(|character| (Portion::Character(character.id()), character.title())));
    portions.push((Portion::Whole, "Everything, with the GM’s secrets".to_owned()));
    portions
}

impl CampaignFile {
    /// What to name it by on disk, where a players' copy must not be mistaken for the whole.
    pub(crate) fn title(&self) -> String {
        format!("{}{}", if self.part == Part::Players { "players " } else { "" }, self.name())
    }

    pub(crate) fn players(session: &Session) -> Self {
        let store = session.replica.store();
        Self::of(
            session.games,
            store,
            Part::Players,
            store.records().filter_map(|one| for_players(store, one)).collect(),
        )
    }

    /// A character, all that they own, and the people and Masters whom they are tied to. It holds no secrets.
    pub(crate) fn character(session: &Session, character: Id<Character>) -> Self {
        let (store, character) = (session.replica.store(), character.raw());
        let shared = |id: RawId| for_players(store, &store.get(id)).filter(|record| record.kind().is_some());
        let is_under =
            |record: &Record, owners: &[RawId]| store.lineage(record.id()).any(|owner| owners.contains(&owner.id()));
        let tied_to = |record: &Record| RawId::from_value(record.value(Bond::TO.name()));

        let own = store.records().filter(|record| is_under(record, &[character]));
        let mut records: Vec<Record> = own.filter_map(|record| for_players(store, record)).collect();
        let others: Vec<Record> = records.iter().filter_map(tied_to).filter_map(shared).collect();
        let people: Vec<RawId> = others.iter().filter(|other| Person::is_kind_of(other)).map(Record::id).collect();
        let fellows = others.iter().filter(|other| Character::is_kind_of(other) && other.id() != character);
        records.extend(fellows.map(acquaintance));
        for record in store.records().filter(|record| !is_under(record, &[character])) {
            if is_under(record, &people) && tied_to(record).is_none_or(|to| to == character) {
                records.extend(for_players(store, record));
            } else if has_changed_hands(record) {
                // Without this, an item that the character gave away would stay on the receiver's copy of the sheet.
                records.extend(shared(record.id()).map(|item| item.only(|cell| cell.name == OWNER)));
            }
        }
        Self::of(session.games, store, Part::Character, Store::new(store.model, &records).to_vec())
    }

    /// The character of a character's file.
    pub(crate) fn traveller(&self) -> Option<Id<Character>> {
        let character = self.records.iter().find(|record| Character::is_kind_of(record));
        character.filter(|_| self.part == Part::Character).map(|record| Id::new(record.id()))
    }

    /// The records of a campaign made of this file alone, with a stamp and a seed for any that it lacks.
    pub(crate) fn to_campaign(&self, games: &'static Games, fresh: (Stamp, u64)) -> Vec<Record> {
        let mut lacking = Vec::new();
        if !self.records.iter().any(|record| record.id() == RawId::ROOT && record.kind().is_some()) {
            lacking.push((KIND, Root::SPEC.key.into()));
            lacking.extend(Root::CAMPAIGN.cells(Some(self.id)));
            lacking.extend(Root::ENGINE.cells(games.stored_key(self.engine)));
        }
        let records = Edit::apart(games, &self.records, fresh, |edit| {
            let Some(character) = edit.recall(self.traveller()) else { return };
            let name = cut(&character.title(), 100).to_owned();
            let scene = edit.create_named(&format!("{name}’s first scene"));
            edit.set(scene, Scene::BEGAN, edit.now());
            lacking.extend(Root::NAME.cells(format!("{name}’s campaign")));
            lacking.extend(Root::SCENE.cells(Some(scene)));
        });
        // What a file lacks is filled in with the lowest stamp, so that the real thing wins when it comes.
        let mut root = Record::new(RawId::ROOT);
        for (name, value) in lacking.into_iter().filter(|(_, value)| !value.is_null()) {
            root.put(Cell { name: name.to_owned(), value, stamp: Stamp::default() });
        }
        Store::new(&games.model, &[records, vec![root]].concat()).to_vec()
    }

    /// As [`Self::to_campaign`], but with an id of its own, so that it never merges with the original.
    pub(crate) fn to_separate_campaign(&self, games: &'static Games, fresh: (Stamp, u64)) -> Vec<Record> {
        Edit::apart(games, &self.to_campaign(games, fresh), fresh, |edit| {
            edit.set(Root::ID, Root::CAMPAIGN, Some(Id::new(self.id.raw().derive(fresh.1))));
            edit.set(Root::ID, Root::NAME, format!("{} (copy)", edit.root().title()));
        })
    }
}

/// Another player's character, as a mere name. The lowest stamp lets their real sheet outrank it anywhere.
fn acquaintance(character: &Record) -> Record {
    let mut person = character.only(|cell| cell.name == NAME);
    person.put(Cell { name: KIND.to_owned(), value: Person::SPEC.key.into(), stamp: Stamp::default() });
    person
}

fn has_changed_hands(record: &Record) -> bool {
    let time = |name| record.cell(name).map(|cell| cell.stamp.time);
    Item::is_kind_of(record) && time(OWNER) > time(KIND)
}
