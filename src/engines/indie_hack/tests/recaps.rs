use crate::{
    campaign::{
        Id, detail, evening,
        kinds::{Character, Detail},
        people,
        session::Session,
        story::recap,
        tests::{section, third_evening},
    },
    engines::indie_hack::play::{owed, rest, settle},
    rules::detail::Tone,
};

fn wound(session: &mut Session, victim: Id<Character>, name: &str) -> Id<Detail> {
    session.play(|edit| {
        let wound = detail::add(edit, victim, name);
        owed::set_effect(edit, wound, Tone::Negative, true);
        wound
    })
}

#[test]
fn a_recap_tells_of_wounds_scars_grudges_debts_and_who_fell() {
    let (mut session, evening) = third_evening();
    let [oda, ysolde] = ["Oda", "Ysolde"].map(|name| session.find::<Character>(name));
    let wounds = ["Cut", "Bruise", "Burn", "Bite"].map(|name| wound(&mut session, oda, name));
    wound(&mut session, ysolde, "Sprain");
    session.play(|edit| {
        let scar = rest::heal(edit, wounds[0]).unwrap();
        edit.set(scar, Detail::NAME, "Thin line");
        people::relate(edit, oda, ysolde, Tone::Negative, "Ran first");
        people::relate(edit, ysolde, oda, Tone::Positive, "Owes her a life");
        evening::end(edit);
    });
    let recap = recap::of(&session.campaign(), evening);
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
    let oda = session.find::<Character>("Oda");
    let first = ["Cut", "Bruise", "Burn"].map(|name| wound(&mut session, oda, name))[0];
    session.play(|edit| rest::heal(edit, first));
    wound(&mut session, oda, "Bite");
    assert!(section(&recap::of(&session.campaign(), evening), "Who fell").is_empty());
}

#[test]
fn a_detail_not_yet_written_is_still_owed_and_is_no_wound() {
    let (mut session, evening) = third_evening();
    let oda = session.find::<Character>("Oda");
    session.play(|edit| settle::grant_by_hand(edit, oda));
    let recap = recap::of(&session.campaign(), evening);
    assert_eq!(section(&recap, "Still owed")[0], "Hard detail · the GM writes");
    assert!(section(&recap, "Wounds").is_empty());
}
