//! What a file beside the site offers to a visitor.

use crate::campaign::{
    Campaign, CampaignFile, Id, Problem,
    fields::*,
    pack::{self, Pack},
    text,
};
use crate::rules::Word;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Offer {
    pub title: String,
    pub about: String,
    /// The campaign that it is a copy of. A hack has none.
    pub campaign: Id,
}

pub fn read(bytes: &[u8]) -> Result<Offer, Problem> {
    let document = text::parse(&text::decode(bytes)?)?;
    if document["format"] == pack::FORMAT {
        let pack = Pack::from_json(document)?;
        let about = format!("Start a campaign with this hack of {}", pack.engine().label());
        return Ok(Offer { title: pack.0.get(NAME), about, campaign: Id::NONE });
    }
    let file = CampaignFile::from_json(document, 0)?;
    Ok(Offer { title: file.name().to_owned(), about: format!("Open this {}", file.part.label()), campaign: file.id })
}

/// Whether merging this file would bring the campaign anything.
pub fn has_news(bytes: &[u8], campaign: &Campaign) -> bool {
    let is_news = |record: &crate::campaign::Record| !record.news_for(&campaign.raw(record.id)).cells().is_empty();
    // Read at the dawn of time, a value edited by hand is news once and not for ever.
    CampaignFile::read(bytes, 0)
        .is_ok_and(|file| file.id == campaign.root().get(CAMPAIGN) && file.records.iter().any(is_news))
}
