//! Files that people bring and Tallow does not read, and what to do with each.

use crate::store::{problem::Problem, text};

/// How many bytes of a zip are searched for the names of a document's parts.
const START: usize = 4096;

/// What to tell someone who chose a file of a well-known sort that is not plain text.
pub fn advice(bytes: &[u8]) -> Option<String> {
    const COPY: &str = "To add an adventure, open it, copy its text, and paste that into Paste an adventure, on Prep.";
    const CELLS: &str = "Copy its cells and paste those, or save it as CSV in UTF-8.";
    let start = &bytes[..bytes.len().min(START)];
    let start = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start).trim_ascii_start().to_ascii_lowercase();
    let opens = |mark: &[u8]| start.starts_with(mark);
    let zips = |part: &[u8]| opens(b"pk\x03\x04") && start.windows(part.len()).any(|name| name == part);
    let (sort, cure) = match start {
        _ if opens(b"%pdf") => ("a PDF", COPY),
        _ if opens(b"{\\rtf") => ("rich text (RTF)", COPY),
        _ if opens(b"<!doctype html") || opens(b"<html") => ("a web page", COPY),
        _ if zips(b"xl/workbook") || zips(b"opendocument.spreadsheet") => ("a spreadsheet", CELLS),
        _ if zips(b"word/document") || zips(b"opendocument.text") => ("a word processor’s document", COPY),
        _ if zips(b"[content_types]") || opens(b"\xd0\xcf\x11\xe0") => ("an Office document", COPY),
        _ if opens(b"pk\x03\x04") => ("a zip", "Unzip it, and choose the file that is inside."),
        _ => return None,
    };
    Some(format!("This is {sort}, which Tallow cannot open. {cure} Nothing was changed."))
}

/// What to tell someone whose file was refused as a campaign, if it is of another sort altogether.
pub fn advice_on_import(bytes: &[u8], problem: &Problem) -> Option<String> {
    const PROSE: &str = "This is plain text, not a file that Tallow exported. To add an adventure, choose Paste an \
        adventure, on Prep. Nothing was changed.";
    let is_prose = matches!(problem, Problem::NotJson(_))
        && text::decode(bytes).is_ok_and(|text| !is_json(&text) && !text.contains("\"format\""));
    advice(bytes).or_else(|| is_prose.then(|| PROSE.to_owned()))
}

/// Whether a text starts as a JSON document does. Some Markdown starts with braces too.
pub fn is_json(text: &str) -> bool {
    text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '“', '\'']))
}
