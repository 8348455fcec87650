use super::*;

#[test]
fn cl_is_added_to_attacks_and_aimed_skills_but_not_to_saves() {
    let mut game @ Skirmish { ash, elm, ghoul, .. } = Skirmish::new();
    let (skill, threat) = game.tap(|edit| {
        let (skill, threat) = (edit.create_in::<Skill>(ash), edit.create_in::<Move>(ghoul));
        edit.set(skill, Skill::AIMED, true);
        edit.set(threat, Move::ATTRIBUTE, Attribute::Clever);
        (skill, threat)
    });
    let attack = game.open(Purpose::Attack, Attribute::Tough);
    assert_eq!(game.sums(attack).light_modifier, 1);
    let aimed = game.tap(|edit| challenge::open_with(edit, ash, Purpose::Skill, skill));
    assert_eq!(game.sums(aimed).light_modifier, 1);
    let save = game.tap(|edit| challenge::open_saves(edit, &[ash, elm], threat)).unwrap();
    assert_eq!(game.sums(save), Challenge { dark_modifier: -1, light_modifier: 0 });
    assert_eq!(challenge::unrolled(&game).len(), 2);
}

#[test]
fn the_last_weapon_and_target_are_remembered_until_the_target_falls() {
    let mut game @ Skirmish { ash, ghoul, .. } = Skirmish::new();
    let [_, knife] = ["Longbow", "Knife"].map(|name| game.give(ash, name));
    let rat = game.tap(|edit| foes::new_foe(edit, edit.scene(), "Rat"));
    let first = game.open(Purpose::Attack, Attribute::Tough);
    game.tap(|edit| {
        challenge::set_tool(edit, first, knife.into());
        challenge::set_target(edit, first, rat.into());
    });
    game.settle(first, 2);
    let second = game.open(Purpose::Attack, Attribute::Tough);
    assert_eq!((game.the(second).tool(), game.the(second).target()), (knife.into(), rat.into()));
    (0..3).for_each(|_| _ = game.harm(rat, "Cut"));
    let third = game.open(Purpose::Attack, Attribute::Tough);
    assert_eq!(game.the(third).target(), ghoul.into());
}

#[test]
fn proficiency_and_distance_decide_a_bows_attribute() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    let bow = game.give(ash, "Longbow");
    game.tap(|edit| edit.set(ash, Character::PRECISE, 3));
    let attribute_at = |game: &mut Skirmish, distance| {
        let roll = game.open(Purpose::Attack, Attribute::Tough);
        game.tap(|edit| challenge::set_distance(edit, roll, distance));
        game.the(roll).attribute()
    };
    assert_eq!(attribute_at(&mut game, Distance::Close), Attribute::Clever);
    assert_eq!(attribute_at(&mut game, Distance::Far), Attribute::Tough);
    game.tap(|edit| sheet::toggle_proficiency(edit, bow));
    assert_eq!(attribute_at(&mut game, Distance::Far), Attribute::Precise);
    assert_eq!(attribute_at(&mut game, Distance::Close), Attribute::Tough);
}

#[test]
fn a_target_out_of_range_draws_a_warning() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    game.give(ash, "Knife");
    let roll = game.open(Purpose::Attack, Attribute::Tough);
    assert!(!game.warns(roll, "Out of range"));
    game.tap(|edit| challenge::set_distance(edit, roll, Distance::VeryFar));
    assert!(game.warns(roll, "Out of range"));
}

#[test]
fn a_win_by_one_wears_the_winners_weapon_or_quiver() {
    let mut game @ Skirmish { ash, ghoul, .. } = Skirmish::new();
    let bow = game.give(ash, "Longbow");
    assert_eq!(game.play(Purpose::Attack, 1)[1].owner(), bow);
    let quiver = game.give(ash, "Quiver");
    let cost = game.play(Purpose::Attack, 1).remove(1);
    assert_eq!((cost.owner(), cost.harm(), game.filled(quiver)), (quiver.any(), Harm::Physical, 0));
    assert_eq!(game.play(Purpose::Attack, -1)[1].owner(), game.owned::<Item>(ghoul)[0].id());
}

