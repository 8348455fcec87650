//! Storage as a file: what the rescue page saves, and what is offered of pieces that cannot be read.

use serde_json::{Map, Value};

use super::{
    Campaign, CampaignFile, Id, Problem, piece,
    storage::{Device, Slot},
    text,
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
    let mut entries = Map::new();
    for key in keys {
        entries.insert(key.clone(), device.get(key).unwrap_or_default().into());
    }
    format!(r#"{{"format":"{FORMAT}","version":{},"entries":{}}}"#, text::VERSION, Value::from(entries))
}

pub fn read(document: Value) -> Result<Rescued, Problem> {
    let Some(Value::Object(entries)) = text::open_document(document, FORMAT)?.remove("entries") else {
        return Err(Problem::at("entries", "should be an object"));
    };
    let mut rescued = Rescued { campaigns: Vec::new(), unreadable: 0 };
    let mut slots: Vec<(Slot, Campaign)> = Vec::new();
    for (key, value) in &entries {
        let Some(slot) = Slot::of(key).filter(|slot| !entries.contains_key(&slot.tombstone())) else { continue };
        match slot.parse_key(key).and_then(|_| piece::read(value.as_str()?).ok()) {
            None => rescued.unreadable += 1,
            // Keys are in order, so a slot's pieces come together.
            Some(records) => match slots.last_mut().filter(|last| last.0 == slot) {
                Some((_, campaign)) => _ = campaign.absorb(&records),
                None => slots.push((slot, Campaign::from_records(&records))),
            },
        }
    }
    for (slot, campaign) in slots.iter().filter(|slot| slot.1.records().any(|record| record.kind().is_some())) {
        let file = CampaignFile::whole(campaign);
        rescued.campaigns.push(CampaignFile { id: if file.id == Id::ROOT { slot.0 } else { file.id }, ..file });
    }
    if rescued.campaigns.is_empty() { Err(Problem::NothingStored) } else { Ok(rescued) }
}
