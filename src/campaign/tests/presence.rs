use super::*;
use crate::campaign::{presence, scene::Circle, stage, story::recap};

fn present(campaign: &Campaign) -> Vec<String> {
    scene::people(campaign).iter().map(|person| person.title()).collect()
}

fn told(campaign: &Campaign) -> Vec<String> {
    tale(campaign).iter().map(|told| told.story.to_string()).collect()
}

fn bring(session: &mut Session, name: &str, is_hidden: bool) -> Id<Person> {
    session.play(|edit| people::introduce(edit, edit.scene(), name, is_hidden))
}

fn send_off(session: &mut Session, person: Id<Person>) {
    session.play(|edit| presence::send_off(edit, person, edit.scene()));
}

fn players_phone(gm: &Session) -> Session {
    opened(&CampaignFile::players(gm), &Phone::new(9))
}

#[test]
fn people_come_leave_and_come_again_and_the_journal_tells_it() {
    let (mut session, _) = third_evening();
    let teal = bring(&mut session, " mother teal", false);
    assert_eq!(teal, session.find::<Person>("Mother Teal"));
    let orla = bring(&mut session, "Abbess Orla", false);
    assert_eq!(session.campaign().title(session.campaign().read(orla, Person::REGION)), "The Salt Marches");
    send_off(&mut session, teal);
    assert_eq!(present(&session.campaign()), ["Abbess Orla"]);
    bring(&mut session, "Mother Teal", false);
    bring(&mut session, "Mother Teal", false);
    assert_eq!(present(&session.campaign()), ["Abbess Orla", "Mother Teal"]);
    assert_eq!(stage::cast(&session.campaign()).people, [orla, teal]);
    assert_eq!(
        told(&session.campaign()),
        ["Mother Teal is here.", "Abbess Orla is here.", "Mother Teal leaves.", "Mother Teal is here."]
    );
}

#[test]
fn two_devices_that_bring_people_on_count_each_once() {
    let (mut one, _) = third_evening();
    let mut other = copy(&one, 2);
    for (session, stranger) in [(&mut one, "Abbess Orla"), (&mut other, "Tam")] {
        for name in ["Mother Teal", stranger, "The tollman"] {
            bring(session, name, false);
        }
    }
    accept(&mut one, &whole(&other));
    let mut names = present(&one.campaign());
    names.sort();
    assert_eq!(names, ["Abbess Orla", "Mother Teal", "Tam", "The tollman"]);
    assert_eq!(told(&one.campaign()).len(), 4);
    let tollman = one.find("The tollman");
    send_off(&mut one, tollman);
    assert_eq!(present(&one.campaign()).len(), 3);
}

#[test]
fn one_who_becomes_a_foe_is_not_there_twice() {
    let (mut session, _) = third_evening();
    let sile = bring(&mut session, "Abbot Sile", false);
    session.play(|edit| people::become_foe(edit, sile));
    let campaign = session.campaign();
    assert!(present(&campaign).is_empty());
    assert!(scene::people_to_offer(&campaign, campaign.scene()).iter().all(|(_, person)| person.id() != sile));
}

#[test]
fn the_players_learn_nothing_of_someone_hidden_until_they_are_revealed() {
    let (mut gm, _) = third_evening();
    let (spy, teal) = (bring(&mut gm, "The spy", true), bring(&mut gm, "Mother Teal", true));
    assert!(!CampaignFile::players(&gm).to_json().contains("The spy"));
    let phone = players_phone(&gm);
    assert!(present(&phone.campaign()).is_empty() && told(&phone.campaign()).is_empty());
    assert!(phone.campaign().get(teal).is_some(), "the players knew her before");

    send_off(&mut gm, teal);
    bring(&mut gm, "Mother Teal", false);
    gm.play(|edit| scene::reveal(edit, spy.any()));
    assert_eq!(told(&players_phone(&gm).campaign()), ["Mother Teal is here.", "The spy is here."]);
}

#[test]
fn a_prepared_scene_reveals_its_people_but_for_the_hidden() {
    let (mut gm, _) = third_evening();
    let audience = gm.play(|edit| {
        let scene = prep::make_secret(edit, "The audience");
        people::introduce(edit, scene, "The queen", false);
        people::introduce(edit, scene, "The spy", true);
        let fool = people::introduce(edit, scene, "The fool", false);
        presence::send_off(edit, fool, scene);
        scene
    });
    assert!(!CampaignFile::players(&gm).to_json().contains("The queen"));
    gm.play(|edit| scene::enter(edit, audience));
    assert_eq!(present(&players_phone(&gm).campaign()), ["The queen"]);
    assert_eq!(told(&gm.campaign()), ["The queen is here.", "The spy is here."]);
}

#[test]
fn the_last_scenes_people_are_offered_first_and_then_the_regions() {
    let (mut session, _) = third_evening();
    bring(&mut session, "Mother Teal", false);
    let next = session.play(scene::begin);
    assert!(present(&session.campaign()).is_empty());
    let offered = scene::people_to_offer(&session.campaign(), next);
    let offered: Vec<_> = offered.iter().map(|(circle, person)| (*circle, person.title())).collect();
    let expected =
        [(Circle::LastScene, "Mother Teal"), (Circle::Region, "Abbot Sile"), (Circle::Served, "The Thorn Court")];
    assert_eq!(offered[..3], expected.map(|(circle, name)| (circle, name.to_owned())));
    assert!(scene::servants(&session.campaign(), session.find("The Thorn Court")).contains(&"Wren".to_owned()));
}

#[test]
fn a_place_keeps_those_who_were_left_there() {
    let (mut session, _) = third_evening();
    session.paste("# The mill\n\n## 1. Yard\n\nMud and straw.\n\n## 2. Loft\n\nSacks and dust.\n");
    session.go("Yard");
    bring(&mut session, "The miller", false);
    let carter = bring(&mut session, "A carter", false);
    send_off(&mut session, carter);
    session.go("Loft");
    assert!(present(&session.campaign()).is_empty());
    session.go("Yard");
    assert_eq!(present(&session.campaign()), ["The miller"]);
}

#[test]
fn a_recap_names_those_who_were_met_once_each_and_no_one_hidden() {
    let (mut session, evening) = third_evening();
    bring(&mut session, "Abbess Orla", false);
    bring(&mut session, "The spy", true);
    session.play(scene::begin);
    bring(&mut session, "Abbess Orla", false);
    assert_eq!(section(&recap::of(&session.campaign(), evening), "People met"), ["Abbess Orla"]);
}
