//! Numbers that play moves, on several devices. Coins stand for them all.

use proptest::prelude::{prop, prop_assert_eq, proptest};

use super::*;
use crate::{
    campaign::sums,
    store::{schema::Shape, testing::seeded},
};

const COINS: Field<Character, i32> = Field::declared("coins", Some(Shape::Sum));

/// Two devices on which Wren has this many coins.
fn purses(coins: i32) -> (Session, Session, Id<Character>) {
    let (_, mut one, wren) = wren();
    one.play(|edit| edit.set(wren, COINS, coins));
    let other = copy(&one, 2);
    (one, other, wren)
}

fn add(session: &mut Session, wren: Id<Character>, amount: i32) {
    session.play(|edit| sums::add(edit, wren, COINS, amount, None));
}

fn coins(session: &Session, wren: Id<Character>) -> i32 {
    session.campaign().read(wren, COINS)
}

#[test]
fn changes_on_two_devices_both_count_however_often_they_arrive() {
    let (mut one, mut other, wren) = purses(9);
    add(&mut one, wren, -4);
    add(&mut other, wren, -3);
    assert_eq!(preview::of(&one, &whole(&other)).changes, ["Wren: coins go from 5 to 2."]);
    for _ in 0..2 {
        accept(&mut one, &whole(&other));
        accept(&mut other, &whole(&one));
        assert_eq!([&one, &other].map(|it| coins(it, wren)), [2, 2]);
    }
}

#[test]
fn undoing_a_change_takes_back_just_that_one_everywhere() {
    let (mut one, mut other, wren) = purses(9);
    add(&mut one, wren, -4);
    add(&mut other, wren, -3);
    accept(&mut other, &whole(&one));
    assert_eq!(one.undo().as_deref(), Some("Wren"));
    accept(&mut other, &whole(&one));
    assert_eq!([&one, &other].map(|it| coins(it, wren)), [9, 6]);
}

#[test]
fn a_number_set_by_hand_supersedes_only_what_its_author_had_seen() {
    let (mut one, mut other, wren) = purses(9);
    add(&mut one, wren, -4);
    add(&mut other, wren, -3);
    other.play(|edit| edit.set(wren, COINS, 20));
    accept(&mut one, &whole(&other));
    assert_eq!(coins(&one, wren), 16);
    other.undo();
    assert_eq!(coins(&other, wren), 6);
}

#[test]
fn a_loss_stops_at_zero_and_a_gain_at_its_ceiling() {
    let (mut one, mut other, wren) = purses(5);
    add(&mut one, wren, -4);
    add(&mut other, wren, -4);
    accept(&mut other, &whole(&one));
    other.play(|edit| sums::add_up_to(edit, wren, COINS, (8, 6), None));
    let movements = sums::movements(&other.campaign(), wren, COINS);
    assert_eq!(movements.iter().map(|it| (it.before, it.after)).collect::<Vec<_>>(), [(5, 1), (1, 0), (0, 6)]);
}

#[test]
fn a_blow_that_one_stepped_by_hand_and_another_rolled_is_offered_as_one() {
    let (mut gm, mut player, wren) = purses(9);
    add(&mut gm, wren, -3);
    (0..3).for_each(|_| player.play(|edit| sums::step(edit, wren, COINS, -1)));
    let pairs = preview::of(&gm, &whole(&player)).pairs;
    assert_eq!(pairs[0].1, "Wren: −3 coins, rolled here and by hand in the file.");
    let (from_gm, from_player) = (whole(&gm), whole(&player));
    accept(&mut gm, &from_player);
    accept(&mut player, &from_gm);
    accept(&mut gm, &whole(&player));
    assert_eq!([&gm, &player].map(|it| coins(it, wren)), [6, 6]);
}

#[test]
fn a_blow_that_one_typed_as_a_total_and_another_rolled_is_offered_as_one() {
    let (mut gm, mut player, wren) = purses(9);
    add(&mut gm, wren, -3);
    player.play(|edit| edit.set(wren, COINS, 6));
    let (pair, _) = preview::of(&gm, &whole(&player)).pairs.remove(0);
    plan::carry_out(&mut gm, &whole(&player), &[pair]);
    accept(&mut player, &whole(&gm));
    assert_eq!([&gm, &player].map(|it| coins(it, wren)), [6, 6]);
}

#[test]
fn the_preview_gives_the_total_that_its_switches_lead_to() {
    let (mut gm, mut player, wren) = purses(9);
    add(&mut gm, wren, -3);
    add(&mut player, wren, -1);
    player.play(|edit| sums::step(edit, wren, COINS, -3));
    assert_eq!(preview::of(&gm, &whole(&player)).changes, ["Wren: coins go from 6 to 5."]);
    assert_eq!(preview::keeping_one(&gm, &whole(&player), |_| false).changes, ["Wren: coins go from 6 to 2."]);
}

#[test]
fn two_changes_by_hand_of_one_size_both_count_unless_the_table_says_that_they_are_one() {
    let (mut gm, mut player, wren) = purses(9);
    for phone in [&mut gm, &mut player] {
        phone.play(|edit| sums::step(edit, wren, COINS, 50));
    }
    let (pair, words) = preview::of(&gm, &whole(&player)).pairs.remove(0);
    assert_eq!((pair.is_likely(), words.as_str()), (false, "Wren: +50 coins, by hand both here and in the file."));
    plan::carry_out(&mut gm, &whole(&player), &[pair]);
    accept(&mut player, &whole(&gm));
    assert_eq!([&gm, &player].map(|it| coins(it, wren)), [59, 59]);
}

#[test]
fn two_rolled_changes_of_one_size_are_never_paired() {
    let (mut one, mut other, wren) = purses(9);
    add(&mut one, wren, -3);
    add(&mut other, wren, -3);
    assert!(preview::of(&one, &whole(&other)).pairs.is_empty());
}

#[test]
fn a_number_edited_by_hand_in_a_file_is_the_total() {
    let (mut one, _, wren) = purses(9);
    add(&mut one, wren, -4);
    let text = whole(&one).to_json().replace(r#""coins": 9"#, r#""coins": 30"#);
    accept(&mut one, &CampaignFile::read(text.as_bytes(), 1 << 50).unwrap());
    assert_eq!(coins(&one, wren), 30);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_sum_reads_as_a_plain_number_would_through_undo_and_a_reload(
        taps in prop::collection::vec((0..20, -9..=9), 1..150),
    ) {
        let (phone, mut session, wren) = wren();
        let mut totals = vec![0];
        for (tap, number) in taps {
            let total: i32 = totals[totals.len() - 1];
            match tap {
                0 if number > 0 && number != total => {
                    session.play(|edit| edit.set(wren, COINS, number));
                    totals.push(number);
                }
                1 | 2 if totals.len() > 1 => _ = (session.undo(), totals.pop()),
                _ => {
                    add(&mut session, wren, number);
                    totals.push((total + number).max(0));
                }
            }
            prop_assert_eq!(Some(&coins(&session, wren)), totals.last());
        }
        prop_assert_eq!(Some(&coins(&reopen(&phone, &session), wren)), totals.last());
    }
}