#[test]
fn damaged_armour_absorbs_nothing_until_mended() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    let mail = game.armour(1);
    let [first, second] = ["Cut", "Bite"].map(|name| game.harm(ash, name));
    game.tap(|edit| uses::absorb(edit, first, mail));
    assert_eq!((game.filled(ash), game.filled(mail)), (1, 1));
    assert!(owed::absorbers(&game, second).is_empty());
    game.tap(|edit| sheet::mend(edit, mail));
    assert_eq!(owed::absorbers(&game, second).len(), 1);
}

#[test]
fn both_armour_penalties_stack_even_when_it_is_damaged() {
    let mut game = Skirmish::new();
    let [mail, shield] = [3, 1].map(|capacity| game.armour(capacity));
    game.harm(shield, "Split");
    let modifier = |game: &mut Skirmish, attribute| {
        let roll = game.open(Purpose::Save, attribute);
        game.sums(roll).dark_modifier
    };
    assert_eq!([Attribute::Tough, Attribute::Precise].map(|attribute| modifier(&mut game, attribute)), [2, 0]);
    game.tap(|edit| sheet::toggle_proficiency(edit, mail));
    assert_eq!([Attribute::Tough, Attribute::Precise].map(|attribute| modifier(&mut game, attribute)), [1, -1]);
    game.tap(|edit| edit.set(mail, Item::STOWED, true));
    assert_eq!(modifier(&mut game, Attribute::Precise), 1);
}

#[test]
fn each_scene_detail_moves_one_character_one_step() {
    let mut game @ Skirmish { ash, elm, ghoul, .. } = Skirmish::new();
    game.tap(|edit| edit.set(ash, Character::FULL_PACK, true));
    let owed = game.play(Purpose::Attack, 3);
    game.spend(owed[1].id(), "Move off");
    assert_eq!(uses::burdened_runner(&game, owed[0].id()), Some(ash));
    game.spend(owed[0].id(), "Move off");
    assert_eq!([ash, elm].map(|one| distance::between(&game, one, ghoul)), [Distance::VeryFar, Distance::Close]);
}

#[test]
fn a_runner_who_draws_stumbles_to_far() {
    for (margin, reached) in [(0, Distance::Far), (1, Distance::VeryFar)] {
        let mut game @ Skirmish { ash, ghoul, .. } = Skirmish::new();
        let roll = game.play(Purpose::Run, margin)[0].roll().unwrap();
        game.tap(|edit| uses::finish_run(edit, roll, 1));
        assert_eq!((game.the(roll).attribute(), distance::between(&game, ash, ghoul)), (Attribute::Precise, reached));
    }
}

#[test]
fn the_party_acts_first_only_on_a_win() {
    for (margin, verdict) in [(1, "The party acts first."), (0, "The party is surprised: the enemy acts first.")] {
        let mut game = Skirmish::new();
        let roll = game.play(Purpose::Surprise, margin)[0].roll().unwrap();
        assert_eq!(story::verdict(&game, &game.the(roll)).unwrap(), verdict);
    }
}

#[test]
fn a_shot_that_goes_under_lets_the_foe_close_in() {
    let mut game @ Skirmish { ash, ghoul, .. } = Skirmish::new();
    game.give(ash, "Longbow");
    game.tap(|edit| edit.set(ghoul, Foe::DISTANCE, Distance::VeryFar));
    let owed = game.play(Purpose::Attack, -2)[0].id();
    let likely: Vec<String> =
        uses::offers(&game, owed).into_iter().filter(|offer| offer.is_likely).map(|offer| offer.label).collect();
    assert_eq!(likely, ["Ghoul moves closer", "Ghoul takes cover", "Ghoul turns on Ash"]);
    game.spend(owed, "Ghoul moves closer");
    assert_eq!((distance::between(&game, ash, ghoul), game.filled(ash)), (Distance::Far, 0));
}

