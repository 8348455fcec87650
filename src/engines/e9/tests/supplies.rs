//! Supplies that run down.

use super::*;
use crate::campaign::{loot, tests::last_told};

fn pack_for(session: &mut Session, name: &str, item: &str) -> Id<Item> {
    let one = session.who(name);
    session.play(|edit| gear::add(edit, one, item))
}

fn left(session: &Session, item: Id<Item>) -> i32 {
    loot::count(&session.campaign().get(item).unwrap())
}

#[test]
fn a_new_torch_uses_one_and_the_journal_tells_of_the_last_and_another_can_still_be_lit() {
    let mut session = dungeon();
    let torches = pack_for(&mut session, "Tansy", "Torches");
    session.play(|edit| loot::recount(edit, torches, 2));
    session.acts("", Action::Torch, &[3]);
    assert_eq!(left(&session, torches), 1);
    session.acts("", Action::Torch, &[3]);
    let told: Vec<_> =
        crate::campaign::tests::tale(&session.campaign()).iter().map(|it| it.story.to_string()).collect();
    assert_eq!(told[told.len() - 2..], ["A new torch is lit.", "Tansy runs out of Torches."]);
    session.acts("", Action::Torch, &[3]);
    assert_eq!(left(&session, torches), 0);
    assert!(last_told(&session.campaign()).contains("torch"));
}

#[test]
fn a_shot_uses_an_arrow_and_a_sword_does_not() {
    let mut session = dungeon();
    let arrows = pack_for(&mut session, "Brann", "Arrows");
    for weapon in ["Longsword", "Shortbow"] {
        let id = session.aims("Brann", "Wax penitent", weapon);
        session.throws(|_| id, &[2]);
    }
    assert_eq!(left(&session, arrows), 11);
}

#[test]
fn a_night_feeds_everyone_from_whoever_has_rations() {
    let mut session = dungeon();
    let rations = pack_for(&mut session, "Brann", "Rations");
    let sleep = session.play(|edit| throw::open(edit, Action::Sleep, None));
    session.play(|edit| resolution::roll(edit, sleep, &mut crate::campaign::testing::Highest));
    assert_eq!(left(&session, rations), 1);
}

#[test]
fn a_count_weighs_as_many_times_as_much() {
    let mut session = dungeon();
    let torches = pack_for(&mut session, "Brann", "Torches");
    session.play(|edit| loot::recount(edit, torches, 12));
    assert_eq!(gear::summary(&session.campaign(), &session.campaign().get(torches).unwrap()), "12 lb");
}
