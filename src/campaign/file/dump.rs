//! Storage as a file: what the rescue page saves, and what is offered of pieces that cannot be read.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::document::CampaignFile;
use crate::{
    campaign::{games::Games, typed::id::Id},
    store::{device::Device, id::RawId, piece, problem::Problem, slot::Slot, state::Store, text},
};

pub const FORMAT: &str = "tallow-storage";

/// What could be read of a download of stored data.
#[derive(Debug, PartialEq)]
pub struct Rescued {
    pub campaigns: Vec<CampaignFile>,
    /// How many pieces are damaged or newer than this release.
    pub unreadable: usize,
}

/// These keys and their values, just as they are stored.
pub fn write(device: &dyn Device, keys: &[String]) -> String {
    let entries: Map<String, Value> =
        keys.iter().map(|key| (key.clone(), device.get(key).unwrap_or_default().into())).collect();
    format!(r#"{{"format":"{FORMAT}","version":{},"entries":{}}}"#, text::VERSION, Value::from(entries))
}

pub fn read(games: &'static Games, document: Value) -> Result<Rescued, Problem> {
    let Some(Value::Object(entries)) = text::open_document(document, FORMAT)?.1.remove("entries") else {
        return Err(Problem::at("entries", "should be an object"));
    };
    let mut rescued = Rescued { campaigns: Vec::new(), unreadable: 0 };
    let mut stores: BTreeMap<RawId, Store> = BTreeMap::new();
    for (key, value) in &entries {
        let Some(slot) = Slot::of(key).filter(|slot| !entries.contains_key(&slot.tombstone())) else { continue };
        match slot.parse_key(key).and_then(|_| piece::read(value.as_str()?).ok()) {
            None => rescued.unreadable += 1,
            Some(records) => _ = stores.entry(slot.0).or_insert_with(|| Store::new(&games.model, &[])).absorb(&records),
        }
    }
    for (slot, store) in stores {
        if store.records().any(|record| store.known(record.id()).is_some()) {
            let file = CampaignFile::of_store(games, &store);
            let id = if file.id.raw() == RawId::ROOT { Id::new(slot) } else { file.id };
            rescued.campaigns.push(CampaignFile { id, ..file });
        }
    }
    if rescued.campaigns.is_empty() { Err(Problem::NothingStored) } else { Ok(rescued) }
}
