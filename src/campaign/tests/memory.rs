//! What an input costs, from its bytes to a stored campaign, as a counting allocator sees it.

use serde_json::json;

use super::*;
use crate::{
    campaign::file::{dump, import},
    store::{allowance::Allowance, piece},
};

/// About how many bytes each input has.
const SIZE: usize = 1_000_000;

/// What even the shortest file, hack and download of stored data may take.
const FILE: usize = 4 << 20;
const HACK: usize = 64 << 20;
const STORED: usize = 64 << 20;

fn repeated(size: usize, item: impl Fn(usize) -> String) -> String {
    let mut length = 0;
    let items = (16..).map(item).take_while(|item| {
        length += item.len() + 1;
        length < size
    });
    items.collect::<Vec<_>>().join(",")
}

fn fields(count: usize, value: &str) -> String {
    (0..count).map(|number| format!(r#""f{number}":{value}"#)).collect::<Vec<_>>().join(",")
}

fn file(records: &str) -> String {
    format!(r#"{{"format":"tallow-campaign","version":2,"id":"000000000000004d","engine":"e9","records":[{records}]}}"#)
}

fn hack(items: &str) -> String {
    format!(r#"{{"format":"tallow-pack","version":2,"engine":"e9","items":[{items}]}}"#)
}

fn stored(pieces: impl Iterator<Item = String>) -> String {
    let entry = |(number, piece): (usize, String)| (format!("tallow:2:00000000000000aa:n1-{number}"), piece.into());
    let entries: serde_json::Map<_, _> = pieces.enumerate().map(entry).collect();
    json!({ "format": dump::FORMAT, "version": 2, "entries": entries }).to_string()
}

/// Records whose fields are `rest`.
fn alike(size: usize, rest: &str) -> String {
    repeated(size, |id| format!(r#"{{"id":"{id:016x}"{rest}}}"#))
}

/// Reads an input, opens it, and previews and merges it into another campaign. Gives the most bytes held at once.
fn cost(input: &str) -> (Result<(), Problem>, allocation_counter::AllocationInfo) {
    let (fresh, mut host, mut outcome) = ((Stamp { time: 1, writer: 1 }, 1), wren().1, Ok(()));
    let counted = allocation_counter::measure(|| {
        outcome = read_arrival(games(), input.as_bytes(), 5).map(|arrival| {
            for proposal in import::proposals(games(), arrival, fresh) {
                create(&Phone::new(2), &proposal.file.to_campaign(games(), fresh));
                preview::of(&host, &proposal.file);
                plan::carry_out(&mut host, &proposal.file, &[]);
            }
        });
    });
    (outcome, counted)
}

#[track_caller]
fn assert_within(what: &str, input: &str, size: usize, floor: usize, expected: Result<(), Problem>) {
    let (outcome, counted) = cost(input);
    let peak = counted.bytes_max as usize;
    println!("{what}: {size} bytes take {peak}, {:.1} times as many", peak as f64 / size as f64);
    assert_eq!(outcome, expected, "{what}");
    assert!(peak < 20 * size + floor, "{what}: {size} bytes take {peak}");
}

#[test]
fn the_densest_files_and_links_that_open_take_20_times_their_size_at_most() {
    let numbers = format!(r#","kind":"item",{}"#, fields(20, "1000000"));
    let flags = format!(r#","kind":"item",{}"#, fields(20, "true   "));
    let nested = format!(r#","kind":"comet","tail":[{}]"#, ["1000000"; 100].join(","));
    let owned = r#","kind":"item","name":"Rope","owner":"0000000000000002","order":5,"stamp":"19b5a3c2f10-7e21""#;
    for (what, rest) in [
        ("bare ids", ""),
        ("bare kinds", r#","kind":"person""#),
        ("items", owned),
        ("numbers", &numbers),
        ("flags", &flags),
        ("lists", &nested),
    ] {
        let json = file(&alike(SIZE, rest));
        assert_within(what, &format!("#/open/{}", text::compress(&json)), json.len(), FILE, Ok(()));
    }
    let one = file(&format!(r#"{{"id":"00000000000000ab","tail":[{}]}}"#, repeated(SIZE, |_| "1000000".into())));
    assert_within("one long list", &one, one.len(), FILE, Ok(()));
}

#[test]
fn a_file_of_tiny_values_is_refused_by_its_limit_before_it_is_held() {
    let one = |item: &'static str| {
        file(&format!(r#"{{"id":"00000000000000ab","tail":[{}]}}"#, repeated(SIZE, |_| item.into())))
    };
    for (what, json) in [
        ("zeros", one("0")),
        ("lists", one("[0]")),
        ("objects", one(r#"{"":0}"#)),
        ("fields", file(&alike(SIZE, &format!(",{}", fields(100, "0"))))),
        ("an object in each record", file(&alike(SIZE, r#","a":{"":0}"#))),
        ("a header", file("").replace("\"e9\"", &format!("[{}]", repeated(SIZE, |_| "0".into())))),
        ("a hack", hack(&repeated(SIZE, |_| "{}".into()))),
    ] {
        assert_within(what, &json, json.len(), 0, Err(Problem::TooDense));
    }
    assert!(Problem::TooDense.to_string().contains("limit of 20 times its size"));
}

#[test]
fn what_no_format_reads_is_never_held() {
    let json = file("").replacen('{', &format!("{{{},", repeated(SIZE, |name| format!(r#""{name}":[{{}}]"#))), 1);
    assert!(
        matches!(cost(&json), (Ok(()), counted) if counted.bytes_max < json.len() as u64 + 100_000),
        "only its text is"
    );
}

#[test]
fn one_record_given_many_times_costs_no_more_than_as_many_records() {
    let long = format!(r#"{{"id":"00000000000000ab","tail":"{}"}}"#, "x".repeat(SIZE / 10));
    let again = repeated(SIZE / 10, |time| format!(r#"{{"id":"00000000000000ab","n":{time},"stamp":"{time:x}-1"}}"#));
    let (outcome, counted) = cost(&file(&format!("{long},{again}")));
    assert!(outcome.is_ok() && counted.bytes_total < 20 * SIZE as u64, "{counted:?}");

    let wider = repeated(SIZE / 10, |name| format!(r#"{{"id":"00000000000000ab","f{name}":1000000}}"#));
    assert!(cost(&file(&wider)).0.unwrap_err().to_string().contains("limit of 1,000 fields"));
}

#[test]
fn a_hack_takes_20_times_its_size_at_most() {
    let entry = format!(r#"{{"name":"Rope",{}}}"#, fields(15, "1"));
    let json = hack(&vec![entry; 5000].join(","));
    assert_within("the most entries", &json, json.len(), HACK, Ok(()));
    let wide = hack(&format!("{{{}}}", fields(1000, "1")));
    assert!(cost(&wide).0.unwrap_err().to_string().contains("items[0] has more than the limit of 1,000 fields"));
}

#[test]
fn stored_data_is_held_to_the_limits_of_what_it_unpacks_to() {
    let packed = |json: String| format!("z{}", text::compress(&json));
    let blank = packed(" ".repeat(2 * SIZE));
    assert_within("blanks", &stored(std::iter::repeat_n(blank, 26)), 2 * SIZE, 0, Err(Problem::TooLarge));

    // One long name, which each of 10,000 records would copy.
    let list = |item: &str| vec![item; 10_000].join(",");
    let (ids, name) = ("00000000000000ab".repeat(10_001), "n".repeat(SIZE / 10));
    let (zeros, ones) = (list("0"), list("1"));
    let json = format!(r#"["{ids}",[0,{zeros}],[1],[1],{{"{name}":[0,[{ones}],[{zeros}],[{ones}]]}}]"#);
    let size = json.len();
    assert_within("names", &stored([packed(json)].into_iter()), size, STORED, Err(Problem::TooDense));
}

#[test]
fn what_tallow_writes_earns_all_the_memory_that_it_needs() {
    for game in games().all() {
        let session = sample(*game);
        let json = crate::store::json::write_records(&records(&session));
        let mut allowance = Allowance::new(0);
        allowance.earn(json.len());
        let origin = crate::store::json::Origin::Storage;
        assert!(crate::store::json::read_records(&json, origin, &mut allowance).is_ok(), "{}", game.key());
        // A piece is held twice while it is read, and only that is left to what any download may take.
        let mut allowance = Allowance::new(1 << 20);
        let piece = piece::write(&records(&session));
        assert!((0..100).all(|_| piece::read_within(&piece, &mut { SIZE }, &mut allowance).is_ok()), "{}", game.key());
    }
}
