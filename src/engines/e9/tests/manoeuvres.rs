//! Grabbing, shoving, disarming, bracing, reach, reloading and declared spells. The penitent saves on 13.

use super::*;
use crate::rules::e9::{Stance, manoeuvre::Manoeuvre};

impl Session {
    fn tries(&mut self, (attacker, target, weapon): (&str, &str, &str), manoeuvre: Manoeuvre, faces: &[u32]) -> Made {
        let id = self.aims(attacker, target, weapon);
        self.with(id, Throw::MANOEUVRE, manoeuvre);
        self.throws(|_| id, faces)
    }

    fn objection(&self, id: Id<Throw>) -> String {
        attack::objection(&self.campaign(), &self.campaign().get(id).unwrap())
    }

    fn guards(&mut self, name: &str) {
        let id = self.who(name);
        self.play(|edit| edit.set(id, Creature::STANCE, Stance::Guarding));
    }
}

#[test]
fn a_save_against_hold_halves_a_grabs_damage_and_resists_it() {
    // 3 + 2 Strength − 1 armour is 4.
    for (manoeuvre, save, left, state) in
        [(Manoeuvre::Grab, 12, 5, "Grabbed"), (Manoeuvre::Grab, 13, 7, ""), (Manoeuvre::Trip, 12, 5, "Prone")]
    {
        let mut session = dungeon();
        session.tries(("Brann", "Wax penitent", ""), manoeuvre, &[11, save, 3]);
        assert_eq!((session.hp("Wax penitent"), session.state("Wax penitent")), (left, state.to_owned()));
    }
}

#[test]
fn a_larger_target_resists_a_shove_more_easily() {
    let mut session = dungeon();
    session.meets("Quarry ogre");
    let shove = session.tries(("Brann", "ogre", ""), Manoeuvre::Shove, &[11, 1, 2, 3]);
    assert!(shove.lines[1].ends_with("Easier: Larger than the attacker. ogre is shoved back."), "{:?}", shove.lines);
}

#[test]
fn an_expert_disarms_with_finesse_in_place_of_damage() {
    let mut session = dungeon();
    session.tries(("Tansy", "Wax penitent", ""), Manoeuvre::Disarm, &[14, 1, 3]);
    assert_eq!((session.hp("Wax penitent"), session.state("Wax penitent")), (9, "Disarmed".to_owned()));
    let id = session.aims("Brann", "Wax penitent", "");
    session.with(id, Throw::MANOEUVRE, Manoeuvre::Disarm);
    assert_eq!(session.objection(id), "Only experts disarm or pick pockets in a fight.");
    session.with(id, Throw::MANOEUVRE, Manoeuvre::Grab);
    assert_eq!(session.objection(id), "A grab takes a free hand, or an entangling weapon.");
}

#[test]
fn a_braced_spear_adds_a_die_for_five_paces_ignores_heavy_armour_and_stops_the_charge() {
    let mut session = dungeon();
    session.meets("Gutter gargoyle");
    session.guards("Brann");
    let id = session.aims("Brann", "gargoyle", "Spear");
    session.with(id, Throw::MANOEUVRE, Manoeuvre::Brace);
    session.with(id, Throw::AMOUNT, 14);
    let brace = session.throws(|_| id, &[11, 1, 2, 3]);
    assert_eq!(session.hp("gargoyle"), 12 - 8);
    assert!(brace.lines[0].ends_with("gargoyle’s action is stopped."), "{:?}", brace.lines);
}

#[test]
fn a_guard_hits_more_easily_one_who_swings_a_sundering_weapon() {
    let mut session = dungeon();
    session.meets("Bog boar");
    session.guards("Brann");
    assert_eq!(session.attacks("Brann", "boar", "", &[1, 2]).dropped(), [1]);
}

#[test]
fn a_polearm_reaches_two_paces_a_whip_three_and_distance_gives_a_shots_range() {
    let mut session = dungeon();
    for (weapon, paces, objection) in [
        ("Shortsword", 2, "It reaches 1 pace at most."),
        ("Glaive", 2, ""),
        ("Glaive", 3, "It reaches 2 paces at most."),
        ("Whip", 3, ""),
        ("Shortbow", 46, "It reaches 45 paces at most."),
    ] {
        let id = session.aims("Ilvane", "Wax penitent", weapon);
        session.with(id, Throw::PACES, paces);
        assert_eq!(session.objection(id), objection);
    }
    let id = session.aims("Ilvane", "Wax penitent", "Shortbow");
    session.with(id, Throw::PACES, 15);
    session.play(|edit| manoeuvre::measure(edit, id));
    assert_eq!(session.campaign().read(id, Throw::BAND), Range::Short);
}

#[test]
fn a_crossbow_takes_an_action_to_reload() {
    let mut session = dungeon();
    let ilvane = session.who("Ilvane");
    session.attacks("Ilvane", "Wax penitent", "Crossbow", &[1]);
    session.play(next_round);
    let id = session.aims("Ilvane", "Wax penitent", "");
    assert_eq!(session.objection(id), "It is not loaded, and reloading takes an action.");
    session.play(|edit| reloading::reload(edit, ilvane));
    assert_eq!(
        (session.objection(id), round::has_acted(&session.campaign(), &session.one("Ilvane"))),
        (String::new(), true)
    );
}

#[test]
fn a_caster_who_is_hit_after_declaring_saves_against_doom_or_loses_the_spell() {
    for (save, prepared) in [(14, 1), (13, 0)] {
        let mut session = dungeon();
        let dart = session.find::<Spell>("Ember dart");
        session.play(|edit| magic::declare(edit, dart));
        session.attacks("Wax penitent", "Ilvane", "", &[13, 1, save]);
        assert_eq!(
            (session.prepared("Ember dart"), session.one("Ilvane").declared().is_some()),
            (prepared, prepared == 1)
        );
        session.play(next_round);
        assert_eq!(session.one("Ilvane").declared(), None);
    }
}

#[test]
fn real_dice_are_asked_for_each_step_of_a_grab() {
    let mut session = dungeon();
    let id = session.aims("Brann", "Wax penitent", "");
    session.with(id, Throw::MANOEUVRE, Manoeuvre::Grab);
    for (asking, face) in [("Brann: attack (d20)", 11), ("Wax penitent: Hold (d20)", 2), ("Brann: damage (d6)", 3)] {
        assert_eq!(session.asking(), asking);
        session.play(|edit| resolution::enter(edit, id, face));
    }
    assert_eq!(session.hp("Wax penitent"), 5);
}
