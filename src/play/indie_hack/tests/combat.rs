use super::*;

#[test]
fn cl_is_added_to_attacks_and_aimed_skills_but_not_to_saves() {
    let mut table @ Table { ash, elm, ghoul, .. } = Table::new();
    let (skill, threat) = table.tap(|edit| {
        let (skill, threat) = (edit.create(Kind::Skill, ash), edit.create(Kind::Move, ghoul));
        edit.set(skill, AIMED, true);
        edit.set(threat, ATTRIBUTE, Attribute::Clever);
        (skill, threat)
    });
    let attack = table.open(Purpose::Attack, Attribute::Tough);
    assert_eq!(table.sums(attack).light_modifier, 1);
    let aimed = table.tap(|edit| challenge::open_with(edit, ash, Purpose::Skill, skill));
    assert_eq!(table.sums(aimed).light_modifier, 1);
    let save = table.tap(|edit| challenge::open_saves(edit, &[ash, elm], threat));
    assert_eq!(table.sums(save), Challenge { dark_modifier: -1, light_modifier: 0 });
    assert_eq!(challenge::unrolled(&table).len(), 2);
}

#[test]
fn the_last_weapon_and_target_are_remembered_until_the_target_falls() {
    let mut table @ Table { ash, ghoul, .. } = Table::new();
    let [_, knife] = ["Longbow", "Knife"].map(|name| table.give(ash, name));
    let rat = table.tap(|edit| foes::new_foe(edit, edit.scene(), "Rat"));
    let first = table.open(Purpose::Attack, Attribute::Tough);
    table.tap(|edit| {
        challenge::set_tool(edit, first, knife);
        challenge::set_target(edit, first, rat);
    });
    table.settle(first, 2);
    let second = table.open(Purpose::Attack, Attribute::Tough);
    assert_eq!([TOOL, TARGET].map(|field| table.get(second).get(field)), [knife, rat]);
    (0..3).for_each(|_| _ = table.harm(rat, "Cut"));
    let third = table.open(Purpose::Attack, Attribute::Tough);
    assert_eq!(table.get(third).get(TARGET), ghoul);
}

#[test]
fn proficiency_and_distance_decide_a_bows_attribute() {
    let mut table @ Table { ash, .. } = Table::new();
    let bow = table.give(ash, "Longbow");
    table.tap(|edit| edit.set(ash, PRECISE, 3));
    let attribute_at = |table: &mut Table, distance| {
        let roll = table.open(Purpose::Attack, Attribute::Tough);
        table.tap(|edit| challenge::set_distance(edit, roll, distance));
        table.get(roll).get(ATTRIBUTE)
    };
    assert_eq!(attribute_at(&mut table, Distance::Close), Attribute::Clever);
    assert_eq!(attribute_at(&mut table, Distance::Far), Attribute::Tough);
    table.tap(|edit| sheet::toggle_proficiency(edit, bow));
    assert_eq!(attribute_at(&mut table, Distance::Far), Attribute::Precise);
    assert_eq!(attribute_at(&mut table, Distance::Close), Attribute::Tough);
}

#[test]
fn a_target_out_of_range_draws_a_warning() {
    let mut table @ Table { ash, .. } = Table::new();
    table.give(ash, "Knife");
    let roll = table.open(Purpose::Attack, Attribute::Tough);
    assert!(!table.warns(roll, "Out of range"));
    table.tap(|edit| challenge::set_distance(edit, roll, Distance::VeryFar));
    assert!(table.warns(roll, "Out of range"));
}

#[test]
fn a_win_by_one_wears_the_winners_weapon_or_quiver() {
    let mut table @ Table { ash, ghoul, .. } = Table::new();
    let bow = table.give(ash, "Longbow");
    assert_eq!(table.play(Purpose::Attack, 1)[1].owner(), bow);
    let quiver = table.give(ash, "Quiver");
    let cost = table.play(Purpose::Attack, 1).remove(1);
    assert_eq!((cost.owner(), cost.get(HARM), table.filled(quiver)), (quiver, Harm::Physical, 0));
    assert_eq!(table.play(Purpose::Attack, -1)[1].owner(), table.owned(ghoul, Kind::Item)[0].id);
}

