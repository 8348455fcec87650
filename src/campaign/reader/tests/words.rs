use std::collections::HashMap;

use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use super::*;
use crate::rules::dice::Entered;

const PIECES: &str = "\n~\n~\n~\n\n~\r\n~ ~ ~\t~## ~### ~**~*~_~> ~- ~|~ | ~```~---~. ~: ~; ~, ~(~)~[[#~]]~#~\
    –~\u{2}~\u{feff}~é~☐~1~2~3~4a~00~16-17~D3~\n1. ~\n2. ~\n3. ~\n**1** ~\n## 2 ~\n|1|~\n|2|~\n- ~\
    d3~1d2: ~2d6~d66~999999999~Room ~Room~\n|Room|Name|\n~\n1\n~\n2\n~Cellar: ~One~§~Level 2~ENTRANCE~Wet Porch~drips~ rats~ gp~ each~worth ~a ~ x ~door to ~\
    sword~ +1~,~;~\"~“~”~ and ~ to ~.400~ in the ~\nd6,a\n1,b~potion of ~save vs~Omens~AC 7~Read aloud:~[!quote]~\nExits: ~\nTreasure: ~\nFoes: ";

/// The words of a text that a reading has fewer of, whatever their case.
pub fn lost(text: &str, read: &Reading) -> Vec<String> {
    let words = |text: &str| {
        let text = text.to_lowercase();
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words.map(str::to_owned).collect::<Vec<_>>()
    };
    let rooms = read.rooms.iter().flat_map(|room| {
        [&room.key, &room.aloud, &room.text].into_iter().chain((!room.is_name_guessed).then_some(&room.name))
    });
    let tables = read.tables.iter().map(|table| &table.rows);
    let mut kept: HashMap<String, i32> = HashMap::new();
    for word in [&read.title, &read.preface].into_iter().chain(rooms).chain(tables).flat_map(|text| words(text)) {
        *kept.entry(word).or_default() += 1;
    }
    let is_lost = |word: &String| *kept.entry(word.clone()).and_modify(|count| *count -= 1).or_insert(-1) < 0;
    words(text).into_iter().filter(is_lost).collect()
}

fn pastes() -> impl Strategy<Value = String> {
    let known = select(PIECES.split('~').collect::<Vec<_>>()).prop_map(str::to_owned);
    let piece = prop_oneof![30 => known, 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..60).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_paste_loses_a_word_even_when_split_and_joined(text in pastes(), room in 0..3usize, paragraph in 1..3usize) {
        let mut read = reading(&text);
        prop_assert_eq!(lost(&text, &read), [""; 0]);
        read.split(room, paragraph);
        prop_assert_eq!(lost(&text, &read), [""; 0]);
        read.join(room);
        prop_assert_eq!(lost(&text, &read), [""; 0]);
    }

    #[test]
    fn any_text_can_be_searched_and_its_mentions_never_overlap(text in pastes(), is_bold: bool) {
        let found = mentions(&text, is_bold, &names());
        prop_assert!(found.iter().all(|(place, _)| text.get(place.clone()).is_some_and(|words| !words.is_empty())));
        prop_assert!(found.windows(2).all(|pair| pair[0].0.end <= pair[1].0.start));
        treasure(&text);
        reading(&text).ways();
        foes(&Room { text: text.clone(), ..Room::default() }, &[(4, 1), (99, 2)], &names());
        if let Ok(rows) = Rows::read("", &text) {
            rows.faults();
            rows.roll(&mut Entered::new(&[1]));
        }
    }
}
