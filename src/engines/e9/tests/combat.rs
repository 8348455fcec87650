use super::*;
use crate::{campaign::access::lookup::Audience, store::id::RawId};

/// Every value of every record in play, without its stamp.
fn visible(session: &Session) -> Vec<(RawId, String, serde_json::Value)> {
    let shown = session.replica.store().records().filter(|record| record.kind().is_some() && !record.is_removed());
    let cells = shown.flat_map(|record| record.cells().iter().map(|cell| (record.id(), cell)));
    cells
        .filter(|(_, cell)| !cell.value.is_null())
        .map(|(id, cell)| (id, cell.name.to_string(), cell.value.clone()))
        .collect()
}

#[test]
fn a_critical_hit_its_damage_and_its_save_are_one_undo_step() {
    let mut session = dungeon();
    let id = session.aims("Brann", "Wax penitent", "");
    let before = visible(&session);
    // 2 + Str 2 − armour 1 leaves 6, and the save at 13+ loses half of that.
    assert_eq!(session.throws(|_| id, &[20, 2, 13]).verdict, "Critical hit for 6");
    assert_eq!(session.hp("Wax penitent"), 3);
    session.undo();
    assert_eq!(visible(&session), before);
}

#[test]
fn real_dice_are_asked_for_one_by_one_and_change_nothing_until_the_last() {
    let mut session = dungeon();
    let id = session.aims("Brann", "Wax penitent", "");
    session.play(|edit| resolution::amend(edit, id));
    for (sides, purpose, face) in [
        (20, "Brann: attack (d20)", 20),
        (6, "Brann: damage (d6)", 2),
        (20, "Wax penitent: save against Doom (d20)", 12),
    ] {
        let waiting = throw::unfinished(&session.campaign()).unwrap();
        assert_eq!(
            (waiting.wanted(), session.asking().as_str(), session.hp("Wax penitent")),
            (Some(Sides(sides)), purpose, 9)
        );
        session.play(|edit| resolution::enter(edit, id, face));
    }
    assert_eq!((session.hp("Wax penitent"), throw::unfinished(&session.campaign())), (0, None));
}

#[test]
fn a_mistaken_real_die_is_taken_back_and_the_app_can_roll_the_rest() {
    let mut session = dungeon();
    let id = session.aims("Brann", "Wax penitent", "");
    session.play(|edit| resolution::enter(edit, id, 20));
    session.play(|edit| resolution::take_back(edit, id));
    session.play(|edit| resolution::enter(edit, id, 11));
    assert_eq!(session.throws(|_| id, &[4]).verdict, "Hit for 5");
}

#[test]
fn the_last_target_and_weapon_are_remembered_until_the_target_falls() {
    let mut session = dungeon();
    let first = session.attacks("Tansy", "Soot goblin 3", "Rapier", &[1]);
    let tansy = session.who("Tansy");
    let again = session.throws(|edit| attack::open(edit, tansy, None), &[14, 3]);
    assert_eq!((again.target(), again.tool()), (first.target(), first.tool()));
    let next = session.throws(|edit| attack::open(edit, tansy, None), &[1]);
    assert_eq!(next.target(), Some(session.who("Soot goblin 1")));
}

#[test]
fn a_fighter_hits_critically_at_ten_over_the_threshold() {
    let mut session = dungeon();
    session.sets("Brann", Creature::LEVEL, 6);
    assert_eq!(session.attacks("Brann", "Wax penitent", "", &[16, 1]).verdict, "Hit for 2");
    assert_eq!(session.attacks("Brann", "Wax penitent", "", &[17, 1, 20]).verdict, "Critical hit for 4");
}

#[test]
fn a_piercing_shot_at_short_range_is_easy_and_ignores_light_armour() {
    let mut session = dungeon();
    let id = session.aims("Brann", "Wax penitent", "Shortbow");
    session.play(|edit| edit.set(id, Throw::BAND, Range::Short));
    session.throws(|_| id, &[2, 13, 4]);
    assert_eq!(session.hp("Wax penitent"), 5);
}

#[test]
fn a_sundering_six_takes_the_shield_first_and_then_the_armour() {
    let mut session = dungeon();
    session.attacks("Tansy", "Brann", "Handaxe", &[15, 15, 6]);
    let defence = |session: &Session| creature::defence(&session.campaign(), &session.one("Brann"));
    assert_eq!((defence(&session).shield, defence(&session).armour, session.hp("Brann")), (false, 2, 8));
    session.attacks("Tansy", "Brann", "Handaxe", &[15, 6]);
    assert_eq!((defence(&session).armour, session.hp("Brann")), (1, 4));
}

