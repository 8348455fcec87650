use super::*;

#[test]
fn an_inn_scars_two_wounds_and_repairs_nothing() {
    let mut table @ Table { ash, .. } = Table::new();
    let mail = table.armour(3);
    table.harm(mail, "Dent");
    ["Cut", "Bite", "Burn"].into_iter().for_each(|name| _ = table.harm(ash, name));
    table.tap(|edit| rest::inn(edit, &rest::inn_wounds(edit)));
    assert_eq!((table.filled(ash), sheet::scars(&table, ash).len(), table.filled(mail)), (1, 2, 1));
}

#[test]
fn a_scar_remembers_its_wound_roll_and_scene() {
    let mut table = Table::new();
    let wound = table.play(Purpose::Attack, -2)[0].id;
    table.tap(|edit| owed::write(edit, wound, "Bitten arm"));
    table.tap(scene::begin);
    let scar = table.tap(|edit| rest::heal(edit, wound));
    let origin = story::origin(&table, &table.get(scar));
    assert!(origin.starts_with("Once “Bitten arm”. From Scene 1. Ash attacks Ghoul: Light wins by 2"), "{origin}");
}

#[test]
fn a_rough_rest_tests_clever_and_each_detail_heals_anyone_or_mends_armour() {
    let mut table @ Table { elm, .. } = Table::new();
    let mail = table.armour(3);
    table.harm(mail, "Dent");
    table.harm(elm, "Cut");
    let owed = table.play(Purpose::Rest, 5);
    assert_eq!(table.follow(owed[0].id, ROLL).get(ATTRIBUTE), Attribute::Clever);
    table.spend(owed[0].id, "Heal Elm");
    table.spend(owed[1].id, "Mend Ash’s Mail");
    assert_eq!((table.filled(elm), sheet::scars(&table, elm).len(), table.filled(mail)), (0, 1, 0));
}

#[test]
fn a_lost_skill_and_a_used_aptitude_come_back_with_either_rest_and_not_with_a_scene() {
    for is_rough in [false, true] {
        let mut table @ Table { ash, .. } = Table::new();
        let [skill, aptitude] = [Kind::Skill, Kind::Aptitude].map(|kind| table.tap(|edit| edit.create(kind, ash)));
        let loss = table.play(Purpose::Skill, -2)[0].id;
        table.spend(loss, "Loses");
        table.tap(|edit| edit.set(aptitude, USED, true));
        table.tap(scene::begin);
        assert!(table.get(skill).get(USED));
        match is_rough {
            true => _ = table.play(Purpose::Rest, -2),
            false => _ = table.tap(|edit| rest::inn(edit, &[])),
        }
        assert!(!table.get(skill).get(USED) && !table.get(aptitude).get(USED));
    }
}

#[test]
fn scars_can_earn_an_advance_or_retirement() {
    let mut table @ Table { ash, .. } = Table::new();
    table.tap(|edit| {
        edit.set(Id::PACK, SCAR_RULE, ScarRule::Advancement);
        edit.set(Id::PACK, SCAR_COUNT, 2);
    });
    for earned in [None, Some(ScarRule::Advancement)] {
        let wound = table.harm(ash, "Cut");
        table.tap(|edit| rest::heal(edit, wound));
        assert_eq!(sheet::scars_earn(&table, ash), earned);
    }
    table.tap(|edit| sheet::advance(edit, ash, Attribute::Clever));
    assert_eq!((sheet::scars_earn(&table, ash), table.get(ash).get(CLEVER)), (None, 0));
    table.tap(|edit| edit.set(Id::PACK, SCAR_RULE, ScarRule::Retirement));
    assert_eq!(sheet::scars_earn(&table, ash), Some(ScarRule::Retirement));
}
