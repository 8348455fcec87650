//! The one flow of spells, traps, specials and items, and how long what it leaves lasts.
//!
//! The goblins save on 14, and the penitent on 13. Against Blast, Brann needs 13, Tansy 11, Ilvane 12 and Dagny 14.

use super::*;
use crate::{
    campaign::cue::Hands,
    rules::e9::{
        Stance,
        effect::{Amount, Effect, Portion},
    },
};

const PARTY: [&str; 4] = ["Brann", "Tansy", "Ilvane", "Dagny"];

impl Session {
    fn lays(&mut self, text: &str, victims: &[&str]) -> Id<Throw> {
        let victims = self.all(victims);
        self.play(|edit| effect::open_trap(edit, effect::reading::read(text), victims))
    }

    fn springs(&mut self, text: &str, victims: &[&str], faces: &[u32]) -> Made {
        let id = self.lays(text, victims);
        self.throws(|_| id, faces)
    }
}

#[test]
fn an_ember_dart_takes_a_slot_a_save_and_its_damage_in_one_step() {
    let mut session = dungeon();
    let dart = session.works("Ilvane", "Ember dart", &["Wax penitent"], &[12, 3, 4]);
    assert_eq!((session.hp("Wax penitent"), session.prepared("Ember dart"), dart.verdict.as_str()), (2, 0, "7 damage"));
    assert_eq!(dart.lines, ["Wax penitent fails: Blast 12 against 13+. 7 damage. Wax penitent has 2 of 9 HP."]);
    assert_eq!(session.tale(&dart), "Ilvane casts Ember dart: the wax penitent loses 7 HP.");
    assert!(round::has_acted(&session.campaign(), &session.one("Ilvane")));
    session.undo();
    assert_eq!((session.hp("Wax penitent"), session.prepared("Ember dart")), (9, 1));
}

#[test]
fn a_save_avoids_it_or_halves_it_and_the_dice_fall_once_for_all() {
    let mut session = dungeon();
    assert_eq!(session.works("Ilvane", "Ember dart", &["Wax penitent"], &[13]).verdict, "Saved");
    session.works("Ilvane", "Furnace door", &["Wax penitent", "Soot goblin 1"], &[1, 1, 2, 3, 13, 13]);
    assert_eq!(["Wax penitent", "Soot goblin 1"].map(|name| session.hp(name)), [6, 0]);
}

#[test]
fn a_spell_that_is_only_set_up_spends_nothing_and_healing_goes_first_to_the_worst_hurt() {
    let mut session = dungeon();
    let wound = session.find::<Spell>("Close the wound");
    let id = session.play(|edit| effect::open(edit, wound.into())).unwrap();
    assert_eq!(
        (session.campaign().read(id, Throw::TARGETS), session.prepared("Close the wound")),
        (session.all(&["Dagny"]), 2)
    );
    let brann = session.who("Brann");
    (0..2).for_each(|_| session.play(|edit| effect::choose(edit, id, brann)));
    // Brann's hit die is d6 + 3, and he lacks 3.
    assert_eq!(session.throws(|_| id, &[1]).verdict, "Heals 3");
}

#[test]
fn sleep_reaches_as_many_as_its_die_and_none_above_its_level() {
    let mut session = dungeon();
    let all = ["Wax penitent", "Soot goblin 1", "Soot goblin 2", "Soot goblin 3"];
    session.works("Ilvane", "Heavy eyelids", &all, &[2, 13, 14]);
    assert_eq!(
        all.map(|name| marks::has(&session.campaign(), &session.one(name), Mark::Unconscious)),
        [false, true, false, false]
    );
}

#[test]
fn a_duration_runs_out_with_rounds_or_with_turns() {
    let mut session = dungeon();
    session.works("Dagny", "Small mercy", &["Brann"], &[]);
    session.works("Ilvane", "Borrowed shadow", &["Tansy"], &[]);
    (0..2).for_each(|_| _ = session.play(next_round));
    assert_eq!([session.state("Brann"), session.state("Tansy")], ["Blessed (1 round)", "Concealed (1 turn)"]);
    session.play(next_round);
    assert_eq!([session.state("Brann"), session.state("Tansy")], ["", "Concealed (1 turn)"]);
    assert!(session.journal().contains("Brann is no longer blessed."));
    session.play(exploration::next_turn);
    assert!(marks::of(&session.campaign(), &session.one("Tansy")).is_empty());
}

