use super::*;
use crate::campaign::secrets;

fn players_copy(table: &Session) -> String {
    let campaign = table.campaign();
    format!("{:?}", campaign.records().filter_map(|record| secrets::for_players(campaign, record)).collect::<Vec<_>>())
}

fn paste(table: &mut Session, text: &str) {
    let creatures = stat_block::read(text).unwrap().creatures;
    table.tap(|edit| pasted::take_in(edit, &creatures, edit.scene(), &mut Loaded(Vec::new())));
}

#[test]
fn monsters_added_by_name_have_a_d6_a_hit_die_and_save_together() {
    let mut table = dungeon();
    let orcs = table.tap(|edit| bestiary::improvise(edit, edit.scene(), "Orc", 2, 2, &mut Loaded(vec![1, 2, 6, 6])));
    assert_eq!((table.hp("Orc 1"), table.hp("Orc 2")), (3, 12));
    let saves = table.throws(|edit| throw::open_check(edit, orcs, Check::Save(Save::Blast)), &[12, 13]);
    assert_eq!(saves.text(VERDICT), "1 of 2 succeed");
}

#[test]
fn each_listed_attack_of_a_pasted_monster_is_a_throw() {
    let mut table = dungeon();
    paste(&mut table, "Owl brute: AC 5, HD 5, hp 22, Att 2 × claw (1d4), 1 × bite (2d8) or 1 × screech, ML 9");
    // Claws are 1d6−1 and the bite 2d6+2, each less Dagny's armour of 2.
    let mauling = table.attacks("Owl brute", "Dagny", "", &[10, 4, 9, 10, 1, 1]);
    assert_eq!((mauling.text(VERDICT), table.hp("Dagny")), ("2 of 3 hit, for 3", 4));
    assert_eq!(attack::tools(table.campaign(), table.who("Owl brute")).len(), 2);
}

#[test]
fn a_paste_is_kept_once_and_its_text_stays_with_the_gm() {
    let mut table = dungeon();
    (0..2).for_each(|_| paste(&mut table, "2 Mud Eels (AC 6; HD 1+1; hp 7, 5; #AT 1 bite; D 1-8; ML 8)"));
    assert_eq!((table.hp("Mud Eels B 1"), table.campaign().owned(Id::PACK, Kind::Foe).len()), (7, 13));
    assert!(players_copy(&table).contains("Mud Eels") && !players_copy(&table).contains("#AT"));
}

#[test]
fn a_hidden_group_leaves_no_trace_in_the_players_copy() {
    let mut table = dungeon();
    let lurkers = table.tap(|edit| bestiary::improvise(edit, edit.scene(), "Lurker", 1, 2, &mut Loaded(vec![6, 6])));
    table.attacks("Lurker", "Tansy", "", &[14, 1, 2]);
    table.attacks("Brann", "Lurker 2", "", &[11, 1]);
    table.acts("Lurker", Action::Morale, &[1, 20]);
    let one = table.who("Lurker 2");
    table.tap(|edit| wounds::heal(edit, one, 1));
    assert!(players_copy(&table).contains("Lurker"));
    table.tap(|edit| edit.set(lurkers, SECRET, true));
    assert!(!players_copy(&table).contains("Lurker") && !players_copy(&table).contains(&one.to_string()));
}

#[test]
fn the_largest_numbers_overflow_nothing() {
    let mut table = dungeon();
    let mut dice = crate::rules::dice::Fair(<rand::rngs::SmallRng as rand::SeedableRng>::seed_from_u64(9));
    for number in [1_000_000, -1_000_000] {
        for record in table.campaign().records().cloned().collect::<Vec<_>>() {
            let fields = [LEVEL, MAX_HP, HIT_BONUS, ARMOUR, DICE, BONUS, COUNT, POUNDS, COINS, PREPARED, CAST, TURN];
            table.tap(|edit| fields.iter().chain(&ABILITIES).for_each(|field| edit.set(record.id, *field, number)));
        }
        for (actor, target) in [("Dagny", "Wax penitent"), ("Soot goblin", "Brann")] {
            let (actor, target) = (table.who(actor), table.who(target));
            for action in Action::ALL {
                let id = table.tap(|edit| throw::open(edit, *action, actor, target));
                table.tap(|edit| edit.set(id, AMOUNT, number));
                table.tap(|edit| throw::roll(edit, id, &mut dice));
                assert!(table.campaign().get(id).get(DONE));
            }
        }
    }
}
