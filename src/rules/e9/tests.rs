//! The rule texts' tables and rulings.

use proptest::{prelude::*, test_runner::RngSeed};

use super::{Difficulty::*, *};
use crate::rules::dice::Entered;

#[test]
fn odds_equal_the_counted_ones() {
    // Easy, Normal and Hard in turn; for the d20, successes, criticals and a fighter's criticals.
    for (at, ways) in [
        (5, [384, 39, 204, 16, 1, 6, 256, 1, 36]),
        (6, [375, 39, 175, 15, 1, 5, 225, 1, 25]),
        (7, [364, 39, 144, 14, 1, 4, 196, 1, 16]),
        (8, [351, 39, 111, 13, 1, 3, 169, 1, 9]),
        (9, [336, 39, 76, 12, 1, 2, 144, 1, 4]),
        (10, [319, 39, 39, 11, 1, 1, 121, 1, 1]),
        (11, [300, 39, 39, 10, 1, 1, 100, 1, 1]),
        (12, [279, 39, 39, 9, 1, 1, 81, 1, 1]),
        (13, [256, 39, 39, 8, 1, 1, 64, 1, 1]),
        (14, [231, 39, 39, 7, 1, 1, 49, 1, 1]),
        (15, [204, 39, 39, 6, 1, 1, 36, 1, 1]),
        (16, [175, 39, 39, 5, 1, 1, 25, 1, 1]),
        (17, [144, 39, 39, 4, 1, 1, 16, 1, 1]),
    ] {
        let found = [Easy, Normal, Hard].map(|d| {
            let odds = |role| Throw::attack(at, role, d).odds();
            [odds(None).success, odds(None).critical, odds(Some(Role::Fighter)).critical]
        });
        assert_eq!(found.concat(), ways);
    }
    for (at, ways) in [
        (2, [35, 36, 5, 6, 25, 36]),
        (3, [32, 36, 4, 6, 16, 36]),
        (4, [27, 36, 3, 6, 9, 36]),
        (5, [20, 36, 2, 6, 4, 36]),
        (6, [11, 36, 1, 6, 1, 36]),
    ] {
        let odds = [Easy, Normal, Hard].map(|d| Throw::talent(at, d).odds());
        assert_eq!(odds.map(|odds| [odds.success, odds.of]).concat(), ways);
    }
}

#[test]
fn thresholds_and_talents_follow_the_overviews_tables() {
    let thresholds: Vec<_> = (-2..=11).map(|sum| threshold(1, sum - 1)).collect();
    assert_eq!(thresholds, [17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 5]);
    for (dex, three) in (-3..).zip([[6, 6, 6], [6, 6, 5], [5, 5, 6], [5, 5, 5], [5, 5, 4], [4, 4, 5], [4, 4, 4]]) {
        assert_eq!(Talents::new(Abilities([0, 0, dex, 0, 0, 0]), &[Talent::Stealth], &[]).0[..3], three);
    }
    assert_eq!(Progression::Handbook.attack(Some(Role::Expert), 9, 1), 13);
}

#[test]
fn monsters_convert_as_ruled() {
    assert_eq!([11, 12, 13, 14, 15, 16, 22].map(armour_from_ac), [0, 1, 1, 2, 2, 3, 3]);
    assert_eq!(convert_damage(&"1d4".parse().unwrap()), Damage { dice: 1, bonus: -1 });
    assert_eq!(morale_difficulty(Some(12), Normal), Automatic);
}

#[test]
fn a_blunt_critical_is_easier_to_survive_and_its_six_staggers() {
    let blow = Blow { damage: Damage { dice: 1, bonus: 0 }, properties: vec![Property::Blunt] };
    let attack = Attack { throw: Throw::attack(14, None, Normal), sneak: Some(4), blows: vec![blow] };
    let target = Target { health: Health { hp: 11, max: 11 }, doom: 14, hold: 14, ..Target::default() };
    let strike = attack.resolve(Some(target), &mut Entered::new(&[4, 6, 2, 14, 3, 3]));
    assert_eq!((strike.thrown, strike.target.unwrap().health.hp), (None, 3));
    assert_eq!(strike.hold_save.unwrap().faces, [3, 3]);
}

#[test]
fn the_dying_die_linger_or_steady_and_the_injured_do_not_rest() {
    let fates =
        [13, 14, 20].map(|face| Health { hp: 0, max: 8 }.round_save(14, Normal, &mut Entered::new(&[face])).fate);
    assert_eq!(fates, [Fate::Dies, Fate::Lingers, Fate::Steadied]);
    let rested =
        [4, 5].map(|hp| Health { hp, max: 8 }.rest_turn(HitDice::default(), &mut Entered::new(&[6])).health.hp);
    assert_eq!(rested, [4, 8]);
}

