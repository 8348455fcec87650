//! What people type and paste.

use proptest::prelude::{any, prop_assert, proptest};

use super::*;
use crate::{
    campaign::{
        count::{Entry, Scale, Unread},
        file::document::file_name,
        matching::holds_all,
        story::search,
    },
    store::schema::Shape,
};

const COINS: Field<Character, i32> = Field::declared("coins", Some(Shape::Sum));

fn at_24(typed: &str) -> Result<Option<i32>, Unread> {
    Ok(Entry::read(typed, 24, Scale::Count)?.map(|entry| entry.applied_to(24, Scale::Count)))
}

fn type_coins(session: &mut Session, character: Id<Character>, typed: &str) {
    let entry = Entry::read(typed, session.campaign().read(character, COINS), Scale::Count).unwrap().unwrap();
    session.play(|edit| count::enter(edit, character, COINS, entry, Scale::Count));
}

#[test]
fn a_count_is_moved_by_a_sign_and_set_by_a_number() {
    let moves = [("+5", 29), ("-3", 21), ("24+10", 34), (" 24 - 4 + 1 ", 21), ("30+10", 40), ("-30", 0), ("5-10", 0)];
    let groups = [("1,200", 1200), ("1 200", 1200), ("1\u{202f}200", 1200), ("1.200", 1200), ("1’200", 1200)];
    let large = [("+1,200", 1224), ("1,20,000", 120_000), ("1,000,000", 1_000_000), ("007", 7), ("0", 0)];
    let scripts = [("−3", 21), ("–3", 21), ("１２", 12), ("＋５", 29), ("\u{200e}١٢", 12), ("४२", 42), ("๑๒", 12)];
    for (typed, expected) in [&moves[..], &groups, &large, &scripts].concat() {
        assert_eq!(at_24(typed), Ok(Some(expected)), "{typed}");
    }
    assert_eq!(at_24("  "), Ok(None));
}

#[test]
fn an_amount_is_the_same_with_either_sign() {
    for typed in ["3", "+3", "-3", "1+2"] {
        assert_eq!(Entry::read(typed, 1, Scale::Amount), Ok(Some(Entry::Set(3))), "{typed}");
    }
}

#[test]
fn a_score_is_set_by_its_sign() {
    for (typed, expected) in [("-1", -1), ("−1", -1), ("+1", 1), ("3", 3), ("+2+1", 3), ("2-5", -3)] {
        assert_eq!(Entry::read(typed, 2, Scale::Score), Ok(Some(Entry::Set(expected))), "{typed}");
    }
}

#[test]
fn what_is_no_whole_number_is_refused_in_words() {
    for typed in
        ["lots", "12x", "1.5", "1,5", "0.250", "12 5", "1,200.500", "1234,567", "24+", "+", "--3", "2d6", "1e3"]
    {
        assert_eq!(at_24(typed), Err(Unread::NoCount(typed.to_owned())));
    }
    for typed in ["1000001", "+999,999", "-99999999999999999999", "99999999999-99999999998"] {
        assert_eq!(at_24(typed).unwrap_err().to_string(), format!("“{typed}” is past the limit of 1,000,000."));
    }
}

proptest! {
    #[test]
    fn whatever_is_typed_a_count_stays_within_its_limits(typed in "[-+0-9,. ]{0,30}|\\PC{0,9}", shown in any::<i32>()) {
        if let Ok(Some(entry)) = Entry::read(&typed, shown, Scale::Count) {
            prop_assert!((0..=1_000_000).contains(&entry.applied_to(shown, Scale::Count)));
        }
    }
}

#[test]
fn changes_typed_on_two_phones_add_up_and_a_plain_number_supersedes_them() {
    let (_, mut one, wren) = wren();
    type_coins(&mut one, wren, "24");
    let mut other = copy(&one, 2);
    type_coins(&mut one, wren, "24+10");
    type_coins(&mut other, wren, "-3");
    accept(&mut one, &whole(&other));
    assert_eq!(one.campaign().read(wren, COINS), 31);
    type_coins(&mut one, wren, "1,200");
    accept(&mut other, &whole(&one));
    assert_eq!(other.campaign().read(wren, COINS), 1200);
}

#[test]
fn search_ignores_accents_and_capitals() {
    let (_, mut session, wren) = wren();
    rename(&mut session, wren, "Éowýn");
    assert_eq!(search::people(&session.campaign(), "eowyn").len(), 1);
    let latin = [("Eowyn", "ÉOWÝN"), ("E\u{301}owyn", "éowyn"), ("Søren of Łódź", "lodz soren"), ("Straße", "STRASSE")];
    let more = [("İzmir", "izmir"), ("ΟΔΌΣ", "οδος"), ("דָּנָה", "דנה"), ("أَحْمَد", "احمد"), ("Oda’s", "ｏｄａ's")];
    for (text, query) in [&latin[..], &more].concat() {
        assert!(holds_all(text, query), "{query} in {text}");
    }
    for (text, query) in [("Éowýn", "eowyn rides"), ("กัน", "กิน"), ("कुल", "किल")] {
        assert!(!holds_all(text, query), "{query} in {text}");
    }
}

#[test]
fn a_file_name_keeps_the_marks_of_its_script() {
    assert_eq!(file_name("ผู้กล้า แห่งน้ำ", "json"), "tallow-ผู้กล้า-แห่งน้ำ.json");
    assert_eq!(file_name("अग्नि: युद्ध", "md"), "tallow-अग्नि-युद्ध.md");
    assert_eq!(file_name("Salt ❤\u{fe0f} Marches", "md"), "tallow-Salt-Marches.md");
}

#[test]
fn a_link_with_no_campaign_is_said_to_hold_none() {
    let site = "https://example.org/tallow/";
    let ours = ["", "#/scene", "index.html#/more/prep"].map(|rest| format!("{site}{rest}"));
    let others = ["example.org/tallow", "tallow.example", "192.168.1.4:8080/", "Join us: <https://example.org/>\n"];
    for text in ours.iter().map(String::as_str).chain(others) {
        assert_eq!(read_arrival(games(), text.as_bytes(), 0), Err(Problem::NoCampaign), "{text}");
    }
    for text in ["Hello there.", r#"{"name": https://example.org/}"#, "<p>https://example.org/</p>"] {
        assert!(matches!(read_arrival(games(), text.as_bytes(), 0), Err(Problem::NotJson(_))), "{text}");
    }
}
