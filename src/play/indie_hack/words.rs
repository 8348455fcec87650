//! The terms that a pack may rename.

use super::terms::*;
use crate::campaign::Field;

fn word(campaign: &Campaign, field: Field<String>, usual: &str) -> String {
    Some(campaign.pack().get(field)).filter(|word| !word.trim().is_empty()).unwrap_or_else(|| usual.to_owned())
}

pub fn attribute(campaign: &Campaign, attribute: Attribute) -> String {
    word(campaign, [WORD_TOUGH, WORD_PRECISE, WORD_CLEVER][attribute.index()], attribute.label())
}

pub fn masters(campaign: &Campaign) -> String {
    word(campaign, WORD_MASTERS, "Masters")
}

pub fn fates(campaign: &Campaign) -> String {
    word(campaign, WORD_FATES, Voice::Fates.label())
}

pub fn voice(campaign: &Campaign, voice: Voice) -> String {
    if voice == Voice::Fates { fates(campaign) } else { voice.label().to_owned() }
}
