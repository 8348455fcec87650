//! Tables of invented monsters, as spreadsheets copy and save them.
#![cfg(not(target_arch = "wasm32"))]

use tallow::rules::e9::stat_block::read;

const TABLE: &str = "Name\tAC\tHD\tHP\nFen Strider\t6\t3+1\t14\nShade\t4\t2\t9\n";

/// AC 6 and 4 are ascending 13 and 15, which are armour 1 and 2.
const CREATURES: [&str; 2] = ["Fen Strider: level 3, hp 14, armour 1", "Shade: level 2, hp 9, armour 2"];

fn creatures(text: &str) -> Vec<String> {
    let creatures = read(text).unwrap().creatures.into_iter();
    creatures.map(|it| format!("{}: level {}, hp {}, armour {}", it.name, it.level, it.hit_points, it.armour)).collect()
}

#[test]
fn tabs_commas_and_semicolons_all_part_cells_in_quotes_or_not() {
    let quoted: String = TABLE.lines().map(|line| format!("\"{}\"\n", line.replace('\t', "\"\t\""))).collect();
    for separator in ["\t", ",", ";"] {
        for table in [TABLE, &quoted].map(|table| table.replace('\t', separator)) {
            assert_eq!(creatures(&table), CREATURES, "{table}");
        }
    }
}

#[test]
fn a_quoted_cell_may_hold_commas_and_line_breaks() {
    let table = "Name,AC,HD,HP\n\"Fen\nStrider\",6,3,\"14, 11\"\nShade,4,2,9";
    assert_eq!(creatures(table), ["Fen Strider: level 3, hp 14, 11, armour 1", CREATURES[1]]);
}

#[test]
fn an_empty_row_does_not_end_a_table() {
    for gap in ["\n", "  \n", "\t\t\t\n"] {
        assert_eq!(creatures(&TABLE.replace("Shade", &format!("{gap}Shade"))), CREATURES);
    }
}

#[test]
fn a_second_table_has_headings_of_its_own() {
    assert_eq!(creatures("Name\tAC\tHD\tHP\nFen Strider\t6\t3\t14\n\nName\tHP\tHD\tAC\nShade\t9\t2\t4"), CREATURES);
}

#[test]
fn the_name_may_stand_in_any_column() {
    assert_eq!(creatures("HP\tHD\tAC\tName\n14\t3\t6\tFen Strider\n9\t2\t4\tShade"), CREATURES);
}

#[test]
fn full_width_digits_are_digits() {
    assert_eq!(creatures(&TABLE.replace('6', "６").replace("14", "１４")), CREATURES);
}

#[test]
fn a_key_to_the_abbreviations_makes_no_table_of_the_lines_below() {
    assert_eq!(creatures("Name, AC, HD, hp\n\nShade, AC 4, HD 2, hp 9"), [CREATURES[1]]);
}

fn names(text: &str) -> Vec<String> {
    read(text).unwrap().creatures.into_iter().map(|it| it.name).collect()
}

#[test]
fn quotes_within_a_cell_or_a_name_are_text() {
    let table = "Name,AC,HD,Notes\n\"“Old” Wolf, grey\",7,2,\"Howls “go”, then bites\"\n\"Jack \"\"Red\"\"\",6,1,\n“Eel, mud”,5,4,";
    assert_eq!(names(table), ["\"Old\" Wolf, grey", "Jack \"Red\"", "Eel, mud"]);
    for (name, read) in [("“Old” Wolf", "\"Old\" Wolf"), ("‘Old’ Wolf", "'Old' Wolf"), ("“Wolf”", "Wolf")] {
        assert_eq!(names(&format!("{name}: AC 7, HD 2")), [read]);
    }
}

#[test]
fn one_bad_row_is_named_and_loses_no_other() {
    let table = "Name,AC,HD,Notes\nWolf, grey,7,2,Shy\nEel,5,1,Wet,Cold\nShade,?,?,Dim\nOgre,5,4,Big";
    assert_eq!(names(table), ["Wolf, grey", "Ogre"]);
    let unread = read(table).unwrap().unread;
    assert!(unread.iter().any(|it| it.name == "Eel" && it.reason.contains("5 cells under 4 headings")), "{unread:?}");
}

#[test]
fn a_first_column_of_rising_numbers_is_not_a_count_and_either_guess_is_noted() {
    for (heading, numbers, counts, note) in [
        ("#", [2, 37], [1, 1], Some("“37” is taken as the number of its row, not how many there are.")),
        ("No.", [6, 2], [6, 2], Some("“2” is taken as how many there are.")),
        ("Qty", [2, 37], [2, 37], None),
    ] {
        let table = format!("{heading},Name,AC,HD\n{},Eel,6,1\n{},Shade,4,2", numbers[0], numbers[1]);
        let found = read(&table).unwrap().creatures;
        assert_eq!([found[0].count, found[1].count], counts, "{table}");
        assert_eq!(found[1].assumptions.iter().find(|it| it.contains("how many")).map(String::as_str), note);
    }
}

#[test]
fn a_cell_that_became_a_date_is_noted_and_not_read() {
    for date in ["6-Jan", "Jan-06", "1/6/2026", "2026-01-06", "06.01.2026"] {
        let found = read(&format!("Name\tAC\tHD\tDamage\nEel\t6\t{date}\t1d6\nShade\t4\t2\t{date}")).unwrap().creatures;
        assert_eq!((found[0].level, found[1].level, found[1].attacks.len()), (1, 2, 0), "{date}");
        assert!(found.iter().all(|it| it.assumptions[0].starts_with(&format!("“{date}” looks like a date"))), "{date}");
    }
}