#[test]
fn rounds_end_with_their_fight_and_a_mark_with_no_end_gains_none() {
    let mut session = dungeon();
    session.marks("Tansy", Mark::Blessed);
    session.works("Dagny", "Kin of the house", &["Tansy"], &[]);
    session.works("Dagny", "Small mercy", &["Brann"], &[]);
    session.play(scene::begin);
    assert_eq!([session.state("Brann"), session.state("Tansy")], ["", "Blessed"]);
    (0..7).for_each(|_| _ = session.play(exploration::next_turn));
    assert_eq!(
        [marks::of(&session.campaign(), &session.one("Brann")), marks::of(&session.campaign(), &session.one("Tansy"))],
        [vec![], vec![Mark::Blessed]]
    );
}

#[test]
fn a_stun_of_two_rounds_outlasts_the_round() {
    let mut session = dungeon();
    session.works("Dagny", "Eye of the gale", &["Wax penitent"], &[1]);
    session.play(next_round);
    assert_eq!(session.state("Wax penitent"), "Stunned (1 round)");
}

#[test]
fn blessings_and_curses_reach_the_throws() {
    let mut session = dungeon();
    let difficulty = |session: &Session, check: Check| {
        check.throw(&session.campaign(), &session.one("Brann"), Difficulty::Normal, 0).difficulty
    };
    session.works("Dagny", "Steady heart", &PARTY, &[]);
    assert_eq!(
        [Save::Fear, Save::Doom].map(|it| difficulty(&session, Check::Save(it))),
        [Difficulty::Easy, Difficulty::Normal]
    );
    session.marks("Brann", Mark::Cursed);
    assert_eq!(
        [Check::Save(Save::Fear), Check::Melee].map(|it| difficulty(&session, it)),
        [Difficulty::Normal, Difficulty::Hard]
    );
    session.marks("Ilvane", Mark::Warded);
    let attack = session.attacks("Wax penitent", "Ilvane", "", &[19, 2]);
    assert!(attack.lines[0].contains("a miss. Harder: Target is warded."), "{:?}", attack.lines);
}

#[test]
fn a_trap_has_the_whole_party_save_against_one_roll() {
    let mut session = dungeon();
    let trap = session.springs("save against Blast or take 1d6", &PARTY, &[4, 12, 11, 11, 14]);
    assert_eq!(PARTY.map(|name| session.hp(name)), [8, 9, 2, 7]);
    assert!(!throw::is_good_news(&session.campaign(), &trap));
    assert_eq!(
        session.tale(&trap),
        "A trap is sprung: Tansy saves, Dagny saves, Brann loses 4 HP and Ilvane loses 4 HP."
    );
}

#[test]
fn at_a_live_table_each_player_throws_their_own_save_against_the_same_damage() {
    let mut session = dungeon();
    let (id, tansy) =
        (session.lays("2d6, or half on a save against Blast", &["Brann", "Tansy"]), session.find("Tansy"));
    session.play(|edit| effect::leave_saves_to(edit, id, &[tansy]));
    assert_eq!(session.throws(|_| id, &[3, 4, 1]).verdict, "1 has still to save");
    let cues = cues::of(&session.campaign(), &Hands::Player { own: vec![tansy] });
    assert_eq!((cues.len(), cues[0].words.as_str(), session.hp("Tansy")), (1, "Tansy: save against Blast", 9));
    let owed = cues[0].about.cast();
    session.play(|edit| throw::abandon(edit, owed));
    session.play(|edit| resolution::enter(edit, owed, 11));
    assert_eq!([session.hp("Brann"), session.hp("Tansy")], [5, 6]);
}

