//! Phones that played apart.

use std::rc::Rc;

use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};

use super::*;
use crate::{
    campaign::{
        CampaignFile, ids,
        merge::preview,
        sums,
        tests::{accept, opened},
    },
    rules::dice::{Dice, Fair},
    store::testing::Phone,
};

/// A phone that has opened the players' copy, and whose clock is `seed` seconds later than the GM's.
fn player(gm: &Session, seed: u64) -> Session {
    let phone = Phone::new(seed);
    phone.clock.set(phone.clock.get() + 1000 * seed);
    opened(&CampaignFile::players(gm), &phone)
}

fn exchange(gm: &mut Session, player: &mut Session) {
    accept(gm, &CampaignFile::players(player));
    accept(player, &CampaignFile::players(gm));
}

#[test]
fn the_preview_tells_a_condition_in_words() {
    let (mut gm, mut player) = two_phones();
    let brann = gm.find::<Character>("Brann");
    for (is_prone, line) in [(true, "Brann is now prone."), (false, "Brann is no longer prone.")] {
        player.play(|edit| marking::put(edit, brann.into(), Mark::Prone, is_prone));
        assert_eq!(preview::of(&gm, &CampaignFile::players(&player)).changes[0], line);
        exchange(&mut gm, &mut player);
    }
}

/// The GM's phone and a player's.
fn two_phones() -> (Session, Session) {
    let gm = dungeon();
    let player = player(&gm, 2);
    (gm, player)
}

#[test]
fn hits_on_two_phones_add_up_and_undo_takes_back_just_one() {
    let (mut gm, mut player) = two_phones();
    assert_eq!(gm.attacks("Brann", "Wax penitent", "", &[11, 3]).verdict, "Hit for 4");
    assert_eq!(player.attacks("Tansy", "Wax penitent", "", &[14, 4]).verdict, "Hit for 3");
    let sent = CampaignFile::players(&player);
    exchange(&mut gm, &mut player);
    assert!(!accept(&mut gm, &sent));
    assert_eq!([gm.hp("Wax penitent"), player.hp("Wax penitent")], [2, 2]);
    assert!(gm.journal().ends_with("Wax penitent has 2 of 9 HP."), "{}", gm.journal());

    let (mut gm, mut player) = two_phones();
    gm.attacks("Brann", "Wax penitent", "", &[11, 3]);
    player.attacks("Tansy", "Wax penitent", "", &[14, 4]);
    accept(&mut gm, &CampaignFile::players(&player));
    player.undo();
    exchange(&mut gm, &mut player);
    assert_eq!([gm.hp("Wax penitent"), player.hp("Wax penitent")], [5, 5]);
}

#[test]
fn a_fall_that_neither_phone_saw_is_told_and_one_that_both_saw_is_told_once() {
    // Each takes 5 of the penitent's 9, or each takes all 3 of the goblin's.
    for foe in ["Wax penitent", "Soot goblin 3"] {
        let (mut gm, mut player) = two_phones();
        gm.attacks("Brann", foe, "", &[11, 4]);
        player.attacks("Tansy", foe, "", &[14, 6]);
        exchange(&mut gm, &mut player);
        for phone in [&gm, &player] {
            assert!(creature::is_down(&phone.one(foe)));
            assert_eq!(phone.recap("Foes felled"), [foe]);
            assert_eq!(phone.journal().matches("is down and dying").count(), 1, "{}", phone.journal());
        }
        let fallen = gm.who(foe);
        gm.play(|edit| health::settle_falls(edit, fallen));
        gm.sets(foe, Creature::HP, 1);
        assert_eq!(gm.recap("Foes felled"), [foe]);
    }
}

#[test]
fn a_character_whom_two_phones_hurt_is_dying_and_one_who_was_healed_in_between_never_fell() {
    let (mut gm, mut player) = two_phones();
    gm.attacks("Wax penitent", "Ilvane", "", &[13, 4]);
    gm.heals("Dagny", 5);
    player.takes("Ilvane", 2);
    player.takes("Dagny", 7);
    exchange(&mut gm, &mut player);
    assert_eq!((gm.who_fell(), gm.hp("Dagny")), (vec!["Ilvane".to_owned()], 5));
    assert_eq!(gm.throws(|edit| next_round(edit).unwrap(), &[14]).verdict, "Ilvane holds on");
}

#[test]
fn a_blow_that_the_gm_rolled_and_the_player_noted_counts_once() {
    let (mut gm, mut player) = two_phones();
    gm.attacks("Wax penitent", "Ilvane", "", &[13, 4]);
    player.takes("Ilvane", 4);
    exchange(&mut gm, &mut player);
    assert_eq!([gm.hp("Ilvane"), player.hp("Ilvane")], [2, 2]);
    assert_eq!([&gm, &player].map(|phone| phone.journal().matches("Ilvane has 2 of").count()), [1, 1]);
}

