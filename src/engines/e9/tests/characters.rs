use rand::SeedableRng;

use super::*;
use crate::rules::dice::Fair;

fn talent(session: &Session, name: &str, talent: Talent) -> i32 {
    session.threshold(name, Check::Talent(talent))
}

#[test]
fn a_dwarf_fighter_is_made_step_by_step() {
    let mut session = dungeon();
    let (wizard, fighter) = (session.find::<Class>("Wizard"), session.find::<Class>("Fighter"));
    let id = session.play(creation::begin);
    session.play(|edit| edit.set(id, Character::NAME, "Orsk"));
    session.play(|edit| creation::roll_origin(edit, id, &mut Loaded(vec![5])));
    // Con and Str drop their lowest die, and Dex its highest.
    session.acts("Orsk", Action::Abilities, &[6, 6, 1, 6, 1, 5, 4, 4, 6, 2, 2, 2, 3, 3, 3, 4, 4, 4, 1, 1, 1]);
    session.play(|edit| creation::choose_odd_talent(edit, id, Talent::Stealth));
    session.play(|edit| creation::choose_class(edit, id, wizard));
    session.play(|edit| creation::choose_class(edit, id, fighter));
    session.play(|edit| creation::finish(edit, id));
    assert_eq!((creature::abilities(&session.one("Orsk")).0, session.hp("Orsk")), ([3, 1, -1, 0, 0, -3], 11));
    assert_eq!([Talent::Agility, Talent::Stealth, Talent::Wit].map(|it| talent(&session, "Orsk", it)), [5, 6, 6]);
    let weapons = attack::weapons(&session.campaign(), id.into());
    let words: Vec<_> = weapons.iter().map(|weapon| attack::weapon_in_words(&session.campaign(), weapon)).collect();
    assert_eq!(words, ["Longsword 2d6"]);
}

#[test]
fn typed_totals_become_abilities_or_say_what_is_wrong() {
    assert_eq!(creation::read_totals("3, 5 8  12 15 18"), Ok(Abilities([-3, -2, -1, 0, 1, 3])));
    assert!(["1 2 3 4 5 6", "9 9 9", "9 9 9 9 9 nine"].iter().all(|text| creation::read_totals(text).is_err()));
}

#[test]
fn a_random_character_is_ready_to_play_and_outlives_the_pack() {
    let (mut session, mut dice) = (dungeon(), Fair(rand::rngs::SmallRng::seed_from_u64(9)));
    let made: Vec<_> = (0..40).map(|_| session.play(|edit| creation::random(edit, false, &mut dice))).collect();
    session.play(|edit| edit.family(Pack::ID)[1..].iter().for_each(|entry| edit.remove(entry.id())));
    let campaign = &session.campaign();
    for one in made.iter().map(|id| campaign.get(*id).unwrap()) {
        let base = if one.class() == "Fighter" { 8 } else { 6 };
        assert_eq!(one.get(Creature::HP), base + one.get(Creature::CONSTITUTION));
        assert!(!gear::weapons(campaign, one.id().into()).is_empty() && !advancement::has_choices(campaign, &one));
        let prepared: i32 = campaign.owned::<Spell>(one.id()).iter().map(|spell| spell.prepared()).sum();
        assert_eq!(prepared, i32::from(one.get(ClassTraits::ROLE) == Role::MagicUser));
    }
}

#[test]
fn four_characters_rise_to_level_nine_and_are_asked_only_for_their_own_choices() {
    let mut session = dungeon();
    let mut asked = Vec::new();
    for level in 3..=9 {
        for name in ["Brann", "Tansy", "Ilvane", "Dagny"] {
            let id = session.character(name).id();
            while !advancement::is_due(&session.character(name)) {
                session.play(|edit| advancement::award(edit, Some(id)));
            }
            assert_eq!(session.character(name).experience(), level);
            session.acts(name, Action::Level, &vec![3; level as usize]);
            if advancement::is_feat_owed(&session.campaign(), &session.character(name)) {
                let offer = advancement::feats_on_offer(&session.campaign(), id).remove(0);
                session.play(|edit| advancement::take_feat(edit, id, &offer.name));
                asked.push((name, level));
            }
            if let Some(talent) = advancement::training_owed(&session.campaign(), &session.character(name)).first() {
                session.play(|edit| advancement::train(edit, id, *talent));
                asked.push((name, level));
            }
            assert!(!advancement::has_choices(&session.campaign(), &session.character(name)));
        }
    }
    let levels = |who| asked.iter().filter(|it| it.0 == who).map(|it| it.1).collect::<Vec<_>>();
    assert_eq!([levels("Brann"), levels("Tansy"), levels("Ilvane")], [vec![4, 6, 8], (3..=9).collect(), vec![]]);
    assert_eq!((session.one("Brann").max_hp(), session.threshold("Brann", Check::Melee)), (54, 5));
    assert_eq!([Talent::Lore, Talent::Medicine, Talent::Science].map(|it| talent(&session, "Ilvane", it)), [2, 5, 2]);
    assert_eq!(magic::slots(&session.campaign(), &session.character("Dagny")).0, [0, 0, 3, 2, 1]);
    assert_eq!(advancement::progress(&session.character("Brann")), "At the highest level");
}

