//! A piece: some cells of some records, as ASCII that is written once and never changed.

use super::{
    columns,
    json::{self, Origin},
    problem::Problem,
    record::Record,
    text,
};

/// The most JSON in one piece, which bounds the pause to read or compact it.
pub const LARGEST: usize = 256 * 1024;

/// Below this, compression saves too little to be worth a tap's time.
const PLAIN: usize = 4000;

/// A few records as plain JSON; more as `z` and their columns, compressed. They must have different ids.
pub fn write(records: &[Record]) -> String {
    if records.iter().map(weight).sum::<usize>() < PLAIN {
        let plain = text::to_ascii(json::write_records(records));
        if plain.len() < PLAIN {
            return plain;
        }
    }
    format!("z{}", text::compress(&columns::write(records).to_string()))
}

pub fn read(piece: &str) -> Result<Vec<Record>, Problem> {
    match piece.strip_prefix('z') {
        // Columns nest a value one level deeper than a file does, so a file's limit is not theirs.
        Some(packed) => {
            serde_json::from_str(&text::decompress(packed)?).ok().and_then(columns::read).ok_or(Problem::Damaged)
        }
        None => json::read_records(text::parse(piece)?, Origin::Storage),
    }
}

/// About how much JSON a record makes.
pub fn weight(record: &Record) -> usize {
    60 + record.cells().iter().map(|cell| cell.name.len() + 8 + cell.value.as_str().map_or(4, str::len)).sum::<usize>()
}

/// Cuts records into pieces of a bounded size.
pub fn split(records: &[Record]) -> Vec<String> {
    let mut sum = 0;
    let is_full = |record: &Record| {
        sum += weight(record);
        let is_full = sum >= LARGEST;
        sum = if is_full { 0 } else { sum };
        is_full
    };
    records.split_inclusive(is_full).map(write).collect()
}