#[test]
fn two_weapons_share_a_throw_and_each_meets_the_armour() {
    let mut session = dungeon();
    let (id, tansy) = (session.aims("Tansy", "Wax penitent", ""), session.who("Tansy"));
    session.play(|edit| {
        let second = gear::add(edit, tansy, "Shortsword");
        edit.set(id, Throw::OFF_HAND, second);
    });
    assert_eq!(session.throws(|_| id, &[14, 3, 4]).verdict, "Hit for 5");
}

#[test]
fn an_experts_stealth_check_is_a_critical_hit_with_no_throw() {
    let mut session = dungeon();
    let id = session.aims("Tansy", "Wax penitent", "");
    session.play(|edit| edit.set(id, Throw::SNEAK, true));
    session.throws(|_| id, &[3, 2, 12]);
    assert_eq!(session.hp("Wax penitent"), 0);
}

#[test]
fn cleave_passes_on_what_was_left_of_a_felling_blow() {
    let mut session = dungeon();
    let (felling, next) = (session.attacks("Brann", "Soot goblin 2", "", &[11, 3]), session.who("Soot goblin 1"));
    session.throws(|edit| attack::open_cleave(edit, felling.id(), next), &[]);
    assert_eq!((session.hp("Soot goblin 2"), session.hp("Soot goblin 1")), (0, 1));
    assert_eq!(session.attacks("Tansy", "Soot goblin 1", "", &[19, 5]).excess(), 0);
}

#[test]
fn a_group_spreads_its_attacks_over_the_party() {
    let mut session = dungeon();
    let goblins = session.who("Soot goblin");
    // Brann's shield makes the first Hard.
    let volley = session.throws(|edit| attack::open(edit, goblins, None), &[19, 13, 14, 4, 14, 2]);
    assert_eq!(volley.verdict, "2 of 3 hit, for 5");
    assert_eq!(["Brann", "Tansy", "Ilvane"].map(|name| session.hp(name)), [12, 6, 4]);
}

#[test]
fn a_group_does_not_finish_off_a_target_that_falls() {
    let mut session = dungeon();
    session.attacks("Soot goblin", "Ilvane", "", &[14, 6]);
    assert!(creature::is_dying(&session.one("Ilvane")));
}

#[test]
fn those_who_fail_morale_panic_and_stop_attacking_and_morale_twelve_never_checks() {
    let mut session = dungeon();
    assert_eq!(session.acts("Soot goblin", Action::Morale, &[14, 13, 1]).verdict, "1 of 3 hold");
    assert_eq!(session.attacks("Soot goblin", "Tansy", "", &[2]).verdict, "Miss");
    assert_eq!(session.acts("Wax penitent", Action::Morale, &[]).verdict, "Success");
}

#[test]
fn the_next_round_asks_the_dying_to_save_and_a_twenty_steadies() {
    let mut session = dungeon();
    assert_eq!(session.play(next_round), None);
    ["Brann", "Tansy", "Ilvane"].iter().for_each(|name| session.sets(name, Creature::HP, 0));
    let saves = session.throws(|edit| next_round(edit).unwrap(), &[12, 12, 20]);
    assert_eq!(saves.verdict, "Brann holds on, Tansy dies, Ilvane is steadied");
    assert_eq!(creature::state(&session.campaign(), &session.one("Ilvane")), "Injured, Unconscious");
    assert_eq!(session.throws(|edit| next_round(edit).unwrap(), &[19, 5]).verdict, "Brann holds on, Ilvane wakes");
}

#[test]
fn plain_damage_may_meet_armour_and_makes_the_dying_save() {
    let mut session = dungeon();
    let brann = session.who("Brann");
    session.throws(|edit| wounds::open_harm(edit, brann, 5, true), &[]);
    session.play(|edit| wounds::heal(edit, brann, 2));
    assert_eq!(session.hp("Brann"), 11);
    session.throws(|edit| wounds::open_harm(edit, brann, 30, false), &[]);
    session.throws(|edit| wounds::open_harm(edit, brann, 1, false), &[11]);
    assert!(session.one("Brann").dead());
}

#[test]
fn a_guard_lasts_a_round_and_deflect_blows_doubles_armour_meanwhile() {
    let mut session = dungeon();
    let brann = session.character("Brann").id();
    session.play(|edit| advancement::take_feat(edit, brann, "Deflect Blows"));
    session.play(|edit| creature::toggle_guard(edit, brann.into()));
    assert_eq!(session.attacks("Wax penitent", "Brann", "", &[13, 13, 5]).verdict, "Hit for 1");
    session.play(next_round);
    assert_eq!(session.attacks("Wax penitent", "Brann", "", &[13, 13, 5]).verdict, "Hit for 3");
}

