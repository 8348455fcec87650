use super::*;

#[test]
fn the_fantasy_pack_has_the_seven_classes_and_each_makes_a_whole_character() {
    let mut table = Table::new();
    let classes = table.owned(Id::PACK, Kind::Class);
    let names: Vec<&str> = classes.iter().map(|class| class.text(NAME)).collect();
    assert_eq!(names, ["Veteran", "Exorcist", "Hunter", "Scoundrel", "Elementalist", "Occultist", "Outlander"]);
    let id = table.tap(|edit| creation::begin(edit, &mut Loaded(vec![3])));
    table.tap(|edit| {
        creation::adjust(edit, id, GIFT, Attribute::Clever);
        creation::adjust(edit, id, FLAW, Attribute::Tough);
    });
    for class in &classes {
        table.tap(|edit| creation::choose_class(edit, id, class.id));
        let Scores([tough, precise, clever]) = sheet::scores(class);
        assert_eq!(sheet::scores(&table.get(id)), Scores([tough - 1, precise, clever + 2]));
        let counts = [Kind::Aptitude, Kind::Skill, Kind::Question].map(|kind| table.owned(id, kind).len());
        assert_eq!((counts, table.get(id).get(CAPACITY)), ([2, 3, 3], 4));
        let weapons = sheet::gear(&table, id, Gear::Weapon);
        assert!(!weapons.is_empty() && weapons.iter().all(|weapon| sheet::is_proficient(&table, weapon)));
    }
}

#[test]
fn changing_class_keeps_an_answer_already_written() {
    let mut table @ Table { elm, .. } = Table::new();
    let classes = table.owned(Id::PACK, Kind::Class);
    table.tap(|edit| creation::choose_class(edit, elm, classes[0].id));
    let question = table.owned(elm, Kind::Question)[0].id;
    table.tap(|edit| edit.write(question, TEXT, "The salt war"));
    table.tap(|edit| creation::choose_class(edit, elm, classes[1].id));
    assert_eq!(table.get(question).text(TEXT), "The salt war");
}

#[test]
fn creation_asks_for_a_relationship_to_each_other_character() {
    let mut table @ Table { ash, elm, .. } = Table::new();
    assert_eq!(creation::strangers(&table, ash), [table.get(elm)]);
    table.tap(|edit| creation::relate(edit, ash, elm, Tone::Negative));
    assert!(creation::strangers(&table, ash).is_empty());
    assert!(!people::held(&table, ash)[0].text(NAME).is_empty());
}

#[test]
fn a_given_item_keeps_its_details_and_loses_its_holders_proficiency() {
    let mut table @ Table { ash, elm, .. } = Table::new();
    let bow = table.give(ash, "Longbow");
    table.harm(bow, "Damp string");
    table.tap(|edit| sheet::toggle_proficiency(edit, bow));
    table.tap(|edit| people::give(edit, bow, elm));
    assert_eq!((table.get(bow).owner(), table.filled(bow)), (elm, 1));
    assert!(!sheet::is_proficient(&table, &table.get(bow)));
}

#[test]
fn a_notable_can_become_an_ally_a_master_or_a_foe() {
    let mut table @ Table { ash, .. } = Table::new();
    let abbot = table.tap(|edit| {
        let region = edit.create(Kind::Region, Id::NONE);
        people::add_person(edit, region, "Abbot")
    });
    let roll = table.open(Purpose::Plain, Attribute::Tough);
    table.tap(|edit| edit.set(abbot, ALLY, true));
    assert!(help::offers(&table, roll).contains(&table.get(abbot)));
    table.tap(|edit| masters::swear(edit, ash, abbot));
    assert!(crate::play::graph::is_master(&table, abbot));
    table.tap(|edit| foes::become_foe(edit, abbot));
    assert_eq!(foes::standing(&table)[1].text(NAME), "Abbot");
}
