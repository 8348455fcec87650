//! Which of two values of a field is the later.

use std::fmt;

/// When a field was written, and by which page load. The higher stamp wins a merge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stamp {
    pub time: u64,
    pub writer: u32,
}

impl Stamp {
    /// The stamp for writing now over a value stamped `last`. It is higher whatever the clock says.
    pub fn after(self, last: Stamp) -> Stamp {
        Stamp { time: self.time.max(last.time.saturating_add(1)), ..self }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (time, writer) = text.split_once('-')?;
        let writer = u32::from_str_radix(writer, 16).ok()?;
        Some(Self { time: u64::from_str_radix(time, 16).ok()?, writer })
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:x}-{:x}", self.time, self.writer)
    }
}
