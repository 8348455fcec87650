//! The terms that a pack may rename.

use super::terms::*;
use crate::play::wording::pack_word;

pub fn attribute(campaign: &Campaign, attribute: Attribute) -> String {
    pack_word(campaign, [WORD_TOUGH, WORD_PRECISE, WORD_CLEVER][attribute.index()], attribute.label())
}

pub fn masters(campaign: &Campaign) -> String {
    pack_word(campaign, WORD_MASTERS, "Masters")
}

pub fn fates(campaign: &Campaign) -> String {
    pack_word(campaign, WORD_FATES, Voice::Fates.label())
}

pub fn voice(campaign: &Campaign, voice: Voice) -> String {
    if voice == Voice::Fates { fates(campaign) } else { voice.label().to_owned() }
}
