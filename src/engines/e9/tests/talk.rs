//! Attitudes and followers. Tansy's Wit is 4+ and her Charm 5+; Brann's Bearing is 5+.

use super::*;
use crate::{
    campaign::{loot, people},
    engines::e9::records::{Approach, Listener},
    rules::{
        detail::Tone,
        e9::social::{Attitude, most_followers},
    },
};

impl Session {
    fn warden(&self) -> Id<Listener> {
        self.find::<Person>("Warden Crake").into()
    }

    fn addresses(&mut self, speaker: &str, listener: Id<Listener>, approach: Approach) -> Id<Throw> {
        let own = [self.find(speaker)];
        self.play(|edit| parley::open(edit, listener, Some(approach), &own))
    }

    fn says(&mut self, speaker: &str, listener: Id<Listener>, approach: Approach, faces: &[u32]) -> Made {
        let id = self.addresses(speaker, listener, approach);
        self.throws(|_| id, faces)
    }

    fn feels(&mut self, listener: Id<Listener>, attitude: Attitude) {
        self.play(|edit| attitude::set(edit, listener, attitude));
    }

    fn difficulty(&mut self, speaker: &str, listener: Id<Listener>, approach: Approach) -> String {
        let id = self.addresses(speaker, listener, approach);
        let outlook = outlook::of(&self.campaign(), &self.campaign().get(id).unwrap());
        outlook.split([' ', ',']).nth(1).unwrap().to_owned()
    }

    fn hires(&mut self, name: &str) -> Id<Listener> {
        let brann = self.find("Brann");
        self.play(|edit| {
            let person = people::add_person(edit, None, name).into();
            followers::recruit(edit, person, Some(brann));
            person
        })
    }
}

#[test]
fn two_dice_give_an_attitude() {
    let labels = (2..=12).map(|total| &Attitude::from_total(total).label()[..3]).collect::<Vec<_>>();
    assert_eq!(labels, ["Hos", "Hos", "Unf", "Unf", "Ind", "Ind", "Ind", "Fri", "Fri", "Hel", "Hel"]);
}

#[test]
fn a_first_impression_moves_the_roll_up_or_down() {
    for (approach, faces, verdict) in [
        (Approach::React, &[3, 4][..], "Indifferent"),
        (Approach::Greet, &[5, 3, 4], "Friendly"),
        (Approach::Greet, &[4, 3, 4], "Unfriendly"),
    ] {
        let mut session = dungeon();
        assert_eq!(session.says("Tansy", session.warden(), approach, faces).verdict, verdict);
        assert_eq!(attitude::in_words(&session.campaign(), session.warden()), verdict);
    }
}

#[test]
fn an_attitude_is_the_difficulty_of_wit() {
    let mut session = dungeon();
    for (attitude, difficulty) in Attitude::ALL[1..].iter().zip(["Impossible", "Hard", "Normal", "Easy", "Automatic"]) {
        session.feels(session.warden(), *attitude);
        assert_eq!(session.difficulty("Tansy", session.warden(), Approach::Persuade), difficulty);
    }
}

#[test]
fn charm_betters_an_attitude_for_the_scene_and_a_threat_worsens_it_for_good() {
    let mut session = dungeon();
    let warden = session.warden();
    session.feels(warden, Attitude::Indifferent);
    let talk = session.says("Tansy", warden, Approach::Befriend, &[5]);
    assert_eq!(
        session.tale(&talk),
        "Tansy tries to befriend Warden Crake, and succeeds. Warden Crake is friendly, for now."
    );
    session.play(scene::begin);
    assert_eq!(attitude::of(&session.campaign(), warden), Attitude::Indifferent);
    assert_eq!(session.says("Brann", warden, Approach::Threaten, &[5]).verdict, "Gives in");
    session.play(scene::begin);
    assert_eq!(attitude::of(&session.campaign(), warden), Attitude::Unfriendly);
}