#[test]
fn weapon_expertise_is_easier_and_a_trance_adds_level_and_fears_nothing() {
    let mut session = dungeon();
    let brann = session.character("Brann").id();
    session.play(|edit| advancement::take_feat(edit, brann, "Weapon Expertise: Blades"));
    session.play(|edit| edit.set(brann, Creature::TRANCE, true));
    assert_eq!(session.attacks("Brann", "Wax penitent", "", &[1, 11, 1]).verdict, "Hit for 4");
    assert_eq!(session.attacks("Brann", "Wax penitent", "Club", &[1]).verdict, "Miss");
    let fear = session.throws(|edit| throw::open_check(edit, brann, Check::Save(Save::Fear)), &[]);
    assert_eq!(fear.outcome(), Outcome::Success);
}

#[test]
fn the_dying_still_owe_their_save_after_someone_else_throws() {
    let mut session = dungeon();
    session.sets("Tansy", Creature::HP, 0);
    let owed = session.play(next_round).unwrap();
    session.aims("Brann", "Wax penitent", "");
    assert_eq!(dying::owed_saves(&session.campaign()), [session.campaign().get(owed).unwrap()]);
    assert_eq!(session.throws(|_| owed, &[1]).verdict, "Tansy dies");
}

#[test]
fn pasted_monsters_arrive_while_secrets_are_hidden() {
    let mut session = dungeon();
    session.audience = Audience::Players;
    let creatures = stat_block::read("bog lurker hd 4 ac 16 hp 20 bite d8").unwrap().creatures;
    session.play(|edit| pasted::take_in(edit, &creatures, Some(edit.scene()), &mut Loaded(Vec::new()))).unwrap();
    let arrived = scene::foes(&session.campaign()).pop().unwrap();
    assert_eq!((arrived.name().to_lowercase().as_str(), arrived.get(Creature::HP)), ("bog lurker", 20));
}

#[test]
fn one_who_is_healed_before_their_save_against_dying_throws_nothing() {
    let mut session = dungeon();
    let tansy = session.who("Tansy");
    session.sets("Tansy", Creature::HP, 0);
    let save = session.play(|edit| throw::open(edit, Action::RoundEnd, tansy));
    session.play(|edit| wounds::heal(edit, tansy, 3));
    assert_eq!(session.throws(|_| save, &[]).verdict, "No one is in peril");
    assert_eq!(creature::conditions(&session.campaign(), &session.one("Tansy")), []);
}

#[test]
fn a_trance_adds_nothing_to_a_thrown_weapon() {
    let mut session = dungeon();
    let (brann, id) = (session.who("Brann"), session.aims("Brann", "Wax penitent", "Dagger"));
    session.play(|edit| edit.set(brann, Creature::TRANCE, true));
    session.play(|edit| edit.set(id, Throw::HURLED, true));
    // A light weapon's 1d6, which pierces the armour.
    assert_eq!(session.throws(|_| id, &[16, 4]).verdict, "Hit for 4");
}

#[test]
fn one_who_is_healed_while_being_steadied_stays_awake() {
    let mut session = dungeon();
    let (tansy, dagny) = (session.who("Tansy"), session.who("Dagny"));
    session.sets("Tansy", Creature::HP, 0);
    let steady = session.play(|edit| throw::open_at(edit, Action::Steady, dagny, tansy));
    session.play(|edit| wounds::heal(edit, tansy, 4));
    session.throws(|_| steady, &[]);
    assert_eq!(
        (session.hp("Tansy"), creature::conditions(&session.campaign(), &session.one("Tansy"))),
        (4, Vec::new())
    );
}

#[test]
fn a_save_against_dying_that_is_put_off_is_still_owed() {
    let mut session = dungeon();
    session.sets("Tansy", Creature::HP, 0);
    let saves = session.play(next_round).unwrap();
    session.play(|edit| throw::abandon(edit, saves));
    assert_eq!(dying::owed_saves(&session.campaign()).len(), 1);
}

#[test]
fn a_monsters_hit_is_bad_news_and_its_miss_good() {
    let mut session = dungeon();
    let hit = session.attacks("Wax penitent", "Tansy", "", &[19, 2]);
    let miss = session.attacks("Wax penitent", "Tansy", "", &[1]);
    assert_eq!([hit, miss].map(|throw| throw::is_good_news(&session.campaign(), &throw)), [false, true]);
}
