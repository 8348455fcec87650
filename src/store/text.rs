//! From bytes to text to JSON, within the limits, and back to the ASCII that storage and links hold.

use base64::{
    Engine as _, alphabet,
    engine::{GeneralPurpose, general_purpose::NO_PAD},
};
use file_content::{TextData, TextDataError};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::{Map, Value};

pub use super::allowance::LARGEST_FILE;
use super::{
    allowance::{self, Allowance},
    problem::Problem,
};

/// The format version that this release writes, and the newest that it reads.
pub const VERSION: u64 = 2;

const DEEPEST: usize = 64;

/// What any document may take that is read whole: enough for a hack of the most entries, however tersely written.
const WHOLE: usize = 16 << 20;

/// Stray letters may follow a pasted link. The compressed stream knows its own end, and has a checksum.
static BASE64: GeneralPurpose = GeneralPurpose::new(&alphabet::URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

/// Reads UTF-8, or UTF-16 that starts with a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    if bytes.len() > LARGEST_FILE {
        return Err(Problem::TooLarge);
    }
    let line_after = |good: &[u8]| 1 + good.iter().filter(|byte| **byte == b'\n').count();
    TextData::try_from(bytes).map(|text| text.data).map_err(|error| match error {
        TextDataError::FromUtf8(error) => {
            let line = line_after(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
            if error.utf8_error().error_len().is_some() { Problem::NotText(line) } else { Problem::CutShort(line) }
        }
        TextDataError::UnevenByteSequence(_) => Problem::CutShort(line_after(bytes)),
        TextDataError::FromUtf16(_) | TextDataError::Binary => Problem::NotText(1),
    })
}

/// Reads a document whole. One that may hold a campaign's records is for [`super::stream`].
pub fn parse(text: &str) -> Result<Value, Problem> {
    let (json, mut allowance) = (check(text)?, Allowance::new(WHOLE));
    // Making records of it takes several copies.
    allowance.earn(json.len() / 2);
    allowance.admits(json)?;
    serde_json::from_str(json).map_err(malformed)
}

/// The JSON in `text`, if it is within the limits of size and depth.
pub fn check(text: &str) -> Result<&str, Problem> {
    let text = text.trim_start_matches('\u{feff}');
    // Chat apps put a fence round pasted JSON.
    let fenced = text.trim().strip_prefix("```").map(|rest| rest.trim_start_matches("json").trim_end_matches('`'));
    let text = fenced.unwrap_or(text);
    if text.len() > LARGEST_FILE {
        return Err(Problem::TooLarge);
    }
    if text.trim().is_empty() {
        return Err(Problem::Empty);
    }
    check_depth(text)?;
    Ok(text)
}

pub(super) fn malformed(error: serde_json::Error) -> Problem {
    if error.is_eof() { Problem::CutShort(error.line()) } else { Problem::NotJson(error.to_string()) }
}

/// Some tools write a whole number such as 3 as `3.0`.
pub fn without_point(value: Value) -> Value {
    let number = value.as_f64().filter(|number| value.is_f64() && *number == *number as i64 as f64);
    number.map_or(value, |number| (number as i64).into())
}

fn check_depth(text: &str) -> Result<(), Problem> {
    let (mut depth, mut line) = (0_usize, 1);
    for byte in allowance::unquoted(text) {
        match byte {
            b'\n' => line += 1,
            b'[' | b'{' if depth == DEEPEST => return Err(Problem::TooDeep(line)),
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

/// Checks a document's `format` and `version`, and gives the version and the rest of it.
pub fn open_document(document: Value, format: &'static str) -> Result<(u64, Map<String, Value>), Problem> {
    let foreign = |found: String| Problem::Foreign { wanted: format, found: cut(&found, 40).to_owned() };
    let Value::Object(mut document) = document else { return Err(foreign("missing".to_owned())) };
    match document.remove("format") {
        Some(found) if found == format => {}
        found => return Err(foreign(found.map_or("missing".to_owned(), |found| found.to_string()))),
    }
    match document.remove("version").and_then(|version| without_point(version).as_u64()) {
        Some(version @ 1..=VERSION) => Ok((version, document)),
        Some(version) if version > VERSION => Err(Problem::Newer(version)),
        _ => Err(Problem::at("version", "should be the number 1 or 2")),
    }
}

/// The first `most` characters of `text`.
pub fn cut(text: &str, most: usize) -> &str {
    text.char_indices().nth(most).map_or(text, |(end, _)| &text[..end])
}

/// The entries of a list that has one a line, less blank lines and `#` comments.
pub fn listed(list: &str) -> impl Iterator<Item = &str> {
    list.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// [`cut`], with an ellipsis if anything was left out.
pub fn shorten(text: &str, most: usize) -> String {
    match cut(text, most) {
        kept if kept.len() < text.len() => format!("{}…", kept.trim_end()),
        whole => whole.to_owned(),
    }
}

/// JSON with everything beyond ASCII escaped. Some browsers charge double for a string that is not.
pub fn to_ascii(json: String) -> String {
    if json.is_ascii() {
        return json;
    }
    let escape = |unit: u16| if unit < 128 { char::from(unit as u8).to_string() } else { format!("\\u{unit:04x}") };
    json.encode_utf16().map(escape).collect()
}

/// Compresses text to characters that are safe in storage and in an address.
pub fn compress(text: &str) -> String {
    BASE64.encode(miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 6))
}

pub fn decompress(packed: &str) -> Result<String, Problem> {
    decompress_into(packed, &mut { LARGEST_FILE })
}

/// Takes from `room` as many bytes as it unpacks, even if they turn out to be damaged.
pub fn decompress_into(packed: &str, room: &mut usize) -> Result<String, Problem> {
    let whole = packed.len() - usize::from(packed.len() % 4 == 1);
    let bytes = BASE64.decode(&packed.as_bytes()[..whole]).map_err(|_| Problem::Damaged)?;
    let bytes = decompress_to_vec_zlib_with_limit(&bytes, *room).map_err(|error| {
        *room = room.saturating_sub(error.output.len());
        if error.status == TINFLStatus::HasMoreOutput { Problem::TooLarge } else { Problem::Damaged }
    })?;
    *room = room.saturating_sub(bytes.len());
    String::from_utf8(bytes).map_err(|_| Problem::Damaged)
}
