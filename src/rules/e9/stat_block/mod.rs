//! Reads monsters pasted from B/X books and their kin.
//!
//! No book is recognised as such. The paste is cleaned and cut into tokens; labelled values are
//! found in them and grouped into blocks; and each block takes its name from the text before it.
//! Tables and YAML are first rewritten as such blocks. Sheets in E9's own form are found apart.
//!
//! ```
//! use tallow::rules::e9::stat_block::{HitPoints, read};
//!
//! let reading = read("2 Mud Eels (AC 6; HD 1+1; hp 7, 5; #AT 1 bite; D 1-8; ML 8)")?;
//! let eels = &reading.creatures[0];
//! assert_eq!((eels.name.as_str(), eels.count, eels.level, eels.armour), ("Mud Eels", 2, 1, 1));
//! assert_eq!(eels.hit_points, HitPoints::Stated(vec![7, 5]));
//! assert_eq!(eels.attacks[0].to_string(), "bite 1d6+1 (was 1-8)");
//! # Ok::<(), tallow::rules::e9::stat_block::TooLong>(())
//! ```

mod abilities;
mod armour;
mod attacks;
mod block;
mod clean;
mod creature;
mod damage;
mod entry;
mod label;
mod name;
mod native;
mod numbers;
mod pairing;
mod paste;
mod reading;
mod rewrite;
mod sheet;
mod tabular;
mod title;
mod token;
mod yaml;

pub use reading::{Creature, HitPoints, MonsterAttack, Reading, Unread};

/// The most text that [`read`] takes, in bytes.
pub const LONGEST_PASTE: usize = 1 << 20;

/// The paste is longer than [`LONGEST_PASTE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Paste at most 1 MB of stat blocks at a time. Nothing was added.")]
pub struct TooLong;

/// Reads every stat block in some text, in time proportional to its length.
///
/// # Errors
///
/// [`TooLong`] past [`LONGEST_PASTE`]. Any shorter text gives a [`Reading`].
pub fn read(text: &str) -> Result<Reading, TooLong> {
    if text.len() > LONGEST_PASTE {
        return Err(TooLong);
    }
    let mut letters = clean::clean(text);
    letters = yaml::as_blocks(&letters);
    let mut misfits = Vec::new();
    letters = tabular::as_blocks(&letters, &mut misfits);
    let tokens = token::tokens(&letters);
    drop(letters);
    let mut reading = paste::read(text, &tokens);
    reading.unread.extend(misfits);
    Ok(reading)
}

/// Reads attacks typed on their own, such as `2 claws 1d4, bite 1d8 or breath`.
pub fn read_attacks(text: &str) -> Vec<MonsterAttack> {
    let tokens = token::tokens(&clean::clean(text));
    attacks::list(&tokens, attacks::List::Attacks, &mut Vec::new())
}
