use super::*;
use crate::rules::dice::Entered;

fn tables(text: &str) -> Vec<[String; 3]> {
    reading(text).tables.into_iter().map(|table| [table.name, table.dice, table.rows]).collect()
}

fn roll(dice: &str, rows: &str, faces: &[u32]) -> (i32, String) {
    let rows = Rows::read(dice, rows).unwrap();
    let (total, words) = rows.roll(&mut Entered::new(faces));
    (total, words.to_owned())
}

#[test]
fn a_pipe_table_has_its_die_in_the_header_in_the_first_row_or_nowhere() {
    let rows = "| **1** | Smoke |\n| 2–4 | Bells |";
    let omens = |header: &str| tables(&format!("## Omens\n{header}\n{rows}"));
    assert_eq!(omens("| 1d4 | Sign |\n|---|---|"), [["Omens", "d4", "1d4 Sign\n1 Smoke\n2–4 Bells"]]);
    assert_eq!(omens("| | |\n|:-|-|\n| **d4** | Sign |"), [["Omens", "d4", "d4 Sign\n1 Smoke\n2–4 Bells"]]);
    assert_eq!(omens("| Roll | Sign |\n|---|---|"), [["Omens", "", "Roll Sign\n1 Smoke\n2–4 Bells"]]);
}

#[test]
fn two_result_columns_make_one_row_and_a_folded_table_is_unfolded() {
    assert_eq!(
        tables("d2 | Who | Mood\n-|-|-\n1 | Owl | Sly\n2 | Eel | Sad")[0][2],
        "d2 Who · Mood\n1 Owl · Sly\n2 Eel · Sad"
    );
    assert_eq!(
        tables("|d4|Who|d4|Who|\n|1|Owl|3|Bat|\n|2|Eel|4|Rat|")[0][2],
        "d4 Who · d4 · Who\n1 Owl\n2 Eel\n3 Bat\n4 Rat"
    );
}

#[test]
fn a_table_of_levels_is_not_rolled() {
    assert!(tables("| Level | Light |\n|-|-|\n| 1 | Dim |\n| 2 | None |").is_empty());
}

#[test]
fn a_list_under_dice_is_a_table_and_leaves_its_name_in_the_room() {
    let read = reading(
        "1. PORCH: Wet.\n2. HALL: Dry.\nNoises (d4):\n1 - A drip,\nfar off\n2-3 - Wind\n4 - Steps\n3. LOFT: Hay.",
    );
    let rows = "1 - A drip, far off\n2-3 - Wind\n4 - Steps".to_owned();
    assert_eq!(read.tables, [Listing { name: "Noises".to_owned(), dice: "d4".to_owned(), rows, room: Some(1) }]);
    assert_eq!((read.rooms.len(), &*read.rooms[1].text), (3, "Dry.\n\nNoises (d4):\n\n[Noises]"));
}

#[test]
fn a_list_may_be_bulleted_or_have_no_dice() {
    assert_eq!(tables("### d3 Smells\n- Tar\n- Fish\n- Rot"), [["Smells", "d3", "1 Tar\n2 Fish\n3 Rot"]]);
    assert_eq!(tables("## Rumours\n1. A\n2. B\n3. C\n4. D"), [["Rumours", "", "1. A\n2. B\n3. C\n4. D"]]);
    assert_eq!(
        tables("2d6\tWeather\n2-6\tFog\n7\tRain\n8-12\tSun"),
        [["Weather", "2d6", "2-6\tFog\n7\tRain\n8-12\tSun"]]
    );
}

#[test]
fn rooms_below_a_count_in_dice_are_no_table() {
    assert_eq!(rooms("The mill is home to 1d4 rats.\n1. Porch\n2. Hall\n3. Loft\n4. Pit").len(), 4);
}

#[test]
fn rooms_below_a_check_or_a_room_with_dice_are_no_table() {
    assert_eq!(rooms("Roll 1d4 each turn. On a 1 a rat comes.\n1. Porch\n2. Hall\n3. Loft\n4. Pit").len(), 4);
    assert_eq!(rooms("1. Porch (2d2 rats)\n2. Hall\n3. Loft\n4. Pit").len(), 4);
}

#[test]
fn a_die_that_heads_a_table_is_no_key() {
    assert_eq!(rooms("## D2 Smells\n1. Tar\n2. Rot\n## 1 Porch\nWet.\n## 2 Hall\nDry."), ["1 Porch", "2 Hall"]);
}

#[test]
fn a_table_may_stand_within_a_paragraph() {
    let text = "## 1. Pantry\nIt is dark. In the jar, 1d4: 1. Jam 2-3. 4 moths 4. Nothing. The lid sticks.";
    assert_eq!(tables(text), [["In the jar", "d4", "1. Jam\n2-3. 4 moths\n4. Nothing."]]);
}

#[test]
fn dice_come_from_the_header_or_fit_the_ranges() {
    for (rows, dice) in [
        ("d8 Sign\n1-3 Owl\n4-6 Eel", "d8"),
        ("1-3 Owl\n4-6 Eel", "d6"),
        ("2-6 Owl\n7-12 Eel", "2d6"),
        ("11-36 Owl\n41-66 Eel", "d66"),
        ("01–70: Owl\n71–00: Eel", "d100"),
        ("1d4 owls\n3 eels\nA bat", "d3"),
    ] {
        assert_eq!(Rows::read("", rows).unwrap().dice(), dice, "{rows}");
    }
}

