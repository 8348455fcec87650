//! Storage as a file: what the rescue page saves, and what is offered of pieces that cannot be read.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::document::CampaignFile;
use crate::{
    campaign::{games::Games, typed::id::Id},
    store::{
        allowance::Allowance,
        device::Device,
        id::RawId,
        json, piece,
        problem::Problem,
        record::Record,
        slot::Slot,
        state::Store,
        stream::{self, Envelope},
        text,
    },
};

pub const FORMAT: &str = "tallow-storage";

/// The bytes of memory that any download may take. A piece is read whole, and one edit can make a large one.
const SHORTEST_MAY_TAKE: usize = 32 << 20;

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

/// Its pieces together may unpack to as much as one file may hold.
pub fn read(games: &'static Games, document: &Envelope) -> Result<Rescued, Problem> {
    let entries = campaign_entries(document)?;
    let (mut room, mut allowance) = (text::LARGEST_FILE, Allowance::new(SHORTEST_MAY_TAKE));
    let mut rescued = Rescued { campaigns: Vec::new(), unreadable: 0 };
    let mut parts: BTreeMap<RawId, Vec<Record>> = BTreeMap::new();
    for (key, json) in &entries {
        let Some(slot) = Slot::of(key).filter(|slot| !entries.contains_key(&slot.tombstone())) else { continue };
        allowance.earn(json.len());
        let text = slot.parse_key(key).and_then(|_| serde_json::from_str::<String>(json).ok());
        match text.map(|text| piece::read_within(&text, &mut room, &mut allowance)) {
            Some(Ok(records)) => parts.entry(slot.0).or_default().extend(records),
            Some(Err(limit @ (Problem::TooLarge | Problem::TooDense))) => return Err(limit),
            _ => rescued.unreadable += 1,
        }
    }
    for (slot, parts) in parts {
        let store = Store::new(&games.model, &json::join_parts(parts)?);
        if store.records().any(|record| store.known(record.id()).is_some()) {
            let file = CampaignFile::of_store(games, &store);
            let id = if file.id.raw() == RawId::ROOT { Id::new(slot) } else { file.id };
            rescued.campaigns.push(CampaignFile { id, ..file });
        }
    }
    if rescued.campaigns.is_empty() { Err(Problem::NothingStored) } else { Ok(rescued) }
}

/// The keys that belong to a campaign, each with the JSON of its value.
fn campaign_entries<'a>(document: &Envelope<'a>) -> Result<BTreeMap<String, &'a str>, Problem> {
    let (.., json) = document.open(FORMAT, "entries")?;
    if !json.starts_with('{') {
        return Err(Problem::at("entries", "should be an object"));
    }
    let mut entries = BTreeMap::new();
    stream::each_field(json, |key, value| {
        entries.extend(Slot::of(&key).map(|_| (key, value)));
        Ok(())
    })?;
    Ok(entries)
}
