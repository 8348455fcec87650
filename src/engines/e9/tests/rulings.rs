//! The rules' corners.

use super::*;
use crate::{
    campaign::{CampaignFile, prep},
    engines::e9::records::Arms,
};

fn armour(session: &Session, name: &str) -> i32 {
    creature::defence(&session.campaign(), &session.one(name)).armour
}

#[test]
fn a_rounds_save_is_owed_only_by_those_who_have_been_dying_since_it_ended() {
    let mut session = dungeon();
    session.takes("Brann", 12);
    let passed_over = session.play(next_round).unwrap();
    session.heals("Brann", 3);
    assert_eq!(session.play(next_round), None);
    session.sets("Tansy", Creature::HP, 0);
    session.takes("Brann", 3);
    assert_eq!(dying::owed_saves(&session.campaign()), []);
    assert_eq!(session.throws(|_| passed_over, &[]).verdict, "No one is in peril");
}

/// Dagny at level 3, with a first-circle miracle in all three slots, and one of the second circle in her book.
fn priest() -> Session {
    let mut session = dungeon();
    session.sets("Dagny", Creature::LEVEL, 3);
    let (dagny, wound, venom) =
        (session.who("Dagny"), session.find::<Spell>("Close the wound"), session.find::<Spell>("Draw the venom"));
    session.play(|edit| entry::take(edit, venom, dagny));
    session.play(|edit| magic::prepare(edit, wound));
    session
}

#[test]
fn a_priest_spends_a_slot_by_its_own_circle_whatever_is_in_it() {
    const SPENT: &str = "Dagny casts Draw the venom in place of Close the wound.";
    let mut session = priest();
    assert_eq!(session.casts("Draw the venom"), SPENT);
    assert_eq!(session.casts("Draw the venom"), "Dagny casts Draw the venom, with nothing prepared.");
    assert_eq!(session.prepared("Close the wound"), 2);

    let mut session = priest();
    (0..2).for_each(|_| _ = session.casts("Close the wound"));
    assert_eq!(session.casts("Draw the venom"), SPENT);
}

#[test]
fn sundering_stays_with_the_armour() {
    let mut session = dungeon();
    let dagny = session.who("Dagny");
    session.attacks("Tansy", "Dagny", "Handaxe", &[15, 6]);
    let old = gear::in_use(&session.campaign(), dagny, Arms::Armour)[0].id();
    assert_eq!(armour(&session, "Dagny"), 1);
    session.play(|edit| edit.set(old, Item::STOWED, true));
    let new = session.play(|edit| gear::add(edit, dagny, "Medium armour"));
    assert_eq!(armour(&session, "Dagny"), 2);
    session.play(|edit| edit.remove(new));
    session.play(|edit| edit.set(old, Item::STOWED, false));
    assert_eq!(armour(&session, "Dagny"), 1);
}

#[test]
fn sundering_that_format_1_kept_on_a_character_does_not_pass_to_new_armour() {
    let mut session = dungeon();
    let dagny = session.who("Dagny");
    session.sets("Dagny", Creature::SUNDERED, 1);
    assert_eq!(armour(&session, "Dagny"), 1);
    session.play(|edit| gear::add(edit, dagny, "Heavy armour"));
    assert_eq!(armour(&session, "Dagny"), 3);
}

#[test]
fn monsters_spread_evenly_over_those_who_stand() {
    let mut session = dungeon();
    session.marks("Brann", Condition::Unconscious);
    let penitent = session.who("Wax penitent");
    let aim = |session: &mut Session| session.throws(|edit| attack::open(edit, penitent, None), &[1]).lines.concat();
    for victim in ["Tansy", "Ilvane", "Dagny", "Tansy"] {
        assert_eq!(aim(&mut session), format!("Scalding fist at {victim}: 1 against 13+, a miss."));
    }
}

#[test]
fn the_referees_call_stands_for_steadying_and_for_a_save_against_more_damage() {
    let mut session = dungeon();
    let (tansy, dagny) = (session.who("Tansy"), session.who("Dagny"));
    session.takes("Dagny", 7);
    session.calls(Difficulty::Automatic, |edit| wounds::open_harm(edit, dagny, 1, false), &[]);
    for (call, hp) in [(Difficulty::Impossible, 0), (Difficulty::Automatic, 1)] {
        session.calls(call, |edit| throw::open_at(edit, Action::Steady, tansy, dagny), &[]);
        assert_eq!(session.hp("Dagny"), hp);
    }
}

