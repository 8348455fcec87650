use serde_json::{Value, json};

use super::*;
use crate::campaign::file::{
    document::file_name,
    pack::{self, PackFile},
};

const LATER: u64 = 1_900_000_000_000;

fn exported() -> String {
    whole(&wren().1).to_json()
}

fn problem(text: &str) -> String {
    CampaignFile::read(text.as_bytes(), 0).unwrap_err().to_string()
}

#[test]
fn other_encodings_and_layouts_read_as_the_clean_file_does() {
    let text = exported().replace("Wren", "Wrén 🜂");
    let clean = CampaignFile::read(text.as_bytes(), 0).unwrap();
    let marked = format!("\u{feff}{text}");
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    let reordered = serde_json::from_str::<Value>(&text).unwrap().to_string();
    for bytes in [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        text.replace('\n', "\r\n").into_bytes(),
        reordered.into_bytes(),
    ] {
        assert_eq!(CampaignFile::read(&bytes, 0).unwrap(), clean);
    }
}

#[test]
fn bytes_that_are_not_text_are_refused_with_their_line() {
    let read = |bytes: &[u8]| CampaignFile::read(bytes, 0).unwrap_err();
    assert_eq!(read(b"{\n\"name\": \"Wr\xe9n\"}"), Problem::NotText(2));
    assert_eq!(read(b"{\n\"name\": \"Wr\xc3"), Problem::CutShort(2));
    let unmarked: Vec<u8> = exported().encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&unmarked), Problem::NotText(1), "UTF-16 needs its byte-order mark");
    assert_eq!(read(b"\xff\xfe{\0\n\0\""), Problem::CutShort(2));
}

#[test]
fn a_hand_edit_is_a_new_edit_of_that_field_alone() {
    let (_, mut session, wren) = wren();
    session.play(|edit| place(edit, wren, 1));
    let text = whole(&session).to_json().replace("Wren", "Auk");
    session.play(|edit| place(edit, wren, 2));
    session.replica.merge(&CampaignFile::read(text.as_bytes(), LATER).unwrap().records);
    assert_eq!((name(&session, wren).as_str(), x(&session, wren)), ("Auk", 2));
}

#[test]
fn unknown_fields_and_kinds_survive() {
    let extra = r#""records": [{"id": "00000000000000ab", "kind": "comet", "name": 3, "tail": [1, {"a": 2.5}]},"#;
    let file = CampaignFile::read(exported().replace(r#""records": ["#, extra).as_bytes(), 0).unwrap();
    let phone = Phone::new(5);
    let stored = reopen(&phone, &create(&phone, &file.records));
    let again: Value = serde_json::from_str(&whole(&stored).to_json()).unwrap();
    assert_eq!(again["records"][0]["tail"], json!([1, {"a": 2.5}]));
}

#[test]
fn a_field_of_another_kind_survives_unchecked() {
    let text = exported().replace(r#""name": "Wren""#, r#""name": "Wren", "tone": "sour""#);
    assert!(CampaignFile::read(text.as_bytes(), 0).unwrap().to_json().contains(r#""tone": "sour""#));
}

#[test]
fn a_bad_header_is_refused_with_its_place() {
    for (name, value, cause) in [
        ("id", json!(null), "id is missing"),
        ("id", json!("4d"), "16 hex digits"),
        ("engine", json!(null), "engine is missing"),
        ("engine", json!("chess"), "engine should be one of indie-hack, e9, but is \"chess\""),
        ("part", json!("half"), "In this file, part "),
        ("records", json!({}), "records should be a list"),
    ] {
        let mut document: Value = serde_json::from_str(&exported()).unwrap();
        document[name] = value;
        let problem = problem(&document.to_string());
        assert!(problem.contains(cause), "{problem}");
    }
}

#[test]
fn the_header_says_which_campaign_a_file_is() {
    let text = exported().replacen("000000000000004d", "00000000000000aa", 1).replace("indie-hack", "e9");
    let campaign = Campaign::of(games(), &CampaignFile::read(text.as_bytes(), LATER).unwrap().records);
    assert_eq!((campaign.root().campaign(), campaign.game().key()), (Id::parse("00000000000000aa"), "e9"));
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_place() {
    let text = exported();
    let with = |field: &str| problem(&text.replace(r#""name": "Wren""#, &format!(r#""name": "Wren", {field}"#)));
    assert!(with(r#""tough": "two""#).contains("records[1].tough (“Wren”) should be a whole number"));
    assert!(with(r#""x": "two""#).contains("records[1].x (“Wren”) should be a whole number"));
    let sour = text.replace(r#""kind": "character""#, r#""kind": "detail", "tone": "sour""#);
    assert!(problem(&sour).contains("one of neutral, positive, negative"));
    assert!(with(&format!(r#""class": "{}""#, "x".repeat(201))).contains("the limit is 200"));
    assert!(with(&format!(r#""text": "{}""#, "x".repeat(50_001))).contains("the limit is 50000"));
    assert!(problem(&text[..text.len() / 2]).contains("cut short"));
    assert!(problem(&text.replace("\"version\": 2", "\"version\": 3")).contains("newer Tallow"));
    assert!(problem(r#"{"format": "other"}"#).contains("\"other\""));
    assert!(problem("{\n\"a\": nope}").contains("line 2"));
    assert!(problem(&"[".repeat(65)).contains("64"));
    assert!(problem(" ").contains("empty"));
    assert!(problem(&" ".repeat(50_000_001)).contains("50 MB"));
}

#[test]
fn a_file_name_holds_no_path() {
    assert_eq!(file_name("../<b>Salt: Marches?", "json"), "tallow-b-Salt-Marches.json");
}

#[test]
fn every_bundled_pack_reads_and_exports_again() {
    for (game, bundled) in games().all().iter().flat_map(|game| game.packs().iter().map(move |pack| (game, pack))) {
        let (_, mut session, _) = wren();
        session.play(|edit| {
            edit.set(Root::ID, Root::ENGINE, games().stored_key(game.key()));
            PackFile::bundled(games(), bundled).unwrap().plant(edit);
        });
        let pack = PackFile::read(games(), pack::to_json(&session.campaign()).as_bytes()).unwrap();
        assert_eq!((pack.name().as_str(), pack.game(games()).key()), (bundled.name, game.key()));
    }
}
