//! What the scene shows of a round: who has acted, who strikes first, how hurt the foes are, and which dice count.

use super::*;
use crate::{
    campaign::{access::lookup::Audience, ids},
    rules::e9::Size,
};

impl Session {
    fn acted(&self) -> Vec<&'static str> {
        let names = ["Brann", "Tansy", "Ilvane", "Dagny", "Soot goblin"];
        names.into_iter().filter(|name| round::has_acted(&self.campaign(), &self.one(name))).collect()
    }

    fn order(&self) -> Vec<String> {
        let campaign = &self.campaign();
        ids(&round::in_order(campaign, scene::party(campaign))).into_iter().map(|id| campaign.title(id)).collect()
    }
}

#[test]
fn an_attack_or_a_spell_takes_the_round_and_a_save_does_not() {
    let mut session = dungeon();
    let ilvane = session.who("Ilvane");
    session.attacks("Tansy", "Wax penitent", "", &[2]);
    session.casts("Close the wound");
    session.throws(|edit| throw::open_check(edit, ilvane, Check::Save(Save::Doom)), &[10]);
    assert_eq!(session.acted(), ["Tansy", "Dagny"]);
    session.play(next_round);
    assert_eq!(session.acted(), [""; 0]);
    session.undo();
    assert_eq!(session.acted(), ["Tansy", "Dagny"]);
}

#[test]
fn an_attack_that_is_only_set_up_is_no_action_and_the_table_may_say_otherwise() {
    let mut session = dungeon();
    let goblins = session.who("Soot goblin");
    let id = session.aims("Brann", "Wax penitent", "");
    session.play(|edit| resolution::amend(edit, id));
    session.play(|edit| round::toggle_acted(edit, goblins));
    assert_eq!(session.acted(), ["Soot goblin"]);
    session.play(|edit| round::toggle_acted(edit, goblins));
    assert_eq!(session.acted(), [""; 0]);
}

#[test]
fn a_new_turn_or_scene_gives_everyone_their_action_back() {
    for moves_on in [|edit: &mut Edit| _ = exploration::next_turn(edit), |edit: &mut Edit| _ = scene::begin(edit)] {
        let mut session = dungeon();
        session.attacks("Tansy", "Wax penitent", "", &[2]);
        session.play(moves_on);
        assert_eq!(session.acted(), [""; 0]);
    }
}

#[test]
fn light_weapons_strike_first_and_heavy_ones_last() {
    let mut session = dungeon();
    assert_eq!(session.order(), ["Tansy", "Ilvane", "Brann", "Dagny"]);
    assert_eq!(round::status(&session.campaign(), &session.character("Ilvane")), "first · Dagger");
    let longsword = session.campaign().owned::<Item>(session.who("Brann"))[0].id();
    session.play(|edit| edit.set(longsword, Item::SIZE, Size::Heavy));
    assert_eq!(session.order(), ["Tansy", "Ilvane", "Dagny", "Brann"]);
    assert_eq!(round::status(&session.campaign(), &session.character("Brann")), "last · Longsword");
    session.play(scene::begin);
    assert_eq!(session.order(), ["Brann", "Tansy", "Ilvane", "Dagny"]);
}

#[test]
fn a_player_reads_a_foes_harm_in_words_until_the_gm_shows_numbers() {
    let mut session = dungeon();
    session.takes("Wax penitent", 1);
    session.takes("Soot goblin 3", 3);
    let read = |session: &Session| {
        ["Soot goblin 1", "Wax penitent", "Soot goblin 2", "Soot goblin 3", "Brann"]
            .map(|name| creature::hit_points_in_words(&session.campaign(), &session.one(name)))
    };
    session.audience = Audience::Player;
    assert_eq!(read(&session), ["unhurt", "hurt", "badly hurt", "down", "12/15 HP"]);
    session.play(|edit| edit.set(Root::ID, Root::SHOWS_NUMBERS, true));
    assert_eq!(read(&session), ["4/4 HP", "8/9 HP", "2/5 HP", "0/3 HP", "12/15 HP"]);
}

#[test]
fn the_die_that_easy_or_hard_passes_over_is_struck_out() {
    for (call, faces, dropped) in
        [(Difficulty::Hard, [17, 4], 17), (Difficulty::Easy, [17, 4], 4), (Difficulty::Easy, [9, 9], 9)]
    {
        let mut session = dungeon();
        let brann = session.who("Brann");
        let thrown = session.calls(call, |edit| throw::open_check(edit, brann, Check::Save(Save::Doom)), &faces);
        assert_eq!(thrown.dropped(), [dropped]);
    }
    let encounter = dungeon().calls(Difficulty::Easy, |edit| throw::open(edit, Action::Encounter, None), &[5, 2]);
    assert_eq!(encounter.dropped(), [5]);
}

#[test]
fn no_real_die_is_struck_out_before_the_last_is_in() {
    let mut session = dungeon();
    let brann = session.who("Brann");
    let id = session.play(|edit| throw::open_check(edit, brann, Check::Save(Save::Doom)));
    session.play(|edit| resolution::begin(edit, id, Difficulty::Hard, true, &mut Loaded(Vec::new())));
    session.play(|edit| resolution::enter(edit, id, 17));
    assert_eq!(Made::of(&session, id).dropped(), [0; 0]);
    session.play(|edit| resolution::enter(edit, id, 18));
    assert_eq!(Made::of(&session, id).dropped(), [18]);
}
