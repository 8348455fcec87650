//! Invented attack routines, and the damage and effect that each throw should get.
#![cfg(not(target_arch = "wasm32"))]

use tallow::rules::e9::stat_block::{MonsterAttack, read};

fn summary(attack: &MonsterAttack) -> String {
    let MonsterAttack { count, name, original, effect, .. } = attack;
    let or = if attack.is_alternative { "or " } else { "" };
    format!("{or}{count} {name} {original} {effect}").trim_end().to_owned()
}

#[track_caller]
fn assert_reads(routine: &str, wanted: &str) {
    let reading = read(&format!("Crypt Gnawer: AC 6, HD 2, #AT {routine}, ML 9")).unwrap();
    let creature = &reading.creatures[0];
    let found: Vec<String> = creature.attacks.iter().map(summary).collect();
    assert_eq!(found.join(", "), wanted, "{routine}");
    assert!(!creature.assumptions.iter().any(|note| note.contains("matches no listed attack")), "{routine}");
}

#[test]
fn claws_and_a_bite_are_told_apart_however_they_are_joined() {
    for joint in ["/1 ", " 1 ", ", 1 ", " & ", " and 1 ", " + ", " + 1 ", " plus 1 ", " "] {
        assert_reads(&format!("2 claws{joint}bite, D 1-3/1-3/1-6"), "2 claws 1-3, 1 bite 1-6");
    }
    for attacks in ["claw/claw/bite", "claw claw bite", "3 (claw, claw, bite)", "3 (2 claw 1 bite)"] {
        assert_reads(&format!("{attacks}, D 1-3/1-3/1-6 + poison"), "2 claw 1-3, 1 bite 1-6 + poison");
    }
}

#[test]
fn a_new_count_starts_a_new_attack() {
    assert_reads("1 butt 2 hooves 1 tail, D 1-6/1-4/1-4/1-8", "1 butt 1-6, 2 hooves 1-4, 1 tail 1-8");
    assert_reads("2 fists 1d3 1 kick 1d6", "2 fists 1d3, 1 kick 1d6");
    assert_reads("2 × fist (1d3) 1 × sting (1d6 + poison)", "2 fist 1d3, 1 sting 1d6 + poison");
}

#[test]
fn a_measure_starts_no_attack() {
    for attack in ["2 or 3 × club", "1 spit 30 paces", "1 sword +1 flaming", "1 bite every 2 rounds", "1 roar 3 times"]
    {
        let reading = read(&format!("Crypt Gnawer: AC 6, HD 2, #AT {attack}, D 1-8")).unwrap();
        assert_eq!(reading.creatures[0].attacks.len(), 1, "{attack}");
    }
}

#[test]
fn an_effect_stays_with_the_throw_whose_damage_it_follows() {
    assert_reads("2 claws/1 bite, D 1-3/1-3/1-3 + paralysis", "2 claws 1-3, 1 bite 1-3 + paralysis");
    assert_reads("1 bite/2 claws, D 1-6 + poison/1-3/1-3", "1 bite 1-6 + poison, 2 claws 1-3");
    assert_reads("2 claws/1 bite, D 1-3 + rot/1-3/1-6", "1 claws 1-3 + rot, 1 claws 1-3, 1 bite 1-6");
    assert_reads("3, D 1-3/1-3/1-6 + rot", "2 attack 1-3, 1 attack 1-6 + rot");
}

#[test]
fn an_effect_is_kept_however_it_is_joined() {
    for (written, effect) in
        [("plus rot", "plus rot"), ("and rot", "and rot"), ("& rot", "& rot"), ("(rot)", "rot"), ("bite + rot", "rot")]
    {
        assert_reads(&format!("2 claws/1 bite, D 1-3/1-3/1-6 {written}"), &format!("2 claws 1-3, 1 bite 1-6 {effect}"));
    }
}

#[test]
fn a_lone_damage_and_its_effect_serve_every_attack() {
    assert_reads("2 claws/1 bite, D 1-3 + rot", "2 claws 1-3 + rot, 1 bite 1-3 + rot");
}

#[test]
fn damage_may_name_its_attack() {
    assert_reads("2 claws/1 bite, D 1-6 bite/1-3 claw/1-3 claw", "2 claws 1-3, 1 bite 1-6");
    assert_reads("2 claws/1 bite, D 1-3 (claw)/1-6 (bite)", "2 claws 1-3, 1 bite 1-6");
    assert_reads("1 barb/1 butt, D 1-8 butt/1-4 + venom barb", "1 barb 1-4 + venom barb, 1 butt 1-8");
}

#[test]
fn an_alternative_leaves_the_routine_whole() {
    assert_reads("1 spear or 2 claws/1 bite, D 1-8 or 1-3/1-3/1-6", "1 spear 1-8, or 2 claws 1-3, 1 bite 1-6");
    assert_reads("2 claws/1 bite or breath, D 1-3/1-3/1-6", "2 claws 1-3, 1 bite 1-6, or 1 breath");
    assert_reads("2 claws/1 bite or spear, D 1-3/1-3 or 1-8", "2 claws 1-3, 1 bite 1-3, or 1 spear 1-8");
}
