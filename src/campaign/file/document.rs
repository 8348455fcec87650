//! The campaign file.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    campaign::{
        access::edit::Edit,
        game::Game,
        games::Games,
        kinds::{AllCopies, Character, Root},
        session::Session,
        typed::{id::Id, kind::Kind},
    },
    rules::word::words,
    store::{
        id::RawId,
        json::{self, Origin, Written},
        problem::Problem,
        record::{NAME, Record},
        stamp::Stamp,
        state::Store,
        text,
    },
};

pub(crate) const FORMAT: &str = "tallow-campaign";

words! {
    /// How much of its campaign a file holds.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    pub(crate) enum Part {
        Whole = "whole" "campaign",
        Players = "players" "players' copy",
        Character = "character" "character",
    }
}

/// A checked campaign file: a whole campaign, a players' copy, or one character.
///
/// ```
/// use tallow::campaign::CampaignFile;
///
/// let text = r#"{
///   "format": "tallow-campaign", "version": 1, "id": "00000000000000aa", "engine": "indie-hack",
///   "records": [{ "id": "0000000000000001", "kind": "campaign", "name": "The Salt Marches" }]
/// }"#;
/// let file = CampaignFile::read(text.as_bytes(), 1_800_000_000_000)?;
/// assert_eq!(file.name(), "The Salt Marches");
/// assert_eq!(CampaignFile::read(file.to_json().as_bytes(), 0)?, file);
/// # Ok::<(), tallow::campaign::Problem>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct CampaignFile {
    pub(crate) id: Id<AllCopies>,
    /// Its game's key.
    pub(crate) engine: &'static str,
    pub(crate) part: Part,
    pub(crate) records: Vec<Record>,
}

/// What a file says of itself, between its version and its records.
#[derive(Serialize, Deserialize)]
struct Header {
    id: Option<RawId>,
    engine: Option<String>,
    part: Option<Part>,
}

#[derive(Serialize)]
struct Document<'a> {
    format: &'static str,
    version: u64,
    #[serde(flatten)]
    header: Header,
    records: Vec<Written<'a>>,
}

impl CampaignFile {
    /// The campaign's name, or the character's in a character's file.
    pub fn name(&self) -> &str {
        let is_titular = if self.part == Part::Character { Character::is_kind_of } else { Root::is_kind_of };
        self.records.iter().find(|record| is_titular(record)).map_or("", |record| record.text(NAME))
    }

    /// The file as indented JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(&self.document(true)).unwrap_or_default() + "\n"
    }

    /// The file as the characters of a link.
    pub(crate) fn to_packed(&self) -> String {
        text::compress(&serde_json::to_string(&self.document(false)).unwrap_or_default())
    }

    pub(crate) fn game(&self, games: &Games) -> &'static dyn Game {
        games.named(&games.stored_key(self.engine))
    }

    /// All that a session has loaded, secrets included.
    pub(crate) fn whole(session: &Session) -> Self {
        let store = session.replica.store();
        Self::of(session.games, store, Part::Whole, store.to_vec())
    }

    /// A file of some of the records in `store`.
    pub(super) fn of(games: &Games, store: &Store, part: Part, mut records: Vec<Record>) -> Self {
        records.sort_by_cached_key(Record::sort_key);
        let root = store.get(RawId::ROOT);
        // A campaign whose own record is damaged must still be exported.
        let id = Root::CAMPAIGN.read(&root).unwrap_or(Root::ID.cast());
        Self { id, engine: games.named(&Root::ENGINE.read(&root)).key(), part, records }
    }

    pub(crate) fn from_bytes(games: &'static Games, bytes: &[u8], now: u64) -> Result<Self, Problem> {
        Self::from_json(games, text::parse(&text::decode(bytes)?)?, now)
    }

    pub(super) fn from_json(games: &'static Games, document: Value, now: u64) -> Result<Self, Problem> {
        let now = Stamp { time: now, writer: 0 };
        let mut file = Self::check(games, document, Origin::File(games.schema(), now))?;
        // The header says which campaign this is, even if it was changed by hand.
        if let Some(root) = file.records.iter_mut().find(|record| record.id() == RawId::ROOT) {
            let mended = Edit::apart(games, std::slice::from_ref(root), (now, 0), |edit| {
                edit.set(Root::ID, Root::CAMPAIGN, file.id);
                edit.set(Root::ID, Root::ENGINE, games.stored_key(file.engine));
            });
            mended.into_iter().for_each(|mended| *root = mended);
        }
        Ok(file)
    }

    pub(super) fn from_packed(games: &'static Games, packed: &str) -> Result<Self, Problem> {
        Self::check(games, text::parse(&text::decompress(packed)?)?, Origin::Link(games.schema()))
    }

    fn check(games: &Games, document: Value, origin: Origin) -> Result<Self, Problem> {
        let mut document = text::open_document(document, FORMAT)?;
        let records = document.remove("records").unwrap_or_default();
        let header: Header = serde_path_to_error::deserialize(document).map_err(|error| {
            Problem::at(
                &error.path().to_string(),
                &format!("is wrong: {}", text::shorten(&error.inner().to_string(), 200)),
            )
        })?;
        let id = header.id.ok_or_else(|| Problem::at("id", "is missing"))?;
        let engine = header.engine.ok_or_else(|| Problem::at("engine", "is missing"))?;
        let game = games.find(&engine).ok_or_else(|| {
            let fault = format!("should be one of {}, but is {:?}", games.keys().join(", "), text::cut(&engine, 40));
            Problem::at("engine", &fault)
        })?;
        let (part, records) = (header.part.unwrap_or_default(), json::read_records(records, origin)?);
        Ok(Self { id: Id::new(id), engine: game.key(), part, records })
    }

    /// `checked` adds the marks that reveal an edit made by hand.
    fn document(&self, checked: bool) -> Document<'_> {
        Document {
            format: FORMAT,
            version: text::VERSION,
            header: Header { id: Some(self.id.raw()), engine: Some(self.engine.to_owned()), part: Some(self.part) },
            records: self.records.iter().map(|record| Written { record, checked }).collect(),
        }
    }
}

/// A name that is safe as a file's on every system, with `extension` after its dot.
pub(crate) fn file_name(title: &str, extension: &str) -> String {
    let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = words.collect::<Vec<_>>().join("-");
    // The prefix keeps clear of names that Windows reserves, such as CON.
    format!("tallow-{}.{extension}", if stem.is_empty() { "campaign" } else { text::cut(&stem, 60) })
}
