use rand::{SeedableRng, rngs::SmallRng};

use super::*;
use crate::{
    app::games,
    campaign::start,
    rules::dice::Fair,
    store::{stamp::Stamp, testing::Phone},
};

/// Makes a change, and raises `most` to the characters that it added to storage.
fn measured<T>(session: &mut Session, phone: &Phone, most: &mut usize, change: impl FnOnce(&mut Edit) -> T) -> T {
    let before = phone.characters_used();
    let result = session.play(change);
    *most = (phone.characters_used() - before).max(*most);
    result
}

/// Brings on the largest group of one monster, against a party that only critical hits fell, or against no one.
/// Returns the group's attack, and the most characters that any of the taps added to storage.
fn onslaught(block: &str, has_party: bool) -> (Made, usize) {
    let (phone, mut dice) = (Phone::new(1), Fair(SmallRng::seed_from_u64(9)));
    let records = start::sample(games(), &E9, (Stamp { time: 1, writer: 1 }, 1)).unwrap();
    let mut session = Session::create(phone.clone(), &records, games());
    for one in creature::adventurers(&session.campaign()) {
        session.play(|edit| health::set(edit, one.id(), 900_000));
        session.play(|edit| edit.set(one.id(), Character::ABSENT, !has_party));
    }
    let mut most = 0;
    let creatures = stat_block::read(&format!("{} {block}", bestiary::MOST)).unwrap().creatures;
    let horde = measured(&mut session, &phone, &mut most, |edit| {
        pasted::take_in(edit, &creatures, Some(edit.scene()), &mut dice).unwrap();
        scene::foes(edit).pop().unwrap().id()
    });
    let id = measured(&mut session, &phone, &mut most, |edit| {
        let id = attack::open(edit, horde, None);
        resolution::begin(edit, id, Difficulty::Easy, false, &mut dice);
        id
    });
    measured(&mut session, &phone, &mut most, |edit| resolution::roll(edit, id, &mut dice));
    (Made::of(&session, id), most)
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
        assert!(attack.verdict.contains(&format!(" of {throws} hit")), "{block}: {}", attack.verdict);
        assert!(with_party.max(without) < 8000, "{block}: {with_party}, {without}");
        // Three attacks each is the most that is common, and every one of those throws is told.
        let lines = attack.lines;
        assert_eq!(lines.len() == throws, throws <= 300);
        assert_eq!(lines.last().unwrap().contains("left out"), throws > 300);
    }
}

#[test]
fn a_group_stops_attacking_when_the_whole_party_is_down() {
    let mut session = dungeon();
    ["Brann", "Tansy", "Ilvane"].iter().for_each(|name| session.sets(name, Creature::HP, 0));
    session.sets("Dagny", Creature::HP, 1);
    let orcs = session.play(|edit| {
        let orcs = bestiary::improvise(edit, edit.scene(), "Orc", 1, 3, &mut Loaded(vec![1, 1, 1]));
        bestiary::add_attacks(edit, orcs, "axe 1d6");
        orcs
    });
    // The first orc hits at 14+, and 6 less Dagny's armour of 2 fells her. The other two have no one to strike.
    assert_eq!(session.throws(|edit| attack::open(edit, orcs, None), &[14, 6]).verdict, "Hit for 4");
}
