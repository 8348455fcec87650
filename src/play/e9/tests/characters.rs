use rand::SeedableRng;

use super::*;
use crate::rules::dice::Fair;

fn talent(table: &Session, name: &str, talent: Talent) -> i32 {
    table.threshold(name, Check::Talent(talent))
}

#[test]
fn a_dwarf_fighter_is_made_step_by_step() {
    let mut table = dungeon();
    let (wizard, fighter) = (table.find(Kind::Class, "Wizard"), table.find(Kind::Class, "Fighter"));
    let id = table.tap(creation::begin);
    table.tap(|edit| edit.write(id, NAME, "Orsk"));
    table.tap(|edit| creation::roll_origin(edit, id, &mut Loaded(vec![5])));
    // Con and Str drop their lowest die, and Dex its highest.
    table.acts("Orsk", Action::Abilities, &[6, 6, 1, 6, 1, 5, 4, 4, 6, 2, 2, 2, 3, 3, 3, 4, 4, 4, 1, 1, 1]);
    table.tap(|edit| creation::choose_odd_talent(edit, id, Talent::Stealth));
    table.tap(|edit| creation::choose_class(edit, id, wizard));
    table.tap(|edit| creation::choose_class(edit, id, fighter));
    table.tap(|edit| creation::finish(edit, id));
    assert_eq!((creature::abilities(&table.one("Orsk")).0, table.hp("Orsk")), ([3, 1, -1, 0, 0, -3], 11));
    assert_eq!([Talent::Agility, Talent::Stealth, Talent::Wit].map(|it| talent(&table, "Orsk", it)), [5, 6, 6]);
    let weapons = gear::weapons(table.campaign(), id);
    let words: Vec<_> = weapons.iter().map(|weapon| attack::tool_in_words(table.campaign(), weapon)).collect();
    assert_eq!(words, ["Longsword 2d6", "Shortbow 1d6"]);
}

#[test]
fn typed_totals_become_abilities_or_say_what_is_wrong() {
    assert_eq!(creation::read_totals("3, 5 8  12 15 18"), Ok(Abilities([-3, -2, -1, 0, 1, 3])));
    assert!(["1 2 3 4 5 6", "9 9 9", "9 9 9 9 9 nine"].iter().all(|text| creation::read_totals(text).is_err()));
}

#[test]
fn a_random_character_is_ready_to_play_and_outlives_the_pack() {
    let (mut table, mut dice) = (dungeon(), Fair(rand::rngs::SmallRng::seed_from_u64(9)));
    let made: Vec<Id> = (0..40).map(|_| table.tap(|edit| creation::random(edit, false, &mut dice))).collect();
    table.tap(|edit| edit.family(Id::PACK)[1..].iter().for_each(|entry| edit.remove(entry.id)));
    let campaign = table.campaign();
    for one in made.iter().map(|id| campaign.get(*id)) {
        let base = if one.text(CLASS) == "Fighter" { 8 } else { 6 };
        assert_eq!(one.get(HP), base + one.get(CON));
        assert!(!gear::weapons(campaign, one.id).is_empty() && !advancement::has_choices(campaign, &one));
        let prepared: i32 = campaign.owned(one.id, Kind::Spell).iter().map(|spell| spell.get(PREPARED)).sum();
        assert_eq!(prepared, i32::from(one.get(CLASS_ROLE) == Role::MagicUser));
    }
}