#[test]
fn a_roll_gives_its_row_or_the_nearest() {
    assert_eq!(roll("", "| d6 | Who |\n|-|-|\n| 1-2 | Owl |\n| 3-6 | Eel |", &[3]), (3, "Eel".to_owned()));
    assert_eq!(roll("d66", "11-36 Owl\n41-66 Eel", &[4, 2]), (42, "Eel".to_owned()));
    assert_eq!(roll("d8", "1. Owl\n2 - 3 eels", &[8]), (8, "3 eels".to_owned()));
    assert_eq!(roll("", "3 rats\n2 owls\n6 eels", &[2]), (2, "2 owls".to_owned()));
    assert_eq!(roll("2d2", "Owl\nEel\nBat", &[1, 1]), (2, "Owl".to_owned()));
}

#[test]
fn gaps_and_overlaps_are_faults() {
    let faults = |dice, rows| Rows::read(dice, rows).unwrap().faults();
    assert_eq!(faults("d8", "1-3 Owl\n3-4 Eel\n6 Bat"), ["No row has 5, 7–8.", "More than one row has 3."]);
    assert!(faults("d66", "11-36 Owl\n41-66 Eel").is_empty());
}

#[test]
fn no_rows_or_bad_dice_are_refused() {
    assert_eq!(Rows::read("d6", " \n").unwrap_err(), "Write one row a line, such as “1-2 Two rats”.");
    assert!(Rows::read("many", "1 Owl").is_err());
}

#[test]
fn rows_are_the_same_from_a_spreadsheet_and_with_ranges_spelt_out() {
    let plain = Rows::read("", "1-2 Ghost\n3-5 A monk, weeping\n6 Rats").unwrap();
    for rows in [
        "d6,Result\n1-2,Ghost\n3-5,\"A monk, weeping\"\n6,Rats",
        "1-2,Ghost\r\n3-5,A monk, weeping\r\n,\r\n6,Rats",
        "1-2;Ghost\n3-5;A monk, weeping\n6;Rats",
        "1-2, Ghost\n3-5, A monk, weeping\n6, Rats",
        "1–2 Ghost\n3 – 5 A monk, weeping\n6 Rats",
        "1 to 2 Ghost\n3 to 5 A monk, weeping\n6 Rats",
        "1\t2\tGhost\n3\t5\tA monk, weeping\n6\t6\tRats",
        "From,To,Result\n1,2,Ghost\n3,5,\"A monk, weeping\"\n6,6,Rats",
    ] {
        assert_eq!(Rows::read("", rows).unwrap(), plain, "{rows}");
    }
    assert_eq!(roll("", "1-3 Owl\n4 – 6 Eel", &[6]), (6, "Eel".to_owned()));
}

#[test]
fn a_number_that_starts_a_rows_words_stays_in_them() {
    assert_eq!(roll("", "1,2 ghosts\n2,100 gp\n3,Bats", &[2]), (2, "100 gp".to_owned()));
    assert_eq!(roll("", "1,100 gp\n2,200 gp\n3,500 gp\n4,Bats", &[1]), (1, "100 gp".to_owned()));
    assert_eq!(roll("", "1,Owls, asleep\n2,Bats", &[1]), (1, "Owls, asleep".to_owned()));
    assert_eq!(roll("", "1,000 gp\n2,500 gp\n3,000 gp", &[2]), (2, "2,500 gp".to_owned()));
    assert_eq!(roll("", "1 - 1 rat\n2 - 2 owls\n3 - 6 eels", &[3]), (3, "6 eels".to_owned()));
}

#[test]
fn a_range_that_became_a_date_is_a_fault() {
    let faults = Rows::read("", "2-Jan\tGhost\n5-Mar\tMonk\n6\tRats").unwrap().faults();
    assert!(faults[0].starts_with("“2-Jan” looks like a date"));
}

#[test]
fn an_adventure_may_hold_a_spreadsheets_rolls_rooms_and_monsters() {
    assert_eq!(
        tables("Omens\nd6,Sign\n1-2,Smoke\n3-6,\"A “far” bell, \"\"Tom\"\"\""),
        [["Omens", "d6", "d6 Sign\n1-2 Smoke\n3-6 A “far” bell, \"Tom\""]]
    );
    assert_eq!(rooms("Room;Name;Description\n1;Porch;\"Wet;\ncold\"\n2;Hall;Dry"), ["1 Porch", "2 Hall"]);
    let monsters =
        "Name,AC,HD,HP,Attacks,Damage,Morale\nOrc,6,1,4,1,1d8,8\nOgre,5,4,19,2,1d10,10\nTroll,4,6,30,3,1d6,10";
    for monsters in [monsters, &monsters.replace(',', "\t")] {
        assert_eq!(reading(monsters).preface.lines().count(), 4, "{monsters}");
    }
}

#[test]
fn prose_and_fenced_text_are_no_spreadsheet() {
    for text in [
        "1,000 gp lie here, and\n2,500 sp, too",
        "Orcs: AC 6, HD 1, hp 4,5\nElves: AC 5, HD 1, hp 3,2",
        "```\na,b,c\nd,e,f\n```",
    ] {
        assert!(!format!("{:?}", reading(text)).contains('|'), "{text}");
    }
}
