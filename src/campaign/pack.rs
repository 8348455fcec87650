//! Packs of classes, items and foes, and the samples. A campaign holds its own pack as records.

use serde_json::Value;

use super::{
    Campaign, Edit, Id, Kind, Problem,
    fields::{ENGINE, Engine},
    outline::{self, Outline},
    text,
};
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
        Outline::read(document).map(Self)
    }

    pub fn engine(&self) -> Engine {
        self.0.get(ENGINE)
    }

    /// Adds this pack's entries to the campaign's, and takes its words and rules.
    pub fn plant(&self, edit: &mut Edit) {
        edit.ensure(Id::PACK, Kind::Pack, Id::NONE);
        self.0.plant(edit, Id::PACK);
    }

    /// The campaign's pack as a file.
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
