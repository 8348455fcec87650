//! What a challenge fills in, what it remembers, and what it follows.

use super::*;

fn alone(pack: &str) -> Skirmish {
    let mut game @ Skirmish { ghoul, .. } = Skirmish::with_pack(pack);
    game.tap(|edit| edit.remove(ghoul));
    game
}

fn weapon(game: &Skirmish, roll: Id<Roll>) -> String {
    game.the(roll).tool().map_or("Unarmed".to_owned(), |tool| game.title(tool))
}

#[test]
fn with_no_foe_a_chosen_distance_outlasts_a_change_of_weapon_or_hand_until_the_next_scene() {
    let mut game @ Skirmish { ash, .. } = alone("Modern");
    let [_, pistol] = ["Rifle", "Pistol"].map(|name| game.give(ash, name));
    game.tap(|edit| edit.set(ash, Character::PROFICIENCIES, "firearms"));
    let roll = game.open(Purpose::Attack, Attribute::Tough);
    assert_eq!(game.the(roll).distance(), Distance::Far);
    game.tap(|edit| challenge::set_distance(edit, roll, Distance::Close));
    game.tap(|edit| challenge::set_tool(edit, roll, pistol.into()));
    assert_eq!((game.the(roll).distance(), game.the(roll).reason()), (Distance::Close, Reason::TooClose));
    game.tap(|edit| challenge::toggle_one_handed(edit, roll));
    assert_eq!(game.the(roll).distance(), Distance::Close);
    game.settle(roll, 2);
    let next = game.open(Purpose::Attack, Attribute::Tough);
    assert_eq!(game.the(next).distance(), Distance::Close);
    game.tap(scene::begin);
    let later = game.open(Purpose::Attack, Attribute::Tough);
    assert_eq!(game.the(later).distance(), Distance::Far);
}

#[test]
fn with_no_foe_aimed_skills_keep_the_cl_that_was_called_out() {
    let mut game @ Skirmish { ash, .. } = alone("Fantasy");
    let [plain, snare, banish] = [false, true, true].map(|is_aimed| {
        game.tap(|edit| {
            let skill = edit.create_in::<Skill>(ash);
            edit.set(skill, Skill::AIMED, is_aimed);
            skill
        })
    });
    let first = game.tap(|edit| challenge::open_with(edit, ash, Purpose::Skill, snare));
    game.tap(|edit| edit.set(first, Roll::CL, 2));
    game.tap(|edit| challenge::set_tool(edit, first, banish.into()));
    assert_eq!(game.the(first).cl(), 2);
    game.settle(first, 2);
    for (skill, cl) in [(plain, 0), (snare, 2)] {
        let roll = game.tap(|edit| challenge::open_with(edit, ash, Purpose::Skill, skill));
        assert_eq!(game.the(roll).cl(), cl);
        game.settle(roll, 2);
    }
    let attack = game.open(Purpose::Attack, Attribute::Tough);
    assert_eq!(game.the(attack).cl(), 2);
}

#[test]
fn a_challenge_cancelled_after_one_real_die_never_happened() {
    let mut game @ Skirmish { elm, .. } = Skirmish::new();
    let roll = game.open(Purpose::Attack, Attribute::Tough);
    game.tap(|edit| help::toggle(edit, roll, elm, Side::Dark));
    game.tap(|edit| dice::enter(edit, roll, dice::Die::Light(roll), Face::ALL[2]));
    game.tap(|edit| challenge::cancel(edit, roll));
    assert!(waiting::apart_from(&game, None).is_empty() && !help::is_spent(&game, elm, None));

    let thrown = game.play(Purpose::Attack, 2)[0].roll().unwrap();
    game.tap(|edit| challenge::cancel(edit, thrown));
    assert_eq!(game.outcome(thrown), "Dark wins by 2");
}

#[test]
fn a_real_die_is_taken_back_by_entering_it_again() {
    let mut game = Skirmish::new();
    let roll = game.open(Purpose::Attack, Attribute::Tough);
    for shown in [Some(Face::ALL[2]), None] {
        game.tap(|edit| dice::enter(edit, roll, dice::Die::Light(roll), Face::ALL[2]));
        assert_eq!(game.the(roll).light_face(), shown);
    }
}

