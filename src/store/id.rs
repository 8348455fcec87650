//! The names by which records refer to each other.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A record's 64 random bits, written as 16 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RawId(pub u64);

impl RawId {
    /// The campaign's own record.
    pub const ROOT: RawId = RawId(1);
    /// Ids up to this one are the same in every campaign.
    pub const LAST_FIXED: RawId = RawId(2);

    /// The id that a link holds. Files may write an empty link as zeros.
    pub fn from_value(value: &Value) -> Option<Self> {
        Self::parse(value.as_str()?).filter(|id| id.0 != 0)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let well_formed = text.len() == 16 && !text.starts_with('+');
        u64::from_str_radix(text, 16).ok().filter(|_| well_formed).map(Self)
    }

    /// An id that every device derives alike, so that making the same record twice makes no twin.
    pub fn derive(self, salt: u64) -> Self {
        Self(mix(mix(self.0) ^ salt))
    }
}

impl TryFrom<String> for RawId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("expected an id of 16 hex digits")
    }
}

impl From<RawId> for String {
    fn from(id: RawId) -> Self {
        id.to_string()
    }
}

impl From<RawId> for Value {
    fn from(id: RawId) -> Self {
        id.to_string().into()
    }
}

impl fmt::Display for RawId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

/// 64-bit FNV-1a. Files depend on it, so it cannot be the standard library's changing hasher.
pub fn hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// One step of SplitMix64.
pub fn mix(bits: u64) -> u64 {
    let bits = bits.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
