use super::*;
use crate::campaign::{
    file::pack::{self, PackFile},
    game::Bundled,
};

fn read(starter: &Bundled) -> PackFile {
    PackFile::bundled(games(), starter).unwrap()
}

fn begun_with(pack: &PackFile) -> Campaign {
    Campaign::of(games(), &start::campaign(games(), "", pack, (Stamp { time: 1, writer: 1 }, 7)))
}

#[test]
fn every_starting_pack_survives_export_and_import() {
    for starter in games().all().iter().flat_map(|game| pack::starters(*game)) {
        let exported = pack::to_json(&begun_with(&read(&starter)));
        let again = begun_with(&PackFile::read(games(), exported.as_bytes()).unwrap());
        assert_eq!(pack::to_json(&again), exported, "{}", starter.name);
        let count = |campaign: &Campaign| campaign.family(Pack::ID).len();
        assert_eq!(count(&again), count(&begun_with(&read(&starter))));
    }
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
        let message = PackFile::read(games(), json.as_bytes()).unwrap_err().to_string();
        assert!(message.starts_with(&format!("In this file, {place} ")) && message.contains(fault), "{message}");
    }
}

#[test]
fn replacing_the_hack_leaves_everything_outside_it_alone_and_can_be_undone() {
    for game in games().all() {
        for starter in pack::starters(*game) {
            let mut session = sample(*game);
            let outside = |session: &Session| -> Vec<Record> {
                let store = session.replica.store();
                let is_outside = |record: &&Record| store.lineage(record.id()).all(|one| one.id() != Pack::ID.raw());
                store.records().filter(is_outside).cloned().collect()
            };
            let (before, hack) = (outside(&session), pack::to_json(&session.campaign()));
            let pack = read(&starter);
            session.play(|edit| pack.replace(edit));
            assert_eq!(outside(&session), before);
            assert_eq!(pack::to_json(&session.campaign()), pack::to_json(&begun_with(&pack)));
            session.undo();
            assert_eq!(pack::to_json(&session.campaign()), hack);
        }
    }
}

#[test]
fn borrowing_twice_brings_one_kind_of_entry_once_and_no_words() {
    let (fantasy, mut session) = (read(&indie_hack().packs()[0]), sample(indie_hack()));
    let foes = session.campaign().owned::<Foe>(Pack::ID).len();
    session.play(|edit| read(&pack::empty(indie_hack())).replace(edit));
    for _ in 0..2 {
        session.play(|edit| fantasy.lend(edit, Some(Foe::SPEC)));
    }
    let campaign = session.campaign();
    assert_eq!(campaign.owned::<Foe>(Pack::ID).len(), foes);
    assert!(campaign.owned::<Class>(Pack::ID).is_empty() && campaign.pack().name().is_empty());
}