#[test]
fn any_roll_is_applied_afterwards_whole_halved_doubled_or_less_armour() {
    for (portion, meets_armour, left) in
        [(Portion::Whole, false, 7), (Portion::Half, false, 10), (Portion::Double, false, 2), (Portion::Whole, true, 9)]
    {
        let mut session = dungeon();
        let rolled = session.throws(|edit| throw::open_tray(edit, &"1d6+1".parse().unwrap()), &[4]).id();
        let (id, brann) = (session.play(|edit| effect::open_apply(edit, rolled)).unwrap(), session.who("Brann"));
        session.play(|edit| effect::choose(edit, id, brann));
        session.with(id, Throw::PORTION, portion);
        session.with(id, Throw::ARMOURED, meets_armour);
        session.throws(|_| id, &[]);
        assert_eq!(session.hp("Brann"), left);
    }
}

#[test]
fn a_monsters_special_takes_no_attack_throw_and_its_poison_follows_a_hit() {
    let mut session = dungeon();
    session.meets("Tallow wyrm");
    let names = |sources: Vec<Any>| sources.iter().map(Any::title).collect::<Vec<_>>();
    let (campaign, wyrm) = (session.campaign(), session.who("wyrm"));
    assert_eq!(names(effect::source::usable(&campaign, wyrm).into_iter().map(Any::from).collect()), ["burning breath"]);
    assert_eq!(names(attack::weapons(&campaign, wyrm).into_iter().map(Any::from).collect()), ["claw"]);
    drop(campaign);
    session.meets("Lantern widow");
    // A hit for 1, and a failed save against Doom.
    session.attacks("widow", "Tansy", "", &[15, 1, 12]);
    assert_eq!(session.state("Tansy"), "Poisoned (3 rounds)");
    let ongoing = session.play(next_round).unwrap();
    session.throws(|_| ongoing, &[2]);
    assert_eq!(session.hp("Tansy"), 6);
    session.works("Dagny", "Draw the venom", &["Tansy"], &[]);
    assert_eq!(session.play(next_round), None);
}

#[test]
fn a_six_of_elemental_damage_leaves_its_mark_on_those_who_do_not_save() {
    for (element, state) in [
        ("fire", "Burning"),
        ("poison", "Poisoned"),
        ("cold", "Hobbled"),
        ("petrifying", "Hobbled"),
        ("lightning", "Stunned"),
        ("thunder", "Deafened"),
        ("radiant", "Blind"),
        ("psychic", "Confused"),
    ] {
        let mut session = dungeon();
        session.heals("Brann", 3);
        session.springs(&format!("1d6 {element}; half on a save against Blast"), &["Brann", "Tansy"], &[6, 1, 20]);
        assert_eq!([session.state("Brann"), session.state("Tansy")], [format!("{state} (1 round)"), String::new()]);
    }
    let mut session = dungeon();
    session.springs("takes 1d6 fire", &["Tansy"], &[1]);
    session.springs("takes 1d6 acid", &["Wax penitent"], &[6]);
    assert_eq!(
        (session.state("Tansy"), creature::defence(&session.campaign(), &session.one("Wax penitent")).armour),
        (String::new(), 0)
    );
}

#[test]
fn one_who_evades_and_saves_against_blast_dodges_a_d6_and_dexterity() {
    for (paces, left) in [(3, 9), (4, 7)] {
        let mut session = dungeon();
        let tansy = session.who("Tansy");
        session.play(|edit| edit.set(tansy, Creature::STANCE, Stance::Evading));
        let id = session.lays("takes 4 damage, half on a save against Blast", &["Tansy"]);
        session.with(id, Throw::PACES, paces);
        session.throws(|_| id, &[11, 1]);
        assert_eq!(session.hp("Tansy"), left);
    }
}

#[test]
fn an_item_is_used_up_and_the_dying_save_against_further_damage() {
    let mut session = dungeon();
    session.works("Tansy", "Healing draught", &["Dagny"], &[3]);
    assert_eq!((session.hp("Dagny"), effect::source::usable(&session.campaign(), session.who("Tansy"))), (12, vec![]));
    session.springs("save against Doom or die", &["Ilvane"], &[13]);
    assert!(creature::is_dying(&session.one("Ilvane")));
    let ilvane = session.all(&["Ilvane"]);
    session.throws(|edit| effect::open_trap(edit, Effect::harm(Amount::plain(1)), ilvane), &[13]);
    assert!(session.one("Ilvane").dead());
}