#[test]
fn four_characters_rise_to_level_nine_and_are_asked_only_for_their_own_choices() {
    let mut table = dungeon();
    let mut asked = Vec::new();
    for level in 3..=9 {
        for name in ["Brann", "Tansy", "Ilvane", "Dagny"] {
            let id = table.who(name);
            while !advancement::is_due(&table.one(name)) {
                table.tap(|edit| advancement::award(edit, id));
            }
            assert_eq!(table.one(name).get(EXPERIENCE), level);
            table.acts(name, Action::Level, &vec![3; level as usize]);
            if advancement::is_feat_owed(table.campaign(), &table.one(name)) {
                let offer = advancement::feats_on_offer(table.campaign(), id).remove(0);
                table.tap(|edit| advancement::take_feat(edit, id, &offer.name));
                asked.push((name, level));
            }
            if let Some(talent) = advancement::training_owed(table.campaign(), &table.one(name)).first() {
                table.tap(|edit| lists::push(edit, id, TRAINING, talent.key()));
                asked.push((name, level));
            }
            assert!(!advancement::has_choices(table.campaign(), &table.one(name)));
        }
    }
    let levels = |who| asked.iter().filter(|it| it.0 == who).map(|it| it.1).collect::<Vec<_>>();
    assert_eq!([levels("Brann"), levels("Tansy"), levels("Ilvane")], [vec![4, 6, 8], (3..=9).collect(), vec![]]);
    assert_eq!((table.one("Brann").get(MAX_HP), table.threshold("Brann", Check::Melee)), (54, 5));
    assert_eq!([Talent::Lore, Talent::Medicine, Talent::Science].map(|it| talent(&table, "Ilvane", it)), [2, 5, 2]);
    assert_eq!(magic::slots(table.campaign(), &table.one("Dagny")).0, [0, 0, 3, 2, 1]);
    assert_eq!(advancement::progress(&table.one("Brann")), "At the highest level");
}

#[test]
fn the_handbooks_progression_holds_back_all_but_fighters_and_monsters() {
    let mut table = dungeon();
    let melee = |table: &Session| ["Brann", "Dagny", "Wax penitent"].map(|name| table.threshold(name, Check::Melee));
    assert_eq!(melee(&table), [11, 12, 13]);
    table.tap(|edit| edit.set(Id::PACK, PROGRESSION, Progression::Handbook));
    assert_eq!(melee(&table), [11, 13, 13]);
}

#[test]
fn an_overridden_threshold_still_follows_a_new_level() {
    let mut table = dungeon();
    let (brann, doom) = (table.who("Brann"), Check::Save(Save::Doom));
    table.tap(|edit| derived::Derived::Threshold(doom).set(edit, brann, 9));
    assert_eq!(table.threshold("Brann", doom), 9);
    table.sets("Brann", LEVEL, 3);
    assert_eq!(table.threshold("Brann", doom), 8);
}

#[test]
fn expertise_is_easier_until_a_load_cancels_it() {
    let mut table = dungeon();
    let agility = Check::Talent(Talent::Agility);
    let figures = |table: &Session| {
        let shown = agility.figures(table.campaign(), &table.one("Tansy"), Difficulty::Normal);
        (shown.number, shown.mark, shown.percent)
    };
    assert_eq!(figures(&table), ("5+".to_owned(), "▲", 56));
    // 21 lb of gear and 40 of coins weigh 2, and her armour 1: above half of 5.
    table.sets("Tansy", COINS, 2000);
    assert_eq!(figures(&table), ("5+".to_owned(), "", 33));
}

#[test]
fn an_ability_check_adds_the_ability_to_a_d6() {
    let mut table = dungeon();
    let brann = table.who("Brann");
    let mut check =
        |face| table.throws(|edit| throw::open_check(edit, brann, Check::Ability(Ability::Strength)), &[face]);
    assert_eq!([check(1).get(OUTCOME), check(2).get(OUTCOME)], [Outcome::Failure, Outcome::Success]);
}

#[test]
fn talent_training_is_offered_once_for_each_talent() {
    let mut table = dungeon();
    let brann = table.who("Brann");
    (0..2).for_each(|_| table.tap(|edit| advancement::take_feat(edit, brann, "Talent Training: Survival")));
    assert_eq!(talent(&table, "Brann", Talent::Survival), 4);
}

#[test]
fn a_caster_is_offered_their_own_magic_first() {
    let table = dungeon();
    for (name, is_arcane) in [("Ilvane", true), ("Dagny", false)] {
        let mut sorts =
            gear::stock(table.campaign(), table.who(name), Kind::Spell).iter().map(|one| one.get(ARCANE)).gather();
        sorts.dedup();
        assert_eq!(sorts, [is_arcane, !is_arcane]);
    }
}
