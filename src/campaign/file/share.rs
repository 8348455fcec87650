//! Cutting a players' copy or one character out of a campaign, and making a campaign of any file.
//!
//! Files are cut from the session's store, so hiding secrets on screen changes no file.

use serde_json::Value;

use super::{
    document::{CampaignFile, Part},
    redaction::Redaction,
    traveller,
};
use crate::{
    campaign::{
        access::{edit::Edit, lookup::Campaign},
        games::Games,
        kinds::{Character, Root, Scene},
        session::Session,
        typed::{id::Id, kind::Kind},
    },
    store::{
        id::RawId,
        record::{Cell, KIND, Record},
        stamp::Stamp,
        state::Store,
        text::cut,
    },
};

/// How much of a campaign to hand over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Portion {
    Players,
    /// A character with what they did, for the GM.
    Character(Id<Character>),
    /// A character alone, which is small enough for a QR code.
    Sheet(Id<Character>),
    /// All that this device may give. From a players' copy, that is what [`Self::Players`] gives.
    Whole,
}

impl Portion {
    pub fn cut(self, session: &Session) -> CampaignFile {
        match self {
            Self::Players => CampaignFile::players(session),
            Self::Character(character) => CampaignFile::character(session, character),
            Self::Sheet(character) => CampaignFile::sheet(session, character),
            Self::Whole => CampaignFile::whole(session),
        }
    }
}

/// What can be shared of a campaign, each with its name.
pub fn portions(campaign: &Campaign) -> Vec<(Portion, String)> {
    let characters = campaign.all::<Character>().into_iter().filter(|character| !character.secret());
    let characters = characters.map(|character| (Portion::Character(character.id()), character.title()));
    if campaign.is_players_copy() {
        return std::iter::once((Portion::Whole, "All that I did, for the GM".to_owned())).chain(characters).collect();
    }
    let players = (Portion::Players, "The campaign, for players".to_owned());
    let whole = (Portion::Whole, "Everything, with the GM’s secrets".to_owned());
    std::iter::once(players).chain(characters).chain([whole]).collect()
}

impl CampaignFile {
    /// What to name it by on disk, where a players' copy must not be mistaken for the whole.
    ///
    /// A player's is named for the `senders`, their characters.
    pub(crate) fn title(&self, senders: &[String]) -> String {
        match self.part {
            Part::Players => format!("players {}", self.name()),
            Part::Player if senders.is_empty() => format!("from a player {}", self.name()),
            Part::Player => format!("from {} {}", senders.join(" and "), self.name()),
            Part::Whole | Part::Character => self.name().to_owned(),
        }
    }

    /// A players' copy with nothing in it yet, which the live table fills.
    pub(crate) fn awaited(games: &Games, campaign: RawId, engine: &str) -> Option<Self> {
        let (id, engine) = (Id::new(campaign), games.find(engine)?.key());
        Some(Self { id, engine, part: Part::Players, character: None, records: Vec::new(), pictures: Vec::new() })
    }

    /// All that a session has loaded, with the secrets if it is the GM's.
    pub(crate) fn whole(session: &Session) -> Self {
        Self::of_store(session.games, session.replica.store())
    }

    pub(super) fn of_store(games: &Games, store: &Store) -> Self {
        match store.is_players_copy() {
            true => Self::redacted(games, store),
            false => Self::of(games, store, Part::Whole, store.to_vec()),
        }
    }

    pub(crate) fn players(session: &Session) -> Self {
        Self::redacted(session.games, session.replica.store())
    }

    /// A character's sheet, and what they did. It holds none of the GM's secrets.
    pub(crate) fn character(session: &Session, character: Id<Character>) -> Self {
        let store = session.replica.store();
        let records = [traveller::sheet(store, character.raw()), traveller::deeds(store, character.raw())].concat();
        Self::of_character(session, character, &records)
    }