#[test]
fn the_suspicious_save_to_negate_it() {
    for (save, verdict) in [(13, "Convinced"), (14, "Not convinced")] {
        let mut session = dungeon();
        let id = session.addresses("Tansy", session.warden(), Approach::Persuade);
        session.with(id, Throw::WARY, true);
        assert_eq!(session.throws(|_| id, &[4, save]).verdict, verdict);
    }
}

#[test]
fn a_monsters_reaction_starts_a_relationship_once_and_is_remembered() {
    let mut session = dungeon();
    let goblins = session.who("Soot goblin").cast();
    let talk = session.says("Tansy", goblins, Approach::Greet, &[6, 4, 4]).id();
    let made = session.play(|edit| attitude::relate(edit, talk));
    assert_eq!(session.play(|edit| attitude::relate(edit, talk)), None);
    let (campaign, person) = (session.campaign(), session.find::<Person>("Soot goblin"));
    let made = campaign.get(made).unwrap();
    assert_eq!((people::direction(&campaign, &made), made.tone()), ("Soot goblin → Tansy".to_owned(), Tone::Positive));
    assert_eq!(attitude::of(&campaign, person.into()), Attitude::Friendly);
}

#[test]
fn bearing_limits_a_retinue_and_one_too_many_makes_orders_harder() {
    assert_eq!([6, 5, 4, 3, 2].map(most_followers), [1, 2, 3, 4, 5]);
    let mut session = dungeon();
    let (first, _) = (session.hires("Hob"), session.hires("Maud"));
    assert_eq!(session.difficulty("Brann", first, Approach::Order), "Normal");
    session.feels(session.warden(), Attitude::Friendly);
    assert_eq!(session.says("Brann", session.warden(), Approach::Recruit, &[1, 5]).verdict, "Joins");
    assert_eq!(session.difficulty("Brann", first, Approach::Order), "Hard");
    session.play(|edit| followers::dismiss(edit, first));
    assert_eq!(session.difficulty("Brann", session.warden(), Approach::Order), "Normal");
}

#[test]
fn loyalty_sets_the_difficulty_of_orders_and_a_malcontent_sours_all_but_the_helpful() {
    let mut session = dungeon();
    let (hob, maud) = (session.hires("Hob"), session.hires("Maud"));
    for (loyalty, other, difficulty) in [
        (Attitude::Helpful, Attitude::Friendly, "Easy"),
        (Attitude::Indifferent, Attitude::Friendly, "Hard"),
        (Attitude::Friendly, Attitude::Unfriendly, "Hard"),
        (Attitude::Helpful, Attitude::Hostile, "Easy"),
    ] {
        session.feels(hob, loyalty);
        session.feels(maud, other);
        assert_eq!(session.difficulty("Brann", hob, Approach::Order), difficulty);
    }
    // His loyalty and her unrest cancel, so morale throws one die.
    assert_eq!(session.says("Brann", hob, Approach::Nerve, &[13]).verdict, "Panics");
}

#[test]
fn a_follower_is_owed_a_coin_a_day_and_is_paid_only_if_there_is_enough() {
    let mut session = dungeon();
    session.play(rest::at_an_inn);
    let hob = session.hires("Hob");
    (0..3).for_each(|_| _ = session.play(rest::at_an_inn));
    assert_eq!(session.play(|edit| followers::pay(edit, hob)), Ok(()));
    assert_eq!(session.character("Brann").coins(), 24 - 3);
    session.play(|edit| edit.set(hob, Listener::WAGE, 22));
    session.play(rest::at_an_inn);
    assert!(session.play(|edit| followers::pay(edit, hob)).unwrap_err().ends_with("Nothing was paid."));
}

#[test]
fn a_retainer_takes_half_a_share_of_treasure() {
    let mut session = dungeon();
    let dagny = session.find::<Character>("Dagny");
    session.play(|edit| {
        edit.set(dagny, Character::RETAINER, true);
        edit.set(Root::ID, Root::COINS, 75);
        loot::split_purse(edit);
    });
    assert_eq!([session.character("Brann").coins(), session.character("Dagny").coins()], [24 + 20, 15 + 10]);
    assert!(session.journal().ends_with("The party splits 70 coins from its purse: 20 each, 10 for a half share."));
}
