use super::*;

#[test]
fn an_inn_scars_two_wounds_and_repairs_nothing() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    let mail = game.armour(3);
    game.harm(mail, "Dent");
    ["Cut", "Bite", "Burn"].into_iter().for_each(|name| _ = game.harm(ash, name));
    game.tap(|edit| rest::inn(edit, &rest::inn_wounds(edit)));
    assert_eq!((game.filled(ash), sheet::scars(&game, ash).len(), game.filled(mail)), (1, 2, 1));
}

#[test]
fn a_scar_remembers_its_wound_roll_and_scene() {
    let mut game = Skirmish::new();
    let wound = game.play(Purpose::Attack, -2)[0].id();
    game.tap(|edit| owed::write(edit, wound, "Bitten arm"));
    game.tap(scene::begin);
    let scar = game.tap(|edit| rest::heal(edit, wound)).unwrap();
    let origin = story::origin(&game, scar);
    assert!(origin.starts_with("Once “Bitten arm”. From Scene 1. Ash attacks Ghoul: Light wins by 2"), "{origin}");
}

#[test]
fn a_rough_rest_tests_clever_and_each_detail_heals_anyone_or_mends_armour() {
    let mut game @ Skirmish { elm, .. } = Skirmish::new();
    let mail = game.armour(3);
    game.harm(mail, "Dent");
    game.harm(elm, "Cut");
    let owed = game.play(Purpose::Rest, 5);
    assert_eq!(game.the(owed[0].roll()).attribute(), Attribute::Clever);
    game.spend(owed[0].id(), "Heal Elm");
    game.spend(owed[1].id(), "Mend Ash’s Mail");
    assert_eq!((game.filled(elm), sheet::scars(&game, elm).len(), game.filled(mail)), (0, 1, 0));
}

#[test]
fn a_lost_skill_and_a_used_aptitude_come_back_with_either_rest_and_not_with_a_scene() {
    for is_rough in [false, true] {
        let mut game @ Skirmish { ash, .. } = Skirmish::new();
        let (skill, aptitude) = game.tap(|edit| (edit.create_in::<Skill>(ash), edit.create_in::<Aptitude>(ash)));
        let loss = game.play(Purpose::Skill, -2)[0].id();
        game.spend(loss, "Loses");
        game.tap(|edit| edit.set(aptitude, Aptitude::USED, true));
        game.tap(scene::begin);
        assert!(game.the(skill).used());
        match is_rough {
            true => _ = game.play(Purpose::Rest, -2),
            false => _ = game.tap(|edit| rest::inn(edit, &[])),
        }
        assert!(!game.the(skill).used() && !game.the(aptitude).used());
    }
}

#[test]
fn scars_can_earn_an_advance_or_retirement() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    game.tap(|edit| {
        edit.set(Pack::ID, Pack::SCAR_RULE, ScarRule::Advancement);
        edit.set(Pack::ID, Pack::SCAR_COUNT, 2);
    });
    for earned in [None, Some(ScarRule::Advancement)] {
        let wound = game.harm(ash, "Cut");
        game.tap(|edit| rest::heal(edit, wound));
        assert_eq!(sheet::scars_earn(&game, ash), earned);
    }
    game.tap(|edit| sheet::advance(edit, ash, Attribute::Clever));
    assert_eq!((sheet::scars_earn(&game, ash), game.the(ash).clever()), (None, 0));
    game.tap(|edit| edit.set(Pack::ID, Pack::SCAR_RULE, ScarRule::Retirement));
    assert_eq!(sheet::scars_earn(&game, ash), Some(ScarRule::Retirement));
}

#[test]
fn a_healed_wound_that_is_restored_loses_its_scar() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    let wound = game.harm(ash, "Cut");
    for _ in 0..2 {
        game.tap(|edit| rest::heal(edit, wound));
        assert_eq!((game.filled(ash), sheet::scars(&game, ash).len()), (0, 1));
        game.tap(|edit| detail::cross_out(edit, wound));
        assert_eq!((game.filled(ash), sheet::scars(&game, ash).len()), (1, 0));
    }
}