#[test]
fn the_gms_ally_can_be_a_fresh_foe_at_far() {
    let mut game @ Skirmish { ghoul, .. } = Skirmish::new();
    game.harm(ghoul, "Cut");
    let ally = game.play(Purpose::Attack, -4)[1].id();
    game.spend(ally, "Another Ghoul");
    let second = scene::foes(&game).remove(1);
    assert_eq!((second.name().as_str(), second.distance(), game.filled(second.id())), ("Ghoul 2", Distance::Far, 0));
}

#[test]
fn the_firearms_are_as_the_srd_lists_them() {
    let mut game @ Skirmish { ash, .. } = Skirmish::with_pack("Modern");
    for (name, capacity, range, deadly) in [
        ("Pistol", 3, Distance::VeryFar, Deadly::Never),
        ("Shotgun", 2, Distance::VeryFar, Deadly::Near),
        ("Rifle", 4, Distance::ReallyQuiteFar, Deadly::Distant),
    ] {
        let gun = game.give(ash, name);
        let gun = game.the(gun);
        assert_eq!(
            (gun.capacity(), gun.range(), gun.deadly(), gun.spent().as_str()),
            (capacity, range, deadly, "Jammed")
        );
    }
    let roll = game.open(Purpose::Attack, Attribute::Tough);
    game.tap(|edit| {
        edit.set(ash, Character::PROFICIENCIES, "firearms");
        challenge::set_distance(edit, roll, Distance::Far);
        challenge::toggle_one_handed(edit, roll);
    });
    assert_eq!(game.the(roll).attribute(), Attribute::Clever);
}

#[test]
fn deadly_adds_damage_only_by_house_rule_and_never_through_a_sound_vest() {
    let mut game @ Skirmish { ash, ghoul, .. } = Skirmish::with_pack("Modern");
    game.give(ash, "Shotgun");
    assert_eq!(game.play(Purpose::Attack, 2).len(), 1);
    game.tap(|edit| edit.set(Pack::ID, Pack::DEADLY_DAMAGE, 1));
    assert_eq!(game.play(Purpose::Attack, 2).len(), 2);
    let vest = game.give(ghoul, "Bulletproof vest");
    assert_eq!(game.play(Purpose::Attack, 2).len(), 1);
    (0..2).for_each(|_| _ = game.harm(vest, "Cracked plate"));
    assert_eq!(game.play(Purpose::Attack, 2).len(), 2);
}

#[test]
fn the_fallen_are_warned_and_not_stopped() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    (0..4).for_each(|_| _ = game.harm(ash, "Cut"));
    let roll = game.open(Purpose::Plain, Attribute::Tough);
    assert!(game.warns(roll, "Ash has fallen"));
    assert_eq!(game.settle(roll, 2).len(), 1);
}

#[test]
fn only_standing_foes_are_offered_to_the_next_scene() {
    let mut game @ Skirmish { ghoul, .. } = Skirmish::new();
    let rat = game.tap(|edit| foes::new_foe(edit, edit.scene(), "Rat"));
    (0..3).for_each(|_| _ = game.harm(rat, "Cut"));
    game.harm(ghoul, "Cut");
    game.tap(scene::begin);
    assert_eq!(foes::survivors(&game), [game.the(ghoul)]);
    game.tap(|edit| scene::bring_foe(edit, ghoul));
    assert_eq!((scene::foes(&game).len(), game.filled(ghoul), scene::party(&game).len()), (1, 1, 2));
}

#[test]
fn a_first_attack_takes_the_weapon_that_suits_the_distance() {
    for (distance, suited) in [(Distance::Close, "Knife"), (Distance::Far, "Longbow")] {
        let mut game @ Skirmish { ash, ghoul, .. } = Skirmish::new();
        _ = ["Longbow", "Knife"].map(|name| game.give(ash, name));
        game.tap(|edit| edit.set(ghoul, Foe::DISTANCE, distance));
        let attack = game.open(Purpose::Attack, Attribute::Tough);
        assert_eq!(game.title(game.the(attack).tool()), suited);
    }
}