#[test]
fn damaged_armour_absorbs_nothing_until_mended() {
    let mut table @ Table { ash, .. } = Table::new();
    let mail = table.armour(1);
    let [first, second] = ["Cut", "Bite"].map(|name| table.harm(ash, name));
    table.tap(|edit| sheet::absorb(edit, first, mail));
    assert_eq!((table.filled(ash), table.filled(mail)), (1, 1));
    assert!(sheet::absorbers(&table, second).is_empty());
    table.tap(|edit| sheet::mend(edit, mail));
    assert_eq!(sheet::absorbers(&table, second).len(), 1);
}

#[test]
fn both_armour_penalties_stack_even_when_it_is_damaged() {
    let mut table = Table::new();
    let [mail, shield] = [3, 1].map(|capacity| table.armour(capacity));
    table.harm(shield, "Split");
    let modifier = |table: &mut Table, attribute| {
        let roll = table.open(Purpose::Save, attribute);
        table.sums(roll).dark_modifier
    };
    assert_eq!([Attribute::Tough, Attribute::Precise].map(|attribute| modifier(&mut table, attribute)), [2, 0]);
    table.tap(|edit| sheet::toggle_proficiency(edit, mail));
    assert_eq!([Attribute::Tough, Attribute::Precise].map(|attribute| modifier(&mut table, attribute)), [1, -1]);
    table.tap(|edit| edit.set(mail, STOWED, true));
    assert_eq!(modifier(&mut table, Attribute::Precise), 1);
}

#[test]
fn each_scene_detail_moves_one_character_one_step() {
    let mut table @ Table { ash, elm, ghoul, .. } = Table::new();
    table.tap(|edit| edit.set(ash, FULL_PACK, true));
    let owed = table.play(Purpose::Attack, 3);
    table.spend(owed[1].id, "Move off");
    assert!(uses::must_test_to_run(&table, owed[0].id));
    table.spend(owed[0].id, "Move off");
    assert_eq!([ash, elm].map(|one| distance::between(&table, one, ghoul)), [Distance::VeryFar, Distance::Close]);
}

#[test]
fn a_runner_who_draws_stumbles_to_far() {
    for (margin, reached) in [(0, Distance::Far), (1, Distance::VeryFar)] {
        let mut table @ Table { ash, ghoul, .. } = Table::new();
        let roll = table.play(Purpose::Run, margin)[0].get(ROLL);
        table.tap(|edit| uses::finish_run(edit, roll, 1));
        assert_eq!(
            (table.get(roll).get(ATTRIBUTE), distance::between(&table, ash, ghoul)),
            (Attribute::Precise, reached)
        );
    }
}

#[test]
fn the_party_acts_first_only_on_a_win() {
    for (margin, verdict) in [(1, "The party acts first."), (0, "The party is surprised: the enemy acts first.")] {
        let mut table = Table::new();
        let roll = table.play(Purpose::Surprise, margin)[0].get(ROLL);
        assert_eq!(story::verdict(&table, &table.get(roll)), verdict);
    }
}

#[test]
fn a_shot_that_goes_under_lets_the_foe_close_in() {
    let mut table @ Table { ash, ghoul, .. } = Table::new();
    table.give(ash, "Longbow");
    table.tap(|edit| edit.set(ghoul, DISTANCE, Distance::VeryFar));
    let owed = table.play(Purpose::Attack, -2)[0].id;
    let likely: Vec<String> =
        uses::offers(&table, owed).into_iter().filter(|offer| offer.is_likely).map(|offer| offer.label).collect();
    assert_eq!(likely, ["Ghoul moves closer", "Ghoul takes cover", "Ghoul turns on Ash"]);
    table.spend(owed, "Ghoul moves closer");
    assert_eq!((distance::between(&table, ash, ghoul), table.filled(ash)), (Distance::Far, 0));
}

#[test]
fn the_gms_ally_can_be_a_fresh_foe_at_far() {
    let mut table @ Table { ghoul, .. } = Table::new();
    table.harm(ghoul, "Cut");
    let ally = table.play(Purpose::Attack, -4)[1].id;
    table.spend(ally, "Another Ghoul");
    let second = scene::foes(&table).remove(1);
    assert_eq!((second.text(NAME), second.get(DISTANCE), table.filled(second.id)), ("Ghoul 2", Distance::Far, 0));
}