#[test]
fn a_hidden_foe_is_never_the_likely_target_and_an_effect_on_one_is_secret() {
    let mut session = dungeon();
    let (penitent, door) = (session.who("Wax penitent"), session.find::<Spell>("Furnace door"));
    session.play(|edit| edit.set(penitent, Any::SECRET, true));
    let id = session.play(|edit| effect::open(edit, door.into())).unwrap();
    assert_eq!((session.campaign().read(id, Throw::TARGETS).len(), session.campaign().is_secret(id)), (3, false));
    session.play(|edit| effect::choose(edit, id, penitent));
    assert!(session.campaign().is_secret(id));
}

#[test]
fn daylight_is_a_light_that_goes_out() {
    let mut session = dungeon();
    session.works("Dagny", "Noon below", &[], &[]);
    assert_eq!(exploration::burning(&session.campaign()).len(), 2);
    let event = session.play(exploration::next_turn);
    assert_eq!(wording::event(&session.campaign(), event), "Noon below goes out.");
}

#[test]
fn poison_that_ended_with_its_scene_does_no_more_harm() {
    let mut session = dungeon();
    session.springs("+ poison: save against Doom", &["Tansy"], &[1]);
    session.play(scene::begin);
    assert_eq!(session.play(next_round), None);
}

#[test]
fn a_save_that_is_owed_follows_its_player_into_the_next_scene() {
    let mut session = dungeon();
    let (id, tansy) = (session.lays("save against Blast or take 1d6", &["Tansy"]), session.find("Tansy"));
    session.play(|edit| effect::leave_saves_to(edit, id, &[tansy]));
    session.throws(|_| id, &[3]);
    session.play(scene::begin);
    let owed = cues::of(&session.campaign(), &Hands::Player { own: vec![tansy] })[0].about.cast();
    session.throws(|_| owed, &[1]);
    assert_eq!((session.hp("Tansy"), dying::owed_saves(&session.campaign())), (6, vec![]));
}

#[test]
fn a_hidden_foe_burns_in_secret_and_the_party_in_the_open() {
    let mut session = dungeon();
    let penitent = session.who("Wax penitent");
    session.play(|edit| edit.set(penitent, Any::SECRET, true));
    ["Wax penitent", "Brann"].into_iter().for_each(|name| session.marks(name, Mark::Burning));
    session.play(next_round);
    let campaign = session.campaign();
    let owed = dying::owed_saves(&campaign).into_iter().map(|it| (it.targets(), campaign.is_secret(it.id())));
    assert_eq!(owed.collect::<Vec<_>>(), [(vec![penitent], true), (session.all(&["Brann"]), false)]);
}

#[test]
fn a_guests_ritual_ends_no_ones_duration() {
    let mut session = dungeon();
    session.works("Ilvane", "Borrowed shadow", &["Tansy"], &[]);
    let heart = session.find::<Spell>("Steady heart");
    let id = session.play(|edit| magic::open(edit, Action::Ritual, heart));
    session.with(id, Throw::TIMELESS, true);
    session.throws(|_| id, &[4]);
    assert_eq!((session.campaign().root().turn(), session.state("Tansy").as_str()), (7, "Concealed (1 turn)"));
}

#[test]
fn a_round_counts_from_the_next_action_of_one_who_has_acted() {
    let mut session = dungeon();
    session.attacks("Tansy", "Wax penitent", "", &[2]);
    session.springs("save against Blast or be blind for 1 round", &["Brann", "Tansy"], &[1, 1]);
    session.play(next_round);
    assert_eq!([session.state("Brann"), session.state("Tansy")], ["", "Blind (1 round)"]);
}

#[test]
fn dice_for_each_level_grow_with_the_caster() {
    let mut session = dungeon();
    let dart = session.find::<Spell>("Ember dart");
    session.play(|edit| edit.set(dart, Spell::TEXT, "One foe takes 1d6+1 per level."));
    assert_eq!(session.works("Ilvane", "Ember dart", &["Wax penitent"], &[1, 2]).verdict, "5 damage");
}