#[test]
fn a_night_ends_panic_and_says_what_is_prepared_and_what_is_not() {
    let mut session = dungeon();
    for condition in [Condition::Panicked, Condition::Prone, Condition::Stunned, Condition::Blind] {
        session.marks("Tansy", condition);
    }
    let dart = session.find::<Spell>("Ember dart");
    session.play(|edit| magic::prepare(edit, dart));
    let night = session.acts("", Action::Sleep, &[1, 1, 1, 1]);
    assert_eq!(creature::state(&session.campaign(), &session.one("Tansy")), "Blind");
    assert_eq!(night.lines[1], "Ilvane has prepared Ember dart × 2. No slot is left for Heavy eyelids.");
}

#[test]
fn magic_is_prepared_in_an_hour_at_dusk() {
    let mut session = dungeon();
    session.play(rest::prepare_magic);
    assert_eq!((session.prepared("Heavy eyelids"), session.campaign().root().turn(), session.hp("Brann")), (1, 13, 12));
}

#[test]
fn the_fled_stay_fled_when_morale_is_checked_again() {
    let mut session = dungeon();
    session.acts("Soot goblin", Action::Morale, &[14, 13, 1]);
    assert_eq!(session.acts("Soot goblin", Action::Morale, &[20]).verdict, "1 of 1 hold");
    assert_eq!(creature::state(&session.campaign(), &session.one("Soot goblin 3")), "Panicked");
}

#[test]
fn a_new_level_does_not_raise_the_dying() {
    let mut session = dungeon();
    session.takes("Tansy", 9);
    session.acts("Tansy", Action::Level, &[6, 6, 6]);
    assert_eq!((session.hp("Tansy"), session.one("Tansy").max_hp()), (0, 18));
}

#[test]
fn having_no_class_is_warned_of_in_the_hacks_word() {
    let mut session = dungeon();
    session.play(|edit| edit.set(Pack::ID, Pack::WORD_CLASS, "Calling"));
    let (id, fighter) = (session.play(creation::begin), session.find::<Class>("Fighter"));
    let warning = |session: &Session| creation::objection(&session.campaign(), &session.campaign().get(id).unwrap());
    assert_eq!(warning(&session), "No calling is chosen, so this sheet plays as a plain fighter.");
    session.play(|edit| creation::choose_class(edit, id, fighter));
    assert_eq!(warning(&session), "");
}

#[test]
fn a_new_class_brings_its_own_spells_and_keeps_those_that_the_player_wrote() {
    let mut session = dungeon();
    let (wizard, priest) = (session.find::<Class>("Wizard"), session.find::<Class>("Priest"));
    let dart = session.campaign().owned::<Spell>(Pack::ID)[0].id();
    for (own, first) in [(None, "Close the wound"), (Some("Mend a wick"), "Mend a wick")] {
        let id = session.play(creation::begin);
        session.play(|edit| creation::choose_class(edit, id, wizard));
        session.play(|edit| entry::take(edit, dart, id));
        if let Some(name) = own {
            session.play(|edit| edit.create_named_in::<Spell>(id, name));
        }
        session.play(|edit| creation::choose_class(edit, id, priest));
        session.play(|edit| creation::finish(edit, id));
        let spells = session.campaign().owned::<Spell>(id);
        assert!(spells[0].name() == first && !spells.iter().any(Spell::arcane));
    }
}

#[test]
fn each_class_starts_with_what_the_handbook_recommends() {
    let mut session = dungeon();
    for (class, gear) in [
        ("Fighter", "Longsword, Heavy armour, Shield"),
        ("Expert", "Dagger, Dagger, Light crossbow, Light armour, Lockpicks"),
        ("Wizard", "Dagger, Quarterstaff, Spellbook, Robes, Potion belt"),
        ("Priest", "Quarterstaff, Medium armour, Prayer book, Holy symbol"),
    ] {
        let (id, class) = (session.play(creation::begin), session.find::<Class>(class));
        session.play(|edit| creation::choose_class(edit, id, class));
        let carried: Vec<String> = session.campaign().owned::<Item>(id).iter().map(Item::name).collect();
        assert_eq!(carried.join(", "), format!("{gear}, Delver’s kit"));
    }
}

#[test]
fn a_group_goes_with_its_last_member() {
    let mut session = dungeon();
    let (group, members) = (session.who("Soot goblin"), [1, 2, 3].map(|it| session.who(&format!("Soot goblin {it}"))));
    members.iter().for_each(|one| session.play(|edit| creature::remove_member(edit, *one)));
    assert_eq!(scene::foes(&session.campaign()).len(), 1);
    // As when two phones each remove some.
    session.undo();
    session.play(|edit| edit.remove(members[2]));
    assert_eq!(creature::members(&session.campaign(), group), []);
}

