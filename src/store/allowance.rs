//! How much memory an input may take once it is read, so that no small file can fill a phone.
//!
//! The costs are those of a 64-bit machine, written as numbers so that every device refuses the same files.

use serde_json::Value;

use super::{problem::Problem, record::Cell};

/// The most bytes in a file or an unpacked link.
pub const LARGEST_FILE: usize = 50_000_000;

/// A record, with its places in a store and its lists.
pub const RECORD: usize = 200;
const CELL: usize = 96;
const STAMP: usize = 16;
/// A value in a list or an object, with the room that those keep spare.
const VALUE: usize = 64;
/// What even the smallest list takes, and the smallest object.
const LIST: usize = 128;
const OBJECT: usize = 640;

/// What each byte of JSON earns. Opening or merging takes about as much again, and Tallow's own files need 3 to 6.
const PER_BYTE: usize = 8;

/// The bytes that are left.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    left: Option<usize>,
    /// How many more bytes of JSON can earn, so that nothing takes more than the largest file.
    earning: usize,
}

impl Allowance {
    /// For what is in our own storage, which must open whatever it holds.
    pub const UNLIMITED: Self = Self { left: None, earning: 0 };

    /// `start` is what even the shortest input may take.
    pub fn new(start: usize) -> Self {
        Self { left: Some(start), earning: LARGEST_FILE }
    }

    pub fn earn(&mut self, bytes_of_json: usize) {
        let bytes = bytes_of_json.min(self.earning);
        self.earning -= bytes;
        self.left = self.left.map(|left| left + bytes * PER_BYTE);
    }

    pub fn spend(&mut self, cost: usize) -> Result<(), Problem> {
        self.left = self.left.map(|left| left.checked_sub(cost).ok_or(Problem::TooDense)).transpose()?;
        Ok(())
    }

    /// Whether there is enough left to hold `json` as one [`Value`], which is found without making it.
    pub fn admits(mut self, json: &str) -> Result<(), Problem> {
        if self.left.is_none() {
            return Ok(());
        }
        self.spend(json.len())?;
        unquoted(json).try_for_each(|byte| match byte {
            b'{' => self.spend(OBJECT),
            b'[' => self.spend(LIST),
            b',' | b':' => self.spend(VALUE),
            _ => Ok(()),
        })
    }
}

pub fn cell_cost(cell: &Cell) -> usize {
    CELL + cell.name.len() + STAMP * cell.over.len() + cost(&cell.value)
}

/// What a value takes, beyond its own place.
pub fn cost(value: &Value) -> usize {
    match value {
        Value::String(text) => text.len(),
        Value::Array(list) => LIST + list.iter().map(|item| VALUE + cost(item)).sum::<usize>(),
        Value::Object(object) => {
            OBJECT + object.iter().map(|(name, value)| 2 * VALUE + name.len() + cost(value)).sum::<usize>()
        }
        _ => 0,
    }
}

/// The bytes of `json` that stand outside its strings.
pub fn unquoted(json: &str) -> impl Iterator<Item = u8> {
    let (mut is_quoted, mut is_escaped) = (false, false);
    json.bytes().filter(move |byte| {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = is_quoted,
            b'"' => is_quoted = !is_quoted,
            _ => {}
        }
        !is_quoted
    })
}
