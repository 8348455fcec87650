use super::*;
use crate::campaign::testing::visible;

#[test]
fn a_critical_hit_its_damage_and_its_save_are_one_undo_step() {
    let mut table = dungeon();
    let id = table.aims("Brann", "Wax penitent", "");
    let before = visible(table.campaign());
    // 2 + Str 2 − armour 1 leaves 6, and the save at 13+ loses half of that.
    assert_eq!(table.throws(|_| id, &[20, 2, 13]).text(VERDICT), "Critical hit for 3");
    assert_eq!(table.hp("Wax penitent"), 3);
    table.undo();
    assert_eq!(visible(table.campaign()), before);
}

#[test]
fn real_dice_are_asked_for_one_by_one_and_change_nothing_until_the_last() {
    let mut table = dungeon();
    let id = table.aims("Brann", "Wax penitent", "");
    table.tap(|edit| throw::amend(edit, id));
    for (sides, purpose, face) in [(20, "Brann: attack", 20), (6, "Brann: damage", 2), (20, "Wax penitent: save", 12)] {
        let waiting = table.campaign().get(throw::unfinished(table.campaign()));
        assert_eq!((waiting.get(WANTED), waiting.text(VERDICT), table.hp("Wax penitent")), (sides, purpose, 9));
        table.tap(|edit| throw::enter(edit, id, face));
    }
    assert_eq!((table.hp("Wax penitent"), throw::unfinished(table.campaign())), (0, Id::NONE));
}

#[test]
fn a_mistaken_real_die_is_taken_back_and_the_app_can_roll_the_rest() {
    let mut table = dungeon();
    let id = table.aims("Brann", "Wax penitent", "");
    table.tap(|edit| throw::enter(edit, id, 20));
    table.tap(|edit| throw::take_back(edit, id));
    table.tap(|edit| throw::enter(edit, id, 11));
    assert_eq!(table.throws(|_| id, &[4]).text(VERDICT), "Hit for 5");
}

#[test]
fn the_last_target_and_weapon_are_remembered_until_the_target_falls() {
    let mut table = dungeon();
    let first = table.attacks("Tansy", "Soot goblin 3", "Rapier", &[1]);
    let tansy = table.who("Tansy");
    let again = table.throws(|edit| attack::open(edit, tansy, None), &[14, 3]);
    assert_eq!((again.get(TARGET), again.get(TOOL)), (first.get(TARGET), first.get(TOOL)));
    let next = table.throws(|edit| attack::open(edit, tansy, None), &[1]);
    assert_eq!(next.get(TARGET), table.who("Soot goblin 1"));
}

#[test]
fn a_fighter_hits_critically_at_ten_over_the_threshold() {
    let mut table = dungeon();
    table.sets("Brann", LEVEL, 6);
    assert_eq!(table.attacks("Brann", "Wax penitent", "", &[16, 1]).text(VERDICT), "Hit for 2");
    assert_eq!(table.attacks("Brann", "Wax penitent", "", &[17, 1, 20]).text(VERDICT), "Critical hit for 2");
}

#[test]
fn a_piercing_shot_at_short_range_is_easy_and_ignores_light_armour() {
    let mut table = dungeon();
    let id = table.aims("Brann", "Wax penitent", "Shortbow");
    table.tap(|edit| edit.set(id, BAND, Range::Short));
    table.throws(|_| id, &[2, 13, 4]);
    assert_eq!(table.hp("Wax penitent"), 5);
}

#[test]
fn a_sundering_six_takes_the_shield_first_and_then_the_armour() {
    let mut table = dungeon();
    table.attacks("Tansy", "Brann", "Handaxe", &[15, 15, 6]);
    let defence = |table: &Session| creature::defence(table.campaign(), &table.one("Brann"));
    assert_eq!((defence(&table).shield, defence(&table).armour, table.hp("Brann")), (false, 2, 8));
    table.attacks("Tansy", "Brann", "Handaxe", &[15, 6]);
    assert_eq!((defence(&table).armour, table.hp("Brann")), (1, 4));
}

#[test]
fn two_weapons_share_a_throw_and_each_meets_the_armour() {
    let mut table = dungeon();
    let (id, tansy) = (table.aims("Tansy", "Wax penitent", ""), table.who("Tansy"));
    table.tap(|edit| {
        let second = gear::add(edit, tansy, "Shortsword");
        edit.set(id, OFF_HAND, second);
    });
    assert_eq!(table.throws(|_| id, &[14, 3, 4]).text(VERDICT), "Hit for 5");
}

