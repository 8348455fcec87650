use super::*;
use crate::campaign::{
    Stamp,
    pack::{BUNDLED, Pack, starters},
};

fn begun_with(pack: &Pack) -> Campaign {
    Campaign::from_records(&start::campaign("", pack, Stamp { time: 1, writer: 1 }, 7))
}

#[test]
fn every_starting_pack_survives_export_and_import() {
    for starter in starters() {
        let exported = Pack::to_json(&begun_with(&starter.read().unwrap()));
        let again = begun_with(&Pack::read(exported.as_bytes()).unwrap());
        assert_eq!(Pack::to_json(&again), exported, "{}", starter.name);
        let count = |campaign: &Campaign| campaign.family(Id::PACK).len();
        assert_eq!(count(&again), count(&begun_with(&starter.read().unwrap())));
    }
}

#[test]
fn a_hack_may_write_whole_numbers_with_a_point() {
    let json = r#"{"format":"tallow-pack","version":1.0,"engine":"indie-hack","classes":[{"tough":-1.0}]}"#;
    let campaign = begun_with(&Pack::read(json.as_bytes()).unwrap());
    assert_eq!(campaign.owned(Id::PACK, Kind::Class)[0].get(TOUGH), -1);
}

#[test]
fn a_fault_in_a_hack_is_named_with_its_place() {
    for (body, place, fault) in [
        (r#""classes":["A",{"name":"Pilot","tough":"two"}]"#, "classes[1].tough (“Pilot”)", "whole number"),
        (r#""classes":[{"skills":[{"attribute":"luck"}]}]"#, "classes[0].skills[0].attribute", "tough, precise"),
        (r#""clases":["Pilot"]"#, "clases", "spelling"),
        (r#""items":{}"#, "items", "should be a list"),
        (r#""foes":[3]"#, "foes[0]", "an object or a name"),
        (r#""characters":["Wren"]"#, "characters", "belongs in a campaign"),
        (r#""items":[{"key":"a"},{"key":"a"}]"#, "items[1].key", "earlier entry"),
        (r#""removed":true"#, "removed", "not on the whole hack"),
    ] {
        let json = format!(r#"{{"format":"tallow-pack","version":1,"engine":"indie-hack",{body}}}"#);
        let message = Pack::read(json.as_bytes()).unwrap_err().to_string();
        assert!(message.starts_with(&format!("In this file, {place} ")) && message.contains(fault), "{message}");
    }
}

#[test]
fn replacing_the_hack_leaves_everything_outside_it_alone_and_can_be_undone() {
    for engine in Engine::ALL {
        for starter in starters().iter().filter(|starter| starter.engine == *engine) {
            let mut session = sample(*engine);
            let outside = |campaign: &Campaign| -> Vec<Record> {
                let is_outside = |record: &&Record| campaign.lineage(record.id).iter().all(|one| one.id != Id::PACK);
                campaign.records().filter(is_outside).cloned().collect()
            };
            let (before, hack) = (outside(session.campaign()), Pack::to_json(session.campaign()));
            let pack = starter.read().unwrap();
            session.tap(|edit| pack.replace(edit));
            assert_eq!(outside(session.campaign()), before);
            assert_eq!(Pack::to_json(session.campaign()), Pack::to_json(&begun_with(&pack)));
            session.undo();
            assert_eq!(Pack::to_json(session.campaign()), hack);
        }
    }
}

#[test]
fn a_character_keeps_what_their_class_gave_when_the_class_changes_or_goes() {
    let mut session = sample(Engine::IndieHack);
    let veteran = session.find(Kind::Class, "Veteran");
    let character = session.tap(|edit| {
        let character = indie_hack::creation::blank(edit);
        indie_hack::creation::choose_class(edit, character, veteran);
        character
    });
    let sheet = indie_hack::printed::sheet(session.campaign(), character);
    assert!(!section(&sheet, "Skills").is_empty() && !section(&sheet, "Items").is_empty());
    session.tap(|edit| {
        for entry in &edit.family(Id::PACK)[1..] {
            edit.write(entry.id, NAME, "Changed");
            edit.set(entry.id, CAPACITY, 9);
        }
        edit.remove(veteran);
    });
    assert_eq!(indie_hack::printed::sheet(session.campaign(), character), sheet);
}

#[test]
fn borrowing_twice_brings_one_kind_of_entry_once_and_no_words() {
    let (fantasy, mut session) = (BUNDLED[0].read().unwrap(), sample(Engine::IndieHack));
    let foes = session.campaign().owned(Id::PACK, Kind::Foe).len();
    let empty = starters().into_iter().rfind(|pack| pack.engine == Engine::IndieHack).unwrap().read().unwrap();
    session.tap(|edit| empty.replace(edit));
    for _ in 0..2 {
        session.tap(|edit| fantasy.lend(edit, Some(Kind::Foe)));
    }
    let campaign = session.campaign();
    assert_eq!(campaign.owned(Id::PACK, Kind::Foe).len(), foes);
    assert!(campaign.owned(Id::PACK, Kind::Class).is_empty() && campaign.pack().text(NAME).is_empty());
}
