//! Which of two values of a field is the later.

use std::fmt;

/// When a field was written, and by which page load. The higher stamp wins a merge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stamp {
    pub time: u64,
    /// 32 random bits, and [`Self::PLAYERS`]. Zero is no device: an edit by hand, or what a merge adds.
    pub writer: u64,
}

impl Stamp {
    /// The bit of `writer` that is set on a players' copy.
    pub const PLAYERS: u64 = 1 << 32;

    pub fn is_a_players(self) -> bool {
        self.writer & Self::PLAYERS != 0
    }

    /// The stamp for writing now over a value stamped `last`. It is higher whatever the clock says.
    pub fn after(self, last: Stamp) -> Stamp {
        Stamp { time: self.time.max(last.time.saturating_add(1)), ..self }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (time, writer) = text.split_once('-')?;
        let writer = u64::from_str_radix(writer, 16).ok().filter(|writer| *writer < Self::PLAYERS << 1)?;
        Some(Self { time: u64::from_str_radix(time, 16).ok()?, writer })
    }

    /// Stamps with spaces between them.
    pub fn parse_list(text: &str) -> Option<Vec<Self>> {
        text.split_terminator(' ').map(Self::parse).collect()
    }

    pub fn write_list<'a>(stamps: impl IntoIterator<Item = &'a Self>) -> String {
        stamps.into_iter().map(Self::to_string).collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:x}-{:x}", self.time, self.writer)
    }
}
