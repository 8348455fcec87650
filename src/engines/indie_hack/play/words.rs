//! The terms that a pack may rename.

use crate::{
    campaign::{Campaign, kinds::Pack, wording::pack_word},
    engines::indie_hack::terms::Voice,
    rules::{Word, indie_hack::Attribute},
};

pub fn attribute(campaign: &Campaign, attribute: Attribute) -> String {
    let field = match attribute {
        Attribute::Tough => Pack::WORD_TOUGH,
        Attribute::Precise => Pack::WORD_PRECISE,
        Attribute::Clever => Pack::WORD_CLEVER,
    };
    pack_word(campaign, field, attribute.label())
}

pub fn masters(campaign: &Campaign) -> String {
    pack_word(campaign, Pack::WORD_MASTERS, "Masters")
}

pub fn fates(campaign: &Campaign) -> String {
    pack_word(campaign, Pack::WORD_FATES, Voice::Fates.label())
}

pub fn voice(campaign: &Campaign, voice: Voice) -> String {
    if voice == Voice::Fates { fates(campaign) } else { voice.label().to_owned() }
}
