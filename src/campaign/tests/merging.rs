use super::*;
use crate::{campaign::fields::indie_hack::*, rules::indie_hack::Harm};

fn wound(session: &mut Session, owner: Id, name: &str) -> Id {
    session.tap(|edit| {
        let wound = edit.create_named(Kind::Detail, owner, name);
        edit.set(wound, HARM, Harm::Damage);
        wound
    })
}

fn details(session: &Session, owner: Id) -> Vec<String> {
    session.campaign().owned(owner, Kind::Detail).iter().map(|detail| detail.get(NAME)).collect()
}

/// Each side merges what the other had before, and then they trade again.
fn trade(one: &mut Session, other: &mut Session) {
    for _ in 0..2 {
        let (first, second) = (whole(one), whole(other));
        accept(one, &second);
        accept(other, &first);
    }
    assert_eq!(records(one.campaign()), records(other.campaign()));
}

#[test]
fn a_wound_noted_by_both_is_kept_once_when_both_merge_at_the_same_time() {
    for seed in 2..22 {
        let (_, mut gm, wren) = wren();
        let mut player = copy(&gm, seed);
        for words in ["Gashed arm", "Gashed arm", "Burnt"] {
            wound(&mut gm, wren, words);
        }
        for words in ["gashed arm!", "gashed arm!", "Limping"] {
            wound(&mut player, wren, words);
        }
        trade(&mut gm, &mut player);
        let mut left: Vec<String> =
            details(&gm, wren).iter().map(|name| name.to_lowercase().replace('!', "")).collect();
        left.sort();
        assert_eq!(left, ["burnt", "gashed arm", "gashed arm", "limping"]);
    }
}

#[test]
fn an_unnamed_wound_and_its_named_twin_become_one_named_wound() {
    for seed in 2..12 {
        let (_, mut gm, wren) = wren();
        let mut player = copy(&gm, seed);
        let unnamed = wound(&mut gm, wren, "");
        gm.tap(|edit| edit.set(unnamed, LATER, true));
        wound(&mut player, wren, "Gashed arm");
        trade(&mut gm, &mut player);
        assert_eq!(details(&gm, wren), ["Gashed arm"]);
        assert!(gm.campaign().flagged(Kind::Detail, LATER).is_empty());
    }
}

#[test]
fn wounds_in_different_words_are_offered_as_a_pair_and_the_dropped_words_are_kept() {
    let (_, mut gm, wren) = wren();
    let mut player = copy(&gm, 2);
    wound(&mut gm, wren, "Gashed arm");
    wound(&mut player, wren, "Cut to the bone");
    let pairs = merge::preview::of(gm.campaign(), &whole(&player)).pairs;
    assert_eq!(pairs[0].1, "Wren: “Gashed arm” here, “Cut to the bone” in the file.");
    assert!(!pairs[0].0.is_likely());
    gm.merge(&merge::plan(gm.campaign(), &whole(&player), &[pairs[0].0.dropped]));
    let mut words = [details(&gm, wren), replaced_texts(&gm)];
    words.sort();
    assert_eq!(words, [["Cut to the bone"], ["Gashed arm"]]);
}

#[test]
fn undoing_a_merge_brings_back_the_dropped_wound_and_spares_the_sender() {
    for seed in 2..8 {
        let (_, mut gm, wren) = wren();
        let mut player = copy(&gm, seed);
        wound(&mut gm, wren, "Gashed arm");
        wound(&mut player, wren, "Gashed arm");
        player.tap(|edit| edit.write(wren, NAME, "Robin"));
        let before = records(gm.campaign());
        accept(&mut gm, &whole(&player));
        gm.undo();
        assert_eq!(records(gm.campaign()), before);
        accept(&mut player, &whole(&gm));
        assert_eq!((name(&player, wren).as_str(), details(&player, wren).len()), ("Robin", 1));
    }
}

