//! Throws and events as story, and at a glance.

use super::*;
use crate::{
    campaign::{
        CampaignFile,
        glance::Gauge,
        tests::{last_told, opened, tale},
    },
    store::testing::Phone,
};

fn told(session: &Session) -> String {
    last_told(&session.campaign())
}

/// The faces of a throw's dice, with a minus on each that was dropped.
fn faces(session: &Session, throw: &Throw) -> Vec<i32> {
    let dice = glance::landing(&session.campaign(), throw).dice.into_iter();
    dice.map(|die| if die.is_dropped { -(die.face as i32) } else { die.face as i32 }).collect()
}

#[test]
fn a_fight_is_told_by_its_blows_and_falls() {
    let mut session = dungeon();
    session.attacks("Brann", "Wax penitent", "", &[1]);
    assert_eq!(told(&session), "Brann misses the wax penitent.");
    session.attacks("Brann", "Wax penitent", "", &[20, 2, 13]);
    assert_eq!(told(&session), "Brann lands a critical hit on the wax penitent for 6, a telling blow.");
    session.attacks("Brann", "Wax penitent", "", &[11, 2]);
    assert_eq!(told(&session), "Brann hits the wax penitent for 3. The wax penitent falls.");
    let goblins = session.who("Soot goblin");
    session.throws(|edit| attack::open(edit, goblins, None), &[1, 1, 14, 4, 14, 6]);
    assert_eq!(
        told(&session),
        "Three attacks come from the soot goblin group, and two land: Tansy loses 3 HP and Ilvane loses 6 HP. \
         Ilvane falls, dying."
    );
    session.throws(|edit| next_round(edit).unwrap(), &[1]);
    assert_eq!(told(&session), "Ilvane dies.");
    session.acts("Soot goblin", Action::Morale, &[14, 13, 1]);
    assert_eq!(told(&session), "Two of the three in the soot goblin group panic.");
}

#[test]
fn the_arithmetic_stands_behind_a_throw_and_a_casting_has_none() {
    let mut session = dungeon();
    session.attacks("Brann", "Wax penitent", "", &[11, 2]);
    session.casts("Ember dart");
    let [.., blow, casting] = &tale(&session.campaign())[..] else { panic!() };
    assert_eq!(blow.sums[1], "Longsword: 11 against 11+, a hit. 4 − 1 armour = 3 damage. Wax penitent has 6 of 9 HP.");
    assert_eq!((casting.story.to_string().as_str(), casting.sums.len()), ("Ilvane casts Ember dart.", 0));
}

#[test]
fn making_two_characters_is_one_line_however_often_they_are_rolled() {
    let mut session = dungeon();
    let before = tale(&session.campaign()).len();
    for (name, class) in [("Maud", "Fighter"), ("Odo", "Wizard")] {
        let (id, class) = (session.play(creation::begin), session.find::<Class>(class));
        session.play(|edit| edit.set(id, Character::NAME, name));
        (0..2).for_each(|_| _ = session.acts(name, Action::Abilities, &[4; 18]));
        session.play(|edit| creation::choose_class(edit, id, class));
    }
    let [arrival] = &tale(&session.campaign())[before..] else { panic!() };
    assert_eq!(arrival.story.to_string(), "Maud the Fighter and Odo the Wizard join the party.");
    assert_eq!((arrival.faces.len(), arrival.sums.len()), (2, 4));
}

#[test]
fn the_players_read_a_foes_harm_in_words_until_the_gm_shows_numbers() {
    let mut session = dungeon();
    let blow = session.attacks("Brann", "Wax penitent", "", &[11, 4]);
    let (penitent, brann) = (session.one("Wax penitent"), session.one("Brann"));
    let read = |session: &Session| {
        session.campaign().as_players(|players| {
            let ending = wording::consequences(players, &blow)[0].rsplit(". ").next().unwrap().to_owned();
            (ending, [&penitent, &brann].map(|one| glance::vitals(players, one).words))
        })
    };
    assert_eq!(read(&session), ("Wax penitent is badly hurt.".into(), ["badly hurt".into(), "12/15 HP".into()]));
    session.play(|edit| edit.set(Root::ID, Root::SHOWS_NUMBERS, true));
    let (ending, [foe, _]) = read(&session);
    assert_eq!([ending, foe], ["Wax penitent has 4 of 9 HP.", "4/9 HP · Injured"]);
    assert_eq!(glance::vitals(&session.campaign(), &penitent).gauge, Some(Gauge::Bar { left: 4, most: 9 }));
}

#[test]
fn a_critical_hit_does_not_tell_the_players_what_half_of_a_foe_is() {
    let mut session = dungeon();
    let blow = session.attacks("Brann", "Wax penitent", "", &[20, 2, 13]);
    let line = session.campaign().as_players(|players| wording::consequences(players, &blow).remove(0));
    assert!(line.ends_with("13 against 13+: loses half of what is left. Wax penitent is badly hurt."), "{line}");
}

#[test]
fn words_that_format_1_stored_keep_a_foes_hit_points_from_the_players() {
    let file = CampaignFile::read(include_bytes!("../../../../tests/formats/v1/e9.json"), 1 << 50).unwrap();
    let campaign = opened(&file, &Phone::new(2)).campaign();
    let foes_numbers = |campaign: &crate::campaign::Campaign| {
        let lines = campaign.all::<Throw>().into_iter().flat_map(|throw| wording::consequences(campaign, &throw));
        let foes = campaign.all::<Foe>();
        lines.filter(|line| foes.iter().any(|foe| line.contains(&format!("{} has ", foe.name())))).count()
    };
    assert!(foes_numbers(&campaign) > 0);
    assert_eq!(campaign.as_players(foes_numbers), 0);
}

#[test]
fn the_die_that_an_easy_or_hard_throw_did_not_keep_is_dropped() {
    let mut session = dungeon();
    let brann = session.who("Brann");
    let save = |edit: &mut Edit| throw::open_check(edit, brann, Check::Save(Save::Doom));
    let easy = session.calls(Difficulty::Easy, save, &[3, 17]);
    let hard = session.calls(Difficulty::Hard, save, &[3, 17]);
    let aim = session.aims("Brann", "Wax penitent", "");
    let blow = session.calls(Difficulty::Easy, |_| aim, &[12, 12, 2]);
    assert_eq!([&easy, &hard, &blow].map(|it| faces(&session, it)), [vec![-3, 17], vec![3, -17], vec![12, -12, 2]]);
}