#[test]
fn the_firearms_are_as_the_srd_lists_them() {
    let mut table @ Table { ash, .. } = Table::with_pack("Modern");
    for (name, capacity, range, deadly) in [
        ("Pistol", 3, Distance::VeryFar, Deadly::Never),
        ("Shotgun", 2, Distance::VeryFar, Deadly::Near),
        ("Rifle", 4, Distance::ReallyQuiteFar, Deadly::Distant),
    ] {
        let gun = table.give(ash, name);
        let gun = table.get(gun);
        assert_eq!(
            (gun.get(CAPACITY), gun.get(RANGE), gun.get(DEADLY), gun.text(SPENT)),
            (capacity, range, deadly, "Jammed")
        );
    }
    let roll = table.open(Purpose::Attack, Attribute::Tough);
    table.tap(|edit| {
        edit.write(ash, PROFICIENCIES, "firearms");
        challenge::set_distance(edit, roll, Distance::Far);
        challenge::toggle_one_handed(edit, roll);
    });
    assert_eq!(table.get(roll).get(ATTRIBUTE), Attribute::Clever);
}

#[test]
fn deadly_adds_damage_only_by_house_rule_and_never_through_a_sound_vest() {
    let mut table @ Table { ash, ghoul, .. } = Table::with_pack("Modern");
    table.give(ash, "Shotgun");
    assert_eq!(table.play(Purpose::Attack, 2).len(), 1);
    table.tap(|edit| edit.set(Id::PACK, DEADLY_DAMAGE, 1));
    assert_eq!(table.play(Purpose::Attack, 2).len(), 2);
    let vest = table.give(ghoul, "Bulletproof vest");
    assert_eq!(table.play(Purpose::Attack, 2).len(), 1);
    (0..2).for_each(|_| _ = table.harm(vest, "Cracked plate"));
    assert_eq!(table.play(Purpose::Attack, 2).len(), 2);
}

#[test]
fn the_fallen_are_warned_and_not_stopped() {
    let mut table @ Table { ash, .. } = Table::new();
    (0..4).for_each(|_| _ = table.harm(ash, "Cut"));
    let roll = table.open(Purpose::Plain, Attribute::Tough);
    assert!(table.warns(roll, "Ash has fallen"));
    assert_eq!(table.settle(roll, 2).len(), 1);
}

#[test]
fn only_standing_foes_are_offered_to_the_next_scene() {
    let mut table @ Table { ghoul, .. } = Table::new();
    let rat = table.tap(|edit| foes::new_foe(edit, edit.scene(), "Rat"));
    (0..3).for_each(|_| _ = table.harm(rat, "Cut"));
    table.harm(ghoul, "Cut");
    table.tap(scene::begin);
    assert_eq!(foes::survivors(&table), [table.get(ghoul)]);
    table.tap(|edit| scene::bring_foe(edit, ghoul));
    assert_eq!((scene::foes(&table).len(), table.filled(ghoul), scene::party(&table).len()), (1, 1, 2));
}

#[test]
fn a_fall_is_in_the_journal_unless_armour_takes_the_last_wound() {
    let mut table @ Table { ash, .. } = Table::new();
    let falls = |table: &Table| {
        let entries = crate::play::journal::entries(table, table.scene());
        entries.iter().filter(|entry| entry.text(NAME) == "Ash falls.").count()
    };
    (0..3).for_each(|_| _ = table.harm(ash, "Cut"));
    assert_eq!(falls(&table), 0);
    let (fourth, mail) = (table.harm(ash, "Gash"), table.armour(2));
    assert_eq!(falls(&table), 1);
    table.tap(|edit| sheet::absorb(edit, fourth, mail));
    assert_eq!(falls(&table), 0);
}

#[test]
fn a_first_attack_takes_the_weapon_that_suits_the_distance() {
    for (distance, suited) in [(Distance::Close, "Knife"), (Distance::Far, "Longbow")] {
        let mut table @ Table { ash, ghoul, .. } = Table::new();
        _ = ["Longbow", "Knife"].map(|name| table.give(ash, name));
        table.tap(|edit| edit.set(ghoul, DISTANCE, distance));
        let attack = table.open(Purpose::Attack, Attribute::Tough);
        assert_eq!(table.follow(attack, TOOL).title(), suited);
    }
}
