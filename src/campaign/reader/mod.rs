//! Reads an adventure that was pasted as Markdown or as plain text. It knows no game and no record.
//!
//! Tables are found first. Every other line that starts with a key may head a room, and the best rising run of such
//! lines is kept. The rest of the paste goes to the room above it or to the preface, so no word is lost.

mod aloud;
mod amount;
mod foes;
mod heading;
mod inline_table;
mod key;
mod line;
mod line_table;
mod magic_item;
mod mention;
mod names;
mod outline;
mod pipe_table;
mod prose;
mod reading;
mod room;
mod room_name;
mod room_table;
mod rows;
mod run;
mod section;
mod spreadsheet;
mod statement;
mod sum;
mod table;
#[cfg(test)]
mod tests;
mod title;
mod treasure;
mod treasure_line;
mod ways;
mod word;

pub use amount::Amount;
pub use foes::foes;
pub use mention::{Mention, mentions};
pub use names::Names;
pub use prose::paragraphs;
pub use reading::Reading;
pub use room::Room;
pub use rows::Rows;
pub use sum::doubts;
pub use table::Listing;
pub use treasure::{Treasure, treasure};
pub use ways::Way;

/// The most text that [`read`] takes, in bytes.
pub const LONGEST: usize = 1 << 20;

/// The paste is longer than [`LONGEST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Paste at most 1 MB at a time. Nothing was added.")]
pub struct TooLong;

/// Reads the rooms and tables of an adventure, in time proportional to its length.
///
/// # Errors
///
/// [`TooLong`] past [`LONGEST`]. Any shorter text gives a [`Reading`].
pub fn read(text: &str) -> Result<Reading, TooLong> {
    if text.len() > LONGEST {
        return Err(TooLong);
    }
    let text = spreadsheet::in_pipes(&line::clean(text));
    let lines = line::lines(&text);
    let reading = outline::read(&lines);
    // Beside a key that is written out, a table of rooms is only its summary.
    let is_written_out =
        |room: &&Room| !room.key.is_empty() && !room.text.lines().take(1).any(|line| line.contains(" | "));
    let keyed = |reading: &Reading| reading.rooms.iter().filter(is_written_out).count();
    let tabled = room_table::unfolded(&lines).map(|text| outline::read(&line::lines(&text)));
    Ok(tabled.filter(|tabled| keyed(tabled) > keyed(&reading) * 3).unwrap_or(reading))
}
