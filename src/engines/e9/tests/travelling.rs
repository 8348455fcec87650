//! Overland travel. Everyone's Survival is 5+.

use super::*;
use crate::{
    engines::e9::records::{Peril, Task},
    rules::e9::travel::Pace,
};

fn on_a_safe_road(pace: Pace) -> Session {
    let mut session = dungeon();
    session.play(|edit| {
        edit.set(Root::ID, Root::ROAD, true);
        edit.set(Root::ID, Root::PERIL, Peril::Safe);
        edit.set(Root::ID, Root::PACE, pace);
    });
    session
}

impl Session {
    fn travels(&mut self, faces: &[u32]) -> Made {
        self.acts("", Action::Travel, faces)
    }

    fn aside(&self, throw: &Throw) -> Vec<String> {
        Made::of(self, throw::aside(&self.campaign(), throw).unwrap()).lines
    }
}

#[test]
fn two_shifts_of_four_hours_make_a_march_of_twenty_four_miles() {
    let mut session = on_a_safe_road(Pace::Steady);
    (0..2).for_each(|_| assert_eq!(session.travels(&[]).verdict, "4 leagues"));
    assert_eq!(travel::progress(&session.campaign()), "Day 1 · 8 hours on the road · 8 leagues (24 miles) so far");
    assert_eq!(session.campaign().root().turn(), 7 + 48);
    assert_eq!(session.recap("The party"), ["The party travelled 8 leagues."]);
    assert_eq!(on_a_safe_road(Pace::Stealthy).travels(&[]).verdict, "2 leagues");
}

#[test]
fn a_third_shift_costs_a_d6_on_a_failed_survival_check_and_a_night_starts_the_count_again() {
    let mut session = on_a_safe_road(Pace::Steady);
    (0..2).for_each(|_| _ = session.travels(&[]));
    session.travels(&[4, 2, 5, 5, 5]);
    assert_eq!(session.hp("Brann"), 10);
    session.acts("", Action::Sleep, &[1, 1, 1, 1]);
    assert_eq!((session.campaign().root().hours(), session.campaign().root().strain()), (0, 1));
    session.acts("", Action::Sleep, &[1, 1, 1, 1]);
    assert_eq!(session.campaign().root().strain(), 0);
}

#[test]
fn a_day_on_the_road_is_twenty_four_hours_on_the_clock() {
    let mut session = on_a_safe_road(Pace::Steady);
    (0..2).for_each(|_| _ = session.travels(&[]));
    session.acts("", Action::Sleep, &[1, 1, 1, 1]);
    session.travels(&[]);
    session.play(rest::at_an_inn);
    assert_eq!((session.campaign().root().days(), session.campaign().root().turn()), (2, 7 + 2 * 24 * 6));
}

#[test]
fn a_forced_march_doubles_the_leagues_and_each_further_hour_is_harder() {
    let march = on_a_safe_road(Pace::Forced).travels(&[5; 4 + 3 * 8]);
    assert_eq!(march.verdict, "8 leagues");
    assert_eq!([&march.lines[1], &march.lines[6]].map(|line| line.contains("Harder: Strain.")), [false, true]);
}

#[test]
fn the_navigators_check_is_secret_and_a_lookout_makes_it_easier() {
    let mut session = on_a_safe_road(Pace::Steady);
    session.play(|edit| edit.set(Root::ID, Root::ROAD, false));
    let shift = session.travels(&[4]);
    assert!(session.aside(&shift)[0].ends_with("The party is lost, and does not know it."));
    assert_eq!((shift.faces().as_str(), session.campaign().as_players(|it| throw::aside(it, &shift))), ("", None));
    let turn = session.campaign().root().turn();
    let tansy = [session.find("Tansy")];
    session.throws(|edit| task::open(edit, Task::Lookout, &tansy), &[]);
    assert_eq!(session.campaign().root().turn(), turn + 6);
    let shift = session.travels(&[1, 5]);
    assert!(session.aside(&shift)[0].ends_with("Easier: Seen from a lookout. The party keeps to its way."));
}

#[test]
fn an_encounter_stops_the_shift_which_then_goes_on_from_there() {
    let mut session = on_a_safe_road(Pace::Steady);
    let tansy = session.who("Tansy");
    session.play(|edit| {
        edit.set(Root::ID, Root::PERIL, Peril::Wild);
        edit.set(Root::ID, Root::WATCHER, tansy);
    });
    let shift = session.travels(&[4, 6, 4]);
    assert_eq!((shift.verdict.as_str(), session.state("Tansy").as_str()), ("2 leagues, then a halt", "Alert (1 turn)"));
    assert_eq!(session.aside(&shift), ["Nothing stirs.", "Something is here."]);
    assert_eq!(session.travels(&[1, 1]).verdict, "2 leagues");
}

#[test]
fn a_stealthy_party_that_all_passes_surprises_what_it_meets() {
    let mut session = on_a_safe_road(Pace::Stealthy);
    session.play(|edit| edit.set(Root::ID, Root::PERIL, Peril::Wild));
    // Brann and Dagny wear medium armour, and so throw two dice.
    let shift = session.travels(&[6; 7]);
    assert_eq!(shift.lines.last().unwrap(), "The party has not been seen, and surprises it.");
}

#[test]
fn difficult_ground_is_crossed_only_when_everyone_passes() {
    let mut session = on_a_safe_road(Pace::Steady);
    session.play(|edit| edit.set(Root::ID, Root::ROUGH, true));
    // Tansy's Agility is an expert's, and so throws two dice.
    assert_eq!(session.travels(&[5, 5, 5, 5, 5, 1, 1, 1]).verdict, "1 league");
}

#[test]
fn a_shift_is_secret_while_its_secret_dice_are_being_entered() {
    let mut session = dungeon();
    let id = session.play(|edit| throw::open(edit, Action::Travel, None));
    for _ in 0..1 + 4 * 2 - 1 {
        session.play(|edit| resolution::enter(edit, id, 1));
        assert!(session.campaign().is_secret(id));
    }
    session.play(|edit| resolution::enter(edit, id, 1));
    assert!(!session.campaign().is_secret(id));
}
