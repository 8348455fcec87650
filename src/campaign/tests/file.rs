use super::*;

const LATER: u64 = 1_900_000_000_000;

fn exported() -> String {
    CampaignFile::whole(wren().1.campaign()).to_json()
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
    let reordered = serde_json::from_str::<serde_json::Value>(&text).unwrap().to_string();
    for bytes in [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&text, u16::to_le_bytes),
        text.replace('\n', "\r\n").into_bytes(),
        reordered.into_bytes(),
    ] {
        assert_eq!(CampaignFile::read(&bytes, 0).unwrap(), clean);
    }
}

#[test]
fn a_hand_edit_is_a_new_edit_of_that_field_alone() {
    let (_, mut session, wren) = wren();
    session.tap(|edit| edit.set(wren, X, 1));
    let text = CampaignFile::whole(session.campaign()).to_json().replace("Wren", "Auk");
    session.tap(|edit| edit.set(wren, X, 2));
    session.merge(&CampaignFile::read(text.as_bytes(), LATER).unwrap().records);
    assert_eq!((name(&session, wren).as_str(), session.campaign().get(wren).get(X)), ("Auk", 2));
}

#[test]
fn unknown_fields_and_kinds_survive() {
    let extra = r#""records": [{"id": "00000000000000ab", "kind": "comet", "name": 3, "tail": [1, {"a": 2.5}]},"#;
    let file = CampaignFile::read(exported().replace(r#""records": ["#, extra).as_bytes(), 0).unwrap();
    let phone = Phone::new(5);
    let stored = phone.reopen(&Session::create(phone.clone(), &file.records));
    let again: serde_json::Value = serde_json::from_str(&CampaignFile::whole(stored.campaign()).to_json()).unwrap();
    assert_eq!(again["records"][0]["tail"], serde_json::json!([1, {"a": 2.5}]));
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_place() {
    let text = exported();
    let with = |field: &str| problem(&text.replace(r#""name": "Wren""#, &format!(r#""name": "Wren", {field}"#)));
    assert!(with(r#""tough": "two""#).contains("records[1].tough (“Wren”) should be a whole number"));
    assert!(with(r#""tone": "sour""#).contains("one of neutral, positive, negative"));
    assert!(with(&format!(r#""class": "{}""#, "x".repeat(201))).contains("the limit is 200"));
    assert!(with(&format!(r#""text": "{}""#, "x".repeat(50_001))).contains("the limit is 50000"));
    assert!(problem(&text[..text.len() / 2]).contains("cut short"));
    assert!(problem(&text.replace("\"version\": 1", "\"version\": 2")).contains("newer Tallow"));
    assert!(problem(r#"{"format": "other"}"#).contains("\"other\""));
    assert!(problem("{\n\"a\": nope}").contains("line 2"));
    assert!(problem(&"[".repeat(65)).contains("64"));
    assert!(problem(" ").contains("empty"));
    assert!(problem(&" ".repeat(50_000_001)).contains("50 MB"));
}

#[test]
fn a_file_name_holds_no_path() {
    assert_eq!(super::super::file::file_name("../<b>Salt: Marches?", "json"), "tallow-b-Salt-Marches.json");
}

#[test]
fn every_bundled_pack_reads_and_exports_again() {
    for bundled in pack::BUNDLED {
        let (_, mut session, _) = wren();
        session.tap(|edit| {
            edit.set(Id::ROOT, ENGINE, bundled.engine);
            bundled.read().unwrap().plant(edit);
        });
        let exported = pack::Pack::to_json(session.campaign());
        let pack = pack::Pack::from_json(text::parse(&exported).unwrap()).unwrap();
        assert_eq!((pack.0.get(NAME).as_str(), pack.engine()), (bundled.name, bundled.engine));
        for record in session.campaign().records() {
            for cell in record.cells().iter().filter(|cell| cell.name != "kind") {
                assert!(fields::spec(&cell.name).is_some(), "{} has no field {}", bundled.name, cell.name);
            }
        }
    }
}
