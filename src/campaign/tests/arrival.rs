use super::*;
use crate::{
    campaign::file::{
        arrival::{self, Arrival},
        dump, foreign,
    },
    store::device::Device,
};

fn read(bytes: &[u8], now: u64) -> Result<Arrival, Problem> {
    arrival::read(games(), bytes, now)
}

#[test]
fn a_link_reads_the_same_after_mail_and_chat_have_been_at_it() {
    let file = whole(&wren().1);
    let link = link(&file);
    let wrapped = |joint: &str| {
        link.as_bytes().chunks(37).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(joint)
    };
    let mut texts = ["\r\n", " ", "\n> ", "%20", "%0D%0A", "\u{200b}"].map(wrapped).to_vec();
    texts.extend(["", ".", " a", " ok", " bye", " see you on Friday!"].map(|tail| format!("Here: <{link}>{tail}")));
    texts.extend([link.replace('#', "%23"), format!("```json\n{}```", file.to_json())]);
    for text in texts {
        assert_eq!(read(text.as_bytes(), 0), Ok(Arrival::File(file.clone())), "{text}");
    }
}

#[test]
fn a_link_cut_anywhere_is_refused() {
    let link = link(&whole(&wren().1));
    for end in link.find("open/").unwrap() + 5..link.len() {
        assert_eq!(read(&link.as_bytes()[..end], 0), Err(Problem::Damaged));
    }
}

#[test]
fn a_link_that_unpacks_past_the_limit_is_refused() {
    let link = format!("#/open/{}", text::compress(&" ".repeat(text::LARGEST_FILE + 1)));
    assert_eq!(read(link.as_bytes(), 0), Err(Problem::TooLarge));
}

#[test]
fn a_file_whose_notes_hold_a_link_is_still_that_file() {
    let (_, mut session, wren) = wren();
    let link = link(&whole(&session));
    session.play(|edit| edit.set(wren, Character::TEXT, &link));
    assert_eq!(read(whole(&session).to_json().as_bytes(), 0), Ok(Arrival::File(whole(&session))));
}

#[test]
fn stored_data_gives_each_campaign_that_was_not_deleted_and_counts_what_is_unreadable() {
    let (phone, session, _) = wren();
    let deleted = create(&phone, &records(&session));
    phone.set(&deleted.replica.slot().tombstone(), "1").unwrap();
    phone.set(&format!("tallow:3:{}:e1-1", session.replica.slot().0), "[]").unwrap();
    phone.set("tallow:preference:real-dice", "\"yes\"").unwrap();
    let rescued = dump::Rescued { campaigns: vec![whole(&session)], unreadable: 1 };
    assert_eq!(read(dump::write(&*phone, &phone.keys()).as_bytes(), 0), Ok(Arrival::Stored(rescued)));
    assert_eq!(read(dump::write(&*phone, &[]).as_bytes(), 0), Err(Problem::NothingStored));
}

#[test]
fn values_that_would_vanish_or_spoil_later_edits_are_refused() {
    let text = whole(&wren().1).to_json();
    for (record, cause) in [
        (r#"{"id": "00000000000000ab", "kind": "Item "}"#, "records[0].kind should be spelt \"item\""),
        (r#"{"id": "00000000000000ab", "x": 1.5}"#, "records[0].x should be a whole number"),
        (r#"{"id": "00000000000000ab", "name": 5}"#, "records[0].name should be text"),
        (r#"{"id": "00000000000000ab", "name": "x", "stamp": "ffffffffffffffff-1"}"#, "too far in the future"),
    ] {
        let text = text.replace(r#""records": ["#, &format!(r#""records": [{record},"#));
        assert!(read(text.as_bytes(), 0).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn whole_numbers_written_with_a_point_are_no_edit() {
    let (_, mut session, wren) = wren();
    session.play(|edit| place(edit, wren, -3));
    let text = whole(&session).to_json().replace("\"version\": 1", "\"version\": 1.0").replace(": -3", ": -3.0");
    assert_eq!(read(text.as_bytes(), 1 << 50), Ok(Arrival::File(whole(&session))));
}

#[test]
fn a_file_of_another_sort_is_named_with_what_to_do() {
    let advice = |bytes: &[u8]| foreign::advice_on_import(bytes, &read(bytes, 0).unwrap_err());
    for (bytes, sort, cure) in [
        (&b"%PDF-1.7"[..], "a PDF", "copy its text"),
        (b"{\\rtf1\\ansi Crypt}", "rich text", "copy its text"),
        (b"\n<!DOCTYPE html>\n<p>Crypt</p>", "a web page", "copy its text"),
        (b"PK\x03\x04\xff\0word/document.xml", "word processor", "copy its text"),
        (b"PK\x03\x04\xff\0xl/workbook.xml", "a spreadsheet", "Copy its cells"),
        (b"PK\x03\x04\xff\0campaign.json", "a zip", "Unzip it"),
        (b"# The Crypt\n\n## 1. Porch", "plain text", "Paste an adventure"),
    ] {
        assert!(advice(bytes).is_some_and(|it| it.contains(sort) && it.contains(cure)), "{sort}");
    }
    assert_eq!(advice(b"{\"name\": oops}"), None);
    assert_eq!(foreign::advice(b"<!-- page 1 -->\n# The Crypt"), None);
    assert!(!foreign::is_json("{{note\nA crypt.\n}}"));
}
