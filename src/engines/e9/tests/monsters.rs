use super::*;
use crate::campaign::{CampaignFile, Kind, RecordType, ids};

fn players_copy(session: &Session) -> String {
    CampaignFile::players(session).to_json()
}

fn paste(session: &mut Session, text: &str) {
    let creatures = stat_block::read(text).unwrap().creatures;
    session.play(|edit| pasted::take_in(edit, &creatures, Some(edit.scene()), &mut Loaded(Vec::new()))).unwrap();
}

#[test]
fn monsters_added_by_name_have_a_d6_a_hit_die_and_save_together() {
    let mut session = dungeon();
    let orcs = session.play(|edit| bestiary::improvise(edit, edit.scene(), "Orc", 2, 2, &mut Loaded(vec![1, 2, 6, 6])));
    assert_eq!((session.hp("Orc 1"), session.hp("Orc 2")), (3, 12));
    let saves = session.throws(|edit| throw::open_check(edit, orcs, Check::Save(Save::Blast)), &[12, 13]);
    assert_eq!(saves.verdict, "1 of 2 succeed");
}

#[test]
fn each_listed_attack_of_a_pasted_monster_is_a_throw() {
    let mut session = dungeon();
    paste(&mut session, "Owl brute: AC 5, HD 5, hp 22, Att 2 × claw (1d4), 1 × bite (2d8) or 1 × screech, ML 9");
    // Claws are 1d6−1 and the bite 2d6+2, each less Dagny's armour of 2.
    let mauling = session.attacks("Owl brute", "Dagny", "", &[10, 4, 9, 10, 1, 1]);
    assert_eq!((mauling.verdict.as_str(), session.hp("Dagny")), ("2 of 3 hit, for 3", 4));
    assert_eq!(attack::weapons(&session.campaign(), session.who("Owl brute")).len(), 2);
}

#[test]
fn a_paste_is_kept_once_and_its_text_stays_with_the_gm() {
    let mut session = dungeon();
    (0..2).for_each(|_| paste(&mut session, "2 Mud Eels (AC 6; HD 1+1; hp 7, 5; #AT 1 bite; D 1-8; ML 8)"));
    assert_eq!((session.hp("Mud Eels B 1"), session.campaign().owned::<Foe>(Pack::ID).len()), (7, 41));
    assert!(players_copy(&session).contains("Mud Eels") && !players_copy(&session).contains("#AT"));
}

#[test]
fn a_hidden_group_leaves_no_trace_in_the_players_copy() {
    let mut session = dungeon();
    let lurkers = session.play(|edit| bestiary::improvise(edit, edit.scene(), "Lurker", 1, 2, &mut Loaded(vec![6, 6])));
    session.attacks("Lurker", "Tansy", "", &[14, 1, 2]);
    session.attacks("Brann", "Lurker 2", "", &[11, 1]);
    session.acts("Lurker", Action::Morale, &[1, 20]);
    let one = session.who("Lurker 2");
    session.play(|edit| wounds::heal(edit, one, 1));
    assert!(players_copy(&session).contains("Lurker"));
    session.play(|edit| edit.set(lurkers, Any::SECRET, true));
    assert!(!players_copy(&session).contains("Lurker") && !players_copy(&session).contains(&one.to_string()));
}

/// Sets these fields on every `K`.
fn set_all<K: Kind, Group: RecordType>(edit: &mut Edit, fields: &[Field<Group, i32>], number: i32)
where
    Id<K>: Into<Id<Group>>,
{
    for id in ids(&edit.all::<K>()) {
        fields.iter().for_each(|field| edit.set(id, *field, number));
    }
}

#[test]
fn the_largest_numbers_overflow_nothing() {
    let mut session = dungeon();
    let mut dice = crate::rules::dice::Fair(<rand::rngs::SmallRng as rand::SeedableRng>::seed_from_u64(9));
    for number in [1_000_000, -1_000_000] {
        session.play(|edit| {
            let creature = [&[Creature::LEVEL, Creature::MAX_HP, Creature::HIDE][..], &ABILITIES].concat();
            set_all::<Character, _>(edit, &creature, number);
            set_all::<Foe, _>(edit, &creature, number);
            set_all::<Character, _>(edit, &[ClassTraits::HIT_BONUS], number);
            set_all::<Character, _>(edit, &[Character::COINS], number);
            set_all::<Class, _>(edit, &[ClassTraits::HIT_BONUS], number);
            set_all::<Foe, _>(edit, &[Foe::NUMBER_MET], number);
            set_all::<Item, _>(edit, &[Item::RATING, Item::POUNDS], number);
            set_all::<Item, _>(edit, &[Weapon::DICE, Weapon::BONUS], number);
            set_all::<Attack, _>(edit, &[Weapon::DICE, Weapon::BONUS], number);
            set_all::<Attack, _>(edit, &[Attack::COUNT], number);
            set_all::<Origin, _>(edit, &[Origin::FACES], number);
            set_all::<Spell, _>(edit, &[Spell::PREPARED, Spell::CAST], number);
            set_all::<Throw, _>(edit, &[Throw::ATTACKERS], number);
            set_all::<Light, _>(edit, &[Light::TURN], number);
            edit.set(Root::ID, Root::TURN, number);
        });
        for (actor, target) in [("Dagny", "Wax penitent"), ("Soot goblin", "Brann")] {
            let (actor, target) = (session.who(actor), session.who(target));
            for action in Action::ALL {
                let id = session.play(|edit| throw::open_at(edit, *action, actor, target));
                session.play(|edit| edit.set(id, Throw::AMOUNT, number));
                session.play(|edit| resolution::roll(edit, id, &mut dice));
                assert!(session.campaign().read(id, Throw::DONE));
            }
        }
    }
}