#[test]
fn an_experts_stealth_check_is_a_critical_hit_with_no_throw() {
    let mut table = dungeon();
    let id = table.aims("Tansy", "Wax penitent", "");
    table.tap(|edit| edit.set(id, SNEAK, true));
    table.throws(|_| id, &[3, 2, 12]);
    assert_eq!(table.hp("Wax penitent"), 0);
}

#[test]
fn cleave_passes_on_what_was_left_of_a_felling_blow() {
    let mut table = dungeon();
    let (felling, next) = (table.attacks("Brann", "Soot goblin 2", "", &[11, 3]), table.who("Soot goblin 1"));
    table.throws(|edit| attack::open_cleave(edit, felling.id, next), &[]);
    assert_eq!((table.hp("Soot goblin 2"), table.hp("Soot goblin 1")), (0, 1));
    assert_eq!(table.attacks("Tansy", "Soot goblin 1", "", &[19, 5]).get(EXCESS), 0);
}

#[test]
fn a_group_spreads_its_attacks_over_the_party() {
    let mut table = dungeon();
    let goblins = table.who("Soot goblin");
    // Brann's shield makes the first Hard.
    let volley = table.throws(|edit| attack::open(edit, goblins, None), &[19, 13, 14, 4, 14, 2]);
    assert_eq!(volley.text(VERDICT), "2 of 3 hit, for 5");
    assert_eq!(["Brann", "Tansy", "Ilvane"].map(|name| table.hp(name)), [12, 6, 4]);
}

#[test]
fn a_group_does_not_finish_off_a_target_that_falls() {
    let mut table = dungeon();
    table.attacks("Soot goblin", "Ilvane", "", &[14, 6]);
    assert!(creature::is_dying(&table.one("Ilvane")));
}

#[test]
fn those_who_fail_morale_panic_and_stop_attacking_and_morale_twelve_never_checks() {
    let mut table = dungeon();
    assert_eq!(table.acts("Soot goblin", Action::Morale, &[14, 13, 1]).text(VERDICT), "1 of 3 hold");
    assert_eq!(table.attacks("Soot goblin", "Tansy", "", &[2]).text(VERDICT), "Miss");
    assert_eq!(table.acts("Wax penitent", Action::Morale, &[]).text(VERDICT), "Success");
}

#[test]
fn the_next_round_asks_the_dying_to_save_and_a_twenty_steadies() {
    let mut table = dungeon();
    assert_eq!(table.tap(wounds::next_round), Id::NONE);
    ["Brann", "Tansy", "Ilvane"].iter().for_each(|name| table.sets(name, HP, 0));
    let saves = table.throws(wounds::next_round, &[12, 12, 20]);
    assert_eq!(saves.text(VERDICT), "Brann holds on, Tansy dies, Ilvane is steadied");
    assert_eq!(creature::state(&table.one("Ilvane")), "Injured, Unconscious");
    assert_eq!(table.throws(wounds::next_round, &[19, 5]).text(VERDICT), "Brann holds on, Ilvane wakes");
}

#[test]
fn plain_damage_may_meet_armour_and_makes_the_dying_save() {
    let mut table = dungeon();
    let brann = table.who("Brann");
    table.throws(|edit| wounds::open_harm(edit, brann, 5, true), &[]);
    table.tap(|edit| wounds::heal(edit, brann, 2));
    assert_eq!(table.hp("Brann"), 11);
    table.throws(|edit| wounds::open_harm(edit, brann, 30, false), &[]);
    table.throws(|edit| wounds::open_harm(edit, brann, 1, false), &[11]);
    assert!(table.one("Brann").get(DEAD));
}

#[test]
fn a_guard_lasts_a_round_and_deflect_blows_doubles_armour_meanwhile() {
    let mut table = dungeon();
    let brann = table.who("Brann");
    table.tap(|edit| advancement::take_feat(edit, brann, "Deflect Blows"));
    table.tap(|edit| creature::toggle_guard(edit, brann));
    assert_eq!(table.attacks("Wax penitent", "Brann", "", &[13, 13, 5]).text(VERDICT), "Hit for 1");
    table.tap(wounds::next_round);
    assert_eq!(table.attacks("Wax penitent", "Brann", "", &[13, 13, 5]).text(VERDICT), "Hit for 3");
}

