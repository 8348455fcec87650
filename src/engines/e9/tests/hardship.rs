//! Interrupted rest, deprivation and bed rest.

use super::*;
use crate::rules::e9::recuperation::time_to_heal;

#[test]
fn an_encounter_spoils_a_rest_and_surprises_all_but_the_watch() {
    let mut session = dungeon();
    let tansy = session.who("Tansy");
    session.play(|edit| {
        edit.set(Root::ID, Root::UNSAFE_CAMP, true);
        edit.set(Root::ID, Root::WATCHER, tansy);
    });
    assert_eq!(session.acts("", Action::Rest, &[6]).verdict, "The rest is interrupted");
    assert_eq!(
        (session.hp("Brann"), [session.state("Brann"), session.state("Tansy")]),
        (12, ["Stunned".to_owned(), String::new()])
    );
    session.acts("", Action::Rest, &[5, 1, 1]);
    assert_eq!(session.hp("Brann"), 15);
}

#[test]
fn the_deprived_regain_nothing_prepare_nothing_and_find_every_throw_harder() {
    let mut session = dungeon();
    let brann = session.who("Brann");
    let rations = session.play(|edit| gear::add(edit, brann, "Rations"));
    session.play(|edit| edit.set(rations, Item::QUANTITY, 0));
    session.acts("", Action::Sleep, &[]);
    assert_eq!((session.hp("Brann"), session.prepared("Heavy eyelids")), (12, 0));
    for check in [Check::Melee, Check::Save(Save::Doom), Check::Talent(Talent::Lore), Check::Ability(Ability::Strength)]
    {
        assert_eq!(
            check.throw(&session.campaign(), &session.one("Brann"), Difficulty::Normal, 4).difficulty,
            Difficulty::Hard
        );
    }
    session.play(|edit| edit.set(rations, Item::QUANTITY, 4));
    session.acts("", Action::Sleep, &[6, 6, 6, 6]);
    assert_eq!(
        (session.hp("Brann"), session.prepared("Heavy eyelids"), session.state("Brann")),
        (15, 1, String::new())
    );
}

#[test]
fn after_three_days_without_water_each_day_costs_a_d6() {
    let mut session = dungeon();
    session.play(|edit| edit.set(Root::ID, Root::DRY, true));
    (0..3).for_each(|_| _ = session.acts("", Action::Sleep, &[]));
    session.acts("", Action::Sleep, &[4, 1, 1, 1]);
    assert_eq!(session.hp("Brann"), 8);
}

#[test]
fn a_hit_point_in_bed_takes_the_days_of_the_handbooks_chart() {
    let (half, third) = (1.0 / 2.0, 1.0 / 3.0);
    let chart: [[f32; 6]; 6] = [
        [14., 7., 5., 4., 3., 2.],
        [7., 5., 3., 2., 2., 1.],
        [5., 3., 2., 2., 1., 1.],
        [4., 2., 2., 1., 1., half],
        [3., 2., 1., 1., half, half],
        [2., 1., 1., half, half, third],
    ];
    for (row, level) in chart.iter().zip(1..) {
        assert_eq!([1, 2, 3, 4, 5, 6].map(|die| time_to_heal(level, die) as f32 / 6.0), *row);
    }
    assert_eq!(time_to_heal(9, 8), time_to_heal(6, 6));
}

fn in_bed(session: &mut Session, days: i32, nurse: &[&str], faces: &[u32]) -> Made {
    let (id, nurse) = (session.play(bed_rest::open), session.all(nurse));
    session.with(id, Throw::AMOUNT, days);
    session.with(id, Throw::TARGETS, nurse);
    session.throws(|_| id, faces)
}

#[test]
fn days_in_bed_add_up_until_the_patient_gets_up() {
    let mut session = dungeon();
    session.takes("Tansy", 8);
    // At level 2, a 3 means three days.
    in_bed(&mut session, 2, &[], &[3]);
    assert_eq!((session.hp("Tansy"), session.hp("Brann")), (1, 15));
    in_bed(&mut session, 1, &[], &[]);
    assert_eq!(session.hp("Tansy"), 2);
    in_bed(&mut session, 2, &[], &[3]);
    session.play(exploration::next_turn);
    in_bed(&mut session, 1, &[], &[3]);
    assert_eq!((session.hp("Tansy"), session.campaign().root().days()), (2, 6));
}

#[test]
fn a_nurse_takes_off_a_day_and_the_stay_ends_with_the_injury() {
    let mut session = dungeon();
    session.takes("Tansy", 5);
    // Three days, less one for Ilvane's Medicine on the first.
    let stay = in_bed(&mut session, 7, &["Ilvane"], &[3, 5, 1]);
    assert_eq!((stay.verdict.as_str(), session.hp("Tansy")), ("The party spends 2 days in bed rest", 9));
}

#[test]
fn the_poisoned_do_not_recuperate() {
    let mut session = dungeon();
    session.takes("Tansy", 5);
    session.marks("Tansy", Mark::Poisoned);
    in_bed(&mut session, 7, &[], &[]);
    assert_eq!(session.hp("Tansy"), 4);
}

#[test]
fn an_inn_ends_a_mark_however_long_it_had_left_but_not_an_oath() {
    let mut session = dungeon();
    let brann = session.who("Brann");
    session.play(|edit| marking::put_for(edit, brann, Mark::Blind, (500, crate::rules::e9::effect::Span::Turns)));
    session.play(|edit| marking::swear(edit, brann, Mark::Blessed));
    session.play(rest::at_an_inn);
    assert_eq!(session.state("Brann"), "Blessed (by oath)");
}