#[test]
fn a_level_that_two_phones_raised_gives_its_hit_points_once() {
    let mut gm = dungeon();
    gm.takes("Brann", 6);
    let wound = |phone: &Session| phone.one("Brann").max_hp() - phone.hp("Brann");
    let (before, mut player) = (wound(&gm), player(&gm, 2));
    gm.acts("Brann", Action::Level, &[5, 5, 5]);
    player.acts("Brann", Action::Level, &[6, 6, 6]);
    exchange(&mut gm, &mut player);
    assert_eq!([&gm, &player].map(wound), [before; 2]);
    assert_eq!(gm.recap("The party"), ["Brann reached level 3."]);
    assert_eq!([&gm, &player].map(|phone| phone.journal().matches("The hit dice give").count()), [1, 1]);
}

#[test]
fn the_gms_turn_stands_whoever_counted_last_or_further() {
    for (by_the_gm, by_the_player, turn) in [(3, 1, 10), (1, 3, 8)] {
        let (mut gm, mut player) = two_phones();
        (0..by_the_gm).for_each(|_| _ = gm.play(exploration::next_turn));
        (0..by_the_player).for_each(|_| _ = player.play(exploration::next_turn));
        exchange(&mut gm, &mut player);
        assert_eq!([&gm, &player].map(|phone| phone.campaign().root().turn()), [turn, turn]);
    }
}

#[test]
fn a_player_who_fights_and_sends_their_character_sends_the_fight() {
    let (mut gm, mut player) = two_phones();
    player.attacks("Brann", "Wax penitent", "", &[11, 3]);
    player.attacks("Brann", "Soot goblin 2", "", &[11, 1]);
    assert!(accept(&mut gm, &CampaignFile::character(&player, player.character("Brann").id())));
    assert_eq!([gm.hp("Wax penitent"), gm.hp("Soot goblin 2")], [5, 0]);
    assert_eq!((gm.journal(), gm.recap("Foes felled")), (player.journal(), vec!["Soot goblin 2".to_owned()]));
}

#[test]
fn hit_points_that_format_1_overwrote_take_a_newer_hit_too() {
    let mut gm = dungeon();
    // Format 1 wrote the new total over the old one, and kept no change.
    let mut old = player(&gm, 2);
    old.sets("Wax penitent", Creature::HP, 6);
    let text = CampaignFile::players(&old).to_json().replacen("\"version\": 2", "\"version\": 1", 1);
    assert!(text.contains("\"version\": 1") && !text.contains("\"change\""));
    gm.attacks("Brann", "Wax penitent", "", &[11, 3]);
    accept(&mut gm, &CampaignFile::read(text.as_bytes(), 1 << 50).unwrap());
    assert_eq!(gm.hp("Wax penitent"), 2);
}

#[test]
fn experience_sundering_and_castings_add_up() {
    let (mut gm, mut player) = two_phones();
    let brann = gm.character("Brann").id();
    for phone in [&mut gm, &mut player] {
        phone.play(|edit| advancement::award(edit, Some(brann)));
        phone.attacks("Tansy", "Dagny", "Handaxe", &[15, 6]);
        phone.casts("Close the wound");
    }
    exchange(&mut gm, &mut player);
    let armour = creature::defence(&gm.campaign(), &gm.one("Dagny")).armour;
    assert_eq!((gm.character("Brann").experience(), armour, gm.prepared("Close the wound")), (3, 0, 0));
}

#[test]
fn a_night_or_a_steadying_on_both_phones_gives_no_more_than_one() {
    let mut gm = dungeon();
    gm.casts("Close the wound");
    gm.takes("Tansy", 9);
    let mut player = player(&gm, 2);
    let (tansy, dagny) = (gm.who("Tansy"), gm.who("Dagny"));
    for phone in [&mut gm, &mut player] {
        phone.throws(|edit| throw::open_at(edit, Action::Steady, dagny, tansy), &[6, 6]);
        phone.acts("", Action::Sleep, &[4, 4, 3, 3]);
    }
    exchange(&mut gm, &mut player);
    assert_eq!(["Tansy", "Brann", "Dagny"].map(|name| gm.hp(name)), [1, 14, 10]);
    assert_eq!([gm.prepared("Close the wound"), gm.prepared("Heavy eyelids")], [2, 1]);
}

/// Every total that play moves, by whose it is.
fn totals(session: &Session) -> Vec<(String, [i32; 3])> {
    let campaign = &session.campaign();
    let foes = scene::foes(campaign).into_iter().flat_map(|foe| creature::members(campaign, foe.id()));
    let foes = foes.map(|one| (one.title(), [one.hp(), 0, 0]));
    let party = scene::party(campaign).into_iter();
    party.map(|one| (one.title(), [one.get(Creature::HP), one.coins(), one.experience()])).chain(foes).collect()
}

/// Dice whose d20s all show one face, and whose d6s another. A phone that knows a target to be down throws two d20s
/// where another throws one, and with these both come to the same.
#[derive(Clone, Copy)]
struct Alike {
    d20: u32,
    d6: u32,
}

