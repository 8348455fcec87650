//! A second class, and the tallies for bonus experience. The party's levels come to 8.

use super::*;
use crate::{campaign::loot, rules::e9::tally::Tally};

impl Session {
    fn takes_up(&mut self, name: &str, class: &str) {
        let (id, class) = (self.find(name), self.find(class));
        self.play(|edit| second_class::take_second(edit, id, class));
    }

    fn foes_beaten(&self) -> i32 {
        tallies::count(&self.campaign(), Tally::Foes)
    }

    fn earnings(&self) -> String {
        tallies::earnings_in_words(&self.campaign())
    }
}

#[test]
fn a_second_class_is_of_another_role_and_starts_at_level_one_with_no_experience() {
    let mut session = dungeon();
    let offered = second_class::on_offer(&session.campaign(), &session.character("Dagny"));
    assert_eq!(offered.iter().map(Class::name).collect::<Vec<_>>(), ["Fighter", "Expert"]);
    session.takes_up("Brann", "Priest");
    let brann = session.character("Brann");
    assert_eq!(
        (creature::rank(&brann), advancement::progress(&brann)),
        ("Fighter 2 / Priest 1".to_owned(), "0 of 2 experience toward Priest 2".to_owned())
    );
    assert_eq!(magic::slots(&session.campaign(), &brann).0, [1, 0, 0, 0, 0]);
    assert_eq!(creature::role(&session.one("Brann")), Some(Role::Fighter));
}

#[test]
fn it_gives_features_but_no_hit_dice_until_it_has_caught_up_and_then_the_two_alternate() {
    let mut session = dungeon();
    session.takes_up("Tansy", "Fighter");
    let doom = Check::Save(Save::Doom);
    session.acts("Tansy", Action::Level, &[]);
    assert_eq!((session.one("Tansy").max_hp(), session.threshold("Tansy", doom)), (9, 13));
    assert!(advancement::is_feat_owed(&session.campaign(), &session.character("Tansy")));
    session.acts("Tansy", Action::Level, &[4, 4, 4]);
    assert_eq!((session.one("Tansy").max_hp(), session.threshold("Tansy", doom)), (12, 12));
    session.acts("Tansy", Action::Level, &[]);
    assert_eq!(creature::rank(&session.character("Tansy")), "Expert 3 / Fighter 3");
}

#[test]
fn foes_must_exceed_the_partys_levels_and_a_large_one_counts_twice() {
    let mut session = dungeon();
    session.meets("Cave bear");
    session.takes("bear", 99);
    assert_eq!(
        (tallies::count(&session.campaign(), Tally::Foes), session.earnings().as_str()),
        (8, "Brann 1, Tansy 1, Ilvane 1, Dagny 1")
    );
    session.takes("Soot goblin 1", 99);
    assert_eq!(session.earnings(), "Brann 2, Tansy 1, Ilvane 1, Dagny 2");
    session.meets("Gibbet oak");
    session.takes("oak", 99);
    assert_eq!(tallies::count(&session.campaign(), Tally::Foes), 9 + 35);
    session.play(|edit| edit.set(Root::ID, Root::MURDER, true));
    assert_eq!(session.earnings(), "Brann 2, Tansy 1, Ilvane 1, Dagny 0");
}

#[test]
fn a_foe_that_panics_for_a_time_has_fled_until_the_party_comes_home() {
    let mut session = dungeon();
    session.works("Dagny", "Chill of the vault", &["Wax penitent"], &[1]);
    assert_eq!((session.state("Wax penitent").as_str(), session.foes_beaten()), ("Panicked (3 rounds)", 2));
    session.play(exploration::next_turn);
    assert_eq!((session.state("Wax penitent").as_str(), session.foes_beaten()), ("", 2));
    session.play(tallies::come_home);
    session.takes("Soot goblin 1", 9);
    assert_eq!(session.foes_beaten(), 1);
}

#[test]
fn treasure_must_exceed_a_hundred_a_level_and_coming_home_starts_again() {
    let mut session = dungeon();
    let finds = |session: &mut Session, coins: &str| {
        session.play(|edit| {
            loot::hide_typed(edit, loot::floor(edit), coins, &mut Loaded(vec![]));
            loot::split(edit, loot::lying(edit, loot::floor(edit))[0].id());
        });
    };
    finds(&mut session, "800 coins");
    assert_eq!(session.earnings(), "Brann 1, Tansy 1, Ilvane 1, Dagny 1");
    finds(&mut session, "1 coins");
    session.takes("Wax penitent", 9);
    session.play(|edit| tallies::set(edit, Tally::Magic, 9));
    assert_eq!(session.earnings(), "Brann 1, Tansy 2, Ilvane 2, Dagny 1");
    session.play(tallies::come_home);
    assert_eq!(session.character("Tansy").experience(), 2 + 2);
    assert!(Tally::ALL.iter().all(|tally| tallies::count(&session.campaign(), *tally) == 0));
}

#[test]
fn a_milestone_leaves_the_tallies_and_only_an_award_of_format_one_starts_them() {
    let mut session = dungeon();
    session.takes("Wax penitent", 9);
    session.play(|edit| advancement::award(edit, None));
    session.takes("Soot goblin 1", 9);
    assert_eq!(session.foes_beaten(), 2 + 1);
    session.play(|edit| journal::log(edit, None, None, "The party gains 1 experience."));
    assert_eq!(session.foes_beaten(), 0);
}

#[test]
fn the_fallen_still_count_when_the_party_walks_back_through_their_room() {
    let mut session = dungeon();
    session.paste("1. Tomb\n\nWight (AC 5; HD 3; hp 13; #AT 1; D 1-4; ML 12)\n\n2. Stair\n\nEmpty.");
    session.go("Tomb");
    let wight = scene::foes(&session.campaign())[0].id();
    session.throws(|edit| wounds::open_harm(edit, wight, 13, false), &[]);
    session.go("Stair");
    session.go("Tomb");
    assert_eq!(session.foes_beaten(), 3);
}

#[test]
fn a_foe_made_before_the_homecoming_counts_once_when_it_flees_or_is_put_down_by_hand() {
    let mut session = dungeon();
    session.play(tallies::come_home);
    session.marks("Wax penitent", Mark::Panicked);
    session.sets("Soot goblin 1", Creature::HP, 0);
    assert_eq!(session.foes_beaten(), 2 + 1);
    session.play(tallies::come_home);
    session.takes("Soot goblin 2", 9);
    assert_eq!(session.foes_beaten(), 1);
}