#[test]
fn weapon_expertise_is_easier_and_a_trance_adds_level_and_fears_nothing() {
    let mut table = dungeon();
    let brann = table.who("Brann");
    table.tap(|edit| advancement::take_feat(edit, brann, "Weapon Expertise: Blades"));
    table.tap(|edit| edit.set(brann, TRANCE, true));
    assert_eq!(table.attacks("Brann", "Wax penitent", "", &[1, 11, 1]).text(VERDICT), "Hit for 4");
    assert_eq!(table.attacks("Brann", "Wax penitent", "Club", &[1]).text(VERDICT), "Miss");
    let fear = table.throws(|edit| throw::open_check(edit, brann, Check::Save(Save::Fear)), &[]);
    assert_eq!(fear.get(OUTCOME), Outcome::Success);
}

#[test]
fn the_dying_still_owe_their_save_after_someone_else_throws() {
    let mut table = dungeon();
    table.sets("Tansy", HP, 0);
    let owed = table.tap(wounds::next_round);
    table.aims("Brann", "Wax penitent", "");
    assert_eq!(throw::owed_saves(table.campaign()), [table.campaign().get(owed)]);
    assert_eq!(table.throws(|_| owed, &[1]).text(VERDICT), "Tansy dies");
}

#[test]
fn pasted_monsters_arrive_while_secrets_are_hidden() {
    let mut table = dungeon();
    table.campaign().veil(true);
    let creatures = stat_block::read("bog lurker hd 4 ac 16 hp 20 bite d8").unwrap().creatures;
    table.tap(|edit| pasted::take_in(edit, &creatures, edit.scene(), &mut Loaded(Vec::new())));
    let arrived = crate::play::scene::foes(table.campaign()).pop().unwrap();
    assert_eq!((arrived.text(NAME).to_lowercase().as_str(), arrived.get(HP)), ("bog lurker", 20));
}

#[test]
fn one_who_is_healed_before_their_save_against_dying_throws_nothing() {
    let mut table = dungeon();
    let tansy = table.who("Tansy");
    table.sets("Tansy", HP, 0);
    let save = table.tap(|edit| throw::open(edit, Action::RoundEnd, tansy, Id::NONE));
    table.tap(|edit| wounds::heal(edit, tansy, 3));
    assert_eq!(table.throws(|_| save, &[]).text(VERDICT), "No one is in peril");
    assert_eq!(creature::conditions(&table.one("Tansy")), []);
}

#[test]
fn a_trance_adds_nothing_to_a_thrown_weapon() {
    let mut table = dungeon();
    let (brann, id) = (table.who("Brann"), table.aims("Brann", "Wax penitent", "Dagger"));
    table.tap(|edit| edit.set(brann, TRANCE, true));
    table.tap(|edit| edit.set(id, HURLED, true));
    // A light weapon's 1d6, which pierces the armour.
    assert_eq!(table.throws(|_| id, &[16, 4]).text(VERDICT), "Hit for 4");
}

#[test]
fn one_who_is_healed_while_being_steadied_stays_awake() {
    let mut table = dungeon();
    let (tansy, dagny) = (table.who("Tansy"), table.who("Dagny"));
    table.sets("Tansy", HP, 0);
    let steady = table.tap(|edit| throw::open(edit, Action::Steady, dagny, tansy));
    table.tap(|edit| wounds::heal(edit, tansy, 4));
    table.throws(|_| steady, &[]);
    assert_eq!((table.hp("Tansy"), creature::conditions(&table.one("Tansy"))), (4, Vec::new()));
}

#[test]
fn a_save_against_dying_that_is_put_off_is_still_owed() {
    let mut table = dungeon();
    table.sets("Tansy", HP, 0);
    let saves = table.tap(wounds::next_round);
    table.tap(|edit| throw::abandon(edit, saves));
    assert_eq!(throw::owed_saves(table.campaign()).len(), 1);
}

#[test]
fn a_monsters_hit_is_bad_news_and_its_miss_good() {
    let mut table = dungeon();
    let hit = table.attacks("Wax penitent", "Tansy", "", &[19, 2]);
    let miss = table.attacks("Wax penitent", "Tansy", "", &[1]);
    assert_eq!([hit, miss].map(|throw| throw::is_good_news(table.campaign(), &throw)), [false, true]);
}
