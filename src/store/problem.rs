//! Why a file could not be read.

/// What is wrong with a file, in words for a player.
///
/// ```
/// use tallow::campaign::{CampaignFile, Problem};
///
/// let problem = CampaignFile::read(br#"{"format": "tallow-campaign", "version": 99}"#, 0).unwrap_err();
/// assert_eq!(problem, Problem::Newer(99));
/// assert!(problem.to_string().ends_with("Reload to update, then open it again."));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// There is nothing in it.
    #[error("This file is empty. Export it again.")]
    Empty,
    /// It is over 50 MB.
    #[error("This is larger than the limit of 50 MB.")]
    TooLarge,
    /// Its arrays and objects nest more than 64 deep.
    #[error("This file nests deeper than the limit of 64 levels, at line {0}.")]
    TooDeep(usize),
    /// It holds so many tiny records or values that it would take over 20 times its size in memory.
    #[error(
        "This holds too many tiny records or values: open, it would pass the limit of 20 times its size in memory. Ask \
         for a file that Tallow exported."
    )]
    TooDense,
    /// Its bytes are neither UTF-8 nor UTF-16.
    #[error(
        "This file is not UTF-8 or UTF-16 text, at line {0}. Choose a file that Tallow exported, or save this one as \
         UTF-8."
    )]
    NotText(usize),
    /// It stops before its JSON does.
    #[error("This file is cut short: it ends at line {0}, before its JSON does. Export or download it again.")]
    CutShort(usize),
    /// Its JSON is malformed.
    #[error("This file is not valid JSON: {0}.")]
    NotJson(String),
    /// It is JSON of some other sort.
    #[error("This is not a {wanted} file: its \"format\" is {found}. Choose a file that Tallow exported.")]
    Foreign {
        /// The format that was expected.
        wanted: &'static str,
        /// The format that it gives.
        found: String,
    },
    /// A later release wrote it.
    #[error("This file was saved by a newer Tallow (format version {0}). Reload to update, then open it again.")]
    Newer(u64),
    /// One value is wrong.
    #[error("In this file, {place} {fault}.")]
    At {
        /// A path such as `records[3].tough`.
        place: String,
        /// What is wrong there.
        fault: String,
    },
    /// Packed data does not unpack.
    #[error("This data is damaged or cut short. Ask for it to be sent again, or sent as a file.")]
    Damaged,
    /// It is a download of stored data, and none of it can be read.
    #[error("This stored data holds no campaign that this Tallow can read. Keep the file: a newer release may.")]
    NothingStored,
    /// It is a link to a page, with no data in it.
    #[error("This link holds no campaign. Ask for a link made with Send…, under More, or for a file.")]
    NoCampaign,
}

impl Problem {
    pub(crate) fn at(place: &str, fault: &str) -> Self {
        Self::At { place: place.to_owned(), fault: fault.to_owned() }
    }
}