#[test]
fn an_open_challenge_follows_its_foes_cl_and_distance_and_a_settled_one_does_not() {
    let mut game @ Skirmish { ash, ghoul, .. } = Skirmish::new();
    game.give(ash, "Sling");
    let settled = game.play(Purpose::Attack, 2)[0].roll().unwrap();
    let open = game.open(Purpose::Attack, Attribute::Tough);
    game.tap(|edit| {
        edit.set(ghoul, Foe::CL, 3);
        challenge::follow_cl(edit, ghoul);
        edit.set(ghoul, Foe::DISTANCE, Distance::Far);
        challenge::follow_distance(edit, ghoul);
    });
    let numbers = |roll: Roll| (roll.cl(), roll.distance(), roll.reason());
    assert_eq!(numbers(game.the(open)), (3, Distance::Far, Reason::Ranged));
    assert_eq!(numbers(game.the(settled)), (1, Distance::Close, Reason::TooClose));
    game.tap(|edit| challenge::place(edit, ash, ghoul, Distance::VeryFar));
    assert!(game.warns(open, "Out of range"));
}

#[test]
fn bare_hands_are_not_remembered() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    game.give(ash, "Knife");
    let punch = game.open(Purpose::Attack, Attribute::Tough);
    game.tap(|edit| challenge::set_tool(edit, punch, None));
    game.settle(punch, 2);
    let next = game.open(Purpose::Attack, Attribute::Tough);
    assert_eq!(weapon(&game, next), "Knife");
}

#[test]
fn a_new_target_or_distance_brings_the_weapon_that_suits_it() {
    let mut game @ Skirmish { ash, ghoul, .. } = Skirmish::new();
    _ = ["Knife", "Longbow"].map(|name| game.give(ash, name));
    let crow = game.tap(|edit| foes::new_foe(edit, edit.scene(), "Crow"));
    game.tap(|edit| edit.set(crow, Foe::DISTANCE, Distance::VeryFar));
    let roll = game.open(Purpose::Attack, Attribute::Tough);
    for (target, suited) in [(crow, "Longbow"), (ghoul, "Knife")] {
        game.tap(|edit| challenge::set_target(edit, roll, target.into()));
        assert_eq!(weapon(&game, roll), suited);
    }
    game.settle(roll, 2);
    game.tap(|edit| challenge::place(edit, ash, ghoul, Distance::Far));
    let next = game.open(Purpose::Attack, Attribute::Tough);
    assert_eq!(weapon(&game, next), "Longbow");
}

#[test]
fn of_weapons_that_suit_alike_the_first_on_the_sheet_is_taken() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    _ = ["War axe", "Knife", "Mace", "Rapier", "Knife", "Mace"].map(|name| game.give(ash, name));
    let roll = game.open(Purpose::Attack, Attribute::Tough);
    assert_eq!(weapon(&game, roll), "War axe");
}

#[test]
fn a_win_by_one_may_jam_a_gun_and_its_rounds_can_take_that_instead() {
    let mut game @ Skirmish { ash, .. } = Skirmish::with_pack("Modern");
    let [pistol, rounds] = ["Pistol", "Spare rounds"].map(|name| game.give(ash, name));
    let cost = game.play(Purpose::Attack, 1).remove(1);
    assert_eq!((cost.owner(), owed::absorbers(&game, cost.id())), (pistol.any(), vec![game.the(rounds)]));
    game.tap(|edit| uses::absorb(edit, cost.id(), rounds));
    game.tap(|edit| owed::confirm(edit, cost.id()));
    assert_eq!((game.filled(pistol), game.filled(rounds)), (0, 1));
}

#[test]
fn a_hit_with_no_foe_on_the_phone_is_offered_words_for_a_wound() {
    let mut game @ Skirmish { ash, .. } = alone("Modern");
    game.give(ash, "Pistol");
    let hit = game.play(Purpose::Attack, 2)[0].id();
    let shots = ["Shot in the shoulder", "Shot in the leg", "Gut shot", "Torn ear", "Shot in the ribs"];
    let offered = suggestions::for_detail(&game, hit);
    assert!(offered.len() == 4 && offered.iter().all(|words| shots.contains(&words.as_str())), "{offered:?}");
    game.tap(|edit| owed::write(edit, hit, "Gut shot"));
    assert_eq!(game.told("The foe is wounded: Gut shot."), 1);
}

#[test]
fn a_save_that_waited_is_told_when_its_dice_fall() {
    let mut game @ Skirmish { ash, elm, ghoul, .. } = Skirmish::new();
    let threat = game.tap(|edit| edit.create_named_in::<Move>(ghoul, "Bite"));
    game.tap(|edit| challenge::open_saves(edit, &[ash, elm], threat));
    challenge::unrolled(&game).iter().rev().for_each(|save| _ = game.settle(save.id(), 2));
    let saves: Vec<String> = game.story().into_iter().filter(|line| line.contains("saves")).collect();
    assert!(saves[0].starts_with("Elm") && saves[1].starts_with("Ash"), "{saves:?}");
}
