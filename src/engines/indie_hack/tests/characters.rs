use super::*;
use crate::campaign::web::graph;

#[test]
fn the_fantasy_pack_has_the_seven_classes_and_each_makes_a_whole_character() {
    let mut game = Skirmish::new();
    let classes = game.owned::<Class>(Pack::ID);
    let names: Vec<String> = classes.iter().map(Class::name).collect();
    assert_eq!(names, ["Veteran", "Exorcist", "Hunter", "Scoundrel", "Elementalist", "Occultist", "Outlander"]);
    let id = game.tap(|edit| creation::begin(edit, &mut Loaded(vec![3])));
    game.tap(|edit| {
        creation::adjust(edit, id, Character::GIFT, Attribute::Clever);
        creation::adjust(edit, id, Character::FLAW, Attribute::Tough);
    });
    for class in &classes {
        game.tap(|edit| creation::choose_class(edit, id, class.id()));
        let Scores([tough, precise, clever]) = sheet::scores(&game, class.id());
        assert_eq!(sheet::scores(&game, id), Scores([tough - 1, precise, clever + 2]));
        let counts = [Aptitude::SPEC, Skill::SPEC, Question::SPEC].map(|kind| game.owned_of_kind(id, kind).len());
        assert_eq!((counts, game.the(id).capacity()), ([2, 3, 3], 4));
        let weapons = sheet::gear(&game, id, Gear::Weapon);
        assert!(!weapons.is_empty() && weapons.iter().all(|weapon| sheet::is_proficient(&game, weapon)));
    }
}

#[test]
fn changing_class_keeps_an_answer_already_written() {
    let mut game @ Skirmish { elm, .. } = Skirmish::new();
    let classes = game.owned::<Class>(Pack::ID);
    game.tap(|edit| creation::choose_class(edit, elm, classes[0].id()));
    let question = game.owned::<Question>(elm)[0].id();
    game.tap(|edit| edit.set(question, Question::TEXT, "The salt war"));
    game.tap(|edit| creation::choose_class(edit, elm, classes[1].id()));
    assert_eq!(game.the(question).text(), "The salt war");
}

#[test]
fn creation_asks_for_a_relationship_to_each_other_character() {
    let mut game @ Skirmish { ash, elm, .. } = Skirmish::new();
    assert_eq!(creation::strangers(&game, ash), [game.the(elm)]);
    game.tap(|edit| creation::relate(edit, ash, elm, Tone::Negative));
    assert!(creation::strangers(&game, ash).is_empty());
    assert!(!people::held(&game, ash)[0].name().is_empty());
}

#[test]
fn a_given_item_keeps_its_details_and_loses_its_holders_proficiency() {
    let mut game @ Skirmish { ash, elm, .. } = Skirmish::new();
    let bow = game.give(ash, "Longbow");
    game.harm(bow, "Damp string");
    game.tap(|edit| sheet::toggle_proficiency(edit, bow));
    game.tap(|edit| people::give(edit, bow, elm));
    assert_eq!((game.the(bow).owner(), game.filled(bow)), (elm.any(), 1));
    assert!(!sheet::is_proficient(&game, &game.the(bow)));
}

#[test]
fn a_notable_can_become_an_ally_a_master_or_a_foe() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    let abbot = game.tap(|edit| {
        let region = edit.create::<Region>();
        people::add_person(edit, Some(region), "Abbot")
    });
    let roll = game.open(Purpose::Plain, Attribute::Tough);
    game.tap(|edit| edit.set(abbot, Person::ALLY, true));
    assert!(help::offers(&game, &game.the(roll)).contains(&game.the(abbot).into()));
    game.tap(|edit| masters::swear(edit, ash, abbot));
    assert!(graph::is_master(&game, abbot.into()));
    game.tap(|edit| foes::become_foe(edit, abbot));
    assert_eq!(foes::standing(&game)[1].name(), "Abbot");
}
