use rand::{SeedableRng, rngs::SmallRng};

use super::*;
use crate::{
    campaign::{Stamp, testing::Phone},
    play::start,
    rules::dice::Fair,
};

/// Brings on the largest group of one monster, against a party that only critical hits fell, or against no one.
/// Returns the group's attack, and the most characters that any of the taps added to storage.
fn onslaught(block: &str, has_party: bool) -> (Record, usize) {
    let (phone, mut dice) = (Phone::new(1), Fair(SmallRng::seed_from_u64(9)));
    let records = start::sample(Engine::E9, Stamp { time: 1, writer: 1 }, 1).unwrap();
    let mut table = Session::create(phone.clone(), &records);
    for one in creature::party(table.campaign()) {
        table.tap(|edit| creature::set_health(edit, one.id, Health { hp: 900_000, max: 900_000 }));
        table.tap(|edit| edit.set(one.id, ABSENT, !has_party));
    }
    let mut most = 0;
    let mut tap = |change: &mut dyn FnMut(&mut Edit) -> Id| {
        let before = phone.characters_used();
        let id = table.tap(change);
        most = most.max(phone.characters_used() - before);
        id
    };
    let creatures = stat_block::read(&format!("{} {block}", bestiary::MOST)).unwrap().creatures;
    let horde = tap(&mut |edit| {
        pasted::take_in(edit, &creatures, edit.scene(), &mut dice);
        crate::play::scene::foes(edit).pop().unwrap().id
    });
    let id = tap(&mut |edit| {
        let id = attack::open(edit, horde, None);
        throw::begin(edit, id, Difficulty::Easy, false, &mut dice);
        id
    });
    tap(&mut |edit| {
        throw::roll(edit, id, &mut dice);
        id
    });
    (table.campaign().get(id), most)
}

#[test]
fn the_largest_group_attacks_in_under_8000_characters_of_storage() {
    for (block, throws) in [
        ("Orcs (AC 6; HD 1; #AT 1 spear; D 1-6)", 100),
        ("Ghouls (AC 6; HD 2; Att 2 × claw (1d3 + paralysis), 1 × bite (1d3 + paralysis))", 300),
        ("Hydras (AC 5; HD 12; Att 12 × bite (1d10))", 1200),
        ("Titans (AC 0; HD 20; Att 20 × fist (30d6))", 2000),
    ] {
        let [(_, with_party), (attack, without)] = [true, false].map(|has_party| onslaught(block, has_party));
        assert!(attack.text(VERDICT).contains(&format!(" of {throws} hit")), "{block}: {}", attack.text(VERDICT));
        assert!(with_party.max(without) < 8000, "{block}: {with_party}, {without}");
        // Three attacks each is the most that is common, and every one of those throws is told.
        let lines = throw::lines(&attack);
        assert_eq!(lines.len() == throws, throws <= 300);
        assert_eq!(lines.last().unwrap().contains("left out"), throws > 300);
    }
}

#[test]
fn a_group_stops_attacking_when_the_whole_party_is_down() {
    let mut table = dungeon();
    ["Brann", "Tansy", "Ilvane"].iter().for_each(|name| table.sets(name, HP, 0));
    table.sets("Dagny", HP, 1);
    let orcs = table.tap(|edit| {
        let orcs = bestiary::improvise(edit, edit.scene(), "Orc", 1, 3, &mut Loaded(vec![1, 1, 1]));
        bestiary::add_attacks(edit, orcs, "axe 1d6");
        orcs
    });
    // The first orc hits at 14+, and 6 less Dagny's armour of 2 fells her. The other two have no one to strike.
    assert_eq!(table.throws(|edit| attack::open(edit, orcs, None), &[14, 6]).text(VERDICT), "Hit for 4");
}