    pub(crate) fn sheet(session: &Session, character: Id<Character>) -> Self {
        Self::of_character(session, character, &traveller::sheet(session.replica.store(), character.raw()))
    }

    /// This file, for a campaign that it is merged into. A guest from another brings their sheet, and not their story.
    pub(crate) fn as_met_by(&self, ours: &Store) -> Self {
        let is_at_home = Root::CAMPAIGN.read(&ours.get(RawId::ROOT)) == Some(self.id);
        let Some(guest) = self.traveller().filter(|one| !is_at_home && ours.known(one.raw()).is_none()) else {
            return self.clone();
        };
        // The file is cut already, as a players' copy would cut it: all that it holds was meant to be seen.
        let mut root = Record::new(RawId::ROOT);
        root.put(Cell::new(Root::PLAYERS_COPY.name(), true.into(), Stamp::default()));
        let theirs = Store::new(ours.model, &[self.records.as_slice(), &[root]].concat());
        Self { records: traveller::sheet(&theirs, guest.raw()), ..self.clone() }
    }

    /// The records of a campaign made of this file alone, with a stamp and a seed for any that it lacks.
    pub(crate) fn to_campaign(&self, games: &'static Games, (now, seed): (Stamp, u64)) -> Vec<Record> {
        let is_led = self.part != Part::Whole;
        let mut lacking = Root::PLAYERS_COPY.cells(is_led);
        if !self.records.iter().any(|record| record.id() == RawId::ROOT && record.kind().is_some()) {
            lacking.push((KIND, Root::SPEC.key.into()));
            lacking.extend(Root::CAMPAIGN.cells(Some(self.id)));
            lacking.extend(Root::ENGINE.cells(games.stored_key(self.engine)));
        }
        let now = Stamp { writer: now.writer | Stamp::PLAYERS, ..now };
        let records = Edit::apart(games, &self.records, (now, seed), |edit| {
            let Some(character) = edit.recall(self.traveller()) else { return };
            let name = cut(&character.title(), 100).to_owned();
            let scene = edit.create_named(&format!("{name}’s first scene"));
            edit.set(scene, Scene::BEGAN, edit.now());
            lacking.extend(Root::NAME.cells(format!("{name}’s campaign")));
            lacking.extend(Root::SCENE.cells(Some(scene)));
        });
        // What a file lacks is filled in with the lowest stamp, so that the real thing wins when it comes.
        let mut root = Record::new(RawId::ROOT);
        for (name, value) in lacking.into_iter().filter(|(_, value)| *value != Value::Null) {
            root.put(Cell::new(name, value, Stamp::default()));
        }
        Store::new(&games.model, &[records, vec![root]].concat()).to_vec()
    }

    /// As [`Self::to_campaign`], but with an id of its own, so that it never merges with the original and no one leads
    /// it.
    pub(crate) fn to_separate_campaign(&self, games: &'static Games, fresh: (Stamp, u64)) -> Vec<Record> {
        Edit::apart(games, &self.to_campaign(games, fresh), fresh, |edit| {
            edit.set(Root::ID, Root::PLAYERS_COPY, false);
            edit.set(Root::ID, Root::CAMPAIGN, Some(Id::new(self.id.raw().derive(fresh.1))));
            edit.set(Root::ID, Root::NAME, format!("{} (copy)", edit.root().title()));
        })
    }

    fn redacted(games: &Games, store: &Store) -> Self {
        let (part, redaction) =
            (if store.is_players_copy() { Part::Player } else { Part::Players }, Redaction::of(store));
        Self::of(games, store, part, store.records().filter_map(|record| redaction.apply(record)).collect())
    }

    fn of_character(session: &Session, character: Id<Character>, records: &[Record]) -> Self {
        let store = session.replica.store();
        let file = Self::of(session.games, store, Part::Character, Store::new(store.model, records).to_vec());
        Self { character: Some(character), ..file }
    }
}
