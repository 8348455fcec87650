use super::*;

fn wound(session: &mut Session, owner: Id<Character>, name: &str) -> Id<Detail> {
    session.play(|edit| {
        let wound = edit.create_named_in(owner, name);
        edit.set(wound, Detail::HARM, Harm::Damage);
        wound
    })
}

fn details(session: &Session, owner: Id<Character>) -> Vec<String> {
    session.campaign().owned(owner).iter().map(Detail::name).collect()
}

/// Each side merges what the other had before, and then they trade again.
fn trade(one: &mut Session, other: &mut Session) {
    for _ in 0..2 {
        let (first, second) = (whole(one), whole(other));
        accept(one, &second);
        accept(other, &first);
    }
    assert_eq!(records(one), records(other));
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
        gm.play(|edit| edit.set(unnamed, Detail::PROGRESS, Progress::Later));
        wound(&mut player, wren, "Gashed arm");
        trade(&mut gm, &mut player);
        assert_eq!(details(&gm, wren), ["Gashed arm"]);
        assert!(gm.campaign().flagged(Detail::PROGRESS, Progress::Later).is_empty());
    }
}

#[test]
fn wounds_in_different_words_are_offered_as_a_pair_and_the_dropped_words_are_kept() {
    let (_, mut gm, wren) = wren();
    let mut player = copy(&gm, 2);
    wound(&mut gm, wren, "Gashed arm");
    wound(&mut player, wren, "Cut to the bone");
    let pairs = preview::of(&gm, &whole(&player)).pairs;
    assert_eq!(pairs[0].1, "Wren: “Gashed arm” here, “Cut to the bone” in the file.");
    assert!(!pairs[0].0.is_likely());
    plan::carry_out(&mut gm, &whole(&player), &[pairs[0].0]);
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
        rename(&mut player, wren, "Robin");
        let before = records(&gm);
        accept(&mut gm, &whole(&player));
        gm.undo();
        assert_eq!(records(&gm), before);
        accept(&mut player, &whole(&gm));
        assert_eq!((name(&player, wren).as_str(), details(&player, wren).len()), ("Robin", 1));
    }
}

#[test]
fn text_that_is_replaced_or_turned_down_can_be_restored() {
    let (_, mut gm, wren) = wren();
    let mut player = copy(&gm, 2);
    gm.play(|edit| edit.set(wren, Character::TEXT, "Owes the ferryman"));
    player.play(|edit| edit.set(wren, Character::TEXT, "Afraid of bells"));
    trade(&mut gm, &mut player);
    assert_eq!(replaced_texts(&player), ["Owes the ferryman"]);
    let kept = gm.campaign().replaced_texts()[0].id();
    gm.play(|edit| edit.restore_text(kept));
    assert_eq!(gm.campaign().read(wren, Character::TEXT), "Owes the ferryman");
    assert_eq!(replaced_texts(&gm), ["Afraid of bells"]);
}

#[test]
fn a_name_that_was_knowingly_changed_is_not_listed_as_replaced() {
    let (_, mut unchanged, wren) = wren();
    let mut renaming = copy(&unchanged, 2);
    rename(&mut renaming, wren, "Robin");
    rename(&mut renaming, wren, "Auk");
    trade(&mut unchanged, &mut renaming);
    assert_eq!((name(&unchanged, wren), replaced_texts(&unchanged)), ("Auk".to_owned(), vec![]));
}

#[test]
fn undoing_an_edit_and_then_the_merge_before_it_loses_no_text() {
    let (phone, mut gm, wren) = wren();
    let mut player = copy(&gm, 2);
    rename(&mut player, wren, "Robin");
    accept(&mut gm, &whole(&player));
    rename(&mut gm, wren, "Auk");
    gm.undo();
    gm.undo();
    assert_eq!(replaced_texts(&reopen(&phone, &gm)), ["Wren"]);
}

#[test]
fn a_tab_that_slept_through_an_undone_merge_stores_it_when_it_merges_again() {
    let (phone, mut gm, wren) = wren();
    let mut player = copy(&gm, 2);
    rename(&mut player, wren, "Robin");
    accept(&mut gm, &whole(&player));
    let mut asleep = reopen(&phone, &gm);
    gm.undo();
    accept(&mut asleep, &whole(&player));
    assert_eq!(name(&reopen(&phone, &gm), wren), "Robin");
}

#[test]
fn the_preview_tells_what_is_removed_renamed_handed_on_and_crossed_out() {
    let (_, mut gm, wren) = wren();
    let (oda, [rope, axe], cut) = gm.play(|edit| {
        let oda = edit.create_named::<Character>("Oda");
        (oda, ["Rope", "Axe"].map(|name| edit.create_named_in::<Item>(wren, name)), detail::add(edit, wren, "Cut"))
    });
    let mut player = copy(&gm, 2);
    player.play(|edit| {
        place(edit, wren, 40);
        edit.set(oda, Character::NAME, "Odile");
        edit.set(oda, Character::ABSENT, true);
        edit.remove(rope);
        people::give(edit, axe, oda);
        detail::cross_out(edit, cut);
        scene::begin(edit);
    });
    assert_eq!(
        preview::of(&gm, &whole(&player)).changes,
        [
            "Play moves on to Scene 1.",
            "Oda is now marked absent.",
            "Oda becomes “Odile”.",
            "Rope (Wren) is removed.",
            "Cut (Wren) is crossed out.",
            "Axe (Wren) passes to Odile.",
            "New scene: Scene 1.",
            "1 new journal entry.",
            "1 other change.",
        ]
    );
}

#[test]
fn the_preview_speaks_in_the_hacks_own_words() {
    let (_, mut gm, wren) = wren();
    gm.play(|edit| edit.set(Pack::ID, Pack::WORD_CLASS, "Role"));
    let mut player = copy(&gm, 2);
    player.play(|edit| edit.set(wren, Character::CLASS, "Pilot"));
    assert_eq!(preview::of(&gm, &whole(&player)).changes, ["Wren: Role goes from empty to “Pilot”."]);
}

#[test]
fn five_who_played_apart_end_alike_in_any_order_with_one_clock_a_day_wrong() {
    let (_, start, wren) = wren();
    let play = |seat: u64| {
        let phone = Phone::new(seat + 2);
        phone.clock.set(phone.clock.get() + seat * 1000 - if seat == 3 { 86_400_000 } else { 0 });
        let mut session = create(&phone, &records(&start));
        wound(&mut session, wren, "Gashed arm");
        session.play(|edit| {
            edit.set(wren, Character::TEXT, format!("Note {seat}"));
            edit.create_named_in::<Item>(wren, &format!("Coin {seat}"));
        });
        whole(&session)
    };
    let files: Vec<CampaignFile> = (0..5).map(play).collect();
    let ends = [[0, 1, 2, 3, 4], [4, 3, 2, 1, 0], [3, 0, 4, 1, 2], [2, 4, 0, 3, 1]].map(|order| {
        let mut session = create(&Phone::new(9), &files[order[0]].records);
        order.iter().chain(&order).for_each(|seat| _ = accept(&mut session, &files[*seat]));
        assert_eq!(details(&session, wren), ["Gashed arm"]);
        assert_eq!((session.campaign().all::<Item>().len(), replaced_texts(&session).len()), (5, 4));
        records(&session)
    });
    assert!(ends.iter().all(|end| *end == ends[0]));
}