#[test]
fn text_that_is_replaced_or_turned_down_can_be_restored() {
    let (_, mut gm, wren) = wren();
    let mut player = copy(&gm, 2);
    gm.tap(|edit| edit.write(wren, TEXT, "Owes the ferryman"));
    player.tap(|edit| edit.write(wren, TEXT, "Afraid of bells"));
    trade(&mut gm, &mut player);
    assert_eq!(replaced_texts(&player), ["Owes the ferryman"]);
    let kept = merge::replaced::all(gm.campaign())[0].id;
    gm.tap(|edit| merge::replaced::restore(edit, kept));
    assert_eq!(gm.campaign().get(wren).text(TEXT), "Owes the ferryman");
    assert_eq!(replaced_texts(&gm), ["Afraid of bells"]);
}

#[test]
fn undoing_an_edit_and_then_the_merge_before_it_loses_no_text() {
    let (phone, mut gm, wren) = wren();
    let mut player = copy(&gm, 2);
    player.tap(|edit| edit.write(wren, NAME, "Robin"));
    accept(&mut gm, &whole(&player));
    gm.tap(|edit| edit.write(wren, NAME, "Auk"));
    gm.undo();
    gm.undo();
    assert_eq!(replaced_texts(&phone.reopen(&gm)), ["Wren"]);
}

#[test]
fn a_tab_that_slept_through_an_undone_merge_stores_it_when_it_merges_again() {
    let (phone, mut gm, wren) = wren();
    let mut player = copy(&gm, 2);
    player.tap(|edit| edit.write(wren, NAME, "Robin"));
    accept(&mut gm, &whole(&player));
    let mut asleep = phone.reopen(&gm);
    gm.undo();
    accept(&mut asleep, &whole(&player));
    assert_eq!(name(&phone.reopen(&gm), wren), "Robin");
}

#[test]
fn the_preview_tells_each_change_and_both_numbers() {
    let (_, mut gm, wren) = wren();
    let mut player = copy(&gm, 2);
    gm.tap(|edit| edit.set(wren, TOUGH, 1));
    let older = whole(&gm);
    player.tap(|edit| {
        edit.set(wren, TOUGH, 2);
        edit.create_named(Kind::Item, wren, "Rope");
        let oda = edit.create_named(Kind::Character, Id::NONE, "Oda");
        edit.create_named(Kind::Item, oda, "Axe");
        edit.create(Kind::Roll, Id::NONE);
    });
    assert_eq!(
        merge::preview::of(gm.campaign(), &whole(&player)).changes,
        ["Wren: tough goes from 1 to 2.", "New item for Wren: Rope.", "New character: Oda.", "1 new journal entry."]
    );
    let back = merge::preview::of(player.campaign(), &older);
    assert_eq!((back.changes.len(), back.turned_down), (0, vec!["Wren: tough stays 2, not 1.".to_owned()]));
}

#[test]
fn five_who_played_apart_end_alike_in_any_order_with_one_clock_a_day_wrong() {
    let (_, start, wren) = wren();
    let play = |seat: u64| {
        let phone = Phone::new(seat + 2);
        phone.clock.set(phone.clock.get() + seat * 1000 - if seat == 3 { 86_400_000 } else { 0 });
        let mut session = Session::create(phone, &records(start.campaign()));
        wound(&mut session, wren, "Gashed arm");
        session.tap(|edit| {
            edit.write(wren, TEXT, &format!("Note {seat}"));
            edit.create_named(Kind::Item, wren, &format!("Coin {seat}"));
        });
        whole(&session)
    };
    let files: Vec<CampaignFile> = (0..5).map(play).collect();
    let ends = [[0, 1, 2, 3, 4], [4, 3, 2, 1, 0], [3, 0, 4, 1, 2], [2, 4, 0, 3, 1]].map(|order| {
        let mut session = Session::create(Phone::new(9), &files[order[0]].records);
        order.iter().chain(&order).for_each(|seat| _ = accept(&mut session, &files[*seat]));
        assert_eq!(details(&session, wren), ["Gashed arm"]);
        assert_eq!((session.campaign().all(Kind::Item).len(), replaced_texts(&session).len()), (5, 4));
        records(session.campaign())
    });
    assert!(ends.iter().all(|end| *end == ends[0]));
}
