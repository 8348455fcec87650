//! Packs of classes, items and foes, and the samples. A campaign holds its own pack as records.

use serde_json::Value;

use super::{
    Campaign, Edit, Id, Kind, Problem,
    fields::{ENGINE, Engine, ORDER, REMOVED, SECRET},
    outline::{self, Outline},
    record::KIND,
    text,
};
use crate::rules::Gather;
use crate::rules::Word;

pub const FORMAT: &str = "tallow-pack";

/// A pack that ships with Tallow.
#[derive(Clone, Copy, PartialEq)]
pub struct Bundled {
    pub name: &'static str,
    pub engine: Engine,
    json: &'static str,
}

pub static BUNDLED: &[Bundled] = &[
    Bundled { name: "Fantasy", engine: Engine::IndieHack, json: include_str!("packs/fantasy.json") },
    Bundled { name: "Modern", engine: Engine::IndieHack, json: include_str!("packs/modern.json") },
    Bundled { name: "Handbook", engine: Engine::E9, json: include_str!("packs/e9.json") },
];

/// What a campaign or a hack can start from: each bundled pack, then an empty one for each engine.
pub fn starters() -> Vec<Bundled> {
    let empty = |engine, json| Bundled { name: "Empty, for your own hack", engine, json };
    let empties = [
        empty(Engine::IndieHack, r#"{"format":"tallow-pack","version":1,"engine":"indie-hack","capacity":4}"#),
        empty(Engine::E9, r#"{"format":"tallow-pack","version":1,"engine":"e9"}"#),
    ];
    [BUNDLED, &empties].concat()
}

/// Kinds that would walk out of a pack and into the story.
const PLAYED: [Kind; 10] = [
    Kind::Campaign,
    Kind::Pack,
    Kind::Evening,
    Kind::Scene,
    Kind::Character,
    Kind::Person,
    Kind::Region,
    Kind::Plan,
    Kind::Roll,
    Kind::Throw,
];

impl Bundled {
    pub fn read(&self) -> Result<Pack, Problem> {
        Pack::from_json(text::parse(self.json)?)
    }
}

/// A checked pack.
#[derive(Clone, Debug, PartialEq)]
pub struct Pack(pub Outline);

impl Pack {
    pub fn from_json(document: Value) -> Result<Self, Problem> {
        let document = text::open_document(document, FORMAT)?;
        if !document.contains_key(ENGINE.name()) {
            return Err(Problem::at(ENGINE.name(), "is missing"));
        }
        if let Some(flag) = [SECRET, REMOVED].iter().find(|flag| document.contains_key(flag.name())) {
            return Err(Problem::at(flag.name(), "is allowed on an entry, but not on the whole hack"));
        }
        Outline::read_without(document, &PLAYED).map(Self)
    }

    /// Reads a hack's file.
    pub fn read(bytes: &[u8]) -> Result<Self, Problem> {
        Self::from_json(text::parse(&text::decode(bytes)?)?)
    }

    pub fn engine(&self) -> Engine {
        self.0.get(ENGINE)
    }

    /// Adds this pack's entries to the campaign's, and takes its words and rules.
    pub fn plant(&self, edit: &mut Edit) {
        edit.ensure(Id::PACK, Kind::Pack, Id::NONE);
        self.0.plant(edit, Id::PACK);
    }

    /// Takes the place of the campaign's pack. Characters and foes in play hold copies, and keep them.
    pub fn replace(&self, edit: &mut Edit) {
        for entry in Kind::ALL.iter().flat_map(|kind| edit.owned(Id::PACK, *kind)).gather() {
            edit.remove(entry.id);
        }
        for cell in edit.pack().cells().iter().filter(|cell| cell.name != KIND && cell.name != ORDER.name()) {
            edit.set_value(Id::PACK, &cell.name, Value::Null);
        }
        self.plant(edit);
    }

    /// Adds this pack's entries of one kind, or of every kind, but for those that the campaign's has already.
    pub fn lend(&self, edit: &mut Edit, only: Option<Kind>) {
        edit.ensure(Id::PACK, Kind::Pack, Id::NONE);
        let is_new = |kind: Kind, entry: &Outline| {
            only.is_none_or(|only| only == kind) && !edit.owned(Id::PACK, kind).iter().any(|own| entry.describes(own))
        };
        self.0.entries(&is_new).plant(edit, Id::PACK);
    }

    /// The campaign's pack as a file. It has no secret entries while the campaign is veiled.
    pub fn to_json(campaign: &Campaign) -> String {
        let mut document = outline::write(campaign, Id::PACK);
        document.insert("format".to_owned(), FORMAT.into());
        document.insert("version".to_owned(), text::VERSION.into());
        document.insert(ENGINE.name().to_owned(), campaign.engine().key().into());
        serde_json::to_string_pretty(&Value::from(document)).unwrap_or_default() + "\n"
    }
}

/// An engine's sample campaign, and the pack that it is played with.
pub fn sample(engine: Engine) -> Result<(Outline, Pack), Problem> {
    let json = match engine {
        Engine::IndieHack => include_str!("samples/indie-hack.json"),
        Engine::E9 => include_str!("samples/e9.json"),
    };
    let pack = BUNDLED.iter().find(|pack| pack.engine == engine).ok_or(Problem::Empty)?;
    let Value::Object(sample) = text::parse(json)? else { return Err(Problem::Empty) };
    Ok((Outline::read(sample)?, pack.read()?))
}