#[test]
fn levels_slots_and_loads_follow_the_handbook() {
    assert_eq!([experience_needed(1, 0), experience_needed(1, -2), experience_needed(9, 0)], [Some(2), Some(4), None]);
    assert_eq!(Preparations::at(7, Casting::Hampered).0, [0, 2, 2, 1, 0]);
    assert_eq!(highest_ritual(5), Some(Circle::Third));
    assert_eq!(
        [3, 4, 8].map(|weight| Burden::of(weight, 7)),
        [Burden::Unencumbered, Burden::Encumbered, Burden::Burdened]
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_table_panics_the_stat_block_reader(
        text in "(Name[\t,;]AC[\t,;]HD\n|Orc|6|\"|[\t,;|\n ]){0,40}"
    ) {
        let creatures = stat_block::read(&text).unwrap().creatures;
        prop_assert!(creatures.iter().all(|creature| text.contains(&creature.text)));
    }

    #[test]
    fn no_text_panics_the_stat_block_reader(
        text in "((AC|HD|hp|Level|Att|D|ML|Str|S|Orc|or|x|1|12|2d6|9999999|½|\\PC|\
                 [-+/,;:.()|*#\\[\\]])( | |\n|\t|)){0,40}"
    ) {
        let creatures = stat_block::read(&text).unwrap().creatures;
        prop_assert!(creatures.iter().all(|creature| text.contains(&creature.text)));
    }
}

#[test]
fn mixed_forms_are_read_and_a_block_with_no_level_is_named() {
    let paste = "Piper: Armor 14, 2 Hit Dice, 9hp, cudgel 1d6, Morale 8.\nlurker hd 4 ac 16 hp 20 bite d8\n\n\
    The door is stuck.\n\nShade: AC 5, hp 9";
    let reading = stat_block::read(paste).unwrap();
    let found: Vec<_> = reading
        .creatures
        .iter()
        .map(|c| format!("{} {} {} {} {}", c.name, c.level, c.armour, c.hit_points, c.attacks[0]))
        .collect();
    assert_eq!(found, ["Piper 2 1 9 cudgel 1d6", "lurker 4 3 20 bite 1d6+1 (was d8)"]);
    assert_eq!(reading.skipped, ["The door is stuck."]);
    assert_eq!(reading.unread[0].name, "Shade");
}

#[test]
fn a_line_may_open_with_alignment() {
    let reading = stat_block::read("Orcs (4): AL C, MV 120', AC 6, HD 1").unwrap();
    let orcs = &reading.creatures[0];
    assert_eq!((orcs.name.as_str(), orcs.count), ("Orcs", 4));
}

#[test]
fn weapon_damage_follows_the_handbooks_table() {
    let damage = |size, ranged, grip| {
        let wielder = Wielder { strength: 2, grip, ..Wielder::default() };
        Weapon { size, ranged, properties: &[] }.damage(wielder).to_string()
    };
    let sizes = [Size::Light, Size::Medium, Size::Heavy];
    assert_eq!(sizes.map(|size| damage(size, false, Grip::OneHand)), ["1d6", "1d6+2", "2d6+2"]);
    assert_eq!(sizes.map(|size| damage(size, false, Grip::TwoHands)), ["1d6", "2d6", "2d6+2"]);
    assert_eq!(sizes.map(|size| damage(size, true, Grip::TwoHands)), ["1d6", "1d6", "2d6"]);
    assert_eq!(Damage { dice: 1, bonus: 0 }.after_charge(14).dice, 3);
}

#[test]
fn piercing_ignores_all_but_heavy_armour_and_each_sundering_six_takes_one() {
    let wearing = |armour| Defence { armour, ..Defence::default() };
    assert_eq!([1, 2, 3].map(|armour| wearing(armour).absorbs(5, true)), [0, 0, 3]);
    assert_eq!([1, 2, 3].map(|armour| wearing(armour).absorbs(2, false)), [1, 2, 2]);
    assert_eq!(wearing(3).sundered(2), wearing(1));
    assert_eq!(Defence { shield: true, ..wearing(3) }.sundered(2), wearing(3));
}

#[test]
fn reasons_cancel_one_for_one_and_stop_at_easy_or_hard() {
    use Reason::*;
    let cases: [&[Reason]; 4] =
        [&[ShortRange, WeaponExpertise], &[ShortRange, ShieldedTarget], &[ShortRange, Blind, ShieldedTarget], &[]];
    assert_eq!(cases.map(Difficulty::from_reasons), [Easy, Normal, Hard, Normal]);
    assert_eq!(Impossible.with_reasons(&[Expertise]), Impossible);
    let in_armour = |talent, armour| talent_reasons(talent, false, armour, false, Burden::Unencumbered).len();
    assert_eq!([1, 2, 3].map(|armour| in_armour(Talent::Stealth, armour)), [0, 1, 1]);
    assert_eq!([1, 2, 3].map(|armour| in_armour(Talent::Agility, armour)), [0, 0, 1]);
}

#[test]
fn the_origin_die_gives_half_its_faces_to_humans() {
    let picked = [1, 2, 3, 4, 5, 6].map(|face| Origin::pick(&[3, 1, 1, 1], &mut Entered::new(&[face])));
    assert_eq!(picked, [0, 0, 0, 1, 2, 3].map(Some));
}

#[test]
fn a_defender_needs_a_shield_and_a_guard() {
    let cases = [(Stance::Guarding, true), (Stance::Guarding, false), (Stance::Acting, true)];
    assert_eq!(cases.map(|(stance, shield)| Feat::defends(&[Feat::Defender], stance, shield)), [true, false, false]);
}
