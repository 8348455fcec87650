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
