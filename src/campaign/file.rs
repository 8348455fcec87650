//! The campaign file.

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::Value;

use super::{
    Campaign, Edit, Id, Kind, Problem, Record, Stamp,
    field::{Shape, Stored},
    fields::{CAMPAIGN, ENGINE, Engine, NAME},
    json::{self, Origin, Written},
    text,
};
use crate::rules::Gather;
use crate::rules::{Word, word::words};

pub(crate) const FORMAT: &str = "tallow-campaign";

words! {
    /// How much of its campaign a file holds.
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
    pub(crate) id: Id,
    pub(crate) engine: Engine,
    pub(crate) part: Part,
    pub(crate) records: Vec<Record>,
}

impl CampaignFile {
    /// Reads UTF-8 or UTF-16 JSON. Values edited by hand count as written at `now`, in milliseconds since 1970.
    ///
    /// # Errors
    /// The [`Problem`] names the cause and the place.
    pub fn read(bytes: &[u8], now: u64) -> Result<Self, Problem> {
        Self::from_json(text::parse(&text::decode(bytes)?)?, now)
    }

    /// The campaign's name, or the character's in a character's file.
    pub fn name(&self) -> &str {
        let kind = if self.part == Part::Character { Kind::Character } else { Kind::Campaign };
        self.records.iter().find(|record| record.is(kind)).map_or("", |record| record.text(NAME))
    }

    /// The file as indented JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(&Document { file: self, checked: true }).unwrap_or_default() + "\n"
    }

    pub(crate) fn whole(campaign: &Campaign) -> Self {
        Self::part(campaign, Part::Whole, campaign.records().cloned().gather())
    }

    pub(crate) fn part(campaign: &Campaign, part: Part, mut records: Vec<Record>) -> Self {
        Record::sort(&mut records);
        // A campaign whose own record is damaged must still be exported.
        let id = Some(campaign.root().get(CAMPAIGN)).filter(|id| id.is_some()).unwrap_or(Id::ROOT);
        Self { id, engine: campaign.engine(), part, records }
    }

    pub(crate) fn from_json(document: Value, now: u64) -> Result<Self, Problem> {
        let now = Stamp { time: now, writer: 0 };
        let mut file = Self::check(document, Origin::File(now))?;
        // The header says which campaign this is, even if it was changed by hand.
        if let Some(root) = file.records.iter_mut().find(|record| record.id == Id::ROOT) {
            let mut campaign = Campaign::from_records(std::slice::from_ref(root));
            let mut edit = Edit::new(&mut campaign, now, 0);
            edit.set(Id::ROOT, CAMPAIGN, file.id);
            edit.set(Id::ROOT, ENGINE, file.engine);
            *root = campaign.raw(Id::ROOT);
        }
        Ok(file)
    }

    /// The file as the characters of a link.
    pub(crate) fn to_packed(&self) -> String {
        text::compress(&serde_json::to_string(&Document { file: self, checked: false }).unwrap_or_default())
    }

    pub(crate) fn from_packed(packed: &str) -> Result<Self, Problem> {
        Self::check(text::parse(&text::decompress(packed)?)?, Origin::Link)
    }

    fn check(document: Value, origin: Origin) -> Result<Self, Problem> {
        let mut document = text::open_document(document, FORMAT)?;
        let mut header = |name: &str, shape: Shape, required: bool| {
            let value = document.remove(name).unwrap_or_default();
            match shape.fault(&value) {
                Some(fault) => Err(Problem::at(name, &fault)),
                None if required && value.is_null() => Err(Problem::at(name, "is missing")),
                None => Ok(value),
            }
        };
        Ok(Self {
            id: Id::read(&header("id", Shape::Link, true)?),
            engine: Engine::read(&header("engine", Engine::SHAPE, true)?),
            part: Part::read(&header("part", Part::SHAPE, false)?),
            records: json::read_records(document.remove("records").unwrap_or_default(), origin)?,
        })
    }
}

struct Document<'a> {
    file: &'a CampaignFile,
    checked: bool,
}

impl Serialize for Document<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { file, checked } = *self;
        let header: [(&str, Value); 5] = [
            ("format", FORMAT.into()),
            ("version", text::VERSION.into()),
            ("id", file.id.to_string().into()),
            ("engine", file.engine.key().into()),
            ("part", file.part.key().into()),
        ];
        let mut object = serializer.serialize_map(None)?;
        for (name, value) in &header {
            object.serialize_entry(*name, value)?;
        }
        let records = file.records.iter().map(|record| Written { record, checked }).gather();
        object.serialize_entry("records", &records)?;
        object.end()
    }
}

/// A name that is safe as a file's on every system, with `extension` after its dot.
pub(crate) fn file_name(title: &str, extension: &str) -> String {
    let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).gather();
    let stem = words.join("-");
    // The prefix keeps clear of names that Windows reserves, such as CON.
    format!("tallow-{}.{extension}", if stem.is_empty() { "campaign" } else { text::cut(&stem, 60) })
}