#[test]
fn the_handbooks_progression_holds_back_all_but_fighters_and_monsters() {
    let mut session = dungeon();
    let melee =
        |session: &Session| ["Brann", "Dagny", "Wax penitent"].map(|name| session.threshold(name, Check::Melee));
    assert_eq!(melee(&session), [11, 12, 13]);
    session.play(|edit| edit.set(Pack::ID, Pack::PROGRESSION, Progression::Handbook));
    assert_eq!(melee(&session), [11, 13, 13]);
}

#[test]
fn an_overridden_threshold_still_follows_a_new_level() {
    let mut session = dungeon();
    let (brann, doom) = (session.character("Brann").id(), Check::Save(Save::Doom));
    session.play(|edit| derived::Derived::Threshold(doom).set(edit, brann, 9));
    assert_eq!(session.threshold("Brann", doom), 9);
    session.sets("Brann", Creature::LEVEL, 3);
    assert_eq!(session.threshold("Brann", doom), 8);
}

#[test]
fn expertise_is_easier_until_a_load_cancels_it() {
    let mut session = dungeon();
    let agility = Check::Talent(Talent::Agility);
    let figures = |session: &Session| {
        let shown = agility.figures(&session.campaign(), &session.one("Tansy"), Difficulty::Normal);
        (shown.number, shown.mark, shown.percent)
    };
    assert_eq!(figures(&session), ("5+".to_owned(), "▲", 56));
    // 21 lb of gear and 40 of coins weigh 2, and her armour 1: above half of 5.
    let tansy = session.character("Tansy").id();
    session.play(|edit| edit.set(tansy, Character::COINS, 2000));
    assert_eq!(figures(&session), ("5+".to_owned(), "", 33));
}

#[test]
fn an_ability_check_adds_the_ability_to_a_d6() {
    let mut session = dungeon();
    let brann = session.character("Brann").id();
    let mut check =
        |face| session.throws(|edit| throw::open_check(edit, brann, Check::Ability(Ability::Strength)), &[face]);
    assert_eq!([check(1).outcome(), check(2).outcome()], [Outcome::Failure, Outcome::Success]);
}

#[test]
fn talent_training_is_offered_once_for_each_talent() {
    let mut session = dungeon();
    let brann = session.character("Brann").id();
    (0..2).for_each(|_| session.play(|edit| advancement::take_feat(edit, brann, "Talent Training: Survival")));
    assert_eq!(talent(&session, "Brann", Talent::Survival), 4);
}

#[test]
fn a_caster_is_offered_their_own_magic_first() {
    let session = dungeon();
    for (name, is_arcane) in [("Ilvane", true), ("Dagny", false)] {
        let mut sorts = magic::stock(&session.campaign(), session.character(name).id())
            .iter()
            .map(Spell::arcane)
            .collect::<Vec<_>>();
        sorts.dedup();
        assert_eq!(sorts, [is_arcane, !is_arcane]);
    }
}

#[test]
fn a_dwarfs_longsword_takes_both_hands_so_the_shield_starts_stowed_whichever_is_chosen_first() {
    let mut session = dungeon();
    let (fighter, id) = (session.find::<Class>("Fighter"), session.play(creation::begin));
    let [dwarf, human] = ["Dwarf", "Human"].map(|name| Some(session.find::<Origin>(name)));
    session.play(|edit| creation::choose_origin(edit, id, dwarf));
    session.play(|edit| creation::choose_class(edit, id, fighter));
    assert!(!gear::has_shield(&session.campaign(), id.into()));
    for (origin, has_shield) in [(human, true), (dwarf, false)] {
        session.play(|edit| creation::choose_origin(edit, id, origin));
        assert_eq!(gear::has_shield(&session.campaign(), id.into()), has_shield);
    }
}

#[test]
fn a_new_wizard_is_offered_no_miracles_and_starts_with_the_one_slot_filled() {
    let mut session = dungeon();
    let (wizard, id) = (session.find::<Class>("Wizard"), session.play(creation::begin));
    session.play(|edit| creation::choose_class(edit, id, wizard));
    let stock = magic::stock(&session.campaign(), id);
    assert!(stock.iter().all(Spell::arcane));
    stock[..2].iter().for_each(|spell| session.play(|edit| entry::take(edit, spell.id(), id)));
    session.play(|edit| creation::finish(edit, id));
    assert_eq!(session.campaign().owned::<Spell>(id).iter().map(Spell::prepared).collect::<Vec<_>>(), [1, 0]);
}
