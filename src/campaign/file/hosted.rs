//! What a file beside the site offers to a visitor.

use super::{
    adventure::{self, AdventureFile},
    document::{CampaignFile, Part},
    pack::{self, PackFile},
    redaction,
};
use crate::{
    campaign::{games::Games, kinds::AllCopies, merge::plan, session::Session, typed::id::Id},
    rules::Word,
    store::{problem::Problem, stream::Envelope, text},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Offer {
    pub title: String,
    pub about: String,
    /// The campaign that it is a copy of. A hack has none.
    pub campaign: Option<Id<AllCopies>>,
    /// It is the GM's whole campaign, with something in it that no player should have.
    pub exposes_secrets: bool,
}

/// The names in `table/index.txt`. It must be UTF-8, since the worker reads it so to keep the files offline.
pub fn names(list: &[u8]) -> Result<Vec<String>, String> {
    let list = str::from_utf8(list)
        .map_err(|_| "table/index.txt is not UTF-8 text, so no file is offered. GM: save it as UTF-8.")?;
    Ok(text::listed(list.trim_start_matches('\u{feff}')).map(str::to_owned).collect())
}

pub fn read(games: &'static Games, bytes: &[u8]) -> Result<Offer, Problem> {
    let text = text::decode(bytes)?;
    let document = Envelope::read(&text)?;
    if document.format() == pack::FORMAT {
        let pack = PackFile::from_json(games, document.whole()?)?;
        let about = format!("Start a campaign with this hack of {}", pack.game(games).name());
        return Ok(Offer { title: pack.name(), about, ..Offer::default() });
    }
    if document.format() == adventure::FORMAT {
        let about = "An adventure, for a GM to add to a campaign".to_owned();
        return Ok(Offer { title: AdventureFile::from_json(games, &document)?.name(), about, ..Offer::default() });
    }
    let file = CampaignFile::from_json(games, &document, 0)?;
    let exposes_secrets = file.part == Part::Whole && file.records.iter().any(redaction::is_withheld);
    let about = format!("Open this {}", file.part.label());
    Ok(Offer { title: file.name().to_owned(), about, campaign: Some(file.id), exposes_secrets })
}

/// Whether merging this file would bring the campaign anything.
pub fn has_news(bytes: &[u8], session: &Session) -> bool {
    let ours = session.replica.store();
    let is_news = |file: &CampaignFile| !plan::news(ours, &plan::incoming(ours, file), file, &[]).is_empty();
    // Read at the dawn of time, a value edited by hand is news once and not for ever.
    CampaignFile::from_bytes(session.games, bytes, 0)
        .is_ok_and(|file| Some(file.id) == session.campaign().root().campaign() && is_news(&file))
}
