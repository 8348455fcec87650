use super::{Attribute, Loaded, Purpose, Roll, challenge, dice};
use crate::{
    campaign::{
        Id, detail, evening,
        kinds::{Character, Detail, Foe},
        people,
        session::Session,
        story::recap,
        tests::{section, third_evening, who_fell},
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
    assert_eq!(
        section(&recap, "The party"),
        [
            "Oda fell, carries wounds (Bruise; Burn; Bite) and has a new scar (Thin line).",
            "Ysolde carries a wound (Sprain)."
        ]
    );
    assert_eq!(
        section(&recap, "Grudges and bonds"),
        ["Oda bears a grudge against Ysolde: Ran first.", "Ysolde feels a bond with Oda: Owes her a life."]
    );
    assert!(section(&recap, "Still owed").contains(&"Oda owes The Last Lamp: Keep Ysolde alive.".to_owned()));
}

#[test]
fn four_wounds_fell_no_one_who_was_healed_between_them() {
    let (mut session, evening) = third_evening();
    let oda = session.find::<Character>("Oda");
    let first = ["Cut", "Bruise", "Burn"].map(|name| wound(&mut session, oda, name))[0];
    session.play(|edit| rest::heal(edit, first));
    wound(&mut session, oda, "Bite");
    assert!(who_fell(&recap::of(&session.campaign(), evening)).is_empty());
}

#[test]
fn a_detail_not_yet_written_is_still_owed_and_is_no_wound() {
    let (mut session, evening) = third_evening();
    let oda = session.find::<Character>("Oda");
    session.play(|edit| settle::grant_by_hand(edit, oda));
    let recap = recap::of(&session.campaign(), evening);
    assert_eq!(section(&recap, "Still owed").pop().unwrap(), "A detail from the GM, on Oda.");
    assert!(section(&recap, "The party").is_empty());

    session.play(|edit| {
        let roll = challenge::open(edit, oda, Purpose::Investigate, Attribute::Clever);
        edit.set(roll, Roll::EXTRA, 9);
        dice::throw(edit, roll, &mut Loaded(vec![6, 1]));
    });
    let owed = section(&recap::of(&session.campaign(), evening), "Still owed");
    assert_eq!(owed.last().unwrap(), "2 details from Oda, for “Oda investigates”.");
}

#[test]
fn a_grudge_that_is_felt_three_times_is_told_once() {
    let (mut session, evening) = third_evening();
    let [oda, pell] = ["Oda", "Pell"].map(|name| session.find::<Character>(name));
    for words in ["Spurned my help", "Lied", "Spurned my help"] {
        session.play(|edit| people::relate(edit, oda, pell, Tone::Negative, words));
    }
    let recap = recap::of(&session.campaign(), evening);
    assert_eq!(section(&recap, "Grudges and bonds"), ["Oda bears a grudge against Pell: Spurned my help; Lied."]);
}

#[test]
fn a_recap_tells_of_a_foe_that_was_wounded_and_still_stands() {
    let (mut session, evening) = third_evening();
    let ghoul = session.find::<Foe>("Bell ghoul");
    session.play(|edit| {
        let wound = detail::add(edit, ghoul, "Split jaw");
        owed::set_effect(edit, wound, Tone::Negative, true);
    });
    let recap = recap::of(&session.campaign(), evening);
    assert_eq!([section(&recap, "Foes wounded"), section(&recap, "Foes felled")], [vec!["Bell ghoul"], vec![]]);
}
