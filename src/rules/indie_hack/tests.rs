use super::{Attribute::*, Distance::*, *};

fn shape(outcome: Outcome) -> Vec<(Side, Grade, Role)> {
    outcome.details_owed().iter().map(|owed| (owed.side, owed.grade, owed.role)).collect()
}

#[test]
fn every_pair_of_faces_follows_the_chart() {
    use {Grade::*, Role::*, Side::*};
    type Row = (&'static [(i32, i32)], &'static [(Side, Grade, Role)]);

    // The faces, Dark then Light, and the details that they owe, under the chart's own words.
    let chart: [Row; 11] = [
        // A Draw: "Each side adds one hard detail."
        (&[(1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (6, 6)], &[(Dark, Hard, Own), (Light, Hard, Own)]),
        // Over by 1: "Winning side adds one hard detail but incurs one hard negative detail […] added by an ally."
        (&[(2, 1), (3, 2), (4, 3), (5, 4), (6, 5)], &[(Dark, Hard, Own), (Dark, Hard, Cost)]),
        (&[(1, 2), (2, 3), (3, 4), (4, 5), (5, 6)], &[(Light, Hard, Own), (Light, Hard, Cost)]),
        // Over by 2: "Winning side adds one hard detail."
        (&[(3, 1), (4, 2), (5, 3), (6, 4)], &[(Dark, Hard, Own)]),
        (&[(1, 3), (2, 4), (3, 5), (4, 6)], &[(Light, Hard, Own)]),
        // Over by 3: "Winning side adds one hard detail and one scene detail."
        (&[(4, 1), (5, 2), (6, 3)], &[(Dark, Hard, Own), (Dark, Scene, Own)]),
        (&[(1, 4), (2, 5), (3, 6)], &[(Light, Hard, Own), (Light, Scene, Own)]),
        // Over by 4: "Winning side adds one hard detail and so does one ally."
        (&[(5, 1), (6, 2)], &[(Dark, Hard, Own), (Dark, Hard, Ally)]),
        (&[(1, 5), (2, 6)], &[(Light, Hard, Own), (Light, Hard, Ally)]),
        // Over by 5+: "Winning side adds two hard details."
        (&[(6, 1)], &[(Dark, Hard, Own), (Dark, Hard, Own)]),
        (&[(1, 6)], &[(Light, Hard, Own), (Light, Hard, Own)]),
    ];
    for (faces, owed) in chart {
        for &(dark, light) in faces {
            assert_eq!(shape(Challenge::default().outcome(dark, light)), owed, "{dark} against {light}");
        }
    }
}

#[test]
fn margins_are_not_clamped() {
    let outcome = Challenge { dark_modifier: -3, light_modifier: 2 }.outcome(1, 6);
    assert_eq!(outcome.to_string(), "Light wins by 10");
    assert_eq!(shape(outcome), [(Side::Light, Grade::Hard, Role::Own); 2]);
}

#[test]
fn odds_equal_an_independent_enumeration() {
    let enumerated: [(u32, u32, u64, [u64; 11]); 8] = [
        (1, 1, 36, [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]),
        (2, 1, 216, [1, 4, 9, 16, 25, 36, 35, 32, 27, 20, 11]),
        (3, 1, 1296, [1, 8, 27, 64, 125, 216, 215, 208, 189, 152, 91]),
        (4, 1, 7776, [1, 16, 81, 256, 625, 1296, 1295, 1280, 1215, 1040, 671]),
        (1, 2, 216, [11, 20, 27, 32, 35, 36, 25, 16, 9, 4, 1]),
        (2, 2, 1296, [11, 42, 89, 148, 215, 286, 215, 148, 89, 42, 11]),
        (3, 2, 7776, [11, 86, 279, 632, 1175, 1926, 1495, 1072, 675, 334, 91]),
        (4, 2, 46656, [11, 174, 857, 2620, 6167, 12298, 9707, 7132, 4637, 2382, 671]),
    ];
    for (dark, light, of, ways) in enumerated {
        let odds = Odds::new(Challenge::default(), dark, light);
        assert_eq!(odds.of(), of);
        assert_eq!(odds.rows().map(|(_, ways)| ways).collect::<Vec<_>>(), ways);
    }
}

#[test]
fn modifiers_shift_the_odds_and_pile_up_at_five() {
    let odds = Odds::new(Challenge { dark_modifier: 2, light_modifier: 0 }, 1, 1);
    assert_eq!((odds.dark(), odds.draw(), odds.light()), (26, 4, 6));
    assert_eq!(odds.rows().last(), Some((5, 3 + 2 + 1)));
}

#[test]
fn a_draw_is_no_success_and_a_stumble() {
    let (draw, win) = (Challenge::default().outcome(3, 3), Challenge::default().outcome(4, 3));
    assert!(!draw.is_success() && win.is_success());
    assert_eq!((Distance::run(draw), Distance::run(win)), (Far, VeryFar));
}

#[test]
fn a_hard_detail_may_become_lighter_but_never_the_reverse() {
    assert!(Grade::Hard.may_become(Grade::Scene) && Grade::Hard.may_become(Grade::Soft));
    assert!(!Grade::Scene.may_become(Grade::Hard) && !Grade::Soft.may_become(Grade::Scene));
}

#[test]
fn the_weapon_decides_the_attribute() {
    let scores = Scores([2, 1, -1]);
    let cases = [
        (Some(Weapon::Hand), true, false, Close, Tough),
        (Some(Weapon::Heavy), true, false, Close, Tough),
        (Some(Weapon::Duelling), true, false, Close, Precise),
        (Some(Weapon::Ranged), true, false, Far, Precise),
        (Some(Weapon::Heavy), false, false, Close, Precise),
        (Some(Weapon::Ranged), false, false, Close, Clever),
        (Some(Weapon::Ranged), true, true, Far, Clever),
        (None, true, false, Close, Clever),
    ];
    for (weapon, proficient, one_handed, distance, expected) in cases {
        let attack = Attack { weapon, proficient, one_handed, distance };
        assert_eq!(attack.attribute(scores).0, expected, "{attack:?}");
    }
    let point_blank = Attack { weapon: Some(Weapon::Ranged), proficient: true, one_handed: false, distance: Close };
    assert_eq!(point_blank.attribute(Scores([0, 2, -1])), (Tough, Reason::TooClose));
}

#[test]
fn shotguns_are_deadly_near_and_rifles_far_unless_a_vest_holds() {
    let at = |deadly: Deadly, vest| [Close, Far, VeryFar, ReallyQuiteFar].map(|gap| deadly.applies(gap, vest));
    assert_eq!(at(Deadly::Near, false), [true, true, false, false]);
    assert_eq!(at(Deadly::Distant, false), [false, false, true, true]);
    assert_eq!(at(Deadly::Near, true), [false; 4]);
}

#[test]
fn four_points_of_armour_or_a_full_pack_make_running_a_test() {
    let load = |armour_points, full_pack| Load { armour_points, full_pack, unproficient: false };
    assert!(!load(3, false).must_test_to_run());
    assert!(load(4, false).is_bulky() && load(4, false).must_test_to_run());
    assert!(!load(0, true).is_bulky() && load(0, true).must_test_to_run());
}

#[test]
fn only_relevant_details_fill_a_capacity() {
    let details = [Harm::Damage, Harm::None, Harm::Damage, Harm::Time];
    assert!(Capacity::count(3, Harm::Damage, &details).is_one_from_reached());
    assert!(Capacity::count(2, Harm::Damage, &details).is_reached());
    assert_eq!(Capacity::count(3, Harm::Physical, &details).filled, 0);
}

#[test]
fn overthrow_needs_strictly_more_positives() {
    let count = |positives| Overthrow { positives, negatives: 1, evil_deeds: 1, wounds: 1 };
    assert!(!count(3).is_allowed() && count(4).is_allowed());
}
