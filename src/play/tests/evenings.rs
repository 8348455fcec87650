use super::*;

#[test]
fn a_recap_tells_of_wounds_scars_grudges_debts_and_who_fell() {
    let (mut session, evening) = third_evening();
    let [oda, ysolde] = ["Oda", "Ysolde"].map(|name| session.find(Kind::Character, name));
    let wounds = ["Cut", "Bruise", "Burn", "Bite"].map(|name| wound(&mut session, oda, name));
    wound(&mut session, ysolde, "Sprain");
    session.tap(|edit| {
        let scar = indie_hack::rest::heal(edit, wounds[0]);
        edit.write(scar, NAME, "Thin line");
        people::relate(edit, oda, ysolde, Tone::Negative, "Ran first");
        people::relate(edit, ysolde, oda, Tone::Positive, "Owes her a life");
        evening::end(edit);
    });
    let recap = recap::of(session.campaign(), evening);
    assert_eq!(section(&recap, "Who fell"), ["Oda"], "she fell, though she rose again");
    assert_eq!(section(&recap, "Wounds"), ["Oda: Bruise, Burn, Bite", "Ysolde: Sprain"]);
    assert_eq!(section(&recap, "Scars"), ["Oda: Thin line"]);
    assert_eq!(section(&recap, "New grudges"), ["Oda → Ysolde: Ran first"]);
    assert_eq!(section(&recap, "New debts and bonds"), ["Ysolde → Oda: Owes her a life"]);
    assert!(section(&recap, "Still owed").contains(&"Oda owes The Last Lamp: Keep Ysolde alive".to_owned()));
}

#[test]
fn four_wounds_fell_no_one_who_was_healed_between_them() {
    let (mut session, evening) = third_evening();
    let oda = session.find(Kind::Character, "Oda");
    let first = ["Cut", "Bruise", "Burn"].map(|name| wound(&mut session, oda, name))[0];
    session.tap(|edit| indie_hack::rest::heal(edit, first));
    wound(&mut session, oda, "Bite");
    assert!(section(&recap::of(session.campaign(), evening), "Who fell").is_empty());
}

#[test]
fn a_detail_not_yet_written_is_still_owed_and_is_no_wound() {
    let (mut session, evening) = third_evening();
    let oda = session.find(Kind::Character, "Oda");
    session.tap(|edit| indie_hack::settle::grant_by_hand(edit, oda));
    let recap = recap::of(session.campaign(), evening);
    assert_eq!(section(&recap, "Still owed")[0], "Hard detail · the GM writes");
    assert!(section(&recap, "Wounds").is_empty());
}

#[test]
fn a_cliffhanger_keeps_its_scene_and_is_told_under_both_evenings() {
    let (mut session, third) = third_evening();
    let (scene, [wren, oda]) =
        (session.campaign().scene(), ["Wren", "Oda"].map(|name| session.find(Kind::Character, name)));
    let early = session.tap(|edit| people::relate(edit, wren, oda, Tone::Positive, "Early"));
    session.tap(evening::end);
    let fourth = session.tap(evening::start);
    let late = session.tap(|edit| people::turn(edit, early));
    let campaign = session.campaign();
    assert_eq!(campaign.scene(), scene, "the end of an evening resets nothing");
    let told = |evening| evening::entries(campaign, evening, scene).iter().map(|entry| entry.id).collect::<Vec<_>>();
    assert_eq!((told(third), told(fourth)), (vec![early], vec![late]));
    let drawn = |after| graph::web(campaign, graph::Filter { after, ..Default::default() }).listed();
    assert!(drawn(third).contains(&early) && !drawn(third).contains(&late));
    assert!(drawn(fourth).contains(&late) && !drawn(fourth).contains(&early));
    assert_eq!(section(&recap::of(campaign, third), "New debts and bonds"), ["Wren → Oda: Early"]);
}

#[test]
fn two_devices_that_start_the_next_evening_make_one() {
    let (mut gm, _) = third_evening();
    let mut player =
        Session::create(crate::campaign::testing::Phone::new(2), &crate::campaign::testing::records(gm.campaign()));
    assert_eq!(gm.tap(evening::start), player.tap(evening::start));
}

#[test]
fn a_search_wants_every_word_in_any_capitals() {
    let (mut session, evening) = third_evening();
    let scene = session.campaign().scene();
    let notes = ["Ötzi owes the ferryman", "Ötzi left"]
        .map(|text| session.tap(|edit| evening::note(edit, evening, scene, text)));
    let search = |query| journal::search(session.campaign(), scene, query, &str::to_lowercase);
    assert_eq!(search("ötzi"), [notes[1], notes[0]]);
    assert_eq!(search("FERRY ötzi"), [notes[0]]);
}

#[test]
fn a_plan_advances_one_step_at_a_time_and_stops_at_its_end() {
    let (mut session, _) = third_evening();
    let plan = session.tap(|edit| {
        let plan = prep::make_secret(edit, Kind::Plan, "Flood");
        _ = ["Rain", "Breach"].map(|step| edit.create_named(Kind::Step, plan, step));
        plan
    });
    for next in ["Breach", "", ""] {
        session.tap(|edit| prep::advance(edit, plan));
        assert_eq!(prep::next_step(session.campaign(), plan).text(NAME), next);
    }
}

#[test]
fn the_gm_is_offered_only_the_questions_of_classes_that_no_one_chose() {
    let (mut session, _) = third_evening();
    let campaign = session.campaign().clone();
    let unasked = prep::unasked(&campaign);
    assert!(unasked.iter().all(|question| campaign.get(question.owner()).text(NAME) != "Hunter"));
    session.tap(|edit| prep::make_secret(edit, Kind::Question, unasked[0].text(NAME)));
    assert_eq!(prep::unasked(session.campaign()), unasked[1..]);
}

#[test]
fn an_e9_recap_remembers_a_fall_that_was_healed_and_speaks_only_of_e9() {
    use crate::campaign::fields::e9::{HP, MAX_HP};
    let mut session = sample(Engine::E9);
    let evening = session.tap(evening::start);
    let hero = session.campaign().all(Kind::Character).remove(0);
    session.tap(|edit| {
        let harm = e9::wounds::open_harm(edit, hero.id, hero.get(HP), false);
        e9::throw::roll(edit, harm, &mut testing::Loaded(Vec::new()));
        e9::wounds::heal(edit, hero.id, 1);
    });
    let recap = recap::of(session.campaign(), evening);
    assert_eq!(section(&recap, "Who fell"), [hero.title()]);
    assert_eq!(section(&recap, "Wounds")[0], format!("{} has 1 of {} HP.", hero.title(), hero.get(MAX_HP)));
    let pages =
        [hero.id, Id::NONE].map(|id| e9::printed::sheet(session.campaign(), id).words()).concat() + &recap.words();
    assert!(["Tough", "Masters", "Scars", "Fallen"].iter().all(|term| !pages.contains(term)), "{pages}");
}