impl Dice for Alike {
    fn roll(&mut self, sides: u32) -> u32 {
        if sides == 20 { self.d20 } else { self.d6 }
    }
}

/// One tap, with its dice, that any phone can make.
type Deed = Rc<dyn Fn(&mut Edit)>;

/// A real attack, typed damage or healing, an award or some coins, by the GM or by the player of `own`.
fn deed(chance: &mut SmallRng, own: Option<Id<Character>>, party: &[Id<Character>], foes: &[Id<Creature>]) -> Deed {
    let (one, foe) = (own.unwrap_or(*party.choose(chance).unwrap()), *foes.choose(chance).unwrap());
    // No hit is critical, since what that costs depends on the hit points that a phone knows of.
    let (amount, dice) =
        (chance.random_range(1..=6), Alike { d20: chance.random_range(7..20), d6: chance.random_range(1..=6) });
    match chance.random_range(0..10) {
        0 => Rc::new(move |edit| wounds::heal(edit, one, amount)),
        1 => Rc::new(move |edit| advancement::award(edit, Some(one))),
        2 => Rc::new(move |edit| sums::step(edit, one, Character::COINS, amount)),
        3 => Rc::new(move |edit| {
            // Larger than any blow, so that no merge takes it for a note of one.
            let harm = wounds::open_harm(edit, foe, 20 + amount, false);
            resolution::roll(edit, harm, &mut { dice });
        }),
        _ => Rc::new(move |edit| {
            let (actor, target) = if own.is_some() { (one.into(), foe) } else { (foe, one.into()) };
            let id = attack::open(edit, actor, None);
            edit.set(id, Throw::TARGET, target);
            resolution::roll(edit, id, &mut { dice });
        }),
    }
}

#[test]
fn a_gm_and_four_players_who_fight_apart_end_as_one_device_would() {
    for seed in 0..12 {
        let mut chance = SmallRng::seed_from_u64(seed);
        let mut alone = dungeon();
        alone.play(|edit| {
            let ogres = bestiary::improvise(edit, edit.scene(), "Ogre", 9, 3, &mut Fair(SmallRng::seed_from_u64(seed)));
            bestiary::add_attacks(edit, ogres, "club 1d6");
        });
        let party = ids(&scene::party(&alone.campaign()));
        let foes = ids(&creature::standing_foes(&alone.campaign()));
        let devices: Vec<Rc<Phone>> = (0..5).map(|number| Phone::new(10 + number)).collect();
        let file = |number| if number == 0 { CampaignFile::whole(&alone) } else { CampaignFile::players(&alone) };
        let mut phones: Vec<Session> = (0..5).map(|number| opened(&file(number), &devices[number])).collect();

        let sent = |phones: &[Session], from: usize, as_character: bool| match from.checked_sub(1) {
            Some(player) if as_character => CampaignFile::character(&phones[from], party[player]),
            _ => CampaignFile::players(&phones[from]),
        };
        for _ in 0..60 {
            devices.iter().for_each(|device| device.clock.set(device.clock.get() + 60_000));
            let (from, to) = (chance.random_range(0..5_usize), chance.random_range(0..5));
            if chance.random_ratio(1, 4) {
                let file = sent(&phones, from, chance.random());
                accept(&mut phones[to], &file);
            } else {
                let deed = deed(&mut chance, from.checked_sub(1).map(|player| party[player]), &party, &foes);
                phones[from].play(|edit| deed(edit));
                if chance.random_ratio(1, 8) {
                    phones[from].undo();
                } else {
                    alone.play(|edit| deed(edit));
                }
            }
        }
        let first = chance.random_range(0..4);
        for player in (0..4).map(|turn| 1 + (first + turn) % 4) {
            let file = sent(&phones, player, chance.random());
            accept(&mut phones[0], &file);
        }
        let from_the_gm = CampaignFile::players(&phones[0]);
        for (number, phone) in phones.iter_mut().enumerate() {
            accept(phone, &from_the_gm);
            assert_eq!(totals(phone), totals(&alone), "seed {seed}, phone {number}");
            for title in ["The party", "Foes felled"] {
                assert_eq!(phone.recap(title), alone.recap(title), "seed {seed}, phone {number}");
            }
        }
    }
}

#[test]
fn conditions_from_two_phones_both_count_and_one_that_ran_out_stays_out() {
    let (mut gm, mut player) = two_phones();
    player.works("Ilvane", "Borrowed shadow", &["Ilvane"], &[]);
    gm.works("Dagny", "Steady heart", &["Ilvane"], &[]);
    exchange(&mut gm, &mut player);
    assert_eq!([gm.state("Ilvane"), player.state("Ilvane")], ["Heartened (1 turn), Concealed (1 turn)"; 2]);
    gm.play(exploration::next_turn);
    player.marks("Ilvane", Condition::Prone);
    exchange(&mut gm, &mut player);
    assert_eq!([gm.state("Ilvane"), player.state("Ilvane")], ["Prone"; 2]);
}