#[test]
fn a_critical_hit_is_headlined_with_all_that_it_cost() {
    let mut session = dungeon();
    let hit = session.attacks("Wax penitent", "Brann", "", &[20, 20, 5, 1, 1]);
    assert_eq!((hit.verdict.as_str(), session.hp("Brann")), ("Critical hit for 12", 0));
}

#[test]
fn a_groups_real_dice_name_the_target_and_the_reason_for_a_second_die() {
    let mut session = dungeon();
    let goblins = session.who("Soot goblin");
    let id = session.play(|edit| attack::open(edit, goblins, None));
    for face in [19, 13] {
        session.play(|edit| resolution::enter(edit, id, face));
    }
    assert_eq!(session.asking(), "Soot goblin 2 at Tansy: attack (d20)");
    session.undo();
    assert_eq!(
        session.asking(),
        "Soot goblin 1 at Brann: attack (d20). Die 2 of 2 (Hard: the worse die). Harder: Target has a shield."
    );
}

#[test]
fn a_shield_is_no_help_to_the_unaware_or_the_stunned() {
    let mut session = dungeon();
    let id = session.aims("Tansy", "Brann", "");
    let outlook = |session: &Session| outlook::of(&session.campaign(), &session.campaign().get(id).unwrap());
    assert!(outlook(&session).starts_with("Hard"));
    session.play(|edit| edit.set(id, Throw::SNEAK, true));
    assert!(outlook(&session).starts_with("Normal"));
    session.undo();
    session.marks("Brann", Condition::Stunned);
    assert!(outlook(&session).starts_with("Normal"));
}

#[test]
fn cleave_warns_of_a_target_that_is_harder_to_hit() {
    let mut session = dungeon();
    session.marks("Soot goblin 1", Condition::Concealed);
    let felling = session.attacks("Brann", "Soot goblin 2", "", &[11, 3]);
    let [concealed, plain] = ["Soot goblin 1", "Soot goblin 3"].map(|name| session.who(name));
    assert_eq!([concealed, plain].map(|it| attack::is_harder_target(&session.campaign(), &felling, it)), [true, false]);
    let cleave = session.throws(|edit| attack::open_cleave(edit, felling.id(), concealed), &[]);
    assert!(cleave.lines[0].ends_with("no harder to hit."));
}

#[test]
fn a_charge_that_hits_shoves() {
    let mut session = dungeon();
    for (faces, shoves) in [(&[11, 1, 1][..], true), (&[1], false)] {
        let id = session.aims("Brann", "Wax penitent", "");
        session.play(|edit| edit.set(id, Throw::AMOUNT, 5));
        assert_eq!(session.throws(|_| id, faces).lines[0].contains("shoves"), shoves);
    }
}

#[test]
fn the_encounter_die_keeps_the_lower_when_easy_and_the_higher_when_hard() {
    let mut session = dungeon();
    let mut throw = |call| session.calls(call, |edit| throw::open(edit, Action::Encounter, None), &[6, 4]).verdict;
    assert_eq!([throw(Difficulty::Easy), throw(Difficulty::Hard)], ["Nothing stirs", "Something is here"]);
}

#[test]
fn armour_is_held_against_a_wizards_prepared_spell_and_not_against_a_ritual() {
    let mut session = dungeon();
    let (ilvane, dart) = (session.who("Ilvane"), session.find::<Spell>("Ember dart"));
    session.play(|edit| gear::add(edit, ilvane, "Shield"));
    assert!(session.casts("Ember dart").contains("Cannot cast prepared spells"));
    let ritual = session.throws(|edit| magic::open(edit, Action::Ritual, dart), &[4]);
    assert_eq!(ritual.lines, ["Science 4 against 4+. Turns spent: 1."]);
}

#[test]
fn a_foe_that_the_bestiary_hides_is_hidden_when_its_prepared_scene_is_played() {
    let mut session = dungeon();
    let widow = session.find::<Foe>("Lantern widow");
    session.play(|edit| {
        edit.set(widow, Any::SECRET, true);
        let lair = prep::make_secret::<Scene>(edit, "The lair");
        bestiary::bring_on(edit, &edit.get(widow).unwrap(), lair, 2, &mut Loaded(vec![1; 8]));
        scene::enter(edit, lair);
    });
    assert_eq!([scene::foes(&session.campaign()).len(), session.campaign().as_players(scene::foes).len()], [1, 0]);
    assert!(!CampaignFile::players(&session).to_json().contains("widow"));
}
